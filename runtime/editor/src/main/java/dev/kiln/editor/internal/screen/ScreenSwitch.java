package dev.kiln.editor.internal.screen;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.widget.Rect;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the editor or the game. The game starts when it is first shown, and is paused while it is not. */
public final class ScreenSwitch implements Scene {
    private final Game game;
    private final Setup setup;
    private final EditorScreen editor;
    private @Nullable Scene scene;
    private Runnable gameCanvas;
    private Scene shown;

    public ScreenSwitch(Game game, Setup setup, EditorScreen editor) {
        this.setup = setup;
        this.game = game;
        this.editor = editor;
        gameCanvas = game.canvas().settings();
        shown = editor;
    }

    /** Where a widget lies. */
    public Optional<Rect> find(String label) {
        return editor.find(label);
    }

    /** Where a point of the world shows. */
    public Rect find(float x, float y) {
        return editor.find(x, y);
    }

    @Override
    public void update(float seconds) {
        if (game.input().pressed(KeyCode.F2)) {
            flip();
        } else {
            shown.update(seconds);
        }
    }

    private void flip() {
        shown.pause();
        if (shown != editor) {
            gameCanvas = game.canvas().settings();
            game.canvas().fillWindow();
            game.mixer().master().pause();
            game.window().relativeMouse(false);
            game.window().pointer(true);
            shown = editor;
        } else if (scene == null) {
            gameCanvas.run();
            scene = setup.start(game);
            shown = scene;
        } else {
            gameCanvas.run();
            game.mixer().master().resume();
            scene.resume();
            shown = scene;
        }
    }

    @Override
    public void draw(Frame frame) {
        shown.draw(frame);
    }

    @Override
    public void pause() {
        shown.pause();
    }

    @Override
    public void resume() {
        shown.resume();
    }

    @Override
    public void deviceRestored() {
        if (scene != null) {
            scene.deviceRestored();
        }
    }

    @Override
    public boolean mayClose() {
        boolean may = editor.mayClose();
        if (!may && shown != editor) {
            flip();
        }
        return may;
    }

    @Override
    public void close() {
        editor.close();
        if (scene != null) {
            scene.close();
        }
    }
}
