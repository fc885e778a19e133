package dev.kiln.examples.ember.rules;

import static dev.kiln.examples.ember.rules.Kinds.*;

import dev.kiln.world.Body;
import dev.kiln.world.Hits;
import dev.kiln.world.Motion;
import dev.kiln.world.Physics;
import dev.kiln.world.World;
import dev.kiln.world.math.PortableMath;

/** What the things in a section do. */
final class Props {
    private static final float CRUMBLE_SECONDS = 0.3f;
    private static final float BLAST_RADIUS = 2.5f;

    private final World world;
    private final Ball ball;
    private final Score score;
    private final Cue.Listener cues;
    private final Hits nearby = new Hits();

    Props(World world, Ball ball, Score score, Cue.Listener cues) {
        this.world = world;
        this.ball = ball;
        this.score = score;
        this.cues = cues;
    }

    void addHooks() {
        world.onUpdate(TRAIL, (w, trail, seconds) -> becomeCoins(trail));
        world.onUpdate(LEDGE, (w, ledge, seconds) -> sway(ledge, seconds));
        world.onUpdate(WHEEL, (w, wheel, seconds) -> sway(wheel, seconds));
        world.onUpdate(SPRING, (w, spring, seconds) -> age(spring, seconds));
        world.onUpdate(CRUMBLER, (w, stone, seconds) -> crumble(stone, seconds));
        world.onContact(CRUMBLER, (w, stone, other, contact) -> w.set(stone, STRUCK, true));
        world.onContact(POT, (w, pot, other, contact) -> smash(pot, other));

        world.onTrigger(COIN, (w, coin, other) -> collect(coin, Cue.COIN, 1));
        world.onTrigger(GEM, (w, gem, other) -> collect(gem, Cue.GEM, 10));
        world.onTrigger(HALO, (w, halo, other) -> {
            ball.setHalo(true);
            remove(halo, Cue.HALO);
        });
        world.onTrigger(SPRING, (w, spring, other) -> {
            ball.spring();
            w.set(spring, STRUCK, true);
            cue(spring, Cue.SPRING);
        });
        world.onTrigger(UPDRAFT, (w, updraft, other) -> {
            ball.rideUpdraft();
            cues.on(Cue.GUST, ball.x(), ball.y());
        });
        world.onTrigger(SPIKES, (w, ice, other) -> chill(ice));
        world.onTrigger(WHEEL, (w, ice, other) -> chill(ice));
    }

    private void becomeCoins(long trail) {
        int count = world.get(trail, COUNT);
        for (int i = 0; i < count; i++) {
            float along = i / Math.max(count - 1f, 1);
            float lift = 4 * along * (1 - along) * world.get(trail, RISE);
            world.spawn(
                    COIN,
                    world.get(trail, Body.X) + along * world.get(trail, SPAN.x()),
                    world.get(trail, Body.Y) + along * world.get(trail, SPAN.y()) - lift);
        }
        world.destroy(trail);
    }

    /** Moves by velocity and not by position, so that what stands on it is carried along. */
    private void sway(long prop, float seconds) {
        float phase = (world.get(prop, PHASE) + seconds / world.get(prop, PERIOD)) % 1;
        float swung = PortableMath.sin(2 * (float) Math.PI * phase);
        float rate = (swung - world.get(prop, SWUNG)) / seconds;
        world.set(prop, Body.VELOCITY, rate * world.get(prop, SWAY.x()), rate * world.get(prop, SWAY.y()));
        world.set(prop, PHASE, phase);
        world.set(prop, SWUNG, swung);
    }

    private void age(long prop, float seconds) {
        if (world.get(prop, STRUCK)) {
            world.set(prop, SINCE_STRUCK, world.get(prop, SINCE_STRUCK) + seconds);
        }
    }

    private void crumble(long stone, float seconds) {
        age(stone, seconds);
        if (world.get(stone, SINCE_STRUCK) > CRUMBLE_SECONDS && world.get(stone, Body.MOTION) == Motion.STATIC) {
            world.set(stone, Body.MOTION, Motion.DYNAMIC);
            world.set(stone, Body.MASK, 0);
            world.set(stone, Body.SPIN, world.randomFloat(-3, 3));
            cue(stone, Cue.CRUMBLE);
        }
    }

    /** The pot that the ball hits breaks, and sends its neighbours flying. */
    private void smash(long pot, long other) {
        if (other != ball.id()) {
            return;
        }
        collect(pot, Cue.SMASH, 1);
        world.physics().queryCircle(ball.x(), ball.y(), BLAST_RADIUS, Physics.ALL_LAYERS, nearby);
        for (int i = 0; i < nearby.count(); i++) {
            long neighbour = nearby.get(i);
            if (world.kind(neighbour) == POT) {
                world.set(neighbour, Body.VELOCITY, world.randomFloat(2, 10), world.randomFloat(-13, -5));
                world.set(neighbour, Body.SPIN, world.randomFloat(-9, 9));
            }
        }
    }

    private void chill(long ice) {
        if (ball.hasHalo()) {
            ball.setHalo(false);
            remove(ice, Cue.MELT);
        } else {
            ball.putOut(Cue.FREEZE);
        }
    }

    private void collect(long prop, Cue cue, int coins) {
        score.add(coins);
        remove(prop, cue);
    }

    private void remove(long prop, Cue cue) {
        cue(prop, cue);
        world.destroy(prop);
    }

    private void cue(long prop, Cue cue) {
        cues.on(cue, world.get(prop, Body.X), world.get(prop, Body.Y));
    }
}
