package dev.kiln.examples.ember.view;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Camera;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Game;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Cue;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.pack.texture.Texture;
import dev.kiln.world.Pose;

/** Shows a run, through a camera that follows the ball. */
public final class Stage {
    /** The scale that the sprites were drawn at. */
    static final float PIXELS_PER_METRE = 100;

    private static final float ZOOM = 54;
    private static final float LOOK_AHEAD = 5.8f;
    private static final float EYE_LEVEL = -3.2f;

    private final Camera camera = new Camera().zoom(ZOOM);
    private final Pose pose = new Pose();
    private final Backdrop backdrop;
    private final Looks looks;
    private final Hero hero;
    private final Sparks sparks;
    private final Asset<Texture> fade;
    private final Asset<Texture> vignette;
    private float time;
    private float start;
    private float climb;
    private float shake;

    public Stage(Game game) {
        backdrop = new Backdrop(game);
        looks = new Looks(game.assets());
        hero = new Hero(game.assets());
        sparks = new Sparks(game.assets());
        fade = game.assets().load(Assets.Textures.BACKDROP_FADE);
        vignette = game.assets().load(Assets.Textures.BACKDROP_VIGNETTE);
    }

    /** Forgets what is left of the last run. */
    public void reset(Run run) {
        sparks.clear();
        run.world().pose(run.ball().id(), 1, pose);
        start = run.course().start();
        time = 0;
        climb = 0;
        shake = 0;
    }

    /** Shows a cue. */
    public void on(Cue cue, float x, float y) {
        hero.on(cue);
        sparks.on(cue, x, y);
        shake = switch (cue) {
            case FREEZE, SPLASH, MELT -> 0.3f;
            case SMASH, SPRING -> 0.08f;
            default -> shake;
        };
    }

    /** Moves all that is only for show. {@code alpha} is how far the frame lies between two steps. */
    public void animate(Run run, float seconds, float alpha) {
        float shift = start - run.course().start();
        float lastX = pose.x() - shift;
        float lastY = pose.y();
        start = run.course().start();
        sparks.shiftOrigin(shift);
        run.world().pose(run.ball().id(), alpha, pose);

        time += seconds;
        shake *= (float) Math.exp(-7 * seconds);
        float wantedClimb = 0.5f * Math.max(0, -pose.y() - 3.5f);
        climb += (wantedClimb - climb) * (1 - (float) Math.exp(-4 * seconds));
        hero.update(seconds);
        sparks.update(seconds);
        if (!run.ball().isOut()) {
            sparks.trail(lastX, lastY, pose.x(), pose.y(), seconds);
        }
    }

    /** Draws the run, and leaves the canvas in its own units. */
    public void draw(Run run, Canvas canvas, float alpha) {
        backdrop.draw(canvas, time, pose.x() - start, climb);
        canvas.camera(camera.lookAt(
                pose.x() + LOOK_AHEAD + shake * (float) Math.sin(71 * time),
                EYE_LEVEL - climb + shake * (float) Math.sin(53 * time)));
        looks.draw(run.world(), canvas, time, alpha);
        sparks.draw(canvas);
        if (!run.ball().isOut()) {
            hero.draw(canvas, run.ball(), pose, time);
        }
        drawFrost(canvas, run.course().frost());
        canvas.resetTransform().draw(vignette, 0, 0, canvas.width(), canvas.height(), Colors.fade(Palette.PLUM, 0.6f));
    }

    /** A white-out that creeps in from the left when the ball is held up. */
    private void drawFrost(Canvas canvas, float front) {
        canvas.sprite(fade)
                .centered()
                .size(40, 11)
                .rotate((float) Math.PI / 2)
                .tint(Palette.ICE)
                .drawAt(front - 1.5f, 0);
    }
}
