package dev.kiln.core.input;

/**
 * One player's gamepad. While none is connected, it reads as lying at rest.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Gamepad {
    /** Whether a pad is plugged into this place. */
    boolean isConnected();

    /** Whether the button is held. */
    boolean down(PadButton button);

    /** Whether the button went down; see {@link Input} for since when. */
    boolean pressed(PadButton button);

    /** Whether the button came up. */
    boolean released(PadButton button);

    /** The axis's position. A stick near its centre reads as 0, and rises smoothly from there. */
    float axis(PadAxis axis);

    /**
     * Runs the slow, heavy motor and the fast, light one, each from 0 to 1, for up to five seconds. That replaces any
     * earlier rumble. A pad with no motors does nothing.
     */
    void rumble(float low, float high, float seconds);
}
