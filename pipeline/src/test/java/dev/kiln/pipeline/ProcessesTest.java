package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bakes in JVMs of their own. */
class ProcessesTest {
    @TempDir
    Path folder;

    private static CompletableFuture<Command.Result> start(Command command) {
        return CompletableFuture.supplyAsync(command::run, task -> new Thread(task).start());
    }

    /** They have no display and a new home, so they also unpack the native libraries together. */
    @Test
    void firstBakesAtOnceOnOneCacheAndOneOutputAllSucceedInAnyLocale() throws IOException {
        Bakery bakery = Projects.mixed(folder.resolve("else where"))
                .set("java.package=game")
                .put("INDIGO.PNG", Projects.png(3));
        Path home = Files.createDirectory(folder.resolve("home"));
        List<CompletableFuture<Command.Result>> bakes = new ArrayList<>();
        for (String language : List.of("tr", "ar", "de")) {
            Command bake = Command.java(
                    "-Duser.language=" + language,
                    "-Duser.timezone=Asia/Tokyo",
                    "-Duser.home=" + home,
                    "-Djava.io.tmpdir=" + home,
                    Projects.class.getName(),
                    bakery.folder(),
                    "font.ranges=[]",
                    "font.characters=Ii",
                    "java.package=game");
            bake.builder().environment().remove("DISPLAY");
            bakes.add(start(bake.in(home).env("KILN_CACHE_HOME", home.resolve("cache"))));
        }

        assertThat(bakes).map(bake -> bake.join().ok().err()).containsOnly("");
        assertThat(Projects.outputs(bakery.folder())).isEqualTo(Projects.cleanOutputs(bakery));
        assertThat(Projects.files(home))
                .anyMatch(file -> file.endsWith(System.mapLibraryName("shaderc")))
                .allMatch(file -> file.startsWith(home.resolve("cache/natives")))
                .noneMatch(file -> file.toString().endsWith(".tmp"));
    }

    @Test
    void bakesThatDisagreeAndTrimEachOthersCacheLeaveOneWholePack() throws IOException {
        Bakery bakery = new Bakery(folder).cached().toml("cache.size = '300 kB'");
        IntStream.range(0, 20).forEach(i -> bakery.put(i + ".recipe", "fill 20000\ngroup soup"));
        List<CompletableFuture<Command.Result>> bakes = List.of(
                start(Command.java(Rival.class.getName(), folder, "recipe.salt=1")),
                start(Command.java(Rival.class.getName(), folder, "recipe.salt=2")));
        bakes.forEach(bake -> bake.join().ok());

        assertThat(Projects.outputs(folder))
                .isIn(Projects.cleanOutputs(bakery, "recipe.salt=1"), Projects.cleanOutputs(bakery, "recipe.salt=2"));
    }

    /** Bakes again and again, and checks whatever pack it then finds. */
    static final class Rival {
        public static void main(String[] arguments) throws IOException {
            for (int round = 0; round < 10; round++) {
                Bakery bakery = new Bakery(Path.of(arguments[0])).cached().set(arguments[1]);
                bakery.pack().verify();
                assertThat(bakery.warnings()).isEmpty();
            }
        }
    }

    @Test
    void aBakeWithNothingToDoLoadsNextToNothingAndWritesNothing() throws Exception {
        Projects.mixed(folder).toml("font.ranges = []\njava.package = 'game'\nfont.characters = 'a'");
        Projects.settle(folder);
        Command.java(Projects.class.getName(), folder).run().ok();
        List<Stat> before = Projects.files(folder).stream().map(Stat::of).toList();

        String log = Command.java("-verbose:class", Projects.class.getName(), folder)
                .run()
                .ok()
                .out();

        assertThat(Projects.files(folder)).map(Stat::of).isEqualTo(before);
        assertThat(log).contains("(0 baked, ");
        assertThat(log.substring(log.indexOf(Pipeline.class.getName() + " "), log.indexOf("(0 baked, "))
                        .lines())
                .filteredOn(
                        line -> line.matches(
                                ".* (org\\.(lwjgl|tomlj)|dev\\.kiln\\S*(Lambda|Baker )|java\\.util\\.(stream|regex)|java\\.security\\.MessageDigest).*"))
                .isEmpty();
    }
}
