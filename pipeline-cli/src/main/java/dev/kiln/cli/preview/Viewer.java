package dev.kiln.cli.preview;

import dev.kiln.core.canvas.Camera;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import org.joml.Vector2f;

/** The preview's window. The wheel zooms, a drag pans, 0 fits, 1 shows it 1:1, and Escape closes. */
final class Viewer implements Scene {
    private static final int DESK = 0x1B1D24FF;
    private static final int DARK_SQUARE = 0x2A2D37FF;
    private static final int LIGHT_SQUARE = 0x343845FF;
    private static final int SQUARE = 16;
    private static final float FILL = 0.9f;
    private static final float ZOOM_STEP = 1.25f;
    private static final float FURTHEST = 1 / 256f;
    private static final float NEAREST = 64;

    private final Game game;
    private final Subject subject;
    private final Camera camera = new Camera();
    private final Vector2f held = new Vector2f();
    private final Vector2f point = new Vector2f();
    private boolean fitted = true;

    Viewer(Game game, Subject subject) {
        this.game = game;
        this.subject = subject;
        game.canvas().background(DESK);
    }

    @Override
    public void update(float seconds) {
        if (game.input().pressed(KeyCode.ESCAPE)) {
            game.quit();
        }
        subject.update(game.input());
    }

    @Override
    public void draw(Frame frame) {
        Canvas canvas = frame.canvas();
        steer(canvas, frame.input());
        chequer(canvas);
        subject.draw(canvas.camera(camera).clip(0, 0, subject.width(), subject.height()), frame.time());
    }

    private void steer(Canvas canvas, Input input) {
        if (input.pressed(MouseButton.LEFT) || !input.down(MouseButton.LEFT)) {
            camera.toWorld(canvas, input.mouseX(), input.mouseY(), held);
        }
        if (input.wheelY() != 0 || input.down(MouseButton.LEFT) || input.pressed(KeyCode.DIGIT_1)) {
            float zoom =
                    input.pressed(KeyCode.DIGIT_1) ? 1 : camera.zoom() * (float) Math.pow(ZOOM_STEP, input.wheelY());
            camera.zoom(Math.max(FURTHEST, Math.min(zoom, NEAREST)));
            camera.toWorld(canvas, input.mouseX(), input.mouseY(), point);
            camera.lookAt(camera.x() + held.x - point.x, camera.y() + held.y - point.y);
            fitted = false;
        }
        fitted |= input.pressed(KeyCode.DIGIT_0);
        if (fitted) {
            float fits = FILL * Math.min(canvas.width() / subject.width(), canvas.height() / subject.height());
            // A whole zoom keeps pixels square, and a whole centre keeps them aligned with the window's pixels.
            camera.zoom(Math.max(FURTHEST, fits < 1 ? fits : Math.min((int) fits, NEAREST)));
            camera.lookAt(subject.width() / 2, subject.height() / 2);
        }
    }

    /**
     * Draws the chequerboard behind transparent pixels. Its squares are in window units, so that zooming in does not
     * draw more of them.
     */
    private void chequer(Canvas canvas) {
        canvas.save()
                .camera(camera)
                .clip(0, 0, subject.width(), subject.height())
                .resetTransform();
        canvas.rect(0, 0, canvas.width(), canvas.height(), DARK_SQUARE);
        for (int row = 0; row * SQUARE < canvas.height(); row++) {
            for (int column = row % 2; column * SQUARE < canvas.width(); column += 2) {
                canvas.rect(column * SQUARE, row * SQUARE, SQUARE, SQUARE, LIGHT_SQUARE);
            }
        }
        canvas.restore();
    }
}
