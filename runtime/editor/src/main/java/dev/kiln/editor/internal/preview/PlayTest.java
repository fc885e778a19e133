package dev.kiln.editor.internal.preview;

import dev.kiln.editor.game.Editable;
import dev.kiln.pack.level.Archetype;
import dev.kiln.world.Snapshot;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.List;

/** The document being played in a world of its own, with snapshots of the last half minute to go back to. */
public final class PlayTest {
    private static final float KEPT_SECONDS = 30;

    /** A world too large to keep at every step within this is kept at every few. */
    private static final long MOST_BYTES = 128 << 20;

    private record Moment(long step, Snapshot snapshot) {}

    public final World world;
    public boolean paused;

    private final Editable game;
    private final float stepSeconds;
    private final List<Moment> moments = new ArrayList<>();
    private int shown;
    private long step;

    public PlayTest(Editable game, Archetype archetype, float stepSeconds) {
        this.game = game;
        this.stepSeconds = stepSeconds;
        world = game.play(archetype);
        moments.add(new Moment(0, world.snapshot()));
    }

    /** Advances by one update. What lay beyond the moment that is shown is forgotten. */
    public void step() {
        moments.subList(shown + 1, moments.size()).clear();
        game.step(world, stepSeconds);
        step++;
        Moment last = moments.get(shown);
        int keptSteps = Math.round(KEPT_SECONDS / stepSeconds);
        if (step - last.step() > (long) last.snapshot().size() * keptSteps / MOST_BYTES) {
            boolean isFull = moments.size() > 1 && step - moments.get(1).step() >= keptSteps;
            moments.add(
                    new Moment(step, world.snapshot(isFull ? moments.remove(0).snapshot() : new Snapshot())));
            shown = moments.size() - 1;
        }
    }

    public int momentCount() {
        return moments.size();
    }

    public int moment() {
        return shown;
    }

    /** Pauses at a moment, counted from the oldest that is kept. */
    public void goTo(int moment) {
        paused = true;
        shown = Math.max(0, Math.min(moment, moments.size() - 1));
        step = moments.get(shown).step();
        world.restore(moments.get(shown).snapshot());
    }

    public float seconds() {
        return step * stepSeconds;
    }
}
