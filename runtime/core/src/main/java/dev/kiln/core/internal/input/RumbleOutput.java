package dev.kiln.core.internal.input;

/** A platform's way to the motors of its gamepads. */
@FunctionalInterface
public interface RumbleOutput {
    /** Runs those of a connected pad, in place of what they were doing. The strengths lie from 0 to 1. */
    void rumble(int player, float low, float high, int millis);
}
