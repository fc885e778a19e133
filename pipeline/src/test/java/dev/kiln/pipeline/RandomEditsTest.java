package dev.kiln.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Soak;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Edits, renames, removals and changes of settings over every kind of asset. Whether a bake starts from the state file,
 * from memory in a watch, or from nothing but the cache and an old pack, it equals a clean one.
 */
class RandomEditsTest {
    private static final Map<String, Function<Integer, byte[]>> FILES = new TreeMap<>();
    private static final List<String> SETTINGS = List.of(
            "texture.mipmaps = true",
            "texture.max-size = 8",
            "texture.premultiply = false",
            "atlas.name = 'sheet'",
            "atlas.padding = 2",
            "sound.rate = 22050",
            "sound.format = 'opus'",
            "shader.targets = 'gl33'",
            "font.size = 12",
            "font.strings = '**/*.properties'",
            "strings.translated = false",
            "recipe.salt = 5",
            "kind = 'raw'",
            "pack.name = 'extra'",
            "pack.compression = 'compact'",
            "pack.compression = 'deflate'");
    private static final List<String> PATTERNS = List.of("**", "art/**", "*", "**/*.png", "**/*{1,2}.*");

    static {
        text("tone.frag", Projects.FRAGMENT + "// %s");
        text("lib/tone.glsl", Projects.TONE + "// %s");
        text("lib/exposure.glsl", "const float EXPOSURE = 1.%s;");
        text("ui.properties", "title = Game %s\nquit = Quit");
        text("ui_fr.properties", "title = Jeu %s");
        text("gems.archetype", "Entities: [ { Kind: Gem%s Texture: \"art/wall.png\" } ]");
        text("cave.tilemap", "2 1 8\n#%s");
        text("town.tmx", """
                <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="art/wall.png"/></tileset>
                <layer name="ground%s" width="1" height="1"><data encoding="csv">2</data></layer></map>""");
        text("soup.recipe", "%s\nall **/*.txt\nfind cave.tilemap\ngroup pot");
        text("notes.txt", "note %s");
        List.of("art/wall.png", "art/coin.png", "sky.png").forEach(name -> FILES.put(name, Projects::png));
        FILES.put("pop.wav", version -> Projects.wave(200 + 50 * version));
        FILES.put("sans.ttf", version -> Waves.join(Projects.font(), new byte[version]));
    }

    private final Random random = new Random(Soak.seed());
    private final Map<String, String> originals = new TreeMap<>();
    private final List<String> rules = new ArrayList<>();
    private Bakery bakery;

    private static void text(String name, String template) {
        FILES.put(name, version -> template.formatted(version).getBytes(UTF_8));
    }

    @Test
    void eachWarmBakeEqualsACleanOne(@TempDir Path folder) throws Exception {
        bakery = new Bakery(folder).cached().with(request -> request.keepGoing(true));
        FILES.keySet().forEach(this::restore);
        writeSettings();
        assertThat(bakery.pack().entries())
                .extracting(Entry::kind)
                .contains("shader", "texture", "font", "sound", "strings", "level", "archetype", "raw");
        Watch watch = new Watch(into(folder.resolve("watched")), Progress.NONE);
        FutureTask<Void> watching = new FutureTask<>(() -> {
            watch.run((result, millis) -> {});
            return null;
        });
        new Thread(watching).start();
        try {
            edit(folder, watching);
        } finally {
            watch.stop();
            watching.get();
        }
    }

    private void edit(Path folder, Future<Void> watching) throws Exception {
        int rounds = Soak.rounds(30, 1000);
        int succeeded = 0;
        int cached = 0;
        for (int round = 0; round < rounds; round++) {
            String change = change();
            if (random.nextInt(4) == 0) {
                Projects.settle(bakery.source(""));
            }
            BakeResult warm = bakery.bake();
            Map<String, String> clean = Projects.cleanOutputs(bakery);
            String when = "round " + round + ", after: " + change;
            assertSame(folder, clean, warm.succeeded(), when);

            // A state file belongs to one classpath, so a new entry in that leaves a bake with none.
            BakeResult stateless = bakeWithClasspath(folder.resolve("stateless"), folder.resolve("nothing" + round));
            assertSame(folder.resolve("stateless"), clean, stateless.succeeded(), when);

            if (warm.succeeded()) {
                awaitWatch(warm.packs(), folder.resolve("watched/build-output"), watching, when);
            }
            succeeded += warm.succeeded() ? 1 : 0;
            cached += warm.cached();
        }
        System.out.println(succeeded + " of " + rounds + " bakes had no error, and " + cached + " steps were cached");
        assertThat(cached).isGreaterThan(rounds * 4);
    }

