package dev.kiln.net.internal.rollback;

import dev.kiln.net.internal.wire.BitWriter;
import dev.kiln.net.internal.wire.GameId;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MatchFormat;
import dev.kiln.net.internal.wire.Protocol;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * Writes a recording of a match. In bits:
 *
 * <pre>
 * 32: "KREC"   16: the protocol's version   the game's id   entries   up to 7 zeros   32: the CRC-32 of all before
 * an entry: 2 bits: its kind   a checkpoint, or a step's inputs and 32 bits of the running hash, or nothing at the end
 * </pre>
 */
public final class ReplayWriter {
    public static final int SIGNATURE = 0x4345524B;
    public static final int END = 0;
    public static final int CHECKPOINT = 1;
    public static final int STEP = 2;

    /** A recording stops growing here, after a day or two of play. */
    static final int LARGEST = 64 << 20;

    private final MatchFormat format;
    private final BitWriter out = new BitWriter();

    public ReplayWriter(MatchFormat format, GameId id) {
        this.format = format;
        out.write(SIGNATURE, Integer.SIZE);
        out.write(Protocol.VERSION, 16);
        id.write(out);
    }

    void start(Checkpoint checkpoint) {
        if (out.size() < LARGEST) {
            out.write(CHECKPOINT, 2);
            out.bytes(checkpoint.encode(format));
        }
    }

    public void add(InputLog inputs, int step, int hash) {
        if (out.size() < LARGEST) {
            out.write(STEP, 2);
            format.codec().writeStep(out, inputs, step, false);
            out.write(hash, Integer.SIZE);
        }
    }

    public byte[] toBytes() {
        // The spare bits of the last byte and one byte more are zero, which reads as END.
        byte[] bytes = Arrays.copyOf(out.toArray(), out.size() + 1 + Integer.BYTES);
        ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, checksum(bytes));
        return bytes;
    }

    /** Of all but the last four bytes. */
    public static int checksum(byte[] recording) {
        var crc = new CRC32();
        crc.update(recording, 0, recording.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
