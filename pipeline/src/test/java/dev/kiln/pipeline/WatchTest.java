package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.pipeline.kinds.sheet.Sheets;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class WatchTest {
    private static final String SHADER = """
            #version 450
            #include "tint.glsl"
            layout(location = 0) out vec4 result;
            void main() { result = TINT; }
            """;

    private final BlockingQueue<BakeResult> results = new LinkedBlockingQueue<>();
    private final List<String> started = new CopyOnWriteArrayList<>();
    private Bakery bakery;
    private Watch watch;
    private FutureTask<Void> running;

    @BeforeEach
    void project(@TempDir Path folder) {
        bakery = new Bakery(folder).cached().put("a.txt", "one").put("b.txt", "two");
    }

    @AfterEach
    void stop() throws Exception {
        watch.stop();
        running.get();
    }

    @Test
    void writesThePackWhereThereIsNone() throws Exception {
        start();
        assertThat(read(bakery.packFile()).entries()).extracting(Entry::name).containsExactly("a.txt", "b.txt");
        assertThat(side()).doesNotExist();
    }

    @Test
    void anEditGoesIntoTheSidePackAndThePackIsLeftAlone() throws Exception {
        String base = bakery.pack().contentHash();
        byte[] before = Files.readAllBytes(bakery.packFile());
        start();
        bakery.put("a.txt", "edited");

        Pack side = awaitSide(pack -> "edited".equals(text(pack, "a.txt")));
        side.verify();
        assertThat(side.entries()).hasSize(1);
        assertThat(side.baseHash()).contains(base);
        assertThat(bakery.packFile()).hasBinaryContent(before);
    }

    @Test
    void anEditOfAnImportedPageReachesItsAtlasAlone() throws Exception {
        bakery.toml(Sheets.RULES).put("ui.atlas", "ui.png\nok\nbounds: 0,0,2,2");
        bakery.put("ui.png", Pictures.png(Pictures.solid(2, 2, Pictures.RED))).pack();
        start();
        bakery.put(".saving", Pictures.png(Pictures.solid(2, 2, Pictures.BLUE)));
        Files.move(bakery.source(".saving"), bakery.source("ui.png"), StandardCopyOption.ATOMIC_MOVE);

        assertThat(awaitSide(pack -> !pack.entries().isEmpty()).entries())
                .extracting(Entry::name)
                .containsExactly("ui.atlas@page0");
    }

    @Test
    void changesMadeBeforeTheStartAreInTheSidePack() throws Exception {
        bakery.set("pack.compression=deflate").put("b.txt", "two".repeat(99)).pack();
        bakery.put("a.txt", "earlier");
        start();
        assertThat(read(side()).entries()).extracting(Entry::name).containsExactly("a.txt");
    }

    @Test
    void followsSavesByRenameNewFoldersRemovalsAndUndos() throws Exception {
        start();
        Files.move(
                Files.writeString(bakery.source(".a.txt.swp"), "renamed"),
                bakery.source("a.txt"),
                StandardCopyOption.ATOMIC_MOVE);
        awaitSide(pack -> "renamed".equals(text(pack, "a.txt")));

        bakery.put("new/deep/c.txt", "three").remove("b.txt");
        Pack side = awaitSide(pack -> pack.entries().size() == 3);
        assertThat(side.entry("b.txt").kind()).isEqualTo("removed");
        bakery.put("new/deep/c.txt", "four");
        awaitSide(pack -> "four".equals(text(pack, "new/deep/c.txt")));

        bakery.put("a.txt", "one").put("b.txt", "two").remove("new/deep/c.txt");
        awaitSide(pack -> pack.entries().isEmpty());
    }

    @Test
    void anAtlasWhosePagesAreKeptEqualsACleanOne(@TempDir Path elsewhere) throws Exception {
        Bakery clean = new Bakery(elsewhere).put("a.txt", "one").put("b.txt", "two");
        for (Bakery each : List.of(bakery, clean)) {
            each.set("atlas.name=all", "atlas.size=40");
            for (int i = 0; i < 9; i++) {
                each.put(i + ".png", Pictures.png(Pictures.noise(16, 16, i)));
            }
        }
        start();
        Pack base = read(bakery.packFile());
        record Edit(String name, int width, int seed) {}
        for (Edit edit : List.of(
                new Edit("0.png", 16, 20),
                new Edit("8.png", 16, 21),
                new Edit("3.png", 9, 22),
                new Edit("5.png", 16, 21),
                new Edit("3.png", 16, 3))) {
            byte[] png = Pictures.png(Pictures.noise(edit.width(), 16, edit.seed()));
            Files.move(
                    Files.write(bakery.source(".saving"), png),
                    bakery.source(edit.name()),
                    StandardCopyOption.ATOMIC_MOVE);
            Pack wanted = clean.put(edit.name(), png).pack();
            awaitSide(side -> wanted.entries().stream().allMatch(entry -> side.find(entry.name())
                    .orElseGet(() -> base.entry(entry.name()))
                    .bytes()
                    .equals(entry.bytes())));
        }
        assertThat(base.get(Atlas.KIND.key("all")).pages()).hasSize(3);
    }

    @Test
    void anIncludeRebakesOnlyItsReaders() throws Exception {
        bakery.put("tint.glsl", tint("0.25"))
                .put("glow.frag", SHADER)
                .put("other.frag", SHADER.replace("#include \"tint.glsl\"", tint("1.0")));
        start();
        started.clear();
        bakery.put("tint.glsl", tint("0.5"));

        assertThat(awaitSide(pack -> pack.contains("glow.frag")).entries()).hasSize(1);
        assertThat(started).contains("glow.frag").doesNotContain("other.frag", "a.txt");
    }

    @Test
    void aBrokenEditIsReportedKeepsItsLastGoodVersionAndHoldsUpNothingElse() throws Exception {
        bakery.put("tint.glsl", tint("0.25")).put("glow.frag", SHADER);
        start();
        bakery.put("tint.glsl", tint("0.5"));
        ByteBuffer good =
                awaitSide(pack -> pack.contains("glow.frag")).entry("glow.frag").bytes();

        bakery.put("tint.glsl", tint("nothing"));
        assertThat(awaitResult(result -> result.diagnostics().stream()
                                .anyMatch(each -> each.problem().contains("nothing")))
                        .diagnostics())
                .extracting(Diagnostic::file)
                .contains(bakery.source("tint.glsl"));
        bakery.put("a.txt", "meanwhile");
        assertThat(awaitSide(pack -> "meanwhile".equals(text(pack, "a.txt")))
                        .entry("glow.frag")
                        .bytes())
                .isEqualTo(good);

        bakery.put("tint.glsl", tint("0.75"));
        awaitSide(pack -> !pack.entry("glow.frag").bytes().equals(good));
    }

    @Test
    void survivesBrokenSettingsAndFollowsMendedOnes() throws Exception {
        start();
        bakery.toml("exclud = ['b.txt']");
        awaitResult(result -> !result.succeeded());
        bakery.toml("exclude = ['b.txt']");
        assertThat(awaitSide(pack -> pack.contains("b.txt")).entry("b.txt").kind())
                .isEqualTo("removed");
    }

    @Test
    void aBakeRemovesTheSidePackAndBecomesTheNewBase() throws Exception {
        start();
        bakery.put("a.txt", "edited");
        awaitSide(pack -> "edited".equals(text(pack, "a.txt")));

        String base = bakery.pack().contentHash();
        await(() -> !Files.exists(side()) || read(side()).entries().isEmpty());
        bakery.put("b.txt", "later");
        Pack side = awaitSide(pack -> "later".equals(text(pack, "b.txt")));
        assertThat(side.baseHash()).contains(base);
        assertThat(side.entries()).hasSize(1);
    }

    @Test
    void aWarningIsRepeatedOnlyWhenItsFileChanges() throws Exception {
        start();
        save("a.recipe", "warn bland");
        awaitResult(result -> !result.diagnostics().isEmpty());

        save("a.txt", "edited");
        assertThat(awaitResult(result -> result.baked() > 0).diagnostics()).isEmpty();

        save("a.recipe", "warn bland\nagain");
        assertThat(awaitResult(result -> result.baked() > 0).diagnostics()).hasSize(1);
    }

    @Test
    void anEditThatCannotBeWrittenIsSentOnceItCanBe() throws Exception {
        start();
        Path inTheWay = Files.createDirectories(side().resolve("in the way"));
        save("a.txt", "edited");
        assertThat(awaitResult(result -> !result.succeeded())
                        .diagnostics()
                        .get(0)
                        .file())
                .isEqualTo(side());

        Files.delete(inTheWay);
        Files.delete(side());
        awaitSide(pack -> "edited".equals(text(pack, "a.txt")));
    }

    @Test
    void aFolderThatTakesAnothersPlaceIsFollowed() throws Exception {
        bakery.put("art/c.txt", "old").put("../next/c.txt", "new");
        start();
        Files.move(bakery.source("art"), bakery.folder().resolve("former"));
        Files.move(bakery.folder().resolve("next"), bakery.source("art"));
        awaitSide(pack -> "new".equals(text(pack, "art/c.txt")));

        save("art/c.txt", "newer");
        awaitSide(pack -> "newer".equals(text(pack, "art/c.txt")));
    }

    @Test
    void itStartsFromTheLastBake() throws Exception {
        bakery.pack();
        bakery.put("a.txt", "edited");
        BakeResult first = start();
        assertThat(List.of(first.baked(), first.outcome().work().fetched())).containsExactly(1, 0);
    }

    @Test
    void aStepThatRunsAwayEndsTheWatch() throws Exception {
        bakery.set("bake.timeout=1");
        start();
        save("a.recipe", "hang");
        assertThat(awaitResult(result -> !result.succeeded())
                        .diagnostics()
                        .get(0)
                        .problem())
                .contains("was stopped");
        running.get();
    }

    /** Saves in one go, so that the watch never sees half a file. */
    private void save(String name, String text) throws IOException {
        Files.move(
                Files.writeString(bakery.source(".saving"), text), bakery.source(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private BakeResult start() throws InterruptedException {
        watch = new Watch(bakery.request(), new Progress() {
            @Override
            public void started(String step) {
                started.add(step);
            }
        });
        running = new FutureTask<>(() -> {
            watch.run((result, millis) -> results.add(result));
            return null;
        });
        new Thread(running).start();
        BakeResult first = awaitResult(any -> true);
        assertThat(first.diagnostics()).isEmpty();
        return first;
    }

    private BakeResult awaitResult(Predicate<BakeResult> wanted) throws InterruptedException {
        while (true) {
            BakeResult result = results.poll(60, TimeUnit.SECONDS);
            assertThat(result).as("the watch answers").isNotNull();
            if (wanted.test(result)) {
                return result;
            }
        }
    }

    private Pack awaitSide(Predicate<Pack> wanted) throws Exception {
        await(() -> Files.exists(side()) && wanted.test(read(side())));
        return read(side());
    }

    private void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            assertThat(running.isDone()).as("the watch has ended").isFalse();
            Thread.sleep(10);
        }
    }

    private Path side() {
        return Path.of(bakery.packFile() + ".live");
    }

    private static Pack read(Path file) throws IOException {
        return Pack.of(file.toString(), ByteBuffer.wrap(Files.readAllBytes(file)));
    }

    private static String text(Pack pack, String name) {
        return pack.find(name)
                .filter(entry -> entry.is(Raw.KIND))
                .map(entry -> entry.as(Raw.KIND).text())
                .orElse(null);
    }

    private static String tint(String value) {
        return "const vec4 TINT = vec4(" + value + ");\n";
    }
}