    /** The same project, with its outputs in another folder. */
    private BakeRequest into(Path other) {
        return bakery.request()
                .output(other.resolve("build-output/game.kpak"))
                .set("java.output='" + other.resolve("build-output/java") + "'");
    }

    private BakeResult bakeWithClasspath(Path other, Path entry) throws IOException {
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {entry.toUri().toURL()}, original)) {
            Thread.currentThread().setContextClassLoader(loader);
            return Pipeline.bake(into(other));
        } finally {
            Thread.currentThread().setContextClassLoader(original);
        }
    }

    private void assertSame(Path project, Map<String, String> clean, boolean succeeded, String when)
            throws IOException {
        Map<String, String> found = Projects.outputs(project);
        Map<String, String> wanted = new TreeMap<>(clean);
        if (!succeeded) {
            // A bake with errors removes no pack.
            List.of(found, wanted).forEach(files -> files.remove(".kiln-game.kpak.packs~"));
            found.keySet().removeIf(file -> file.equals("extra.kpak") && !wanted.containsKey(file));
        }
        if (!project.equals(bakery.folder())) {
            // This class names the output's folder.
            List.of(found, wanted)
                    .forEach(files -> files.replaceAll((file, hash) -> file.endsWith("Assets.java") ? "" : hash));
        }
        assertThat(found).as(when).isEqualTo(wanted);
    }

    /** Waits until each of the watch's packs, under its side pack, holds what the bake's does. */
    private static void awaitWatch(List<Path> packs, Path watched, Future<Void> watching, String when)
            throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        for (Path pack : packs) {
            Path base = watched.resolve(pack.getFileName());
            while (!entries(pack).equals(entries(base, Path.of(base + ".live")))) {
                assertThat(!watching.isDone() && System.nanoTime() - end < 0)
                        .as("the watch follows " + when)
                        .isTrue();
                Thread.sleep(10);
            }
        }
    }

    private static Map<String, List<Object>> entries(Path... layers) throws IOException {
        Map<String, List<Object>> entries = new TreeMap<>();
        for (Path layer : layers) {
            if (Files.exists(layer)) {
                Pack.of("layer", ByteBuffer.wrap(Files.readAllBytes(layer)))
                        .entries()
                        .forEach(entry -> entries.put(entry.name(), List.of(entry.kind(), entry.bytes())));
            }
        }
        entries.values().removeIf(entry -> entry.get(0).equals("removed"));
        return entries;
    }

    private String change() throws IOException {
        String name = any(originals.keySet());
        Path file = bakery.source(name);
        switch (originals.size() < 8 ? 9 : random.nextInt(11)) {
            case 0, 1, 2 -> {
                FileTime modified = Files.getLastModifiedTime(file);
                bakery.put(name, FILES.get(originals.get(name)).apply(random.nextInt(10)));
                Files.setLastModifiedTime(file, modified);
                return "edit " + name + " and keep its time";
            }
            case 3 -> {
                String target =
                        any(List.of("", "art/")) + "moved" + random.nextInt(3) + name.substring(name.lastIndexOf('.'));
                Files.move(file, bakery.source(target), StandardCopyOption.REPLACE_EXISTING);
                originals.put(target, originals.remove(name));
                return "rename " + name + " to " + target;
            }
            case 4 -> {
                bakery.remove(name);
                originals.remove(name);
                return "remove " + name;
            }
            case 5, 6, 7 -> {
                if (rules.size() > random.nextInt(5)) {
                    rules.remove(random.nextInt(rules.size()));
                }
                rules.add("[[rule]]\nmatch = '" + any(PATTERNS) + "'\n" + any(SETTINGS) + "\n");
                writeSettings();
                return "set " + rules;
            }
            case 8 -> {
                bakery.put(name, Arrays.copyOf(Files.readAllBytes(file), 5));
                return "cut " + name + " off";
            }
            default -> {
                List<String> missing = FILES.keySet().stream()
                        .filter(each -> !originals.containsKey(each))
                        .toList();
                missing.forEach(this::restore);
                for (String each : originals.keySet()) {
                    if (Files.size(bakery.source(each)) == 5) {
                        bakery.put(each, FILES.get(originals.get(each)).apply(0));
                    }
                }
                return "mend what is cut off, and restore " + missing;
            }
        }
    }

    private void restore(String name) {
        bakery.put(name, FILES.get(name).apply(0));
        originals.put(name, name);
    }

    private void writeSettings() {
        bakery.toml("java.package = 'game" + rules.size() % 2
                + "'\nfont = { ranges = [], characters = 'a', mode = 'bitmap' }\n" + String.join("", rules));
    }

    private String any(Collection<String> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }
}
