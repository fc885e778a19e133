package dev.kiln.net.internal.wire;

/**
 * What a server sends for each step. It repeats the steps that the client has not acknowledged, as far as they fit. One
 * object is used for all packets.
 *
 * <pre>
 * 32 bits: steps   32: acknowledged   32: first   each step, with a 1 before all but the first   a 0   32: hash
 * </pre>
 */
public final class ServerPacket {
    public static final int MOST_STEPS = 128;

    /** Leaves room for one more step in which all 64 bits of 8 players change, and for the hash. */
    private static final int FULL = 1000;

    /** How many steps the server has run. */
    public int steps;
    /** The first step for which the server may still want the client's input. */
    public int acknowledged;
    /** The first step in the packet. */
    public int first;
    /** The step after the last. */
    public int end;
    /** The running hash after the last step. */
    public int hash;

    /** Writes steps from {@link #first} on, of which there must be one, and sets {@link #end}. */
    public void write(BitWriter out, InputCodec codec, InputLog log, int[] hashes) {
        out.write(steps, Integer.SIZE);
        out.write(acknowledged, Integer.SIZE);
        out.write(first, Integer.SIZE);
        end = first;
        do {
            codec.writeStep(out, log, end, end == first);
            end++;
        } while (out.flag(end < steps && end - first < MOST_STEPS && out.size() < FULL));
        out.write(hashes[InputLog.index(end - 1)], Integer.SIZE);
    }

    public void read(BitReader in, InputCodec codec, InputLog into) throws MalformedException {
        steps = in.step();
        acknowledged = in.step();
        first = in.step();
        end = first;
        do {
            if (end >= steps || end - first == MOST_STEPS) {
                throw new MalformedException("a packet has too many steps");
            }
            codec.readStep(in, into, end, end == first);
            end++;
        } while (in.flag());
        hash = in.readInt(Integer.SIZE);
    }
}
