package dev.kiln.core.widget;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.font.Font;
import dev.kiln.testing.Allocations;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A screen of 400 by 300 on the null platform. Widgets are 40 high and 8 apart. */
abstract class UiFixture {
    final Allocations allocations = new Allocations();
    Ui ui;
    Runnable screen;
    final Player game =
            new Player(new NullPlatform(400, 300), GameOptions.defaults(), List.of(Samples.pack()), given -> {
                ui = new Ui(new Theme(given.assets().load(Font.KIND, "sans.ttf")));
                return frame -> {
                    if (screen != null) {
                        allocations.begin();
                        ui.begin(frame);
                        screen.run();
                        ui.end();
                        allocations.end();
                    }
                };
            });

    /** Shows widgets in a column that fills the screen. */
    void show(Runnable widgets) {
        screen = () -> {
            ui.grow().column();
            widgets.run();
            ui.end();
        };
        game.step();
    }

    Rect at(String label) {
        return ui.find(label).orElseThrow(() -> new AssertionError("nothing shows " + label));
    }

    void click(String label) {
        click(at(label).centerX(), at(label).centerY());
    }

    void click(float x, float y) {
        game.pointAt(x, y).tap(MouseButton.LEFT).step();
    }

    void type(String text) {
        text.codePoints().forEach(point -> game.input.onText(Character.toString(point)));
        game.step();
    }

    void chord(KeyCode modifier, KeyCode key) {
        game.press(modifier).press(key).release(key).release(modifier).step();
    }

    @AfterEach
    void stop() {
        game.close();
    }
}
