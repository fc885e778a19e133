package dev.kiln.editor;

import static dev.kiln.core.input.KeyCode.*;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.widget.Rect;
import dev.kiln.editor.internal.screen.ScreenSwitch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The editor on the null platform, with {@link Toys#FILE} open. */
abstract class EditorFixture {
    @TempDir
    Path folder;

    final Toys toys = new Toys();
    Path file;
    ScreenSwitch editor;
    Player game;
    int gameFrames;

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(folder.resolve("a.archetype"), Toys.FILE);
        start();
        click("a.archetype");
    }

    void start() {
        var setup = new Editor(given -> frame -> gameFrames++, folder, given -> toys);
        game = new Player(
                        new NullPlatform(1280, 720),
                        GameOptions.defaults(),
                        List.of(Samples.pack()),
                        given -> editor = (ScreenSwitch) setup.start(given))
                .step(2);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    void click(String label) {
        Rect widget = editor.find(label).orElseThrow(() -> new AssertionError("nothing shows " + label));
        game.pointAt(widget.centerX(), widget.centerY()).tap(MouseButton.LEFT).step(3);
    }

    void drag(float x, float y, float toX, float toY) {
        game.pointAt(editor.find(x, y).x(), editor.find(x, y).y())
                .press(MouseButton.LEFT)
                .step();
        game.pointAt(editor.find(toX, toY).x(), editor.find(toX, toY).y())
                .step()
                .release(MouseButton.LEFT)
                .step(2);
    }

    void control(KeyCode key) {
        game.press(LEFT_CONTROL).tap(key).release(LEFT_CONTROL).step(2);
    }

    String saved() throws IOException {
        control(S);
        return Files.readString(file);
    }

    void click(float x, float y) {
        drag(x, y, x, y);
    }

    /** Has the editor load another text, as a change from outside. */
    void load(String text) throws IOException {
        Files.writeString(file, text);
        game.step(70);
    }
}
