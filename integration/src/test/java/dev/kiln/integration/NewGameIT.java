package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.integration.Outside.Running;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole way, as a new user goes it: unpack the archive, {@code init}, package, run, and edit while it runs. */
class NewGameIT {
    private static final int SKY_TOP = 0x171C45;
    private static final int GREEN = 0x00FF00;

    private static Outside outside;
    private static Path tool;
    private static Path game;
    private static boolean canDraw;
    private static Command.Result packaging;

    @BeforeAll
    static void initAndPackage(@TempDir Path folder) throws IOException {
        outside = Outside.withoutKiln(folder);
        tool = Outside.unpackTool(folder.resolve("my tools"));

        assertThat(kiln("init", "My Game").run().ok().out()).contains("cd 'My Game' && mvn compile exec:exec");
        canDraw = kiln("doctor").run().status() == 0;
        game = folder.resolve("My Game");
        packaging = outside.maven(game, "package").run().ok();
    }

    @AfterAll
    static void leave() throws IOException {
        if (outside != null) {
            outside.leave();
        }
    }

    /**
     * The launcher carries on without a class archive that the JVM fails to write, but starts much more slowly. JDK 17
     * archives no class from a path with a space, so this unpacks the tool again.
     */
    @Test
    void theCommandStartsFromItsClassArchive(@TempDir Path folder) {
        String loaded = Command.of(Outside.unpackTool(folder).resolve("bin/kiln"), "--version")
                .env("KILN_OPTS", "-Xlog:class+load")
                .run()
                .ok()
                .out();
        assertThat(loaded).contains("picocli.CommandLine source: shared objects file");
    }

    @Test
    void theArchiveHasEveryPlatformsNativesAndCompletion() throws IOException {
        for (String platform : List.of("linux", "linux-arm64", "windows", "windows-arm64", "macos", "macos-arm64")) {
            assertThat(tool.resolve("lib/natives-" + platform))
                    .isDirectoryContaining("glob:**/lwjgl-shaderc-*-natives-" + platform + ".jar");
        }
        assertThat(tool.resolve("bin/kiln.cmd")).content().contains("\r\n");
        Path link = Files.createSymbolicLink(outside.folder().resolve("linked"), tool.resolve("bin/kiln"));
        assertThat(Command.of(link, "--version").run().ok().out()).isEqualTo("kiln " + Outside.VERSION + "\n");

        String tab =
                "source \"$0\"; COMP_WORDS=(kiln ba); COMP_CWORD=1; COMP_LINE='kiln ba'; _complete_kiln; echo \"${COMPREPLY[@]}\"";
        assertThat(Command.of(Needs.program("bash"), "-c", tab, tool.resolve("completion/kiln.bash"))
                        .run()
                        .ok()
                        .out())
                .isEqualTo("bake\n");
    }

    @Test
    void initInstallsEveryLibraryWithSourcesAndJavadocAndThenRewritesOnlyWhatDiffers() throws IOException {
        Path installed = outside.kilnInRepository();
        String bom = Files.readString(Path.of("../bom/pom.xml"));
        assertThat(Pattern.compile("<artifactId>(kiln-.*)<").matcher(bom).results())
                .hasSizeGreaterThan(10)
                .allSatisfy(library -> assertThat(installed.resolve(library.group(1) + "/" + Outside.VERSION))
                        .isDirectoryContaining("glob:**.pom"));
        for (String library : List.of("pack", "core", "desktop", "world", "net", "editor", "pipeline")) {
            assertThat(installed.resolve("kiln-" + library + "/" + Outside.VERSION))
                    .isDirectoryContaining("glob:**-sources.jar")
                    .isDirectoryContaining("glob:**-javadoc.jar");
        }

        Path damaged = installed.resolve("kiln-world/%s/kiln-world-%<s.jar".formatted(Outside.VERSION));
        byte[] whole = Files.readAllBytes(damaged);
        Files.writeString(damaged, "cut off");
        Map<Path, FileTime> others = Outside.times(installed);
        others.remove(damaged);
        assertThat(kiln("init", "second").run().ok().err()).isEmpty();
        assertThat(damaged).hasBinaryContent(whole);
        assertThat(Outside.times(installed)).containsAllEntriesOf(others);
    }

