package dev.kiln.examples.ember.rules;

import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.FloatField;
import dev.kiln.world.IntField;
import dev.kiln.world.World;

/** The coins of a run. Taken in quick succession they make a streak, which multiplies their worth. */
public final class Score {
    private static final int POINTS_PER_COIN = 5;
    private static final int STREAK_PER_MULTIPLE = 10;
    private static final int LARGEST_MULTIPLIER = 5;
    private static final float STREAK_SECONDS = 2.5f;

    private static final Component STATE = new Component("Score");
    private static final IntField COINS = STATE.intField("Coins", 0);
    private static final IntField POINTS = STATE.intField("Points", 0);
    private static final IntField STREAK = STATE.intField("Streak", 0);
    private static final FloatField STREAK_LEFT = STATE.floatField("StreakLeft", 0);

    static final EntityKind KIND = EntityKind.named("Score").with(STATE);

    private final World world;
    private final long id;

    Score(World world) {
        this.world = world;
        id = world.spawn(KIND);
        world.onUpdate(KIND, (w, self, seconds) -> coolDown(seconds));
    }

    void add(int coins) {
        world.set(id, COINS, coins() + coins);
        world.set(id, POINTS, points() + coins * POINTS_PER_COIN * multiplier());
        world.set(id, STREAK, streak() + 1);
        world.set(id, STREAK_LEFT, 1);
    }

    private void coolDown(float seconds) {
        world.set(id, STREAK_LEFT, Math.max(0, streakLeft() - seconds / STREAK_SECONDS));
        if (streakLeft() == 0) {
            world.set(id, STREAK, 0);
        }
    }

    int points() {
        return world.get(id, POINTS);
    }

    public int coins() {
        return world.get(id, COINS);
    }

    public int streak() {
        return world.get(id, STREAK);
    }

    /** The share of its time that the streak has left, from 1 down to 0. */
    public float streakLeft() {
        return world.get(id, STREAK_LEFT);
    }

    public int multiplier() {
        return Math.min(1 + streak() / STREAK_PER_MULTIPLE, LARGEST_MULTIPLIER);
    }
}
