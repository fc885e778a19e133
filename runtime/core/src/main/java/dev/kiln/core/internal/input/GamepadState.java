package dev.kiln.core.internal.input;

import dev.kiln.core.input.Gamepad;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import java.util.Arrays;

/** The state of one player's gamepad. */
final class GamepadState implements Gamepad {
    private static final PadButton[] BUTTONS = PadButton.values();

    /** Worn sticks rest this far from their centre. */
    private static final float DEAD_ZONE = 0.15f;

    // An axis presses its button at a higher value than it releases it, so that a stick resting on the threshold does
    // not chatter.
    private static final float TAKES_HOLD = 0.6f;
    private static final float LETS_GO = 0.4f;

    /** The longest rumble that every platform allows. */
    private static final float LONGEST_RUMBLE_SECONDS = 5;

    final ButtonStates buttons = new ButtonStates(BUTTONS.length);

    private final float[] axes = new float[PadAxis.values().length];
    private final InputState input;
    private final int player;
    private boolean connected;

    GamepadState(InputState input, int player) {
        this.input = input;
        this.player = player;
    }

    void onButton(PadButton button, boolean down) {
        connected = true;
        buttons.set(button.ordinal(), down);
    }

    void onAxis(PadAxis axis, float position) {
        connected = true;
        axes[axis.ordinal()] = Math.max(-1, Math.min(position, 1));
        for (PadButton button : BUTTONS) {
            if (button.axis() == axis) {
                onButton(button, button.sign() * axis(axis) > (down(button) ? LETS_GO : TAKES_HOLD));
            }
        }
    }

    void onConnected(boolean now) {
        connected = now;
        buttons.releaseAll();
        Arrays.fill(axes, 0);
    }

    @Override
    public boolean isConnected() {
        return connected;
    }

    @Override
    public boolean down(PadButton button) {
        return buttons.down(button.ordinal());
    }

    @Override
    public boolean pressed(PadButton button) {
        return buttons.pressed(button.ordinal(), input.phase());
    }

    @Override
    public boolean released(PadButton button) {
        return buttons.released(button.ordinal(), input.phase());
    }

    /** The dead zone is round, so that a stick held near an axis does not snap to it. */
    @Override
    public float axis(PadAxis axis) {
        float along = axes[axis.ordinal()];
        if (axis == PadAxis.LEFT_TRIGGER || axis == PadAxis.RIGHT_TRIGGER) {
            return along;
        }
        float across = axes[axis.ordinal() ^ 1];
        float length = (float) Math.sqrt(along * along + across * across);
        return length <= DEAD_ZONE ? 0 : along / length * (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
    }

    @Override
    public void rumble(float low, float high, float seconds) {
        if (connected) {
            input.motors()
                    .rumble(
                            player,
                            upTo(low, 1),
                            upTo(high, 1),
                            Math.round(1000 * upTo(seconds, LONGEST_RUMBLE_SECONDS)));
        }
    }

    private static float upTo(float value, float most) {
        return value > 0 ? Math.min(value, most) : 0;
    }
}
