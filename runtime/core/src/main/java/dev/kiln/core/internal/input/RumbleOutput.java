package dev.kiln.core.internal.input;

/** Drives the rumble motors of a platform's gamepads. */
@FunctionalInterface
public interface RumbleOutput {
    /** Runs the motors of a connected pad, replacing any earlier rumble. The strengths run from 0 to 1. */
    void rumble(int player, float low, float high, int millis);
}
