package dev.kiln.examples.arena;

import static dev.kiln.examples.arena.Brawl.*;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.particle.Particles;
import dev.kiln.examples.arena.baked.Assets;
import dev.kiln.net.Conditions;
import dev.kiln.net.Session;
import dev.kiln.net.Stats;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.sound.Sound;

/** One machine's side of a match: keys and fingers in, pictures and sounds out. */
final class Play {
    private static final float PIXELS_PER_METER = 40;
    private static final Conditions BAD_NETWORK = new Conditions(0.15, 0.03, 0.1);
    private static final String HELP =
            "Arrows run   Space jumps   X grabs and throws   T taunts   N tries a bad network";

    final Session session;

    private final Game game;
    private final Input input;
    private final Asset<Font> font;
    private final Looks looks;
    private final String invite;
    private final Particles sparks = new Particles(512)
            .life(0.3f, 0.7f)
            .speed(3, 11)
            .gravity(0, 20)
            .size(0.3f, 0)
            .color(0xFFD166FF, 0xFF7B54FF);
    private final StringBuilder status = new StringBuilder();
    private boolean worsened;

    /** @param invite to show and to copy, or nothing */
    Play(Game game, Session session, String invite) {
        this.game = game;
        this.session = session;
        this.invite = invite;
        input = game.input();
        font = game.assets().load(Assets.Fonts.SANS);
        looks = new Looks(session, font);

        Asset<Sound> jump = game.assets().load(Assets.Sounds.JUMP);
        Asset<Sound> toss = game.assets().load(Assets.Sounds.TOSS);
        Asset<Sound> hit = game.assets().load(Assets.Sounds.HIT);
        Asset<Sound> win = game.assets().load(Assets.Sounds.WIN);
        session.onCue(JUMPED, (fighter, x, y) -> game.mixer().play(jump));
        session.onCue(THREW, (fighter, x, y) -> game.mixer().play(toss));
        session.onCue(WON, (fighter, x, y) -> game.mixer().play(win));
        session.onCue(STRUCK, (fighter, x, y) -> {
            game.mixer().play(hit);
            sparks.emit(x, y, 30);
        });
        session.onMessage(message -> looks.say(message.sender(), message.text()));
    }

    void frame(Frame frame) {
        session.input()
                .set(
                        RUN,
                        input.axis(KeyCode.LEFT, KeyCode.RIGHT)
                                + input.axis(PadAxis.LEFT_X)
                                + touching(1)
                                - touching(0))
                .set(JUMP, isHeld(KeyCode.SPACE, PadButton.SOUTH) || touching(3) > 0)
                .set(GRAB, isHeld(KeyCode.X, PadButton.WEST) || touching(2) > 0);
        session.update(frame.delta());
        takeCommands();

        Canvas canvas = frame.canvas();
        canvas.save().scale(PIXELS_PER_METER, PIXELS_PER_METER);
        looks.drawWorld(canvas, frame.delta());
        sparks.update(frame.delta());
        sparks.draw(canvas);
        canvas.restore();
        looks.drawScores(canvas);
        drawStatus(canvas);
    }

    /** A tap that is over within one frame counts too. */
    private boolean isHeld(KeyCode key, PadButton button) {
        return input.down(key) || input.pressed(key) || input.down(button);
    }

    /** The screen's quarters are left, right, grab and jump. Gives 1 if a finger is on one. */
    private int touching(int quarter) {
        for (int finger = 0; finger < input.touchCount(); finger++) {
            if ((int) (4 * input.touchX(finger) / Arena.WIDTH) == quarter) {
                return 1;
            }
        }
        return 0;
    }

    private void takeCommands() {
        if (input.pressed(KeyCode.T)) {
            session.send("Catch!");
        }
        if (input.pressed(KeyCode.N)) {
            worsened = !worsened;
            session.simulate(worsened ? BAD_NETWORK : Conditions.NONE);
        }
        if (input.pressed(KeyCode.C) && !invite.isEmpty()) {
            game.window().clipboard(invite);
        }
    }

    private void drawStatus(Canvas canvas) {
        Stats stats = session.stats();
        status.setLength(0);
        status.append(Math.round(1000 * stats.roundTrip())).append(" ms   ");
        status.append(Math.round(100 * stats.loss())).append("% lost   ");
        status.append(stats.rollbackDepth()).append(" steps back");
        canvas.draw(font, status, 960, 682, 18, Looks.SKY);
        canvas.draw(font, HELP, 30, 682, 18, Looks.SKY);
        if (!invite.isEmpty()) {
            status.setLength(0);
            status.append("C copies the invite   ").append(invite);
            canvas.text(font, status, 20).color(Looks.INK).centered().drawAt(Arena.WIDTH / 2f, 86);
        }
        if (session.state() != Session.State.PLAYING) {
            String waiting = session.state() == Session.State.RECONNECTING ? "Reconnecting" : "Joining";
            canvas.text(font, waiting, 56).color(Looks.INK).centered().drawAt(Arena.WIDTH / 2f, 200);
        }
    }
}
