package dev.kiln.pipeline.kinds.sound.source.wave;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.wave.Chunks.Chunk;
import dev.kiln.pipeline.kinds.sound.source.wave.PlainSamples.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads AIFF and AIFF-C files. The common chunk:
 *
 * <pre>
 * 0  u16  channels    6  u16  bits in a sample                    18  4 letters  AIFF-C: the encoding
 * 2  u32  frames      8  f80  frames a second: u16 exponent, u64 mantissa
 * </pre>
 */
public final class Aiff {
    private static final int CHANNELS = 0;
    private static final int FRAMES = 2;
    private static final int BITS = 6;
    private static final int RATE_EXPONENT = 8;
    private static final int RATE_MANTISSA = 10;
    private static final int ENCODING = 18;

    /** An offset to the first sample, and a block size that means nothing to a reader. */
    private static final int SOUND_HEADER_SIZE = 8;

    // The instrument chunk's sustain loop.
    private static final int LOOP_MODE = 8;
    private static final int TO_AND_FRO = 2;
    private static final int LOOP_START_MARKER = 10;
    private static final int LOOP_END_MARKER = 12;
    private static final int INSTRUMENT_SIZE = 14;

    // A marker: an id, a frame, and a counted name that is padded to an even size.
    private static final int MARKER_FRAME = 2;
    private static final int MARKER_NAME = 6;

    private Aiff() {}

    public static SourceAudio read(AudioFile file, long start) {
        String form = file.text(start + 8, 4);
        if (!form.equals("AIFF") && !form.equals("AIFC")) {
            throw new BakeException("this is an IFF file, but no AIFF", AudioFile.CONVERT);
        }
        Chunks chunks = new Chunks(file, start, BIG_ENDIAN, "SSND");
        ByteBuffer common = chunks.require("COMM", ENCODING);
        String encoding = form.equals("AIFC") && common.limit() >= ENCODING + 4
                ? file.text(chunks.require("COMM").start() + ENCODING, 4).toLowerCase(Locale.ROOT)
                : "none";
        int channels = AudioFile.checkedChannels(common.getChar(CHANNELS));
        BlockCodec blocks = blocks(encoding, (common.getChar(BITS) + 7) / 8, channels);
        ByteOrder order = encoding.equals("sowt") ? LITTLE_ENDIAN : BIG_ENDIAN;

        long skipped = SOUND_HEADER_SIZE
                + Integer.toUnsignedLong(
                        chunks.require("SSND", SOUND_HEADER_SIZE).getInt(0));
        Chunk sound = chunks.require("SSND");
        Chunk samples = new Chunk(sound.start() + skipped, Math.max(0, sound.size() - skipped));
        long stated = blocks instanceof PlainSamples ? Integer.toUnsignedLong(common.getInt(FRAMES)) : 0;
        long frames = stated > 0 ? Math.min(stated, blocks.frames(samples)) : blocks.frames(samples);

        double mantissa = common.getLong(RATE_MANTISSA) >>> 1;
        int rate = (int) Math.rint(Math.scalb(mantissa, common.getChar(RATE_EXPONENT) - 16383 - 62));
        Loop loop = sustainLoop(chunks);
        return new SourceAudio(
                rate,
                Speaker.inWaveOrder(channels, 0),
                frames,
                loop != null ? loop : chunks.tags().loop(rate),
                sink -> blocks.decode(file, samples, order, sink.between(0, frames)));
    }

    private static BlockCodec blocks(String encoding, int width, int channels) {
        return switch (encoding) {
            case "none", "twos", "sowt", "in24", "in32" -> {
                if (width < 1 || width > 8) {
                    throw AudioFile.damaged("its samples are said to have " + width + " bytes");
                }
                yield new PlainSamples(Type.SIGNED, width, channels);
            }
            case "raw " -> new PlainSamples(Type.UNSIGNED, 1, channels);
            case "fl32" -> new PlainSamples(Type.FLOAT, Float.BYTES, channels);
            case "fl64" -> new PlainSamples(Type.FLOAT, Double.BYTES, channels);
            case "alaw" -> new PlainSamples(Type.A_LAW, 1, channels);
            case "ulaw" -> new PlainSamples(Type.MU_LAW, 1, channels);
            case "ima4" -> new ImaAdpcm.InAiff(channels);
            default ->
                throw new BakeException(
                        "this AIFF-C has encoding '" + encoding.replaceAll("[^ -~]", "?")
                                + "', which Kiln does not read",
                        "export it as 16-bit or 24-bit PCM");
        };
    }

    private static @Nullable Loop sustainLoop(Chunks chunks) {
        ByteBuffer instrument = chunks.find("INST", INSTRUMENT_SIZE);
        ByteBuffer markers = chunks.find("MARK", Short.BYTES);
        if (instrument == null || markers == null || instrument.getShort(LOOP_MODE) == 0) {
            return null;
        }
        long start = marker(markers, instrument.getShort(LOOP_START_MARKER));
        long end = marker(markers, instrument.getShort(LOOP_END_MARKER));
        return start >= 0 && end > start ? new Loop(start, end, instrument.getShort(LOOP_MODE) != TO_AND_FRO) : null;
    }

    private static long marker(ByteBuffer markers, int id) {
        for (int at = Short.BYTES; at + MARKER_NAME < markers.limit(); ) {
            if (markers.getShort(at) == id) {
                return Integer.toUnsignedLong(markers.getInt(at + MARKER_FRAME));
            }
            at += MARKER_NAME + ((markers.get(at + MARKER_NAME) & 0xFF) + 2 & ~1);
        }
        return -1;
    }
}
