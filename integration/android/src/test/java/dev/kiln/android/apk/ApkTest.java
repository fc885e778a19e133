package dev.kiln.android.apk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import android.content.pm.ActivityInfo;
import dev.kiln.pack.Pack;
import dev.kiln.ship.Orientation;
import dev.kiln.ship.ShipException;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is in an APK, by the word of Android's own tools. */
class ApkTest {
    private static final String SECRET = "correct hörse $battery";

    private Shipping game;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        Shipping.needTools();
        game = new Shipping(Files.createDirectory(folder.resolve("my gäme")))
                .with("Main", "package game; public class Main {}");
    }

    private static String badging(Path apk) {
        return Command.of("aapt", "dump", "badging", apk).run().ok().out();
    }

    private static String signer(Path apk) {
        return Command.of("apksigner", "verify", "--print-certs", apk)
                .run()
                .ok()
                .out();
    }

    @Test
    void itIsSignedAlignedAndSaysWhatTheSettingsDo() throws Exception {
        game.title = " @Tom's \"<&>\"  100% \\n 日本";
        game.version = "2.10.3-SNAPSHOT";
        game.orientation = Orientation.PORTRAIT;
        game.options.put("permissions", "internet, com.android.vending.BILLING");
        Files.writeString(game.classpath.get(0).resolve("game/notes.txt"), "notes");
        Path apk = game.ship();

        Command.of("zipalign", "-c", 4, apk).run().ok();
        assertThat(signer(apk)).contains("CN=Android Debug");
        assertThat(badging(apk))
                .contains(
                        "name='com.example.game' versionCode='2010003' versionName='2.10.3-SNAPSHOT'",
                        "sdkVersion:'26'",
                        "targetSdkVersion:'36'",
                        // aapt shows quotes and backslashes with a backslash before them.
                        "application-label:' @Tom's \\\"<&>\\\"  100% \\\\n 日本'",
                        "launchable-activity: name='dev.kiln.android.GameActivity'",
                        "uses-permission: name='android.permission.INTERNET'",
                        "uses-permission: name='com.android.vending.BILLING'")
                .doesNotContain("application-debuggable");
        assertThat(Command.of("aapt", "dump", "xmltree", apk, "AndroidManifest.xml")
                        .run()
                        .ok()
                        .out())
                .containsPattern("screenOrientation.*0x"
                        + Integer.toHexString(ActivityInfo.SCREEN_ORIENTATION_USER_PORTRAIT) + "\n");
        try (ZipFile zip = new ZipFile(apk.toFile())) {
            assertThat(zip.getEntry("game.kpak").getMethod()).isEqualTo(ZipEntry.STORED);
            assertThat(zip.getEntry("resources.arsc").getMethod()).isEqualTo(ZipEntry.STORED);
            assertThat(zip.getInputStream(zip.getEntry("game/notes.txt"))).hasContent("notes");
            assertThat(zip.getInputStream(zip.getEntry("assets/THIRD-PARTY.txt")))
                    .hasContent("licences");
            ZipEntry layer = zip.stream()
                    .filter(entry -> entry.getName().endsWith(".png"))
                    .findFirst()
                    .orElseThrow();
            BufferedImage icon = ImageIO.read(zip.getInputStream(layer));
            // The middle two thirds of an adaptive icon show.
            int side = icon.getWidth();
            assertThat(List.of(icon.getRGB(side / 6, side / 2), icon.getRGB(side * 5 / 6 - 1, side / 2)))
                    .containsExactly(0xFFFF0000, 0xFF0000FF);
        }
        Pack.open(URI.create("jar:" + apk.toUri() + "!/game.kpak").toURL()).verify();
    }

    @Test
    void aGameThatOpensASocketAsksForTheNetwork() throws Exception {
        game.with("Main", """
                package game;
                public class Main { public Object open() throws Exception { return new java.net.DatagramSocket(); } }
                """);
        assertThat(badging(game.ship())).contains("uses-permission: name='android.permission.INTERNET'");
    }

    @Test
    void aClassThatIsTooNewForD8IsRefusedWithTheWayOut() throws IOException {
        Path file = game.classpath.get(0).resolve("game/Main.class");
        byte[] bytes = Files.readAllBytes(file);
        // The low byte of the major version.
        bytes[7] = 120;
        Files.write(file, bytes);
        assertThatThrownBy(game::ship)
                .hasMessageContainingAll("Main.class", "Java 17")
                .hasMessageNotContaining("\tat ");
    }

    @Test
    void theDebugKeyIsMadeOnceAndTheSameGameGivesTheSameBytes() throws Exception {
        Path keys = game.folder.resolve("keys");
        game.environment.put("ANDROID_USER_HOME", keys.toString());
        Path first = game.ship();
        assertThat(badging(first)).doesNotContain("uses-permission");
        assertThat(keys.toFile().list()).containsExactly("debug.keystore");
        assertThat(game.ship()).hasSameBinaryContentAs(first);
    }

    @Test
    void aReleaseKeyTakesItsPasswordsFromTheEnvironmentAndShowsNone() throws Exception {
        for (String alias : List.of("one", "two")) {
            Command.of(
                            Command.javaProgram().resolveSibling("keytool"),
                            "-genkeypair",
                            "-storetype",
                            "JKS",
                            "-keystore",
                            game.folder.resolve("my.jks"),
                            "-storepass",
                            SECRET,
                            "-keypass",
                            SECRET + alias,
                            "-alias",
                            alias,
                            "-keyalg",
                            "EC",
                            "-dname",
                            "CN=" + alias)
                    .run()
                    .ok();
        }
        game.options.put("keystore", "my.jks");
        refused("my.jks", "KILN_KEYSTORE_PASSWORD");
        game.environment.put("KILN_KEYSTORE_PASSWORD", SECRET + "?");
        refused("my.jks", "KILN_KEYSTORE_PASSWORD is wrong");
        game.environment.put("KILN_KEYSTORE_PASSWORD", SECRET);
        refused("kiln.android.alias", "one, two");
        game.options.put("alias", "two");
        refused("KILN_KEY_PASSWORD");
        game.environment.put("KILN_KEY_PASSWORD", SECRET + "two");

        assertThat(signer(game.ship())).contains("CN=two");
        assertThat(game.log.toString()).doesNotContain(SECRET, "debug");
    }

    @ParameterizedTest
    @CsvSource({
        "keystore, none.jks, no such file",
        "keystorePassword, " + SECRET + ", KILN_KEYSTORE_PASSWORD",
        "alias, one, kiln.android.keystore",
        "versioncode, 1, versionCode",
        "versionCode, 1.5, whole number",
        "targetApi, 25, from 26",
        "permissions, a\"/>, plain names"
    })
    void aWrongSettingIsNamed(String name, String value, String message) {
        game.options.put(name, value);
        refused(message);
    }

    @Test
    void aVersionThatGivesNoCodeAsksForOne() {
        game.version = "1.2.3.4";
        refused("1.2.3.4", "kiln.android.versionCode");
    }

    @Test
    void aResourceCannotTakeThePlaceOfAPartOfTheApk() throws IOException {
        Files.writeString(game.classpath.get(0).resolve("AndroidManifest.xml"), "<mine/>");
        refused("AndroidManifest.xml", "rename");
    }

    @Test
    void withNoToolsItSaysWhatToInstall() {
        game.environment.put("PATH", "");
        game.environment.put("ANDROID_HOME", game.folder.resolve("nowhere").toString());
        game.tools = List.of();
        refused("aapt2, apksigner, d8, zipalign", "nowhere", "sdkmanager", "apt-get install");
    }

    @Test
    void theNewestToolsInAndroidHomeAreTaken() throws Exception {
        Path sdk = Fixtures.folder();
        Path newest =
                Files.createDirectories(sdk.resolve("build-tools/35.0.10/lib")).getParent();
        Path older = Files.createDirectories(sdk.resolve("build-tools/35.0.9"));
        Files.createSymbolicLink(older.resolve("aapt2"), Path.of(Needs.program("false")));
        for (String program : List.of("aapt2", "zipalign")) {
            Files.createSymbolicLink(newest.resolve(program), Path.of(Needs.program(program)));
        }
        Files.createSymbolicLink(newest.resolve("lib/d8.jar"), game.tools.get(0));
        Files.createSymbolicLink(newest.resolve("lib/apksigner.jar"), Needs.file("/usr/share/java/apksigner.jar"));
        Files.createSymbolicLink(
                Files.createDirectories(sdk.resolve("platforms/android-35")).resolve("android.jar"),
                Path.of("/usr/share/android-framework-res/framework-res.apk"));
        game.environment.put("PATH", "");
        game.environment.put("ANDROID_HOME", sdk.toString());
        game.tools = List.of();

        assertThat(badging(game.ship())).contains("com.example.game");
    }

    private void refused(String... parts) {
        assertThatThrownBy(game::ship)
                .isInstanceOf(ShipException.class)
                .hasMessageContainingAll(parts)
                .hasMessageNotContaining(SECRET)
                .hasNoCause();
    }
}
