package dev.kiln.ship.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntryPointsTest {
    /** The runtime is built after this module, so its names stand in for it. */
    private static final List<String> RUNTIME = List.of(
            "package dev.kiln.core.game; public interface Game {}",
            "package dev.kiln.core.game; public interface Scene {}",
            "package dev.kiln.core.game; public interface Setup {}",
            "package dev.kiln.desktop; public class Desktop { public static void run() {} }");

    private static final String MAIN = "public static void main(String[] a) { dev.kiln.desktop.Desktop.run(); }";
    private static final String TOOL = "package tools; public class Maps { public static void main(String[] a) {} }";

    @TempDir
    Path folder;

    @Test
    void theOneSetupThatCanBeMadeIsFoundWithoutRunningIt() throws Exception {
        EntryPoints game = of(
                "",
                "public abstract class Base implements Setup {}",
                "public class Outer { public static class Ball extends Base { static { if (true) throw new Error(); } } }",
                "class Hidden implements Setup { public Hidden() {} }",
                "public class Level implements Setup { public Level(int number) {} }",
                "public class Title implements Scene { public Title(Game game) {} }");
        assertThat(game.setup()).isEqualTo("ball.Outer$Ball");
        assertThat(game.main()).as("a tool's main").isEmpty();
    }

    @Test
    void aSceneWillDoAndADesktopPrefersTheMainThatOpensAWindow() throws Exception {
        EntryPoints game = of("", "public class Play implements Scene { public Play(Game game) {} " + MAIN + "}");
        assertThat(game.setup()).isEqualTo("ball.Play");
        assertThat(game.main()).contains("ball.Play");
    }

    @Test
    void aGameWithOnlyAMainGoesToTheDesktopAndIsToldWhatTheOthersNeed() throws Exception {
        EntryPoints game = of("", "public class Main implements Scene { private Main(Game game) {} " + MAIN + "}");
        assertThat(game.main()).contains("ball.Main");
        assertThatThrownBy(game::setup).hasMessageContaining("a public constructor that takes a Game");
    }

    @Test
    void theSetupsOwnMainWinsOverAnotherWindow() throws Exception {
        EntryPoints game =
                of("", "public class Editor { " + MAIN + "}", "public class Main implements Setup { " + MAIN + "}");
        assertThat(game.main()).contains("ball.Main");
    }

    @Test
    void ofSeveralTheSettingsChoose() throws Exception {
        String[] sources = {
            "public class Demo implements Setup { " + MAIN + "}", "public class Full implements Setup { " + MAIN + "}"
        };
        assertThatThrownBy(of("", sources)::setup).hasMessageContainingAll("ball.Demo or ball.Full", "game.setup = ");
        assertThatThrownBy(of("", sources)::main).hasMessageContaining("game.main = ");
        assertThat(of("game.setup = 'ball.Full'", sources).main()).contains("ball.Full");
        assertThat(of("game.main = 'tools.Maps'", sources).main()).contains("tools.Maps");
        assertThatThrownBy(of("game.setup = 'ball.Ful'", sources)::setup).hasMessageContaining("'ball.Full'");
        assertThatThrownBy(of("game.setup = 'tools.Maps'", sources)::setup).hasMessageContaining("cannot start a game");
    }

    private EntryPoints of(String settings, String... types) throws IOException {
        SmallGame game = new SmallGame(folder);
        Stream<String> own = Stream.of(types).map(type -> "package ball; import dev.kiln.core.game.*; " + type);
        game.compile(Stream.concat(Stream.concat(RUNTIME.stream(), Stream.of(TOOL)), own)
                .toArray(String[]::new));
        return new EntryPoints(
                List.of(game.classes()), game.assets.toml(settings).request().settings(new Diagnostics()));
    }
}
