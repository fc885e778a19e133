package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CacheTest {
    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void useACache() {
        bakery = new Bakery(folder).cached();
    }

    /** Bakes, and returns the steps whose bakers were called. */
    private Set<String> rerun() {
        Set<String> steps = ConcurrentHashMap.newKeySet();
        assertThat(bakeWhile(steps::add).diagnostics()).isEmpty();
        return steps;
    }

    private BakeResult bakeWhile(Consumer<String> started) {
        return Pipeline.bake(bakery.request(), new Progress() {
            @Override
            public void started(String step) {
                started.accept(step);
            }
        });
    }

    private String text(String name) {
        return Projects.text(bakery, name);
    }

    private List<Path> cacheFiles() {
        return Projects.files(folder.resolve(".kiln/cache"));
    }

    private void assertSameAsClean() throws IOException {
        assertThat(bakery.bake().diagnostics()).isEmpty();
        assertThat(Projects.outputs(folder)).isEqualTo(Projects.cleanOutputs(bakery));
    }

    @Test
    void aWarmBakeIsNeverStale() throws Exception {
        bakery = Projects.mixed(folder).cached();
        Projects.settle(folder);
        bakery.pack();
        Path include = bakery.source("lib/exposure.glsl");
        FileTime modified = Files.getLastModifiedTime(include);
        Files.writeString(include, Files.readString(include).replace("1.25", "1.75"));
        Files.setLastModifiedTime(include, modified);

        assertThat(rerun()).as("after an edit that kept the size and the time").containsOnly("tone.frag", "tone");
        assertSameAsClean();
        bakery.set("texture.mipmaps=true");
        assertThat(rerun()).containsExactly("art/wall.png");
        Files.move(bakery.source("art/wall.png"), bakery.source("art/floor.png"));
        bakery.remove("pop.wav");
        assertSameAsClean();
    }

    @Test
    void aStepRunsAgainExactlyWhenTheAnswerToOneOfItsLookUpsChanges() throws IOException {
        bakery.toml("recipe.pantry = 'pantry'\nexclude = 'hidden'")
                .put("hidden/other.spice", "")
                .put("find.recipe", "find Deep/A.spice")
                .put("deep/beside.recipe", "beside ..\\hidden/b.spice")
                .put("all.recipe", "all deep/*.spice")
                .put("pantry.recipe", "pantry c.spice");
        assertThat(rerun()).hasSize(4);

        bakery.put("deep/a.spice", "anise");
        assertThat(rerun()).containsOnly("find.recipe", "all.recipe");
        bakery.put("deep/z.spice", "zest").put("unread.spice", "");
        assertThat(rerun()).containsOnly("all.recipe");
        bakery.put("hidden/b.spice", "basil");
        assertThat(rerun()).containsOnly("deep/beside.recipe");
        bakery.put("../pantry/c.spice", "clove");
        assertThat(rerun()).containsOnly("pantry.recipe");
        assertThat(List.of("find.recipe", "deep/beside.recipe", "all.recipe", "pantry.recipe"))
                .map(this::text)
                .containsExactly("0 anise", "0 basil", "0 deep/a.spice=anise deep/z.spice=zest", "0 clove");

        bakery.remove("deep/a.spice").remove("deep/z.spice");
        assertThat(rerun()).as("both were baked like this before").isEmpty();
        assertThat(text("find.recipe")).isEqualTo("0 none");
    }

    @Test
    void aGroupIsLinkedAgainWhenAMemberChangesComesOrGoes() {
        bakery.put("b.recipe", "leek\ngroup soup").put("c.recipe", "group salad");
        assertThat(rerun()).containsOnly("b.recipe", "c.recipe", "soup", "salad");

        bakery.put("a.recipe", "water\ngroup soup");
        assertThat(rerun()).containsOnly("a.recipe", "soup");
        assertThat(text("soup")).isEqualTo("0 water, 0 leek");
        bakery.remove("b.recipe");
        assertThat(rerun()).containsOnly("soup");
    }

    @Test
    void onlyTheSettingsThatApplyAreInTheKey() {
        bakery.put("a.recipe", "").put("b.recipe", "").pack();
        bakery.toml("sound.rate = 8000\npack.compression = 'deflate'\n[[rule]]\nmatch = 'b.*'\nrecipe.salt = 2");

        assertThat(rerun()).containsOnly("b.recipe");
    }

    @Test
    void anotherCheckoutSharesTheCache() {
        Consumer<BakeRequest> shared = request -> request.cache(folder.resolve("shared"));
        for (String checkout : List.of("one", "two")) {
            bakery = new Bakery(folder.resolve(checkout))
                    .cached()
                    .with(shared)
                    .put("a.recipe", "beside b.txt")
                    .put("b.txt", "b");
            assertThat(rerun()).hasSize(checkout.equals("one") ? 2 : 0);
        }
        assertThat(text("b.txt")).isEqualTo("b");
    }

    @Test
    void newCodeBakesAgainAndAPackAmongTheCodeDoesNot() throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        bakery.put("a.recipe", "").with(request -> request.output(classes.resolve("game.kpak")));
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, original)) {
            Thread.currentThread().setContextClassLoader(loader);
            rerun();
            bakery.put("b.recipe", "");
            assertThat(rerun()).containsOnly("b.recipe");
            Files.writeString(classes.resolve("Helper.class"), "new");
            assertThat(rerun()).containsOnly("a.recipe", "b.recipe");
        } finally {
            Thread.currentThread().setContextClassLoader(original);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cut", "emptied", "first byte", "last byte"})
    void aDamagedCacheCostsOnlyTimeAndOnlyOnce(String damage) throws IOException {
        bakery.set("java.package=game")
                .put("a.recipe", "find b.txt\ngroup soup")
                .put("c.recipe", "class Pie")
                .put("b.txt", "b")
                .pack();
        for (Path file : cacheFiles()) {
            byte[] bytes = Files.readAllBytes(file);
            bytes[damage.equals("first byte") ? 0 : bytes.length - 1] ^= 0x40;
            Files.write(
                    file,
                    Arrays.copyOf(
                            bytes,
                            damage.equals("cut") ? bytes.length / 2 : damage.equals("emptied") ? 0 : bytes.length));
        }
        Files.delete(bakery.packFile());

        assertSameAsClean();
        Files.delete(bakery.packFile());
        assertThat(rerun()).isEmpty();
    }

    @Test
    void aCacheThatCannotBeWrittenCostsOneWarning() throws IOException {
        Files.createFile(folder.resolve(".kiln"));
        bakery.put("a.recipe", "").put("b.recipe", "").with(request -> request.strict(true));

        assertThat(text("a.recipe")).isEqualTo("0");
        assertThat(bakery.warnings()).contains("the cache cannot be written").hasLineCount(1);
    }

    @Test
    void theCacheStaysWithinItsSizeAndKeepsWhatIsInUse() throws IOException {
        Path foreign = Files.createDirectories(folder.resolve(".kiln/cache/ab")).resolve("thesis.doc");
        Files.writeString(foreign, "mine");
        bakery.set("cache.size=2 MB")
                .put("steady.recipe", "fill 300000")
                .put("busy.recipe", "")
                .pack();
        for (int edit = 0; edit < 10; edit++) {
            bakery.put("busy.recipe", edit + "\nfill 400000");

            assertThat(rerun()).containsOnly("busy.recipe");
            assertThat(cacheFiles().stream()
                            .mapToLong(file -> file.toFile().length())
                            .sum())
                    .isLessThan(2_001_000);
        }
        assertThat(foreign).hasContent("mine");
        assertThat(folder.resolve(".kiln/.gitignore")).hasContent("*");
    }

    @Test
    void aCacheSmallerThanOneAssetStillBakes() throws IOException {
        bakery.set("cache.size=1 kB").put("a.recipe", "fill 50000").pack();

        assertSameAsClean();
        assertThat(cacheFiles()).allMatch(file -> file.toFile().length() <= 1000);
    }

    @Test
    void outputsThatAreRightAreNotRewrittenAndOthersAre() throws Exception {
        bakery.set("java.package=game").put("a.txt", "one").pack();
        Map<String, String> good = Projects.outputs(folder);
        List<Path> outputs = Projects.files(folder.resolve("build-output"));
        List<Stat> written = outputs.stream().map(Stat::of).toList();
        Projects.settle(folder);
        bakery.put("a.txt", "one");
        Projects.settle(folder);
        bakery.bake();
        assertThat(outputs).map(Stat::of).isEqualTo(written);

        for (Path output : outputs) {
            byte[] bytes = Files.readAllBytes(output);
            bytes[bytes.length - 1] ^= 1;
            Files.write(output, bytes);
            bakery.bake();
            assertThat(Projects.outputs(folder)).isEqualTo(good);
        }
    }

    @Test
    void aFileThatIsSavedDuringItsStepIsNotCachedUnderItsOldContent() {
        bakery.put("a.recipe", "old");
        AtomicBoolean saved = new AtomicBoolean();
        bakeWhile(step -> {
            if (!saved.getAndSet(true)) {
                bakery.put("a.recipe", "new");
            }
        });

        assertThat(text("a.recipe")).isEqualTo("0 new");
        assertThat(Projects.text(bakery.put("a.recipe", "old"), "a.recipe")).isEqualTo("0 old");
    }

    @Test
    void aRawFileThatKeepsChangingIsAnError() {
        bakery.put("log.txt", "start");
        AtomicInteger size = new AtomicInteger();
        BakeResult result = Pipeline.bake(bakery.request(), new Progress() {
            @Override
            public void finished(String step) {
                bakery.put("log.txt", ("" + size.incrementAndGet()).repeat(9));
            }
        });

        assertThat(result.diagnostics())
                .extracting(Diagnostic::problem)
                .containsExactly("this file keeps changing during the bake");
    }

    @Test
    void anOutputThatAnotherBakeReplacedAtOnceIsNotTakenForOurs() throws IOException {
        Path pack = folder.resolve("game.kpak");
        StagedFile.write(pack, new byte[] {1});
        Stat ours = Stat.of(pack);
        StatCache facts = new StatCache();
        facts.recordOutput(pack, ours);
        assertThat(facts.refreshAll(1)).isFalse();

        StagedFile.write(pack, new byte[] {2});
        facts.recordOutput(pack, ours);
        assertThat(facts.refreshAll(1)).isTrue();
    }
}
