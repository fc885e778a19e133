package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Works on {@code src/it/gradle} as a team would, one build after another, with one daemon and the configuration cache. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Slow
class GradlePluginIT {
    private static Outside outside;
    private static Path game;
    private static Path packs;
    private static String firstBuild;

    @BeforeAll
    static void buildOnce(@TempDir Path folder) throws IOException {
        Needs.program("gradle");
        outside = new Outside(folder.toRealPath());
        game = outside.copyOf("gradle");
        packs = game.resolve("core/build/kiln/packs");
        Outside.copy(Path.of("src/it/studio/dialogue/src"), game.resolve("dialogue/src"));
        firstBuild = gradle("run", "sourcesJar", ":core:javadoc").ok().out();
    }

    @AfterAll
    static void stopTheDaemon() throws Exception {
        if (game != null) {
            List<ProcessHandle> daemons = daemons();
            gradle("--stop").ok();
            for (ProcessHandle daemon : daemons) {
                daemon.onExit().get(1, TimeUnit.MINUTES);
            }
            outside.leave();
        }
    }

    @Test
    @Order(1)
    void anotherProjectRunsWithThePacksAndTheGeneratedCode() throws IOException {
        String live = packs.resolve("game.kpak") + File.pathSeparator + packs.resolve("story.kpak");
        assertThat(firstBuild).contains("Welcome\n[Hello.]\nred 0.5\nfollows " + live + "\n");
        assertThat(filesIn("core.jar"))
                .filteredOn(name -> !name.endsWith(".class"))
                .containsExactlyInAnyOrder("META-INF/MANIFEST.MF", "game.kpak", "story.kpak");
        assertThat(filesIn("core-sources.jar"))
                .contains("com/example/game/Assets.java")
                .noneMatch(name -> name.endsWith(".kpak"));
        assertThat(game.resolve("core/build/docs/javadoc/com/example/game/Assets.html"))
                .exists();
    }

    @Test
    @Order(2)
    void withNoChangeAllIsUpToDate() {
        String build = gradle("run", "sourcesJar", ":core:javadoc").ok().out();
        assertThat(build).contains("Reusing configuration cache", ":core:bake UP-TO-DATE", "Welcome\n", "story.kpak\n");
        assertThat(build.lines().filter(line -> line.matches("> Task \\S+"))).containsExactly("> Task :lwjgl3:run");
    }

    @Test
    @Order(3)
    void theCommandFindsWhatGradleHasBaked() {
        List<String> settings = List.of("--set", "java.package=com.example.game", "--set", "exclude=['*.dialogue']");
        Command.Result bake = Command.java("dev.kiln.cli.Main", "bake", settings)
                .in(game)
                .run()
                .ok();
        assertThat(bake.out() + bake.err()).contains("(0 baked, 4 cached)");
    }

    @Test
    @Order(4)
    void anErrorInAFileOutsideTheSourcesIsShownAtItsLine() throws IOException {
        Path include = game.resolve("library/tint.glsl");
        Outside.replace(include, "const vec4 TINT = vec4(", "\n\nconst vec4 TINT = nothing(");
        Command.Result build = gradle("run", "sourcesJar", ":core:javadoc");
        Outside.replace(include, "nothing(", "vec4(");

        assertThat(build.status()).isOne();
        assertThat(build.err())
                .containsPattern("(?m)^\\Q" + include + "\\E:3(:\\d+)?: error: .*nothing")
                .contains("Failed with")
                .doesNotContain("\tat ");
    }

    @Test
    @Order(5)
    void aChangedBakerAndAChangedSourceReachTheGame() throws IOException {
        Outside.replace(
                game.resolve("dialogue/src/main/java/com/example/studio/dialogue/DialogueBaker.java"),
                "UTF_8.encode(text)",
                "UTF_8.encode(text + \"Bye.\")");
        Outside.write(game.resolve("assets/text/welcome.txt"), "Wilkomm\n");
        assertThat(gradle("run", "sourcesJar", ":core:javadoc").ok().out())
                .contains("Wilkomm\n[Hello., Bye.]\n", ":core:compileJava UP-TO-DATE");
    }

    @Test
    @Order(6)
    void whatIsNoLongerBakedLeavesTheJarAndAProfileApplies() throws IOException {
        Files.delete(game.resolve("assets/intro.dialogue"));
        Files.delete(game.resolve("assets/flat.frag"));
        Command.Result build = gradle(":core:jar", "-Pkiln.profile=demo").ok();

        assertThat(build.err() + build.out()).contains("kiln.toml:5:", "warning: this rule matches nothing");
        assertThat(filesIn("core.jar")).noneMatch(name -> name.contains("story") || name.contains("FlatFrag"));
        try (Pack pack = Pack.open(game.resolve("core/build/resources/main/game.kpak"))) {
            assertThat(List.of("text/welcome.txt", "text/secret.txt", "flat.frag"))
                    .filteredOn(pack::contains)
                    .containsExactly("text/welcome.txt");
        }
    }

