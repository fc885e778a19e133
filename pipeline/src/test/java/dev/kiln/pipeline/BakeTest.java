package dev.kiln.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BakeTest {
    @TempDir
    Path folder;

    @Test
    void everyKindRoundTrips() {
        Bakery bakery = Projects.mixed(folder);
        Pack pack = bakery.pack();
        new Exporters().verify(pack);

        assertThat(pack.entries())
                .extracting(Entry::toString)
                .containsExactly(
                        "texture 'art/wall.png'",
                        "raw 'notes.txt'",
                        "sound 'pop.wav'",
                        "font 'sans.ttf'",
                        "texture 'sans.ttf@page0'",
                        "shader 'tone.frag'");
        assertThat(pack.targets()).contains(Target.VULKAN).doesNotContain(Target.GLES20);
        assertThat(bakery.extract("notes.txt").resolve("data")).hasContent("one");
        assertThat(bakery.result().outcome().summary(folder, 1234))
                .matches("build-output.game.kpak: 6 assets, [\\d.]+ KiB \\(\\d+ baked, 0 cached\\) in 1.23 s");
    }

    @Test
    void aFailedBakeReportsEveryFileAndKeepsThePack() throws IOException {
        Bakery bakery = Projects.mixed(folder);
        bakery.pack();
        Map<String, String> good = Projects.outputs(folder);
        bakery.put("cut.png", Arrays.copyOf(Projects.png(2), 200))
                .put("empty.wav", "")
                .put("page.ttf", "<html>Not found</html>")
                .put("lib/exposure.glsl", "\n\nconst float EXPOSURE = nothing;\n");

        assertThat(bakery.errors())
                .contains("cut.png: error", "empty.wav: error", "page.ttf: error", "exposure.glsl:3");
        assertThat(bakery.result().outcome().summary(folder, 0)).endsWith("errors; nothing was written");
        assertThat(Projects.outputs(folder)).isEqualTo(good);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.wav", "a.ttf", "a.frag", "a.tmx", "a.bin", "a.spice"})
    void aGitLfsPointerIsCalledOne(String name) {
        Bakery bakery = new Bakery(folder)
                .put("a.recipe", "find a.spice")
                .put(
                        name,
                        "version https://git-lfs.github.com/spec/v1\noid sha256:" + "4d".repeat(32) + "\nsize 12345\n");

        assertThat(bakery.errors())
                .startsWith(name + ": error: this is a Git LFS pointer")
                .contains("git lfs pull");
    }

    @Test
    void keepGoingWritesWhatBakedAndNothingThatNeedsTheRest() {
        Bakery bakery = new Bakery(folder)
                .with(request -> request.keepGoing(true))
                .put("a.recipe", "need b.recipe")
                .put("b.recipe", "need c.recipe")
                .put("c.recipe", "error burnt\nerror raw")
                .put("d.txt", "good");

        assertThat(bakery.errors()).isEqualTo("c.recipe:1:1: error: burnt; mend it\nc.recipe:2:1: error: raw; mend it");
        assertThat(Projects.names(Pack.open(bakery.packFile()))).containsExactly("d.txt");
    }

    @Test
    void warningsAreRepeatedFromTheCacheAndFailAStrictBake() {
        Bakery bakery = new Bakery(folder).cached().put("a.recipe", "warn bland");
        bakery.pack();

        assertThat(bakery.put("b.txt", "").warnings()).isEqualTo("a.recipe:1:1: warning: bland; look");
        assertThat(bakery.result().cached()).isEqualTo(1);
        assertThat(bakery.with(request -> request.strict(true)).bake().outcome().summary(folder, 0))
                .isEqualTo("Failed with 1 warning in a strict bake; nothing was written");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            need gone.txt       | a.recipe:1:1: error: this needs 'gone.txt', which is not in the pack
            need B.TXT          | write 'b.txt'
            need c.properties   | this needs 'c.properties' as a raw, and it is baked as strings
            emit B.txt          | names must differ by more than case
            beside ../kiln.toml | '../kiln.toml' lies outside the source folders
            beside /etc/hosts   | lies outside the source folders
            """)
    void stepsAreCheckedAgainstEachOther(String recipe, String message) {
        Bakery bakery = new Bakery(folder)
                .toml("")
                .put("a.recipe", recipe)
                .put("b.txt", "")
                .put("c.properties", "k=v");

        assertThat(bakery.errors()).contains(message);
    }

    @Test
    @Timeout(60)
    void aStepThatRunsAwayIsStoppedAndNamedAndThePackStays() throws IOException {
        Bakery bakery = new Bakery(folder).cached().set("bake.timeout=1").put("a.txt", "one");
        bakery.pack();
        Map<String, String> good = Projects.outputs(folder);
        assertThat(bakery.put("b.recipe", "hang").errors())
                .startsWith("b.recipe: error: the recipe baker was stopped after 1 s on 'b.recipe'")
                .contains("raise bake.timeout");
        assertThat(Projects.outputs(folder)).isEqualTo(good);
    }

    @Test
    void aStepThatKeepsFinishingTasksMayTakeLongerThanTheTimeout() {
        Bakery bakery = new Bakery(folder).set("bake.timeout=2").with(request -> request.jobs(1));
        assertThat(Projects.text(bakery.put("a.recipe", "simmer 14"), "a.recipe"))
                .isEqualTo("0");
    }

    @Test
    void aBakerThatBreaksDownIsReportedAtItsFile() {
        BakeResult result = Pipeline.bake(
                new Bakery(folder).put("a.recipe", "peek texture.mipmaps").request());

        assertThat(result.diagnostics())
                .singleElement()
                .extracting(each -> each.format(folder))
                .asString()
                .contains("a.recipe: error: the recipe baker broke down", "must list it in settings()");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assets-src              | it is a folder
            assets-src/a.txt        | this is not a pack, and would be lost
            assets-src/a.txt/x.kpak | cannot be written
            """)
    void anUnwritableOutputIsReportedAndNothingIsLost(String output, String message) {
        Bakery bakery = new Bakery(folder).put("a.txt", "precious").with(request -> request.output(Path.of(output)));

        assertThat(bakery.errors()).contains(message);
        assertThat(Projects.files(folder)).containsExactly(bakery.source("a.txt"));
        assertThat(bakery.source("a.txt")).hasContent("precious");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void thePackIsReplacedAndNeverChangedInPlace() {
        Bakery bakery = new Bakery(folder).put("a.txt", "old");
        bakery.pack();
        Pack held = Pack.open(bakery.packFile());

        assertThat(Projects.text(bakery.put("a.txt", "new"), "a.txt")).isEqualTo("new");
        assertThat(held.get(Raw.KIND.key("a.txt")).text()).isEqualTo("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutputThatIsALinkIsWrittenThrough() throws IOException {
        Bakery bakery = new Bakery(folder).put("a.txt", "one");
        Path real = Files.createFile(folder.resolve("shipped.kpak"));
        Files.createDirectory(bakery.packFile().getParent());
        Files.createSymbolicLink(bakery.packFile(), real);
        bakery.pack();

        assertThat(bakery.packFile()).isSymbolicLink();
        assertThat(Pack.open(real).contains("a.txt")).isTrue();
    }

    @Test
    void aBakeMendsTheRemainsOfAPackAndReplacesNoPatchOrOtherFileOfThatName() throws IOException {
        Bakery bakery = new Bakery(folder).put("a.txt", "one");
        bakery.pack();
        byte[] pack = Files.readAllBytes(bakery.packFile());
        for (byte[] remains : List.of(new byte[600], Arrays.copyOf(pack, 2), Arrays.copyOf(pack, 60))) {
            Files.write(bakery.packFile(), remains);
            assertThat(bakery.bake().succeeded()).isTrue();
            assertThat(bakery.packFile()).hasBinaryContent(pack);
        }

        ByteBuffer patch = ByteBuffer.allocate(PackLayout.HEADER_SIZE);
        new PackWriter(List.of(), 0, "ab".repeat(32)).writeTo(patch::put);
        for (byte[] other : List.of(patch.array(), "my notes".getBytes(UTF_8))) {
            Files.write(bakery.packFile(), other);
            bakery.bake();
            assertThat(bakery.errors()).contains("this is not a pack, and would be lost");
            assertThat(bakery.packFile()).hasBinaryContent(other);
        }
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Bakery bakery = new Bakery(folder).put("film.bin", "");
        try (RandomAccessFile file =
                new RandomAccessFile(bakery.source("film.bin").toFile(), "rw")) {
            file.setLength(1L << 40);
        }

        assertThat(bakery.errors()).startsWith("film.bin: error").contains("under 1792 MiB");
        assertThat(bakery.cached().errors()).startsWith("film.bin: error").contains("under 1792 MiB");
    }
}
