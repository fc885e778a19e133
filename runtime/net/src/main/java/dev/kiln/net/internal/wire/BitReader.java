package dev.kiln.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Reads what {@link BitWriter} wrote, and never past the end. */
public final class BitReader {
    private final byte[] bytes;
    private long position;
    private long end;

    public BitReader(byte[] bytes) {
        this.bytes = bytes;
        restart(bytes.length);
    }

    /** Goes back to the start, of an array that now holds this many bytes. */
    public void restart(int length) {
        position = 0;
        end = 8L * length;
    }

    public long read(int bits) throws MalformedException {
        require(bits);
        long value = 0;
        for (int done = 0; done < bits; ) {
            int used = (int) position & 7;
            int count = Math.min(8 - used, bits - done);
            value |= (long) (bytes[(int) (position >> 3)] >> used & (1 << count) - 1) << done;
            position += count;
            done += count;
        }
        return value;
    }

    public int readInt(int bits) throws MalformedException {
        return (int) read(bits);
    }

    /** Reads the number of a step. */
    public int step() throws MalformedException {
        int step = readInt(Integer.SIZE);
        if (step < 0 || step > Protocol.LAST_STEP) {
            throw new MalformedException("there is no step " + step);
        }
        return step;
    }

    public boolean flag() throws MalformedException {
        return read(1) != 0;
    }

    public byte[] bytes(int most) throws MalformedException {
        long length = read(Integer.SIZE);
        if (length > most) {
            throw new MalformedException(length + " bytes stand where at most " + most + " may");
        }
        position = position + 7 & ~7L;
        require(length * 8);
        int from = (int) (position >> 3);
        position += length * 8;
        return Arrays.copyOfRange(bytes, from, from + (int) length);
    }

    /** Reads text that is fit for a log or a screen: its control characters are replaced. */
    public String text(int mostBytes) throws MalformedException {
        char[] text = new String(bytes(mostBytes), UTF_8).toCharArray();
        for (int i = 0; i < text.length; i++) {
            if (Character.isISOControl(text[i])) {
                text[i] = '?';
            }
        }
        return new String(text);
    }

    private void require(long bits) throws MalformedException {
        if (bits > end - position) {
            throw new MalformedException("it ends too soon");
        }
    }
}
