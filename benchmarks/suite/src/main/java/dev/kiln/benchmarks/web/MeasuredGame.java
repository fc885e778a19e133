package dev.kiln.benchmarks.web;

import dev.kiln.benchmarks.canvas.Sprites;
import dev.kiln.benchmarks.world.TimedSteps;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.pack.sound.Sound;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The browser's side: the sprites of the desktop's comparison over looping Opus, and physics when the page asks. */
public final class MeasuredGame implements Setup {
    static final String MUSIC = "music.wav";

    @JSFunctor
    interface Steps extends JSObject {
        double seconds(String scene);
    }

    @JSBody(params = "steps", script = "window.stepSeconds = steps;")
    private static native void offer(Steps steps);

    @Override
    public Scene start(Game game) {
        offer(TimedSteps::seconds);
        game.mixer().track(game.assets().load(Sound.KIND, MUSIC)).looping(true).play();
        return new Sprites(game, 1);
    }
}
