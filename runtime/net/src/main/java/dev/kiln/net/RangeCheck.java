package dev.kiln.net;

import dev.kiln.net.internal.wire.Protocol;

/** Refuses numbers that a game passes outside their range. */
final class RangeCheck {
    private RangeCheck() {}

    static byte[] checkMessage(byte[] bytes) {
        check("the bytes in a message", bytes.length, 0, Protocol.LARGEST_MESSAGE);
        return bytes;
    }

    static int check(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    static double check(String what, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
