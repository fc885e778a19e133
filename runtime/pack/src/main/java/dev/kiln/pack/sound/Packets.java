package dev.kiln.pack.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * A cursor over a sound's packets. Each run's checksum is verified when the run is entered, because a decoder turns
 * most damage into loud noise without reporting it. It allocates only to report damage.
 */
final class Packets {
    private final Struct root;
    private final Table runs;
    private final ByteBuffer data;
    private final CRC32 checksum = new CRC32();

    private int run = -1;
    private int readInRun;
    private int offset;
    private int runEnd;

    Packets(Struct root) {
        this.root = root;
        this.runs = root.table(RUNS, RUN_SIZE);
        this.data = root.bytes(DATA);
    }

    /** Makes the checks that are possible without reading the packets. */
    static void checkExtents(Struct root) {
        root.i32(LEAD_IN, "the lead-in", 0, MAX_LEAD_IN);
        root.bytes(VORBIS_IDENTIFICATION);
        root.bytes(VORBIS_SETUP);
        int runs = root.table(RUNS, RUN_SIZE).count();
        if (root.i32(FRAMES) > (long) runs * MAX_RUN_PACKETS * PacketDecoder.MAX_FRAMES) {
            throw root.damaged(runs + " runs of packets cannot hold " + root.i32(FRAMES) + " frames");
        }
    }

    /** The last run whose mark is at or before {@code frame}, or else the first. */
    int runBefore(int frame) {
        int low = 0;
        int high = runs.count() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (runs.i32(middle, RUN_MARK) <= frame) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Goes to the first packet of a run. */
    void enter(int wanted) {
        if (wanted >= runs.count()) {
            throw root.damaged("the packets end before the sound does");
        }
        run = wanted;
        readInRun = 0;
        offset = run == 0 ? 0 : runs.i32(run - 1, RUN_END);
        runEnd = runs.i32(run, RUN_END);
        if (offset < 0 || runEnd <= offset || runEnd > data.capacity()) {
            throw root.damaged("run " + run + " of the packets lies outside their " + data.capacity() + " bytes");
        }
        checksum.reset();
        checksum.update(data.limit(runEnd).position(offset));
        if ((int) checksum.getValue() != runs.i32(run, RUN_CHECKSUM)) {
            throw root.damaged("run " + run + " of the packets fails its checksum");
        }
    }

    /** The next packet, as the remaining bytes of a buffer that the next call reuses. It is never empty. */
    ByteBuffer next() {
        if (offset == runEnd) {
            enter(run + 1);
        }
        data.limit(runEnd).position(offset);
        int size = root.entry().kindVersion() == 1 ? readShortLength() : readLength();
        int start = data.position();
        if (size == 0 || size > data.remaining() || ++readInRun > MAX_RUN_PACKETS) {
            throw root.damaged("the packets of run " + run + " do not fit it");
        }
        offset = start + size;
        return data.limit(offset).position(start);
    }

    /** Gives 0 for a length that is cut off or too great. */
    private int readLength() {
        for (int size = 0; data.hasRemaining() && size <= MAX_PACKET_SIZE; ) {
            int part = data.get() & 0xFF;
            size += part;
            if (part < LENGTH_GOES_ON) {
                return size;
            }
        }
        return 0;
    }

    private int readShortLength() {
        return data.remaining() < Short.BYTES ? 0 : data.getChar();
    }

    /** Whether the packet just read is the first of its run. */
    boolean isAtMark() {
        return readInRun == 1;
    }

    /** The current run's mark. */
    int mark() {
        return runs.i32(run, RUN_MARK);
    }
}
