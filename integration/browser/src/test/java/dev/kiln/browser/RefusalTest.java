package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kiln.ship.ShipException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What cannot run in a browser fails the build. */
class RefusalTest {
    /** A scene, which is the other kind of class that a game can be. */
    private static final String GAME = """
            package com.example;
            import dev.kiln.core.game.*;
            public final class Bad implements Scene {
                public Bad(Game game) throws Exception {
                    java.nio.file.Files.writeString(game.saveFolder().resolve("best"), "1");
                    new Thread() {}.start();
                    Runnable later = () -> java.util.concurrent.Executors.newCachedThreadPool();
                    later.run();
                    new dev.kiln.core.asset.AssetStore(game.device());
                }
                public void draw(Frame frame) {
                    dev.kiln.pack.Pack.open(java.nio.file.Path.of("more.kpak"));
                    System.out.println(getClass().getDeclaredFields().length);
                    System.out.println(toString().split("\\\\R").length);
                    System.out.println(toString().matches("\\\\\\\\R\\\\Q\\\\h\\\\E\\\\p{N}"));
                    System.out.println(StrictMath.sin(hashCode()));
                    System.out.println(new java.text.SimpleDateFormat("d MMM"));
                    System.out.println(java.text.MessageFormat.format("{0}", 1));
                    System.out.println(java.text.DecimalFormat.getCurrencyInstance());
                    System.out.println(java.util.Locale.GERMAN.getDisplayLanguage());
                    System.out.printf("%1$tY", 1L);
                    System.out.println("%.2a".formatted(1.0));
                    try { System.out.println(toString()); } catch (StackOverflowError e) { throw e; }
                    System.out.println("%%t %s".formatted(StrictMath.sqrt(hashCode())));
                    System.out.println(new java.text.DecimalFormat("0").toLocalizedPattern());
                }
                public static void main(String[] arguments) throws Exception {
                    new java.net.Socket().close();
                }
            }
            """;

    @Test
    void eachLineOfTheGameThatCannotRunIsNamedOnce(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("Bad.java"), GAME);
        Path classes = Sites.compile(folder.resolve("classes"), folder);
        ShipException refusal = catchThrowableOfType(
                ShipException.class, () -> Sites.ship(folder, classes, "com.example.Bad", List.of(), Map.of()));
        String at = "com/example/Bad.java:%d: error: com.example.Bad ";
        assertThat(refusal.getMessage().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("cannot run in a browser"),
                        line -> assertThat(line).startsWith(at.formatted(5)).contains("game.storage()"),
                        line -> assertThat(line).startsWith(at.formatted(6)).contains("Thread.start", "one thread"),
                        line -> assertThat(line).startsWith(at.formatted(7)).contains("java.util.concurrent.Executors"),
                        line -> assertThat(line)
                                .startsWith(at.formatted(9))
                                .contains("calls dev.kiln.core.asset.AssetStore"),
                        line -> assertThat(line).startsWith(at.formatted(12)).contains("Pack.open", "Assets.pack()"),
                        line -> assertThat(line)
                                .startsWith(at.formatted(13))
                                .contains("getDeclaredFields", "reflection"),
                        line -> assertThat(line).startsWith(at.formatted(14)).contains("String.split", "no \\R"),
                        line -> assertThat(line)
                                .startsWith(at.formatted(16))
                                .contains("StrictMath.sin", "PortableMath"),
                        line -> assertThat(line).startsWith(at.formatted(17)).contains("English", "DateTimeFormatter"),
                        line -> assertThat(line).startsWith(at.formatted(18)).contains("MessageFormat", "string table"),
                        line -> assertThat(line).startsWith(at.formatted(19)).contains("no currency formats"),
                        line -> assertThat(line).startsWith(at.formatted(20)).contains("no names of languages"),
                        line -> assertThat(line).startsWith(at.formatted(21)).contains("printf", "no %t"),
                        line -> assertThat(line).startsWith(at.formatted(22)).contains("formatted", "no %a"),
                        line -> assertThat(line).startsWith(at.formatted(23)).contains("stack overflow", "depth"),
                        line -> assertThat(line).startsWith(at.formatted(25)).contains("toLocalizedPattern"));
    }

    @Test
    void aMistypedOptionIsRefused(@TempDir Path folder) {
        assertThatThrownBy(() -> Sites.ship(folder, folder, "Main", List.of(), Map.of("debg", "true")))
                .isInstanceOf(ShipException.class)
                .hasMessageContainingAll("kiln.web.debg", "kiln.web.debug");
    }
}
