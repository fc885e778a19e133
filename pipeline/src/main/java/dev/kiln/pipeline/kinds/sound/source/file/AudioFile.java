package dev.kiln.pipeline.kinds.sound.source.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads a source file at any position through a small buffer. A read past the end is reported as a truncated file. */
public final class AudioFile {
    /** The remedy for a file in a format that Kiln does not read. */
    public static final String CONVERT = "export it as WAV, FLAC, Ogg or MP3, or set kind = \"raw\" for it";

    static final int MAX_CHANNELS = 32;

    /** The limit for float samples. It is far above any real level, and far below where arithmetic overflows. */
    private static final float MAX_FLOAT = 1e9f;

    private static final int WINDOW = 1 << 17;

    private final SourceFile source;
    private final long size;
    private final byte[] window;
    private long windowStart;
    private int windowSize;

    public AudioFile(SourceFile source) {
        this.source = source;
        this.size = source.size();
        this.window = new byte[(int) Math.min(size, WINDOW)];
    }

    public static BakeException damaged(String problem) {
        return new BakeException("the file is damaged: " + problem, "restore it, or export it again");
    }

    /**
     * Makes the error for a file that disagrees with its own header. Only a listener could tell which of them is right.
     */
    public static BakeException incomplete(String problem) {
        return new BakeException(problem, "restore it or, if it sounds whole, export it again from an editor");
    }

    public static int checkedChannels(int channels) {
        if (channels < 1 || channels > MAX_CHANNELS) {
            throw new BakeException("the file has " + channels + " channels", "export it with 1 to " + MAX_CHANNELS);
        }
        return channels;
    }

    public static float checkedSample(float sample) {
        if (Math.abs(sample) < MAX_FLOAT) {
            return sample;
        }
        throw damaged("it has a sample of " + (Float.isNaN(sample) ? "NaN" : "no sensible size"));
    }

    public long size() {
        return size;
    }

    public int u8(long position) {
        if (position < windowStart || position >= windowStart + windowSize) {
            moveWindow(position);
        }
        return window[(int) (position - windowStart)] & 0xFF;
    }

    /** A copy of {@code count} bytes. */
    public ByteBuffer bytes(long position, int count, ByteOrder order) {
        if (count > size - position) {
            throw cutOff();
        }
        byte[] bytes = new byte[count];
        for (int done = 0; done < count; ) {
            u8(position + done);
            int at = (int) (position + done - windowStart);
            int piece = Math.min(count - done, windowSize - at);
            System.arraycopy(window, at, bytes, done, piece);
            done += piece;
        }
        return ByteBuffer.wrap(bytes).order(order);
    }

    /** Up to {@code count} bytes as characters; fewer at the end of the file. */
    public String text(long position, int count) {
        int available = (int) Math.min(count, size - position);
        return available <= 0
                ? ""
                : new String(bytes(position, available, ByteOrder.BIG_ENDIAN).array(), ISO_8859_1);
    }

    private void moveWindow(long position) {
        if (position < 0 || position >= size) {
            throw cutOff();
        }
        windowStart = position;
        windowSize = source.read(position, ByteBuffer.wrap(window));
        if (windowSize <= 0) {
            throw cutOff();
        }
    }

    private BakeException cutOff() {
        return damaged("it is cut off after " + size + " bytes");
    }
}
