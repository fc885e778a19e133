package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.cli.console.Terminal;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command.Result;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command loses a file, or its own output, without saying so. */
@Timeout(120)
class OutputsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void bake() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", png);
        new Bakery(folder)
                .put("a.png", png.toByteArray())
                .put("story.txt", "only copy")
                .put("game.kpak.txt", "notes")
                .put("index.html", "<!doctype html>\n<title>My game</title>");
        kiln("bake -o game.kpak").ok();
        Files.copy(folder.resolve("game.kpak"), folder.resolve("released.kpak"));
    }

    @ParameterizedTest
    @CsvSource({
        "preview game.kpak a.png --screenshot, game.kpak",
        "preview game.kpak a.png --screenshot, assets-src/a.png",
        "preview game.kpak a.png --screenshot, assets-src/story.txt",
        "report game.kpak -o, released.kpak",
        "report game.kpak -o, assets-src/story.txt",
        "report game.kpak -o, assets-src/index.html",
        "diff game.kpak game.kpak -o, released.kpak",
        "diff game.kpak game.kpak -o, assets-src/story.txt",
        "bake -o, assets-src/a.png",
        "bake -o, assets-src/game.kpak.txt"
    })
    void aFileOfAnotherKindIsKept(String command, String file) throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve(file));
        Result result = kiln(command + " " + file);

        assertThat(result.status()).isOne();
        assertThat(result.err())
                .startsWith(Path.of(file) + ": error: this is not ")
                .contains("would be lost");
        assertThat(folder.resolve(file)).hasBinaryContent(before);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkThatIsNamedAsAPackDoesNotMakeItsTargetOne() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.kpak"), Path.of("assets-src/story.txt"));

        assertThat(kiln("bake -o link.kpak").err()).contains("this is not a pack");
        assertThat(folder.resolve("assets-src/story.txt")).hasContent("only copy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report game.kpak -o out", "diff game.kpak released.kpak -o out", "bake -o out"})
    void anEmptyFileAndACommandsOwnOutputAreReplaced(String command) throws IOException {
        Files.createFile(folder.resolve("out"));
        kiln(command).ok();
        kiln(command).ok();

        assertThat(folder.resolve("out")).isNotEmptyFile();
    }

    @Test
    void extractReplacesOnlyWhatItWrote() throws IOException {
        Path mine = Files.createDirectories(folder.resolve("out/a.png")).resolve("image.png");
        Files.writeString(mine, "mine");
        for (int run = 0; run < 2; run++) {
            assertThat(kiln("extract game.kpak -o out").err()).hasLineCount(1).contains("image.png is in the way");
            assertThat(mine).hasContent("mine");
            assertThat(folder.resolve("out/story.txt/data")).hasContent("only copy");
            Files.writeString(folder.resolve("out/story.txt/data"), "outdated");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bake",
                "bake --json",
                "watch",
                "list game.kpak",
                "inspect game.kpak a.png --json",
                "extract game.kpak -o out",
                "verify game.kpak",
                "report game.kpak -o out.html",
                "diff game.kpak released.kpak",
                "init new",
                "completion",
                "--version",
                "bake --help"
            })
    void aFailedWriteToStdoutFailsTheCommand(String command) throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        Result result = kiln(command, closed);

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("kiln: error: stdout is closed or full");
    }

    private Result kiln(String command) {
        return kiln(command, new StringWriter());
    }

    private Result kiln(String command, Writer out) {
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false, false);
        return new Result(Main.run(terminal, folder, command.split(" ")), out.toString(), err.toString());
    }
}
