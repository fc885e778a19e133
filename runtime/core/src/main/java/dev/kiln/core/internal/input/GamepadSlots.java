package dev.kiln.core.internal.input;

import dev.kiln.core.input.Input;
import java.util.Arrays;

/**
 * Says which player each gamepad belongs to. A pad takes the first free player when it is plugged in, and keeps it until
 * it is unplugged. Pads are named by whatever id the platform has for them.
 */
public final class GamepadSlots {
    /** What is returned in place of a player when there is none. */
    public static final int NO_PLAYER = -1;

    /** Every int may be an id, so a free slot holds a value outside their range. */
    private static final long FREE = Long.MIN_VALUE;

    private final long[] devices = new long[Input.GAMEPADS];
    private final InputState input;

    public GamepadSlots(InputState input) {
        this.input = input;
        Arrays.fill(devices, FREE);
    }

    /** Gives a pad a player, unless it has one. Returns that player, or {@link #NO_PLAYER} if all are taken. */
    public int connect(int device) {
        int player = playerOf(device);
        if (player == NO_PLAYER && (player = indexOf(FREE)) != NO_PLAYER) {
            devices[player] = device;
            input.onPadConnected(player, true);
        }
        return player;
    }

    /** Frees a pad's player. Returns that player, or {@link #NO_PLAYER} if the pad had none. */
    public int disconnect(int device) {
        int player = playerOf(device);
        if (player != NO_PLAYER) {
            devices[player] = FREE;
            input.onPadConnected(player, false);
        }
        return player;
    }

    /** Returns a pad's player, or {@link #NO_PLAYER}. */
    public int playerOf(int device) {
        return indexOf(device);
    }

    /** Returns the id of a player's pad, which must be connected. */
    public int deviceOf(int player) {
        return Math.toIntExact(devices[player]);
    }

    private int indexOf(long device) {
        for (int player = 0; player < devices.length; player++) {
            if (devices[player] == device) {
                return player;
            }
        }
        return NO_PLAYER;
    }
}
