package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.input.MouseButton;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.examples.basics.OptionsGame;
import dev.kiln.pack.Pack;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The options example shows the same text in Chromium as on the desktop. Its pictures stay in {@code target/sites}. */
@Slow
class LanguagesTest {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final int BUTTON_X = 320;
    private static final int BUTTON_Y = 258;

    @Test
    void theOptionsExampleSwitchesAmongItsLanguages() throws Exception {
        Needs.program("chromedriver");
        Path folder = Sites.folder("options");
        Path pack = folder.resolve("basics.kpak");
        try (InputStream bytes = OptionsGame.class.getResourceAsStream("/basics.kpak")) {
            Files.copy(bytes, pack);
        }
        Path classes = Sites.entries(".*examples/target/.*").get(0);
        Path site = Sites.ship(folder, classes, OptionsGame.class.getName(), List.of(pack), Map.of("debug", "true"));
        Locale own = Locale.getDefault();
        Locale.setDefault(Locale.US);
        try (Headless desktop = Desktop.headless(WIDTH, HEIGHT, Pack.open(pack), new OptionsGame());
                FileServer server = new FileServer(site);
                Browser browser = new Browser("--accept-lang=en-US")) {
            browser.resize(WIDTH, HEIGHT, 1);
            browser.play(server.address());
            desktop.step().pointAt(BUTTON_X, BUTTON_Y).step();
            mouse(browser, "mouseMoved");
            for (String language : List.of("en", "ar", "fr", "hi", "ja")) {
                BufferedImage picture = browser.screenshot();
                ImageIO.write(picture, "png", folder.resolve(language + ".png").toFile());
                assertThat(differences(picture, desktop.step().screenshot()))
                        .as(language)
                        .isLessThan(20);
                desktop.tap(MouseButton.LEFT).step();
                assertThat(differences(picture, desktop.step().screenshot()))
                        .as("after " + language)
                        .isGreaterThan(1000);
                mouse(browser, "mousePressed");
                mouse(browser, "mouseReleased");
            }
            assertThat(browser.console()).isEmpty();
        } finally {
            Locale.setDefault(own);
        }
    }

    /** On the button that changes the language. A held key would repeat, where frames are slow. */
    private static void mouse(Browser browser, String type) {
        String button = type.equals("mouseMoved") ? "none" : "left";
        browser.devTools(
                "Input.dispatchMouseEvent",
                "type",
                type,
                "x",
                BUTTON_X,
                "y",
                BUTTON_Y,
                "button",
                button,
                "clickCount",
                1);
        browser.frames(3);
    }

    /** The pixels whose green differs by more than a quarter. */
    private static int differences(BufferedImage web, Screenshot desktop) {
        int count = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                count += Math.abs((web.getRGB(x, y) >> 8 & 0xFF) - (desktop.pixel(x, y) >> 16 & 0xFF)) > 64 ? 1 : 0;
            }
        }
        return count;
    }
}
