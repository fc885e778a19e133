package dev.kiln.net.internal.server;

import dev.kiln.net.internal.wire.ClientPacket;
import dev.kiln.net.internal.wire.MatchFormat;
import java.util.Arrays;

/**
 * One player's inputs on the server, which never waits for them. A step whose input has not come gets the latest that
 * has, and a press that came too late for its own step goes into the next, so a bad line makes play late and loses no tap.
 */
final class InputBuffer {
    /** Also how far ahead a client may send. */
    private static final int CAPACITY = 256;

    private final long buttons;
    /** After so many steps with no new input, the player counts as not connected and does nothing. */
    private final int timeout;

    private final long[] inputs = new long[CAPACITY];
    private final int[] steps = new int[CAPACITY];
    /** What each of the latest steps was given. */
    private final long[] given = new long[CAPACITY];

    private int end;
    private long latest;
    private long latePresses;
    private int missedSteps;

    InputBuffer(MatchFormat format) {
        buttons = format.buttons();
        timeout = format.stepRate() / 2;
        reset();
    }

    /** Drops the inputs of steps to come, for a client that starts again. */
    void forgetAhead() {
        Arrays.fill(steps, -1);
        end = 0;
    }

    void reset() {
        forgetAhead();
        latest = 0;
        latePresses = 0;
        missedSteps = timeout;
    }

    /** Takes a packet's new inputs. The first that is said of a step stands. */
    void add(ClientPacket packet, int nextStep) {
        for (int i = Math.max(0, end - packet.first); i < packet.count; i++) {
            int step = packet.first + i;
            long input = packet.inputs[i];
            if (step >= nextStep + CAPACITY) {
                return;
            } else if (step >= nextStep) {
                inputs[step % CAPACITY] = input;
                steps[step % CAPACITY] = step;
            } else {
                if (nextStep - step <= timeout) {
                    latePresses |= input & ~given[step % CAPACITY] & buttons;
                }
                latest = input;
                missedSteps = 0;
            }
            end = step + 1;
        }
    }

    /** The step after the newest input. */
    int end() {
        return end;
    }

    /** The input for a step. Each is asked for once, in order. */
    long take(int step) {
        if (steps[step % CAPACITY] == step) {
            latest = inputs[step % CAPACITY];
            missedSteps = 0;
        } else if (isReceiving()) {
            missedSteps++;
        }
        given[step % CAPACITY] = isReceiving() ? latest | latePresses : 0;
        latePresses = 0;
        return given[step % CAPACITY];
    }

    boolean isReceiving() {
        return missedSteps < timeout;
    }
}
