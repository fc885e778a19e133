package dev.kiln.examples.ember.rules;

/** Something that the player should see and hear. */
public enum Cue {
    JUMP,
    DIVE,
    LAND,
    SPRING,
    GUST,
    COIN,
    GEM,
    HALO,
    SMASH,
    CRUMBLE,
    MELT,
    FREEZE,
    SPLASH;

    /** Is told of each cue, and where in the world it happened. */
    @FunctionalInterface
    public interface Listener {
        void on(Cue cue, float x, float y);
    }
}
