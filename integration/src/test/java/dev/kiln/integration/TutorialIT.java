package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.integration.Outside.Running;
import dev.kiln.testing.Command;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial's commands, on its finished game, with only the Kiln that {@code init} installs from the archive. */
@Slow
class TutorialIT {
    private static Outside outside;
    private static Tutorial tutorial;
    private static Path game;

    @BeforeAll
    static void typeItAll(@TempDir Path folder) throws IOException {
        outside = Outside.withoutKiln(folder);
        tutorial = new Tutorial();
        assertThat(tutorial.commands(1)).startsWith("./kiln init ../hopper");
        outside.kiln(Outside.unpackTool(folder), "init", "hopper").run().ok();
        game = folder.resolve("hopper");
        for (int step = 1; step <= tutorial.steps(); step++) {
            tutorial.type(step, game);
        }
    }

    @AfterAll
    static void leave() throws IOException {
        if (outside != null) {
            outside.leave();
        }
    }

    @Test
    void theServedGameDrawsInABrowserAndFollowsTheWatch() throws Exception {
        try (Running server = new Running(commandOf(8, "-Dkiln.port=0"), game.resolveSibling("serve.log"))) {
            server.await("an address", () -> server.printed().contains("Ctrl+C"));
            try (Running watch = new Running(commandOf(7), game.resolveSibling("watch.log"));
                    Chromium browser = new Chromium()) {
                browser.open(server.printed().replaceAll("(?s).*The game is at (\\S+).*", "$1"));
                server.await("the hero", () -> colorOfTheHero(browser) == Tutorial.BLUE);

                watch.await("the first bake", () -> watch.printed().contains("game.kpak"));
                tutorial.paintTheHeroOrange(game);
                watch.await("an orange hero", () -> colorOfTheHero(browser) == Tutorial.ORANGE);
            }
        }
    }

    /** {@link ShipEmberIT} opens such a page. */
    @Test
    void itShipsWithNoWarningToWhereThePageSays() {
        assertThat(commandOf(9).run().ok().out()).doesNotContain("[WARNING]");
        assertThat(game.resolve("target/ship/web/index.html")).isNotEmptyFile();
        assertThat(game.resolve("target/ship/hopper-web.zip")).isNotEmptyFile();
    }

    private static int colorOfTheHero(Chromium browser) throws IOException {
        return browser.screenshot().getRGB(60, 310) & 0xFFFFFF;
    }

    private static Command commandOf(int step, String... more) {
        String line = tutorial.commands(step).get(0);
        assertThat(line).startsWith("mvn ");
        return outside.maven(game, List.of(line.substring("mvn ".length()).split(" ")), List.of(more));
    }
}
