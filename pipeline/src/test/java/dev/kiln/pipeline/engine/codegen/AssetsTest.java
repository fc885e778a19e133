package dev.kiln.pipeline.engine.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.Projects;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest {
    private static final String GAME = """
            import game.Assets;
            import dev.kiln.pack.Pack;
            import dev.kiln.pack.texture.Texture;

            public class Main {
                public static void main(String[] arguments) {
                    Pack pack = Assets.pack();
                    Texture coin = pack.get(Assets.Textures.UI_COIN);
                    String story = Assets.extraLevelsPack().get(Assets.Files.STORY_TXT).text();
                    System.out.print(coin.width() + " " + story + " " + pack.get(Assets.Strings.UI).get("quit"));
                }
            }
            """;

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void nameThePackage() {
        bakery = new Bakery(folder).toml("java.package = 'game'");
    }

    private static Path kilnPack() throws Exception {
        return Path.of(
                Pack.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private Path assets() {
        return bakery.generated().resolve("game/Assets.java");
    }

    /** Compiles against kiln-pack alone, and returns what the compiler said. */
    private String compile(Path... sources) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                "-cp",
                "" + kilnPack(),
                "-d",
                "" + folder.resolve("classes"),
                "-encoding",
                "US-ASCII",
                "-Xlint:all",
                "-proc:none"));
        Stream.of(sources).forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(String[]::new));
        return said.toString(UTF_8);
    }

    /** The asset's name for each constant of a holder. */
    private Map<String, String> constants(String holder) throws Exception {
        Map<String, String> names = new TreeMap<>();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()})) {
            for (Field field : loader.loadClass("game.Assets$" + holder).getFields()) {
                field.setAccessible(true);
                names.put(field.getName(), ((Key<?>) field.get(null)).name());
            }
        }
        return names;
    }

    @Test
    void aGameRunsOnKilnPackAloneFromItsFolderOrItsJarAndARenameBreaksItsCompile() throws Exception {
        bakery.toml("java.package = 'game'\n[[rule]]\nmatch = '*.txt'\npack.name = 'extra-levels'")
                .put("ui/coin.png", Pictures.png(Pictures.noise(5, 5, 1)))
                .put("ui.properties", "quit = Quit")
                .put("story.txt", "once");
        Path main = Files.writeString(folder.resolve("Main.java"), GAME);
        assertThat(compile(assets(), main)).isEmpty();
        Path jar = folder.resolve("game.jar");
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        "" + jar,
                        "-C",
                        folder + "/classes",
                        ".",
                        "-C",
                        folder + "/build-output",
                        ".");

        assertThat(play(folder.resolve("classes"), folder)).isEqualTo("5 once Quit");
        assertThat(play(jar, bakery.source(""))).isEqualTo("5 once Quit");
        bakery.remove("story.txt").put("tale.txt", "once");
        assertThat(compile(assets(), main)).contains("cannot find symbol", "STORY_TXT");
    }

    private String play(Path game, Path currentFolder) throws Exception {
        return Command.of(Command.javaProgram(), "-cp", game + File.pathSeparator + kilnPack(), "Main")
                .in(currentFolder)
                .env("KILN_CACHE_HOME", folder.resolve("home"))
                .run()
                .ok()
                .out();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anyFileNameGivesALegalConstantAndStaysText() throws Exception {
        Map<String, String> expected = new TreeMap<>();
        String[] pairs = {
            "UI_HERO_IDLE_2_TXT", "ui/heroIdle (2).txt", "_1UP", "1up", "CLASS", "class", "__", "_", "地図_CAFÉ",
                    "地図/café",
            "U1F600", "😀", "STRASSE", "straße", "RAW", "Raw", "KIND", "KIND", "SYSTEM_EXIT_1",
                    "\"); System.exit(1); \\",
            "U0022_U000A", "\\u0022 \\u000a", "A_B", "a*/b", "LINE_END", "line\nend\r", "L_T_N", "$L $T $N $", "É",
                    "\\é",
            "RIGHT_LEFT", "right\u202Eleft", "DELETE", "delete\u007f\u0001", "_\u0301X", "\u0301x"
        };
        for (int i = 0; i < pairs.length; i += 2) {
            expected.put(pairs[i], pairs[i + 1]);
            bakery.put(pairs[i + 1], "");
        }
        bakery.set("output=out \"*/ \\u/g\\u000aé.kpak");

        assertThat(compile(assets())).isEmpty();
        assertThat(constants("Files")).isEqualTo(expected);
    }

    @Test
    void aClashIsAnErrorThatJavaNameMends() throws Exception {
        bakery.put("hero-idle.txt", "").put("hero_idle.txt", "").put("a.recipe", "emit a.recipe#walk");
        assertThat(bakery.errors())
                .contains("'hero_idle.txt' and 'hero-idle.txt' would both be Assets.Files.HERO_IDLE_TXT", "java.name");

        bakery.toml(
                "java.package = 'game'\nrule = [{ match = '*-*', java.name = 'old hero' }, { match = 'a.*', java.name = 'b' }]");
        assertThat(compile(assets())).isEmpty();
        assertThat(constants("Files")).containsOnlyKeys("OLD_HERO", "HERO_IDLE_TXT", "B", "B_WALK");
    }

    @Test
    void packsAndClassesThatClashAreErrors() {
        bakery.toml(
                        "java.package = 'game'\nrule = [{ match = 'a.*', pack.name = 'x-y' }, { match = 'b.*', pack.name = 'x_y' }]")
                .put("a.recipe", "class Assets\nclass Pie")
                .put("b.recipe", "apple\nclass Pie");

        assertThat(bakery.errors())
                .contains(
                        "would both be Assets.xYPack()",
                        "an asset's class would replace this one",
                        "both generate the class game.Pie");
    }

    @Test
    void staleFilesGoAndForeignOnesStay() throws IOException {
        Path root = bakery.put("a.recipe", "class Pie").generated();
        Path foreign = Files.writeString(root.resolve("game/Mine.java"), "package game;");
        Path other = Files.writeString(
                Files.createDirectory(root.resolve("tools")).resolve("Assets.java"),
                "// Generated by Kiln for tools.kpak. Edits will be lost.\n");
        bakery.remove("a.recipe").put("b.txt", "").set("java.package=next").pack();

        assertThat(Projects.files(root)).containsExactly(foreign, root.resolve("next/Assets.java"), other);
    }

    @Test
    void aFileThatKilnDidNotWriteIsNeverReplaced() throws IOException {
        Path own = Files.createDirectories(folder.resolve("src/game")).resolve("Assets.java");
        Files.writeString(own, "my work");

        assertThat(bakery.put("a.txt", "").set("java.output=src").errors()).contains("Kiln did not write this file");
        assertThat(own).hasContent("my work");
    }

    @Test
    void anEmptyPackageGeneratesNothing() {
        bakery.put("a.recipe", "class Pie").set("java.package=").pack();

        assertThat(Projects.files(folder.resolve("build-output"))).containsExactly(bakery.packFile());
    }

    @Test
    void fiftyThousandConstantsCompile() throws Exception {
        bakery.put(
                "a.recipe",
                IntStream.range(1, 50_000).mapToObj(i -> "emit tiles/" + i).collect(Collectors.joining("\n")));
        Path user = Files.writeString(
                folder.resolve("User.java"), "class User { Object key = game.Assets.Files.TILES_49999; }");

        assertThat(compile(assets(), user)).isEmpty();
        assertThat(constants("Files")).hasSize(50_000).containsEntry("TILES_49999", "tiles/49999");
    }
}
