package dev.kiln.examples.ember.rules;

import dev.kiln.pack.level.Archetype;
import java.util.function.Supplier;

/**
 * A stretch of the course, from one {@code .archetype} file. It begins and ends on ground at height 0, so any can follow
 * any other.
 *
 * @param source asked each time, so that an edited file takes effect
 */
public record Section(Supplier<Archetype> source) {
    public float width() {
        return source.get().properties().getFloat("Width", 0);
    }

    /** How many metres into a run it may first appear. */
    public float from() {
        return source.get().properties().getFloat("From", 0);
    }

    /** How many metres into a run it is retired as too easy. */
    public float until() {
        return source.get().properties().getFloat("Until", Float.POSITIVE_INFINITY);
    }

    @Override
    public String toString() {
        return source.get().name();
    }
}
