package dev.kiln.pipeline.kinds.sound.source.flac;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Crc;

/** Reads FLAC frames from the highest bit of each byte down, and keeps their checksum as it goes. */
final class FlacBits {
    private static final Crc CRC16 = new Crc(0x8005 << 16);

    private final AudioFile file;
    private long position;
    private long window;
    private int buffered;
    private int remainder;

    FlacBits(AudioFile file, long position) {
        this.file = file;
        this.position = position;
    }

    long position() {
        return position;
    }

    /** Whether nothing follows but the tags that taggers append. */
    boolean hasEnded() {
        return position >= file.size()
                || file.u8(position) != 0xFF && file.text(position, 8).matches("(?s)(TAG|ID3|APETAGEX).*");
    }

    /** Up to 32 bits, as they are. */
    int unsigned(int count) {
        return (int) (signed(count) & (1L << count) - 1);
    }

    /** Up to 33 bits, in two's complement. */
    long signed(int count) {
        while (buffered < count) {
            refill();
        }
        buffered -= count;
        return count == 0 ? 0 : window << Long.SIZE - buffered - count >> Long.SIZE - count;
    }

    /** The number of zeros before the next one. */
    long unary() {
        long zeros = 0;
        while ((window & (1L << buffered) - 1) == 0) {
            zeros += buffered;
            buffered = 0;
            refill();
        }
        int leading = Long.numberOfLeadingZeros(window << Long.SIZE - buffered);
        buffered -= leading + 1;
        return zeros + leading;
    }

    /** Reads the padding and the checksum that end a frame, and says whether the frame is intact. */
    boolean endFrame() {
        buffered = 0;
        unsigned(16);
        return remainder == 0;
    }

    private void refill() {
        int next = file.u8(position++);
        remainder = CRC16.update(remainder, next);
        window = window << Byte.SIZE | next;
        buffered += Byte.SIZE;
    }
}
