package dev.kiln.net.internal.wire;

/**
 * What a client sends for each step. It repeats every input that the server has not acknowledged, so a lost packet
 * costs no round trip. One object is used for all packets.
 *
 * <pre>
 * 8 bits: epoch   32: received   32: first   6: count   the inputs
 * </pre>
 */
public final class ClientPacket {
    public static final int MOST_INPUTS = 32;

    /** How many states the client has been given, modulo 256. */
    public int epoch;
    /** The first step that the client lacks. */
    public int received;
    /** The step of the first input. */
    public int first;

    public int count;
    public final long[] inputs = new long[MOST_INPUTS];

    public void write(BitWriter out, InputCodec codec) {
        out.write(epoch, 8);
        out.write(received, Integer.SIZE);
        out.write(first, Integer.SIZE);
        out.write(count, 6);
        for (int i = 0; i < count; i++) {
            codec.write(out, i == 0 ? 0 : inputs[i - 1], inputs[i]);
        }
    }

    public void read(BitReader in, InputCodec codec) throws MalformedException {
        epoch = in.readInt(8);
        received = in.step();
        first = in.step();
        count = in.readInt(6);
        if (count > MOST_INPUTS) {
            throw new MalformedException(count + " inputs are too many for a packet");
        }
        for (int i = 0; i < count; i++) {
            inputs[i] = codec.read(in, i == 0 ? 0 : inputs[i - 1]);
        }
    }
}
