package dev.kiln.core.internal.input;

/** The buttons of one device: which are held, and which changes each phase of the frame has yet to see. */
final class ButtonStates {
    private static final int DOWN = 1;
    private static final int PRESSED = 0b10;
    private static final int RELEASED = 0b100;
    private static final int BITS_PER_PHASE = 2;

    private final byte[] states;

    ButtonStates(int count) {
        states = new byte[count];
    }

    void set(int button, boolean down) {
        if (down(button) != down) {
            int change = down ? PRESSED : RELEASED;
            states[button] = (byte) (states[button] ^ DOWN | in(Phase.UPDATE, change) | in(Phase.DRAW, change));
        }
    }

    void releaseAll() {
        for (int button = 0; button < states.length; button++) {
            set(button, false);
        }
    }

    boolean down(int button) {
        return (states[button] & DOWN) != 0;
    }

    boolean pressed(int button, Phase phase) {
        return (states[button] & in(phase, PRESSED)) != 0;
    }

    boolean released(int button, Phase phase) {
        return (states[button] & in(phase, RELEASED)) != 0;
    }

    void forgetPress(int button) {
        states[button] = (byte) (states[button] & ~(in(Phase.UPDATE, PRESSED) | in(Phase.DRAW, PRESSED)));
    }

    void seen(Phase phase) {
        int kept = ~in(phase, PRESSED | RELEASED);
        for (int button = 0; button < states.length; button++) {
            states[button] = (byte) (states[button] & kept);
        }
    }

    private static int in(Phase phase, int changes) {
        return changes << phase.ordinal() * BITS_PER_PHASE;
    }
}
