package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.examples.ember.Ember;
import dev.kiln.examples.ember.WatchedEmber;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The sample game, built as {@code kiln:serve} builds it. Its pictures stay in {@code target/sites}. */
@Slow
class EmberTest {
    private static final String BEST = "return localStorage['kiln/kiln-ember/best.txt']";

    private Path folder;
    private Browser browser;

    @Test
    void itIsPlayedByKeysAndByTouchAndKeepsItsBestScore() throws Exception {
        Needs.program("chromedriver");
        folder = Sites.folder("ember");
        Path pack = folder.resolve("game.kpak");
        try (InputStream bytes = Ember.class.getResourceAsStream("/game.kpak")) {
            Files.copy(bytes, pack);
        }
        Path classes = Sites.entries(".*examples/target/.*").get(0);
        Path site = Sites.ship(folder, classes, WatchedEmber.class.getName(), List.of(pack), Map.of("debug", "true"));
        try (FileServer server = new FileServer(site);
                Browser opened = new Browser()) {
            browser = opened;
            browser.play(server.address());
            assertThat(browser.driver.getTitle()).isEqualTo("Ember");
            playByKeysToTheEnd();
            long best = points();
            assertThat(browser.run(BEST)).isEqualTo(best + "\n");

            reload();
            playByTouchAndPause();
            assertThat(points()).isBetween(1L, best - 1);
            // Leaving the page offers that lower score, which is kept only if the best one was not read.
            reload();
            assertThat(browser.run(BEST)).isEqualTo(best + "\n");
            assertThat(browser.console()).isEmpty();
        }
    }

    private void playByKeysToTheEnd() throws IOException {
        browser.press("Enter");
        await("ember.rolled && !ember.jumped");
        browser.key("Space", true);
        await("ember.jumped && !ember.dived");
        browser.key("ArrowDown", true);
        await("ember.dived");
        keep("keys");
        await("ember.screen === 'OVER'");
    }

    private void playByTouchAndPause() throws IOException {
        keep("title");
        tap(Browser.WIDTH / 2, 85);
        await("ember.rolled && !ember.jumped");
        browser.touch("touchStart", 250, 100);
        await("ember.jumped && !ember.dived");
        browser.touch("touchMove", 250, 150);
        await("ember.dived && ember.points > 0");
        browser.touch("touchEnd");
        browser.frames(2);
        tap(Browser.WIDTH / 2, 12);
        await("ember.screen === 'PAUSED'");
    }

    private void tap(int x, int y) {
        browser.touch("touchStart", x, y);
        browser.frames(2);
        browser.touch("touchEnd");
    }

    private void await(String condition) {
        browser.await(condition, () -> {
            browser.frames(1);
            return browser.is(condition);
        });
    }

    private long points() {
        return (Long) browser.run("return ember.points");
    }

    private void reload() {
        browser.driver.navigate().refresh();
        browser.awaitStart();
    }

    private void keep(String name) throws IOException {
        ImageIO.write(browser.screenshot(), "png", folder.resolve(name + ".png").toFile());
    }
}