    @Test
    void whereMavenFailsInitStillWritesTheGameAndSaysHowToInstall() {
        assertThat(kiln("init", "third")
                        .env("MAVEN_OPTS", "-Xnonsense")
                        .run()
                        .ok()
                        .err())
                .contains("warning: the game will not build", "run mvn in " + tool.resolve("repository"), "-Xnonsense");
        assertThat(outside.folder().resolve("third/pom.xml")).exists();
    }

    @Test
    void theLauncherLeavesTheCollectorToAUserWhoChoseOne() {
        assertThat(kiln("--version")
                        .env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
                        .run()
                        .ok()
                        .out())
                .isEqualTo("kiln " + Outside.VERSION + "\n");
    }

    @Test
    void theJarIsBuiltWithNoWarningAndHoldsNativesForPlayersAndNoneOfTheTool() throws IOException {
        assertThat(packaging.out()).doesNotContain("[WARNING]");
        try (ZipFile jar = new ZipFile(jar().toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("game.kpak", "windows/x64/org/lwjgl/sdl/SDL3.dll", "linux/x64/org/lwjgl/sdl/libSDL3.so")
                    .contains("macos/x64/org/lwjgl/sdl/libSDL3.dylib", "macos/arm64/org/lwjgl/vulkan/libMoltenVK.dylib")
                    .noneMatch(name -> name.matches(".*(shaderc|spvc|freetype|/stb/|tomlj|jackson|kiln/pipeline).*"));
        }
    }

    @Test
    void theJarRunsFromAnyFolderInSilenceAndUnpacksItsPackOnce() throws IOException {
        Path elsewhere = Files.createDirectories(outside.folder().resolve("elsewhere"));
        Command run = headless(
                        Command.of(Command.javaProgram(), "-jar", Files.copy(jar(), elsewhere.resolve("copy.jar"))),
                        "jar.png")
                .in(elsewhere);
        assertThat(run.run().ok().err()).isEmpty();
        assertShowsTheStarter(screenshot("jar.png"));

        Map<Path, FileTime> unpacked = Outside.times(outside.folder().resolve("user-cache/packs"));
        run.run().ok();
        assertThat(Outside.times(outside.folder().resolve("user-cache/packs")))
                .isEqualTo(unpacked)
                .isNotEmpty();
    }

    @Test
    void anEditedShaderChangesThePixelsOfTheRunningGameAndABrokenOneDoesNot() throws Exception {
        Path shader = game.resolve("shaders-src/sky.frag");
        String original = Files.readString(shader);
        Command play = headless(outside.maven(game, "compile", "exec:exec"), "live.png")
                .env("KILN_FRAMES", 0);
        try (Running running = new Running(play, outside.folder().resolve("game.log"))) {
            running.await("a first frame", () -> Files.exists(outside.folder().resolve("live.png")));
            assertShowsTheStarter(screenshot("live.png"));
            try (Running watch = new Running(
                    outside.maven(game, "kiln:watch"), outside.folder().resolve("watch.log"))) {
                watch.await("the first bake", () -> watch.printed().contains("game.kpak"));

                Outside.replace(shader, "mix(TOP, BOTTOM, height * height)", "0.0, 1.0 + height * height, 0.0");
                running.await("a green sky", () -> corner(screenshot("live.png")) == GREEN);

                Outside.replace(shader, "0.0, 1.0 +", "0.0, nothing +");
                watch.await(
                        "the error", () -> watch.printed().matches("(?s).*sky\\.frag:\\[\\d+,\\d+\\][^\n]*nothing.*"));
                assertThat(corner(screenshot("live.png"))).isEqualTo(GREEN);

                Outside.write(shader, original);
                running.await("the first sky again", () -> corner(screenshot("live.png")) != GREEN);
            }
        } finally {
            Outside.write(shader, original);
        }
    }

    @Test
    void aPixelArtGameIsScaledWhole() throws IOException {
        kiln("init", "retro", "--pixel-art").run().ok();
        Path retro = outside.folder().resolve("retro");

        assertThat(headless(outside.maven(retro, "compile", "exec:exec"), "app.png")
                        .run()
                        .ok()
                        .out())
                .doesNotContain("[WARNING]");
        BufferedImage picture = screenshot("app.png");
        assertShowsTheStarter(picture);
        int blurred = 0;
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                blurred += picture.getRGB(x, y) == picture.getRGB(x & -4, y & -4) ? 0 : 1;
            }
        }
        assertThat(blurred).as("pixels that differ from their block of 4 by 4").isZero();
    }

    @Test
    void aGameThatTheFirstReleaseWroteStillBuildsAndRuns() throws IOException {
        kiln("init", "old").run().ok();
        Path old = outside.folder().resolve("old");
        Path released = Path.of("src/test/resources/releases/0.1.0");
        Path sources = old.resolve("src/main/java/com/example/old");
        Files.delete(sources.resolve("Play.java"));
        Outside.write(sources.resolve("Main.java"), Files.readString(released.resolve("Main.java.txt")));
        Outside.write(
                old.resolve("pom.xml"),
                Files.readString(released.resolve("pom.xml.txt")).replace("@project.version@", Outside.VERSION));

        outside.maven(old, "package").run().ok();
        headless(Command.of(Command.javaProgram(), "-jar", old.resolve("target/old.jar")), "old.png")
                .run()
                .ok();
        assertShowsTheStarter(screenshot("old.png"));
    }

    @Test
    void aMistypedPlatformIsRefusedWithTheNearest() {
        Command.Result refused = outside.maven(game, "kiln:ship", "-Dkiln.platforms=web, windows")
                .run();
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out())
                .contains("There is no platform 'windows'", "windows-x64")
                .doesNotContain("Shipping to");
    }

    private static void assertShowsTheStarter(BufferedImage picture) {
        for (int shift : new int[] {16, 8, 0}) {
            assertThat(corner(picture) >> shift & 0xFF).as("the sky").isCloseTo(SKY_TOP >> shift & 0xFF, within(3));
        }
        int coin = picture.getRGB(picture.getWidth() / 2, picture.getHeight() / 2);
        assertThat(coin >> 16 & 0xFF).as("the coin's red").isGreaterThan(200);
        int white = 0;
        for (int y = 30; y < 90; y++) {
            for (int x = 30; x < 700; x++) {
                white += picture.getRGB(x, y) == -1 ? 1 : 0;
            }
        }
        assertThat(white).as("pixels of text").isGreaterThan(1000);
    }

    private static int corner(BufferedImage picture) {
        return picture.getRGB(0, 0) & 0xFFFFFF;
    }

    private static BufferedImage screenshot(String name) throws IOException {
        return ImageIO.read(outside.folder().resolve(name).toFile());
    }

    private static Command headless(Command command, String screenshot) {
        Needs.that(canDraw, "a graphics driver");
        return command.env("KILN_HEADLESS", true)
                .env("KILN_FRAMES", 2)
                .env("KILN_SCREENSHOT", outside.folder().resolve(screenshot))
                .env("XDG_CACHE_HOME", outside.folder().resolve("driver-cache"))
                .env("KILN_CACHE_HOME", outside.folder().resolve("user-cache"));
    }

    private static Path jar() {
        return game.resolve("target/my-game.jar");
    }

    private static Command kiln(Object... words) {
        return outside.kiln(tool, words);
    }
}
