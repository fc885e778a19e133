package dev.kiln.android.apk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The levels of the calls here are those of Android's API reference. */
class ApiLevelTest {
    private Shipping game;

    @BeforeEach
    void start(@TempDir Path folder) {
        Shipping.needTools();
        game = new Shipping(folder);
    }

    private List<String> faults() {
        return catchThrowableOfType(ShipException.class, game::ship)
                .getMessage()
                .lines()
                .filter(line -> line.startsWith("  "))
                .map(String::strip)
                .toList();
    }

    @Test
    void eachUseOfNewerApiIsNamedWithItsLine() throws IOException {
        game.with("Library", """
                package library;
                public class Library {
                    public static Object used() { return java.nio.file.Path.of("a"); }
                    public static Object unused() { return java.util.HexFormat.of(); }
                }
                """).with("Main", """
                package game;
                import java.util.function.*;
                public class Main {
                    interface Step { Object run() throws Exception; }
                    static class Read implements Step {
                        public Object run() throws Exception { return System.in.readAllBytes(); }
                    }
                    static class Named { static Object color = java.awt.Color.RED; }
                    static class Listener extends java.awt.event.KeyAdapter {}
                    public void start() throws Exception {
                        Step step = new Read();
                        step.run();
                        Function<String, Object> lines = String::lines;
                        library.Library.used();
                        Class.forName("game.Main$Named");
                        new Listener();
                    }
                }
                """);
        assertThat(faults())
                .containsExactlyInAnyOrder(
                        "game.Main$Read.run(Main.java:6) needs java.io.InputStream.readAllBytes()",
                        "game.Main$Named.<clinit>(Main.java:8) needs java.awt.Color",
                        "game.Main$Listener.<init>(Main.java:9) needs java.awt.event.KeyAdapter",
                        "game.Main.start(Main.java:13) needs java.lang.String.lines()",
                        "game.Main.start(Main.java:16) needs java.awt.event.KeyAdapter, which game.Main$Listener extends",
                        "library.Library.used(Library.java:3) needs java.nio.file.Path.of(String, String[]),"
                                + " and is reached from game.Main.start(Main.java:14)");
    }

    @Test
    void whatIsDesugaredGuardedAllowedOrOnlyForTheDesktopPasses() throws Exception {
        game.options.put("allow", "game.Main$Careful");
        game.with("Main", """
                package game;
                import java.util.*;
                public class Main {
                    sealed interface Shape permits Dot {}
                    record Dot(int x) implements Shape {}
                    static class Careful { static Object hex() { return HexFormat.of(); } }
                    static class Tool { Object run() { return new javax.swing.JFrame(); } }
                    public static void main(String[] arguments) { new Tool().run(); }
                    public Object start() {
                        return List.of(new Dot(1) + " ".strip().repeat(2), java.nio.ByteBuffer.allocate(1).flip(),
                                Optional.empty().isEmpty(), new int[0].clone(), Careful.hex());
                    }
                    public void bars(android.view.Window window) {
                        if (android.os.Build.VERSION.SDK_INT >= 30) {
                            window.setDecorFitsSystemWindows(false);
                        }
                    }
                }
                """);
        assertThat(game.ship()).isNotEmptyFile();
    }

    @Test
    void aServiceIsCheckedThoughNothingNamesIt() throws IOException {
        game.with("Main", """
                package game;
                public class Main {
                    public interface Mod { Object name(); }
                    public static class Hex implements Mod { public Object name() { return java.util.HexFormat.of(); } }
                }
                """);
        Path services = Files.createDirectories(game.classpath.get(0).resolve("META-INF/services"));
        Files.writeString(services.resolve("game.Main$Mod"), "game.Main$Hex # the only one\n");
        assertThat(faults()).containsExactly("game.Main$Hex.name(Main.java:4) needs java.util.HexFormat");
    }
}
