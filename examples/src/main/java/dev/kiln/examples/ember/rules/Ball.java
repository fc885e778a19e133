package dev.kiln.examples.ember.rules;

import dev.kiln.world.Body;
import dev.kiln.world.BooleanField;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.FloatField;
import dev.kiln.world.Motion;
import dev.kiln.world.World;

/** The player. It rolls by itself, and jumps and dives when it is told to. */
public final class Ball {
    public static final float RADIUS = 0.5f;
    public static final float SPEED = 9;

    /** The surface of the lake. */
    public static final float WATER = 2.4f;

    static final int LAYER = 2;
    static final float GRAVITY = 36;

    private static final float ACCELERATION = 40;
    private static final float JUMP_SPEED = 14.4f; // 2.9 m up and 7.2 m along
    private static final float SPRING_SPEED = 21.6f; // 6.5 m up and 10.8 m along
    private static final float DIVE_SPEED = 24;
    private static final float SHORT_HOP_GRAVITY = 2.6f;
    private static final float UPDRAFT_SPEED = 16;

    /** A jump that is asked for this much too early or too late still happens. */
    private static final float FORGIVEN_SECONDS = 0.12f;

    private static final Component STATE = new Component("Ball");
    private static final FloatField JUMP_WISH = STATE.floatField("JumpWish", 0);
    private static final FloatField FOOTING = STATE.floatField("Footing", 0);
    private static final BooleanField HOLDING = STATE.booleanField("Holding", false);
    private static final BooleanField JUMPING = STATE.booleanField("Jumping", false);
    private static final BooleanField DIVING = STATE.booleanField("Diving", false);
    private static final BooleanField HALO = STATE.booleanField("Halo", false);
    private static final BooleanField OUT = STATE.booleanField("Out", false);

    static final EntityKind KIND = EntityKind.named("Ball")
            .with(Body.MOTION, Motion.DYNAMIC)
            .with(Body.RADIUS, RADIUS)
            .with(Body.VELOCITY, SPEED, 0)
            .with(Body.FRICTION, 0)
            .with(Body.LAYER, LAYER)
            .with(STATE);

    private final World world;
    private final Cue.Listener cues;
    private final long id;

    Ball(World world, Cue.Listener cues) {
        this.world = world;
        this.cues = cues;
        id = world.spawn(KIND, 0, -RADIUS);
        world.onUpdate(KIND, (w, self, seconds) -> update(seconds));
        world.onContact(KIND, (w, self, other, contact) -> {
            if (contact.normalY() < -0.5f && contact.speed() > 5) {
                cues.on(Cue.LAND, contact.x(), contact.y());
            }
        });
    }

    /** Jumps as soon as there is something to jump from. */
    public void jump() {
        world.set(id, JUMP_WISH, FORGIVEN_SECONDS);
    }

    /** Says whether the jump button is held. Letting go cuts a jump short. */
    public void hold(boolean held) {
        world.set(id, HOLDING, held);
    }

    /** Drops like a stone, if it is in the air. */
    public void dive() {
        if (!isGrounded() && !isDiving() && !isOut()) {
            launch(-DIVE_SPEED);
            world.set(id, DIVING, true);
            cue(Cue.DIVE);
        }
    }

    private void update(float seconds) {
        if (isOut()) {
            return;
        }
        float speed = Math.min(world.get(id, Body.VELOCITY.x()) + ACCELERATION * seconds, SPEED);
        world.set(id, Body.VELOCITY.x(), speed);
        world.set(id, Body.SPIN, speed / RADIUS);

        boolean rising = world.get(id, Body.VELOCITY.y()) < 0;
        boolean launched = world.get(id, Body.VELOCITY.y()) < -SPEED;
        if (isGrounded() && !launched) {
            world.set(id, FOOTING, FORGIVEN_SECONDS);
            world.set(id, JUMPING, false);
            world.set(id, DIVING, false);
        }
        if (world.get(id, JUMP_WISH) > 0 && world.get(id, FOOTING) > 0) {
            launch(JUMP_SPEED);
            world.set(id, JUMPING, true);
            world.set(id, JUMP_WISH, 0);
            cue(Cue.JUMP);
        }
        boolean cutShort = rising && world.get(id, JUMPING) && !world.get(id, HOLDING);
        world.set(id, Body.GRAVITY_SCALE, cutShort ? SHORT_HOP_GRAVITY : 1);
        countDown(JUMP_WISH, seconds);
        countDown(FOOTING, seconds);

        if (y() > WATER) {
            putOut(Cue.SPLASH);
        }
    }

    /** A dive onto a spring comes back harder. */
    void spring() {
        launch(isDiving() ? 1.15f * SPRING_SPEED : SPRING_SPEED);
    }

    void rideUpdraft() {
        launch(UPDRAFT_SPEED);
    }

    private void launch(float upwards) {
        world.set(id, Body.VELOCITY.y(), -upwards);
        world.set(id, FOOTING, 0);
        world.set(id, JUMPING, false);
        world.set(id, DIVING, false);
    }

    void setHalo(boolean on) {
        world.set(id, HALO, on);
    }

    /** Ends the run. The ball stays where it is and meets nothing more. */
    void putOut(Cue how) {
        if (!isOut()) {
            world.set(id, OUT, true);
            world.set(id, Body.MOTION, Motion.STATIC);
            world.set(id, Body.MASK, 0);
            cue(how);
        }
    }

    private void countDown(FloatField timer, float seconds) {
        world.set(id, timer, Math.max(0, world.get(id, timer) - seconds));
    }

    private void cue(Cue cue) {
        cues.on(cue, x(), y());
    }

    public long id() {
        return id;
    }

    public float x() {
        return world.get(id, Body.X);
    }

    public float y() {
        return world.get(id, Body.Y);
    }

    public boolean isGrounded() {
        return world.get(id, Body.GROUNDED);
    }

    public boolean isDiving() {
        return world.get(id, DIVING);
    }

    public boolean hasHalo() {
        return world.get(id, HALO);
    }

    public boolean isOut() {
        return world.get(id, OUT);
    }
}
