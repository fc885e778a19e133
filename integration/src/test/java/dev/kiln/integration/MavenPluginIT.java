package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the goals behave from one build to the next. The projects under {@code src/it} show a single build. */
class MavenPluginIT {
    private static Outside outside;

    @BeforeAll
    static void goOutside(@TempDir Path folder) throws IOException {
        outside = new Outside(folder);
    }

    @AfterAll
    static void leave() throws IOException {
        if (outside != null) {
            outside.leave();
        }
    }

    @Test
    void eachLibraryHasSourcesAndJavadocToInstall() throws IOException {
        for (String module : List.of(
                "runtime/pack",
                "runtime/core",
                "runtime/desktop",
                "runtime/world",
                "runtime/net",
                "runtime/gdx",
                "pipeline")) {
            String name = Path.of(module).getFileName().toString();
            String jar = "../" + module + "/target/kiln-" + name + "-" + Outside.VERSION;
            Needs.that(new File(jar + "-sources.jar").exists(), "the attachments, which a quick build leaves out");
            try (ZipFile sources = new ZipFile(jar + "-sources.jar");
                    ZipFile javadoc = new ZipFile(jar + "-javadoc.jar")) {
                assertThat(sources.stream().map(ZipEntry::getName))
                        .anyMatch(file -> file.matches("dev/kiln/" + name + "/.*java"));
                assertThat(javadoc.stream().map(ZipEntry::getName))
                        .anyMatch(file -> file.matches(".*dev/kiln/" + name + "/.*html"));
            }
        }
    }

    @Test
    void aSecondBuildRewritesNothingTheCacheOutlivesCleanAndTheJarRunsAsAModule() throws IOException {
        Path game = outside.copyOf("game");
        outside.maven(game, "compile").run().ok();
        Map<Path, FileTime> classes = Outside.times(game.resolve("target/classes"));
        Map<Path, FileTime> generated = Outside.times(game.resolve("target/generated-sources"));

        assertThat(outside.maven(game, "compile").run().ok().out()).contains("(0 baked,", "Nothing to compile");
        assertThat(Outside.times(game.resolve("target/classes"))).isEqualTo(classes);
        assertThat(Outside.times(game.resolve("target/generated-sources"))).isEqualTo(generated);

        assertThat(outside.maven(game, "clean", "package", "-Dmaven.test.skip")
                        .run()
                        .ok()
                        .out())
                .contains("(0 baked,");
        Path library = Outside.INSTALLED.resolve("kiln-pack/%1$s/kiln-pack-%1$s.jar".formatted(Outside.VERSION));
        String modules = game.resolve("target/game-1.0.jar") + File.pathSeparator + library;
        Command run =
                Command.of(Command.javaProgram(), "-p", modules, "-m", "com.example.game/com.example.my_game.Main");
        assertThat(run.in(outside.folder())
                        .env("KILN_CACHE_HOME", outside.folder().resolve("user-cache"))
                        .run()
                        .ok()
                        .out())
                .isEqualTo("Welcome\n");
    }

    @Test
    void whatIsNoLongerBakedGoesOtherPeoplesFilesStayAndARenameBreaksTheCompile() throws IOException {
        Path game = outside.copyOf("game");
        Path generated = game.resolve("target/generated-sources/kiln/com/example/my_game");
        Outside.write(game.resolve("kiln.toml"), "[[rule]]\nmatch = 'text/**'\npack.name = 'words'\n");
        Outside.write(game.resolve("assets-src/地図.txt"), "map");
        outside.maven(game, "generate-sources", "kiln:report")
                .env("LC_ALL", "C")
                .run()
                .ok();
        assertThat(generated.resolve("FlatFrag.java")).exists();
        assertThat(game.resolve("target/kiln/game.html")).content().contains("flat.frag");
        assertThat(Pack.open(game.resolve("target/classes/words.kpak")).contains("text/welcome.txt"))
                .isTrue();
        assertThat(Pack.open(game.resolve("target/classes/game.kpak")).contains("地図.txt"))
                .isTrue();

        Outside.write(generated.resolve("Mine.java"), "package com.example.my_game; class Mine {}");
        Files.delete(game.resolve("kiln.toml"));
        Files.delete(game.resolve("shaders-src/flat.frag"));
        Files.move(game.resolve("assets-src/text/welcome.txt"), game.resolve("assets-src/text/hello.txt"));
        Command.Result build = outside.maven(game, "compile").run();

        assertThat(build.status()).isOne();
        assertThat(build.out()).contains("cannot find symbol", "TEXT_WELCOME_TXT");
        assertThat(generated.toFile().list()).containsExactlyInAnyOrder("Assets.java", "Mine.java");
        assertThat(game.resolve("target/classes/words.kpak")).doesNotExist();
    }

    @Test
    void aPackThatIsNoLongerBundledLeavesTheClasses() throws IOException {
        Path game = outside.copyOf("game");
        String output = "-Dkiln.output=" + game.resolve("target/beside/game.kpak");
        outside.maven(game, "process-resources", output).run().ok();
        assertThat(game.resolve("target/classes/game.kpak")).exists();

        outside.maven(game, "process-resources", output, "-Dkiln.bundle=false")
                .run()
                .ok();
        assertThat(game.resolve("target/classes/game.kpak")).doesNotExist();
        assertThat(game.resolve("target/beside/game.kpak")).exists();
    }

    @Test
    void anErrorIsInTheFormThatIdesLinkToAndSkipPassesItBy() throws IOException {
        Path game = outside.copyOf("game");
        Outside.write(game.resolve("shaders-src/lib/tint.glsl"), "\n\nconst vec4 TINT = nothing;\n");
        Command.Result build = outside.maven(game, "kiln:bake").run();

        assertThat(build.status()).isOne();
        assertThat(build.out())
                .contains("[ERROR] " + game.toRealPath().resolve("shaders-src/lib/tint.glsl") + ":[3,")
                .doesNotContain("\tat ");
        assertThat(outside.maven(game, "kiln:bake", "kiln:help", "-Dkiln.skip")
                        .run()
                        .ok()
                        .out())
                .contains("Kiln is skipped", "kiln:bake", "kiln:watch", "kiln:report");
    }

    @Test
    void aCrashInNativeCodeFailsTheBuildAndNamesTheAsset() throws IOException {
        Path studio = outside.copyOf("studio");
        Outside.replace(
                studio.resolve("dialogue/src/main/java/com/example/studio/dialogue/DialogueBaker.java"),
                "String spoken =",
                "org.lwjgl.system.JNI.invokeV(8); String spoken =");
        Command.Result build = outside.maven(studio, "compile").run();

        assertThat(build.status()).isOne();
        assertThat(build.out()).contains("while baking intro.dialogue", "BUILD FAILURE");
        assertThat(studio.resolve("first/target/kiln")).isDirectoryContaining("glob:**/crash-*.log");
    }
}
