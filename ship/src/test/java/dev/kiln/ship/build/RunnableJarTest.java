package dev.kiln.ship.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.ship.Folders;
import dev.kiln.ship.Zip;
import dev.kiln.testing.Command;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jar, and through it what all packages share: the game's description and the licences. */
class RunnableJarTest {
    @TempDir
    Path folder;

    private SmallGame game;

    @BeforeEach
    void compile() throws IOException {
        game = new SmallGame(folder).compile("""
                package ball;
                public class Main {
                    public static void main(String[] arguments) { System.out.print("runs"); }
                }""");
    }

    @Test
    void theJarRunsAndHasTheSameBytesAnotherDay() throws Exception {
        library(
                "signed",
                Map.of("META-INF/OLD.SF", "x", "META-INF/OLD.RSA", "x", "META-INF/services/a.Service", "a.One"));
        library("other", Map.of("module-info.class", "x", "META-INF/services/a.Service", "b.Two"));
        Files.writeString(game.classes().resolve("game.kpak"), "of the ordinary bake");
        Files.writeString(game.classes().resolve("game.kpak.live"), "of a watch");
        Path jar = game.shipper().jar();

        assertThat(Command.of(Command.javaProgram(), "-jar", jar).run().ok().out())
                .isEqualTo("runs");
        Map<String, String> files = filesOf(jar);
        assertThat(files).doesNotContainKeys("module-info.class", "META-INF/OLD.SF", "game.kpak.live");
        assertThat(files.get("game.kpak")).contains("notes.txt");
        assertThat(files.get("META-INF/services/a.Service").lines()).containsExactly("a.One", "b.Two");

        byte[] first = Files.readAllBytes(jar);
        Files.setLastModifiedTime(game.classes().resolve("ball/Main.class"), FileTime.fromMillis(86_400_000));
        assertThat(game.shipper().jar()).hasBinaryContent(first);
    }

    @Test
    void theProjectDescribesAGameWhoseSettingsDoNot() throws Exception {
        assertThat(description()).contains("title=Two Thousand\n", "id=com.my_studio.g2048\n", "version=1.2-beta.3\n");
        game.assets.toml("[game]\nname = 'ball'\ntitle = 'Bäll \\ 2'\nid = 'org.ball'\nversion = '3.0'");
        assertThat(game.shipper().jar()).hasFileName("ball.jar");
        assertThat(description()).contains("title=Bäll \\\\ 2\n", "id=org.ball\n", "version=3.0\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name = '../up' | game.title takes any text",
                "id = 'ball' | words joined by dots",
                "id = 'com.my-studio.ball' | words joined by dots",
                "version = 1.10 | in quotes",
                "title = ' ' | one line",
                "orientation = 'sideways' | landscape, portrait, any"
            })
    void aWrongSettingIsRefusedAtItsLineByEveryBake(String setting, String advice) {
        assertThat(game.assets.toml("[game]\n" + setting).errors()).contains("kiln.toml:2", advice);
    }

    @Test
    void anIconMustBeASquarePng() throws Exception {
        game.assets.toml("game.icon = 'icon.png'");
        assertThatThrownBy(game.shipper()::jar).hasMessageContaining("icon.png: there is no such file");
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "jpg",
                folder.resolve("icon.png").toFile());
        assertThatThrownBy(game.shipper()::jar).hasMessageContaining("cannot be read as a PNG");
        ImageIO.write(
                new BufferedImage(8, 6, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("icon.png").toFile());
        assertThatThrownBy(game.shipper()::jar).hasMessageContaining("the icon is 8 x 6");
    }

    @Test
    void licencesComeFromKilnFromJarsAndFromTheGameAndAMissingOneIsNamed() throws Exception {
        game.assets.toml("builtin = ['sans.ttf']\nfont.ranges = []\nfont.characters = 'a'");
        library("lwjgl-sdl", Map.of("a", ""));
        library("tween", Map.of("META-INF/LICENSE.txt", "Tween's terms", "License.class", "no text"));
        library("bare", Map.of("a", ""));
        library("known", Map.of("a", ""));
        Files.writeString(Folders.place(folder, "licenses/known.txt"), "\uFEFFKnown terms\r\nin two lines");

        assertThat(filesOf(game.shipper().jar()).get("THIRD-PARTY.txt"))
                .contains("Apache License", "Sam Lantinga", "Bitstream", "Tween's terms", "\nKnown terms\nin two lines")
                .doesNotContain("no text");
        assertThat(game.log).singleElement().asString().contains("bare.jar carries no licence", "bare.txt");
    }

    @Test
    void aLicenceThatIsNotUtf8IsRefusedUntilTheGameHasACopyThatIs() throws Exception {
        byte[] latin = "Terms\n© Tween".getBytes(ISO_8859_1);
        library("tween", Map.of());
        try (Zip zip = new Zip(folder.resolve("tween.jar"))) {
            zip.add("LICENSE", latin);
        }
        assertThatThrownBy(() -> game.shipper().jar()).hasMessageContainingAll("tween.jar!/LICENSE:2", "tween.txt");

        Path copy = Files.write(Folders.place(folder, "licenses/tween.txt"), latin);
        assertThatThrownBy(() -> game.shipper().jar()).hasMessageContainingAll("tween.txt:2", "as UTF-8");

        Files.writeString(copy, "© Tween");
        assertThat(filesOf(game.shipper().jar()).get("THIRD-PARTY.txt")).contains("© Tween");
    }

    private String description() throws Exception {
        return filesOf(game.shipper().jar()).get("META-INF/kiln/game.properties");
    }

    private void library(String name, Map<String, String> files) throws IOException {
        Path jar = folder.resolve(name + ".jar");
        try (Zip zip = new Zip(jar)) {
            for (var file : files.entrySet()) {
                zip.add(file.getKey(), file.getValue().getBytes(UTF_8));
            }
        }
        game.libraries.add(new Library(name, jar));
    }

    private static Map<String, String> filesOf(Path jar) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
