package dev.kiln.examples.ember;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.examples.ember.rules.Ball;
import org.teavm.jso.JSBody;

/** Ember, which tells the page what happens. It takes one update a frame at most, so a slow machine plays as a fast one. */
public final class WatchedEmber implements Setup, Scene {
    private EmberScene ember;
    private boolean updated;
    private float lastY;

    @JSBody(
            params = {"screen", "points"},
            script = "window.ember = Object.assign(window.ember || {}, {screen: screen, points: points});")
    private static native void tell(String screen, int points);

    @JSBody(params = "what", script = "if (window.ember) { ember[what] = true; }")
    private static native void note(String what);

    @Override
    public GameOptions configure(GameOptions options) {
        return new Ember().configure(options);
    }

    @Override
    public Scene start(Game game) {
        ember = new EmberScene(game, 1);
        return this;
    }

    @Override
    public void update(float seconds) {
        if (updated) {
            return;
        }
        updated = true;
        ember.update(seconds);
        Ball ball = ember.run().ball();
        if (ember.screen() == Screen.PLAYING) {
            note(
                    ball.isDiving()
                            ? "dived"
                            : ball.isGrounded() ? "rolled" : lastY - ball.y() > 0.1f ? "jumped" : "fell");
        }
        lastY = ball.y();
    }

    @Override
    public void draw(Frame frame) {
        updated = false;
        ember.draw(frame);
        tell(ember.screen().name(), ember.run().points());
    }

    @Override
    public void pause() {
        ember.pause();
    }
}
