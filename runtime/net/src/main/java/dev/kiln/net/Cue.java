package dev.kiln.net;

/**
 * Something to hear or see, which is no part of the world: a sound, particles, a shake. A step {@linkplain Step#emit
 * emits} it, and the session {@linkplain Session#onCue fires} it once, however often that step is replayed.
 */
public final class Cue {
    final boolean waits;

    private final String name;

    /** What a game does on a cue. The entity may be gone by now, so its place comes too. */
    public interface Handler {
        /** Called at the end of {@link Session#update}. */
        void fire(long entity, float x, float y);
    }

    private Cue(String name, boolean waits) {
        this.name = name;
        this.waits = waits;
    }

    /** A cue that fires at once, and so now and then for what turns out not to have happened: a footstep, a thud. */
    public static Cue predicted(String name) {
        return new Cue(name, false);
    }

    /** A cue that fires once the server has confirmed its step, a round trip later: a goal, a victory. */
    public static Cue confirmed(String name) {
        return new Cue(name, true);
    }

    @Override
    public String toString() {
        return name;
    }
}
