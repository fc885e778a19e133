package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One command ships the sample game, and each result is started from what a player would download. */
@Slow
class ShipEmberIT {
    private static final String SOURCES = "src/main/java/dev/kiln/examples/ember";

    /** The title screen moves, and its scenery is random, so pictures are compared from afar: in steps of 255. */
    private static final int ALIKE = 12;

    private static Outside outside;
    private static Path shipped;
    private static Path players;
    private static BufferedImage titleScreen;

    @BeforeAll
    static void ship(@TempDir Path folder) throws IOException {
        Needs.linux("to run what it ships");
        Path windowsJdk = Wine.jdk();
        outside = new Outside(folder);
        Path ember = folder.resolve("ember");
        for (String part : List.of("kiln.toml", "shaders-src", "assets-src", "examples/ember.png")) {
            Outside.copy(Path.of("..", part), ember.resolve(part));
        }
        Outside.copy(Path.of("../examples", SOURCES), ember.resolve(SOURCES));
        Outside.write(
                ember.resolve("pom.xml"),
                Files.readString(Path.of("src/test/resources/ember-pom.xml"))
                        .replace("@project.version@", Outside.VERSION));

        String platforms = "-Dkiln.platforms=android,web,linux-x64,windows-x64";
        Command.Result build = outside.maven(
                        ember, "package", "kiln:ship", platforms, "-Dkiln.windows-x64.jdk=" + windowsJdk)
                .env("ANDROID_USER_HOME", folder.resolve("android"))
                .run();
        Needs.that(!build.out().contains("an APK needs"), "Android's build tools");
        assertThat(build.ok().out()).doesNotContain("[WARNING]", "carries no licence");
        shipped = ember.resolve("target/ship");
        players = Files.createDirectories(folder.resolve("a player's games"));
        titleScreen = screenshotOf(Command.java(
                        "-cp",
                        ember.resolve("target/classes") + File.pathSeparator + System.getProperty("java.class.path"),
                        "dev.kiln.examples.ember.Ember")
                .env("KILN_HEADLESS", true));
    }

    @AfterAll
    static void leave() throws IOException {
        if (outside != null) {
            outside.leave();
        }
    }

    @Test
    void linuxRunsOnItsOwnJavaAndUnpacksNothing() throws IOException {
        Command.of(Needs.program("tar"), "xzf", shipped.resolve("ember-linux-x64.tar.gz"))
                .in(players)
                .run()
                .ok();
        Path cache = players.resolve("cache");
        Command play = Command.of(players.resolve("ember/ember"))
                .env("JAVA_HOME", "nowhere")
                .env("KILN_CACHE_HOME", cache)
                .env("XDG_DATA_HOME", players.resolve("data"))
                .env("KILN_HEADLESS", true);
        assertThat(distance(screenshotOf(play), titleScreen)).isLessThan(ALIKE);
        assertThat(namesIn(cache)).as("what is cached").allMatch(name -> name.endsWith(".vkcache"));
        assertThat(namesIn(shipped.resolve("linux-x64")))
                .contains("libSDL3.so")
                .noneMatch(name -> name.matches(".*(\\.dll|\\.dylib|natives.*jar)"));
    }

    @Test
    void windowsRunsInAWindowLogsACrashAndHasTheIconAndTheTitle() throws IOException {
        Path game = unzip("ember-windows-x64.zip", "windows").resolve("ember");
        try (Wine wine = new Wine(players)) {
            assertThat(distance(screenshotOf(wine.command(game.resolve("ember.exe"))), titleScreen))
                    .isLessThan(ALIKE);

            Files.writeString(game.resolve("app/packs/game.kpak"), "a download that broke off");
            assertThat(wine.command(game.resolve("ember.exe"))
                            .env("KILN_FRAMES", 1)
                            .run()
                            .status())
                    .isEqualTo(1);
            assertThat(Outside.times(wine.appData().resolve("dev.kiln.ember/logs"))
                            .keySet())
                    .singleElement()
                    .satisfies(log -> assertThat(log).content().contains("Ember 1.2", "Windows", "game.kpak"));
        }
        assertThat(namesIn(game))
                .contains("SDL3.dll", "THIRD-PARTY.txt")
                .noneMatch(name -> name.matches(".*\\.(so|dylib)"));

        String wrestool = Needs.program("wrestool");
        Command.of(wrestool, "--extract", "--type=14", "--output=ember.ico", "ember.exe")
                .in(game)
                .run()
                .ok();
        assertThat(Command.of(Needs.program("icotool"), "--list", "ember.ico")
                        .in(game)
                        .run()
                        .ok()
                        .out())
                .contains("--width=16 ", "--width=48 ", "--width=256 ");
        assertThat(Command.of(Needs.program("exiftool"), "-s3", "-FileDescription", "-FileVersionNumber", "ember.exe")
                        .in(game)
                        .run()
                        .ok()
                        .out()
                        .lines())
                .containsExactly("Ember", "1.2.0.0");
    }

