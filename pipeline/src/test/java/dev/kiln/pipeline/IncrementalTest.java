package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bake costs what changed: it goes back neither to the bakers nor to the cache for what the last one left. */
class IncrementalTest {
    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void useACache() {
        bakery = new Bakery(folder).cached().with(request -> request.toolOptions()
                .explain(true));
    }

    private List<Path> cacheFiles() {
        return Projects.files(folder.resolve(".kiln/cache"));
    }

    /** The state file is named by eight digits over and over. */
    private static boolean isStateFile(Path file) {
        return file.getFileName().toString().matches("(.{8})\\1+");
    }

    /** Bakes, checks the outputs against a clean bake's, and returns why each step ran. */
    private List<String> reasons() throws IOException {
        BakeResult result = bakery.bake();
        assertThat(result.diagnostics()).isEmpty();
        assertThat(Projects.outputs(folder)).isEqualTo(Projects.cleanOutputs(bakery));
        return result.outcome().work().runs().stream()
                .map(run -> run.step() + ": " + run.reason())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "deflate"})
    void anEditANewFileAndARemovalNeedNothingFromTheCache(String compression) throws Exception {
        bakery.set("pack.compression=" + compression, "java.package=game");
        IntStream.range(0, 20).forEach(i -> bakery.put(i % 3 + "/" + i + ".recipe", "fill " + (100 + 5000 * i)));
        Projects.settle(folder);
        bakery.pack();
        for (Path file : cacheFiles()) {
            if (!isStateFile(file)) {
                Files.delete(file);
            }
        }

        bakery.put("1/1.recipe", "edited");
        assertThat(reasons()).containsExactly("1/1.recipe: its file changed");
        bakery.put("2/new.recipe", "fill 70");
        assertThat(reasons()).containsExactly("2/new.recipe: it is new, or failed last time");
        bakery.remove("0/9.recipe");
        assertThat(reasons()).isEmpty();
        assertThat(bakery.result().outcome().work().fetched()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStateFileThatIsChangedOrCutAnywhereCostsOnlyTime(boolean cut) throws Exception {
        bakery.set("java.package=game").put("a.recipe", "group soup").put("b.txt", "steady");
        bakery.put("c.txt", "edit").pack();
        Path state = cacheFiles().stream()
                .filter(IncrementalTest::isStateFile)
                .findFirst()
                .orElseThrow();

        // The parts get larger towards the start of the file, and so do the strides.
        for (int fromEnd = 1; fromEnd <= Files.size(state); fromEnd += 1 + fromEnd / 2) {
            byte[] bytes = Files.readAllBytes(state);
            bytes[bytes.length - fromEnd] ^= 0x10;
            Files.write(state, cut ? Arrays.copyOf(bytes, bytes.length - fromEnd) : bytes);
            bakery.put("c.txt", "edit " + fromEnd);

            assertThat(reasons()).singleElement().asString().startsWith("c.txt: ");
        }
    }

    @Test
    void eachStepSaysWhyItRan() throws Exception {
        bakery.put("a.recipe", "find b.spice\ngroup soup")
                .put("b.spice", "basil")
                .put("c.recipe", "group soup");
        assertThat(reasons()).hasSize(3).allMatch(reason -> reason.endsWith("no earlier bake is on record"));

        bakery.put("b.spice", "borage");
        assertThat(reasons())
                .containsExactly(
                        "a.recipe: it reads b.spice, which changed", "soup: its member a.recipe changed or is new");
        bakery.toml("rule = [{ match = 'c.*', recipe.salt = 1 }]");
        assertThat(reasons())
                .containsExactly("c.recipe: its settings changed", "soup: its member c.recipe changed or is new");
        bakery.remove("b.spice");
        assertThat(reasons()).contains("a.recipe: a file that it read has gone");
        bakery.remove("a.recipe");
        assertThat(reasons()).containsExactly("soup: a member has gone");
    }

    @Test
    void anEditedSpriteHasOnlyItsOwnPageMadeAgain() throws IOException {
        bakery.set("atlas.name=all", "atlas.size=40");
        IntStream.range(0, 12).forEach(i -> bakery.put(i + ".png", Pictures.png(Pictures.noise(16, 16, i))));
        assertThat(bakery.pack().get(Atlas.KIND.key("all")).pages()).hasSize(3);
        int before = cacheFiles().size();

        bakery.put("5.png", Pictures.png(Pictures.noise(16, 16, 99)));

        assertThat(reasons()).containsExactly("5.png: its file changed", "all: its member 5.png changed or is new");
        assertThat(cacheFiles())
                .as("the sprite, its page and the atlas are new")
                .hasSize(before + 3);
    }

    @Test
    void aLargeDeflatedPayloadOutlastsItsPack() throws IOException {
        bakery.set("pack.compression=deflate").put("a.recipe", "fill 100000").pack();
        Files.delete(bakery.packFile());
        List<Stat> entries = cacheFiles().stream().map(Stat::of).toList();

        assertThat(reasons()).isEmpty();

        assertThat(entries)
                .as("the state, the log of sizes, the step and its deflated payload")
                .hasSize(4);
        assertThat(cacheFiles()).map(Stat::of).filteredOn(entries::contains).hasSizeGreaterThanOrEqualTo(2);
        assertThat(cacheFiles()).hasSize(4);
    }

    @Test
    void generatedJavaFollowsNamesSettingsAndItsOwnFiles() throws Exception {
        bakery.set("java.package=game").put("a.txt", "one").pack();
        Path assets = bakery.generated().resolve("game/Assets.java");

        bakery.toml("rule = [{ match = 'a.txt', java.name = 'first' }]");
        reasons();
        assertThat(assets).content().contains("FIRST");

        Files.delete(assets);
        bakery.put("b.recipe", "error burnt").errors();
        bakery.remove("b.recipe");
        reasons();
        assertThat(assets).exists();
    }

    @Test
    void newCodeGeneratesTheJavaAgain(@TempDir Path classes) throws IOException {
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, original)) {
            Thread.currentThread().setContextClassLoader(loader);
            Path game = bakery.set("java.package=game")
                    .put("a.txt", "one")
                    .generated()
                    .resolve("game");
            Path ofTheOldCode = Files.copy(game.resolve("Assets.java"), game.resolve("Old.java"));

            Files.writeString(classes.resolve("version.txt"), "2");

            assertThat(bakery.bake().diagnostics()).isEmpty();
            assertThat(ofTheOldCode).doesNotExist();
        } finally {
            Thread.currentThread().setContextClassLoader(original);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatIsMovedAwayAndLinkedToIsJudgedAsALink() throws IOException {
        bakery.put("a.txt", "one").pack();

        Path hidden = Files.move(bakery.source("a.txt"), folder.resolve(".a.txt"));
        Files.createSymbolicLink(bakery.source("a.txt"), hidden);

        bakery.bake();
        assertThat(bakery.errors()).contains("is a link to .a.txt, which is hidden");
    }

    @Test
    void aFolderThatTakesAnothersPlaceIsSeen() throws Exception {
        bakery.put("art/a.txt", "old").put("../next/a.txt", "new");
        Projects.settle(folder);
        bakery.pack();

        Files.move(bakery.source("art"), folder.resolve("former"));
        Files.move(folder.resolve("next"), bakery.source("art"));

        assertThat(reasons()).containsExactly("art/a.txt: its file changed");
    }

    @Test
    void shardsShareOutTheStepsAndTheirAtlasesAndWriteNoPack() throws IOException {
        bakery.toml("rule = [{ match = 'a/*', atlas.name = 'a' }, { match = 'b/*', atlas.name = 'b' }]");
        for (int i = 0; i < 4; i++) {
            bakery.put("a/" + i + ".png", Projects.png(i)).put("b/" + i + ".png", Projects.png(i + 4));
            bakery.put(i + ".txt", "note " + i);
        }

        List<Integer> shares = IntStream.of(1, 2)
                .mapToObj(number -> {
                    BakeRequest request = bakery.request();
                    request.toolOptions().shard(number, 2);
                    return Pipeline.bake(request).baked();
                })
                .toList();

        assertThat(shares).containsExactly(7, 7);
        assertThat(folder.resolve("build-output")).doesNotExist();
        assertThat(reasons()).isEmpty();
    }
}