    @Test
    @Order(7)
    void aWatchBakesWhatIsSavedAndEndsWithItsBuildWhileTheDaemonLives() throws Exception {
        ProcessHandle daemon = daemons().get(0);
        List<ProcessHandle> forks;
        try (Outside.Running watch = new Outside.Running(outside.gradle(game, "watch"), game.resolve("watch.log"))) {
            watch.await("the first bake", () -> watch.printed().contains(" cached)"));
            Outside.write(game.resolve("assets/text/news.txt"), "News");
            watch.await(
                    "the edit",
                    () -> Files.exists(packs.resolve("game.kpak.live"))
                            && Pack.open(packs.resolve("game.kpak.live")).contains("text/news.txt"));
            forks = daemon.children()
                    .filter(child -> child.info().commandLine().orElse("").endsWith("ForkMain"))
                    .toList();
        }
        assertThat(forks).hasSize(1);
        forks.get(0).onExit().get(1, TimeUnit.MINUTES);
        assertThat(daemon.isAlive()).isTrue();
    }

    @Test
    @Order(8)
    void theBlockWinsOverTheFileAndAnOlderJavaIsRefused() throws IOException {
        Outside.write(game.resolve("extra/map.txt"), "Map");
        Outside.replace(game.resolve("core/build.gradle"), "    api project(':dialogue')\n}", """
                }
                kiln {
                    sources.from tasks.register('gather', Sync) { from '../extra'; into 'build/gathered' }
                    packName = 'maps'
                    javaPackage = 'org.example.maps'
                    settings = ['java.name': 'chart']
                }
                """);
        Command.Result build = gradle(":core:classes", "-Plevel=11");

        assertThat(packs.toFile().list()).containsExactly("maps.kpak");
        assertThat(Outside.times(game.resolve("core/build/generated/sources/kiln"))
                        .keySet())
                .singleElement()
                .satisfies(file -> assertThat(file).content().contains("package org.example.maps;", "CHART"));
        assertThat(build.status()).isOne();
        assertThat(build.err()).contains("need Java 17", "compiled for Java 11");
    }

    @Test
    @Order(9)
    void aNewProjectNeedsNoConfigurationAndIsToldWhereItsSourcesGo() throws IOException {
        Path plain = plainProject();
        Outside.write(plain.resolve("assets/hello.txt"), "Hello");
        assertThat(outside.gradle(plain, "classes").run().err())
                .contains("nothing to bake", "sources = [\"assets\"] in " + plain.resolve("kiln.toml"));

        Files.move(plain.resolve("assets"), plain.resolve("assets-src"));
        outside.gradle(plain, "classes").run().ok();
        assertThat(plain.resolve("build/classes/java/main/my_game/Assets.class"))
                .exists();
        assertThat(plain.resolve("build/resources/main/game.kpak")).exists();
    }

    @Test
    @Order(10)
    void theDaemonGetsNoNativesAndTheForkThoseOfItsSystem() throws IOException {
        Path shaderc = Path.of(System.getProperty("user.repository"), "org/lwjgl/lwjgl-shaderc");
        Needs.that(
                Outside.times(shaderc).keySet().stream()
                        .anyMatch(jar -> jar.toString().contains("natives-windows")),
                "the natives of all systems, which a quick build leaves out");
        assertThat(outside.gradle(plainProject(), "buildEnvironment", "asOnWindows")
                        .run()
                        .ok()
                        .out())
                .contains("kiln-gradle-plugin")
                .doesNotContain("org.lwjgl", "natives-linux")
                .containsPattern("lwjgl-shaderc-[\\d.]+\\.jar")
                .containsPattern("lwjgl-shaderc-[\\d.]+-natives-windows");
    }

    private static Path plainProject() throws IOException {
        Path plain = outside.folder().resolve("my-game");
        Outside.write(
                plain.resolve("settings.gradle"),
                Files.readString(game.resolve("settings.gradle")).replaceAll("(?m)^(include|rootProject).*", ""));
        Outside.write(plain.resolve("build.gradle"), """
                plugins { id 'dev.kiln' version '%s' }
                tasks.register('asOnWindows') {
                    doLast {
                        def real = System.setProperty('os.name', 'Windows 11')
                        try {
                            configurations.kilnClasspath.each { println it.name }
                        } finally {
                            System.setProperty('os.name', real)
                        }
                    }
                }
                """.formatted(Outside.VERSION));
        return plain;
    }

    private static Command.Result gradle(Object... words) {
        return outside.gradle(game, words).run();
    }

    private static List<String> filesIn(String jar) throws IOException {
        try (ZipFile zip =
                new ZipFile(game.resolve("core/build/libs").resolve(jar).toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    /** Each daemon names its log by its process. */
    private static List<ProcessHandle> daemons() throws IOException {
        try (Stream<Path> files = Files.walk(outside.folder().resolve("gradle-home/daemon"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("daemon-\\d+\\.out\\.log"))
                    .flatMap(name -> ProcessHandle.of(Long.parseLong(name.replaceAll("\\D", ""))).stream())
                    .toList();
        }
    }
}
