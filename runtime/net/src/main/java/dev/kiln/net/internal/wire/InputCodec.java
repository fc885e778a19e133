package dev.kiln.net.internal.wire;

/**
 * Writes inputs as changes from those of the step before. Most steps change nothing, and cost one bit.
 *
 * <pre>
 * an input: 1 bit: changed?   if so, for each control: a button's bit, or else 1 bit: changed?, and if so its bits
 * a step:   1 bit: changed?   if so, 1 bit: has the roster?, and if so its 16 bits; then each player's input
 * </pre>
 */
public final class InputCodec {
    private static final int ROSTER_BITS = 2 * Protocol.MOST_PLAYERS;

    private final int[] widths;

    /** @param widths the bits of each control, from the lowest bits of an input up */
    public InputCodec(int[] widths) {
        this.widths = widths.clone();
    }

    public void write(BitWriter out, long before, long input) {
        if (!out.flag(input != before)) {
            return;
        }
        int shift = 0;
        for (int width : widths) {
            if (width == 1 || out.flag(((input ^ before) >>> shift & mask(width)) != 0)) {
                out.write(input >>> shift, width);
            }
            shift += width;
        }
    }

    public long read(BitReader in, long before) throws MalformedException {
        if (!in.flag()) {
            return before;
        }
        long input = before;
        int shift = 0;
        for (int width : widths) {
            if (width == 1 || in.flag()) {
                input = input & ~(mask(width) << shift) | in.read(width) << shift;
            }
            shift += width;
        }
        return input;
    }

    /** @param first whether it starts a run, and so is written as a change from nothing */
    public void writeStep(BitWriter out, InputLog log, int step, boolean first) {
        if (!out.flag(first || !log.matches(step, log, step - 1))) {
            return;
        }
        if (out.flag(log.roster(step) != (first ? 0 : log.roster(step - 1)))) {
            out.write(log.roster(step), ROSTER_BITS);
        }
        for (int player = 0; player < log.players(); player++) {
            write(out, first ? 0 : log.input(step - 1, player), log.input(step, player));
        }
    }

    public void readStep(BitReader in, InputLog log, int step, boolean first) throws MalformedException {
        if (first) {
            log.clear(step);
        } else {
            log.copy(step, log, step - 1);
        }
        if (!in.flag()) {
            return;
        }
        if (in.flag()) {
            log.roster(step, in.readInt(ROSTER_BITS));
        }
        for (int player = 0; player < log.players(); player++) {
            log.input(step, player, read(in, log.input(step, player)));
        }
    }

    private static long mask(int width) {
        return (1L << width) - 1;
    }
}