    @Test
    void thePageDrawsFromAPlainFileServer() throws Exception {
        Path site = unzip("ember-web.zip", "site");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/any/path/", request -> {
            try (request) {
                Path file =
                        site.resolve(Path.of(request.getRequestURI().getPath()).getFileName());
                request.sendResponseHeaders(200, Files.size(file));
                Files.copy(file, request.getResponseBody());
            }
        });
        server.start();
        try (Chromium browser = new Chromium()) {
            browser.open("http://127.0.0.1:" + server.getAddress().getPort() + "/any/path/index.html");
            long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
            double distance;
            do {
                Thread.sleep(500);
                distance = distance(browser.screenshot(), titleScreen);
            } while (distance >= ALIKE && System.nanoTime() < end);
            assertThat(distance).isLessThan(ALIKE);
        } finally {
            server.stop(0);
        }
    }

    /** No device or emulator is at hand. The Android runtime's own tests play the game. */
    @Test
    void theApkIsSignedAndHoldsAWholePackForPhones() throws IOException {
        Path apk = shipped.resolve("android/ember.apk");
        Command.of(Needs.program("apksigner"), "verify", apk).run().ok();
        assertThat(Command.of(Needs.program("aapt2"), "dump", "badging", apk)
                        .run()
                        .ok()
                        .out())
                .contains("name='dev.kiln.ember'", "versionName='1.2'", "label='Ember'", "launchable-activity");
        try (ZipFile zip = new ZipFile(apk.toFile())) {
            ZipEntry entry = zip.getEntry("game.kpak");
            assertThat(entry.getMethod()).isEqualTo(ZipEntry.STORED);
            Pack pack = Pack.of(
                    "game.kpak", ByteBuffer.wrap(zip.getInputStream(entry).readAllBytes()));
            pack.verify();
            assertThat(pack.targets()).containsExactly(Target.GLES32, Target.GLES30, Target.GLES20);
        }
    }

    private static Path unzip(String archive, String folder) {
        Command.of(Needs.program("unzip"), "-q", shipped.resolve(archive), "-d", players.resolve(folder))
                .run()
                .ok();
        return players.resolve(folder);
    }

    private static BufferedImage screenshotOf(Command game) throws IOException {
        Path folder = Files.createTempDirectory(players, "shot");
        game.env("KILN_FRAMES", 3)
                .env("KILN_SCREENSHOT", "shot.png")
                .in(folder)
                .run()
                .ok();
        return ImageIO.read(folder.resolve("shot.png").toFile());
    }

    private static List<String> namesIn(Path folder) throws IOException {
        return Files.exists(folder)
                ? Outside.times(folder).keySet().stream()
                        .map(file -> file.getFileName().toString())
                        .toList()
                : List.of();
    }

    /** The mean difference of two pictures' channels, once both are shrunk to 16 x 9. */
    private static double distance(BufferedImage one, BufferedImage other) {
        int[] first = shrunk(one);
        int[] second = shrunk(other);
        return IntStream.range(0, first.length)
                .map(i -> Math.abs(first[i] - second[i]))
                .average()
                .orElseThrow();
    }

    private static int[] shrunk(BufferedImage picture) {
        BufferedImage small = new BufferedImage(16, 9, BufferedImage.TYPE_INT_RGB);
        small.getGraphics().drawImage(picture.getScaledInstance(16, 9, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        return small.getRaster().getPixels(0, 0, 16, 9, (int[]) null);
    }
}
