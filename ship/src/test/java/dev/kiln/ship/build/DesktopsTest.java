package dev.kiln.ship.build;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.ship.Folders;
import dev.kiln.ship.Platform;
import dev.kiln.testing.Command;
import dev.kiln.testing.Jdk;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packages with a real Java. Those for Windows are run under Wine by the integration tests. */
@Slow
class DesktopsTest {
    private static final String TITLE = "Tom's <$HOME> & \"Bäll\" `id`";
    private static final int FEATURE = Jdk.current().feature();

    @TempDir
    Path folder;

    private SmallGame game;

    @BeforeEach
    void compile() throws IOException {
        Needs.linux("to run what it ships");
        Needs.that(System.getProperty("os.arch").equals("amd64"), "an x64 processor");
        game = new SmallGame(folder.resolve("game")).compile("""
                package ball;
                import java.util.Locale;
                public class Main {
                    public static void main(String[] arguments) throws Exception {
                        System.out.println(String.format("%,.1f ", 1234.5) + Locale.GERMAN.getDisplayLanguage());
                        System.out.println(java.nio.charset.Charset.forName("IBM037"));
                        System.out.println(java.util.logging.Level.FINE);
                        System.out.println(Class.forName("java.lang.instrument.Instrumentation").getSimpleName());
                        System.out.println(ModuleLayer.boot().findModule("java.desktop").isPresent());
                        System.out.println(Main.class.getResource("/game.kpak").getProtocol());
                        System.out.println(String.join("|", arguments));
                    }
                }""");
        game.assets.toml("[game]\nname = 'ball'\nmodules = 'java.instrument'\ntitle = '''" + TITLE + "'''");
    }

    @Test
    void linuxGetsTheJavaThatTheGameNeedsAndTheSameArchiveEachTime() throws Exception {
        Path archive = game.shipper().ship(Platform.LINUX_X64).get(1);
        Path games = Files.createDirectories(folder.resolve("my games"));
        Command.of(Needs.program("tar"), "xzf", archive).in(games).run().ok();
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("my games/ball/ball"));

        Command play = Command.of(link, "two words", "*").env("JAVA_HOME", "nowhere");
        assertThat(play.env("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE")
                        .run()
                        .ok()
                        .out()
                        .lines())
                .containsExactly(
                        "1.234,5 Deutsch", "IBM037", "FINE", "Instrumentation", "false", "file", "two words|*");

        Path first = Files.move(archive, folder.resolve("first"));
        TimeZone here = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            assertThat(Files.mismatch(game.shipper().ship(Platform.LINUX_X64).get(1), first))
                    .isEqualTo(-1);
        } finally {
            TimeZone.setDefault(here);
        }
    }

    /** No JDK for macOS is at hand, so this one's modules stand in, and a script for its {@code java}. */
    @Test
    void macOsGetsABundleWhoseTitleStaysText() throws Exception {
        Path home = jdk("mac.jdk/Contents/Home", "Darwin", "aarch64", FEATURE + ".0.2");
        Files.createSymbolicLink(home.resolve("jmods"), Needs.file(Jdk.current().home() + "/jmods"));
        game.options.put("jdk", "../mac.jdk");
        Command.of(
                        Needs.program("unzip"),
                        "-q",
                        game.shipper().ship(Platform.MACOS_ARM64).get(1))
                .in(folder)
                .run()
                .ok();
        Files.delete(home.resolve("jmods"));
        Path contents = folder.resolve("ball/ball.app/Contents");

        assertThat(plist(contents, "CFBundleName")).isEqualTo(TITLE);
        assertThat(plist(contents, "CFBundleIdentifier")).isEqualTo("com.my-studio.g2048");
        assertThat(plist(contents, "CFBundleShortVersionString")).isEqualTo("1.2.0");
        assertThat(plist(contents, "LSArchitecturePriority")).isEqualTo("arm64");
        assertThat(contents.resolve("Resources/THIRD-PARTY.txt")).exists();
        assertThat(iconSides(contents.resolve("Resources").resolve(plist(contents, "CFBundleIconFile"))))
                .containsAllEntriesOf(Map.of("ic07", 128, "ic08", 256, "ic09", 512, "ic10", 1024));

        Path java = contents.resolve("Resources/runtime/bin/java");
        assertThat(java).isExecutable();
        Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        assertThat(Command.of(contents.resolve("MacOS").resolve(plist(contents, "CFBundleExecutable")))
                        .run()
                        .ok()
                        .out()
                        .lines())
                .contains("-XstartOnFirstThread", "-Xdock:name=" + TITLE)
                .endsWith("-jar", contents.resolve("Resources/app/game.jar").toString());
    }

    @Test
    void aJdkThatWillNotDoIsRefusedAndWhatWasShippedStays() throws Exception {
        Path earlier = Files.writeString(Folders.place(game.target, "ship/windows-x64/ball.exe"), "earlier");
        assertRefused("", "needs that system's Java", "-Dkiln.windows-x64.jdk=FOLDER");
        assertRefused(folder, "this is no JDK");
        assertRefused(jdk("arm", "Windows", "aarch64", FEATURE), "this JDK is for windows-arm64");
        assertRefused(jdk("new", "Windows", "amd64", FEATURE + "1.0.1"), "the build runs on JDK " + FEATURE);
        assertRefused(jdk("jre", "Windows", "x86_64", FEATURE), "no folder 'jmods'");
        game.options.put("jkd", "");
        assertRefused("", "kiln.windows-x64.jkd is no option");
        assertThat(earlier).hasContent("earlier");
    }

    private void assertRefused(Object jdk, String... words) {
        game.options.put("jdk", jdk.toString());
        assertThatThrownBy(() -> game.shipper().ship(Platform.WINDOWS_X64)).hasMessageContainingAll(words);
    }

    private Path jdk(String name, String system, String processor, Object version) throws IOException {
        Files.write(
                Folders.place(folder, name + "/release"),
                List.of(
                        "OS_NAME=\"" + system + '"',
                        "OS_ARCH=\"" + processor + '"',
                        "JAVA_VERSION=\"" + version + '"'));
        return folder.resolve(name);
    }

    private static String plist(Path contents, String key) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        "/plist/dict/key[.='" + key + "']/following-sibling::*[1]",
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(contents.resolve("Info.plist").toFile()));
    }

    private static Map<String, Integer> iconSides(Path file) throws IOException {
        ByteBuffer icns = ByteBuffer.wrap(Files.readAllBytes(file));
        assertThat(new String(icns.array(), 0, 4, US_ASCII)).isEqualTo("icns");
        assertThat(icns.getInt(4)).isEqualTo(icns.limit());
        Map<String, Integer> sides = new LinkedHashMap<>();
        for (int at = 8; at < icns.limit(); at += icns.getInt(at + 4)) {
            var png = new ByteArrayInputStream(icns.array(), at + 8, icns.getInt(at + 4) - 8);
            sides.put(
                    new String(icns.array(), at, 4, US_ASCII), ImageIO.read(png).getWidth());
        }
        return sides;
    }
}
