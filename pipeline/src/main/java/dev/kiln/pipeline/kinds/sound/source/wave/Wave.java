package dev.kiln.pipeline.kinds.sound.source.wave;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.mp3.Mp3;
import dev.kiln.pipeline.kinds.sound.source.wave.Chunks.Chunk;
import dev.kiln.pipeline.kinds.sound.source.wave.PlainSamples.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads WAV files: RIFF, big-endian RIFX, and RF64. The format chunk:
 *
 * <pre>
 *  0  u16  encoding          12  u16  bytes in a block     18  u16  extensible: bits that are used
 *  2  u16  channels          14  u16  bits in a sample     20  u32  extensible: channel mask
 *  4  u32  frames a second   16  u16  size of the rest     24  u32  extensible: encoding, which starts a GUID
 * </pre>
 */
public final class Wave {
    private static final int ENCODING = 0;
    private static final int CHANNELS = 2;
    private static final int RATE = 4;
    private static final int BLOCK_SIZE = 12;
    private static final int BITS = 14;
    private static final int PLAIN_SIZE = 16;
    private static final int EXTENSION = 18;
    private static final int CHANNEL_MASK = 20;
    private static final int TRUE_ENCODING = 24;
    private static final int EXTENSIBLE_SIZE = 40;

    private static final int PCM = 0x1;
    private static final int MICROSOFT_ADPCM = 0x2;
    private static final int FLOAT = 0x3;
    private static final int A_LAW = 0x6;
    private static final int MU_LAW = 0x7;
    private static final int IMA_ADPCM = 0x11;
    private static final int MP3 = 0x55;
    private static final int EXTENSIBLE = 0xFFFE;

    // The sampler chunk, up to the end of its first loop.
    private static final int LOOP_COUNT = 28;
    private static final int LOOP_TYPE = 40;
    private static final int LOOP_FIRST = 44;
    private static final int LOOP_LAST = 48;
    private static final int SAMPLER_SIZE = 52;

    private final AudioFile file;
    private final Chunks chunks;
    private final ByteBuffer format;
    private final Chunk samples;
    private final boolean extensible;
    private final int channels;

    private Wave(AudioFile file, Chunks chunks) {
        this.file = file;
        this.chunks = chunks;
        this.format = chunks.require("fmt ", PLAIN_SIZE);
        this.samples = chunks.require("data");
        this.extensible = format.getChar(ENCODING) == EXTENSIBLE && format.limit() >= EXTENSIBLE_SIZE;
        this.channels = AudioFile.checkedChannels(format.getChar(CHANNELS));
    }

    public static SourceAudio read(AudioFile file, long start) {
        if (!file.text(start + 8, 4).equals("WAVE")) {
            throw new BakeException("this is a RIFF file, but no WAV", AudioFile.CONVERT);
        }
        ByteOrder order = file.text(start, 4).equals("RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        return new Wave(file, new Chunks(file, start, order, "data")).recording();
    }

    private SourceAudio recording() {
        int encoding = format.getChar(ENCODING);
        if (extensible) {
            // Writers of big-endian files disagree on whether the GUID starts with a field of 16 bits or of 32.
            encoding = format.getChar(TRUE_ENCODING) | format.getChar(TRUE_ENCODING + 2);
        }
        if (encoding == MP3) {
            return Mp3.read(file, samples.start(), samples.start() + samples.size(), chunks.tags());
        }
        BlockCodec blocks = blocks(encoding);
        long frames = frames(blocks);
        int rate = format.getInt(RATE);
        return new SourceAudio(
                rate,
                Speaker.inWaveOrder(channels, extensible ? format.getInt(CHANNEL_MASK) : 0),
                frames,
                loop(rate),
                sink -> blocks.decode(file, samples, format.order(), sink.between(0, frames)));
    }

    private BlockCodec blocks(int encoding) {
        int bits = format.getChar(BITS);
        int blockSize = format.getChar(BLOCK_SIZE);
        int width = (bits + 7) / 8;
        // The block size shows whether samples are padded, but writers often get it wrong, so only this one case is
        // believed.
        width = width == 3 && blockSize == 4 * channels ? 4 : width;
        if (encoding == PCM && width >= 1 && width <= 8) {
            return new PlainSamples(integerType(width, extensible ? format.getChar(EXTENSION) : bits), width, channels);
        } else if (encoding == FLOAT && (bits == Float.SIZE || bits == Double.SIZE)) {
            return new PlainSamples(Type.FLOAT, width, channels);
        } else if (encoding == A_LAW || encoding == MU_LAW) {
            return new PlainSamples(encoding == A_LAW ? Type.A_LAW : Type.MU_LAW, 1, channels);
        } else if (encoding == IMA_ADPCM && bits == 4 && blockSize > 0) {
            return new ImaAdpcm.InWave(channels, blockSize);
        } else if (encoding == MICROSOFT_ADPCM && bits == 4 && blockSize > 0) {
            int extension = Math.min(format.limit(), extensible ? EXTENSIBLE_SIZE : EXTENSION);
            return MicrosoftAdpcm.of(
                    channels,
                    blockSize,
                    format.duplicate().position(extension).slice().order(format.order()));
        }
        throw new BakeException(
                String.format(
                        Locale.ROOT,
                        "this WAV has encoding 0x%04X with %d bits a sample, which Kiln does not read",
                        encoding,
                        bits),
                "export it as 16-bit or 24-bit PCM");
    }

    /**
     * The format puts 24 bits at the top of four bytes, but ALSA's tools put them at the bottom, so the samples are
     * inspected.
     */
    private Type integerType(int width, int usedBits) {
        if (width != 4 || usedBits != 24) {
            return width == 1 ? Type.UNSIGNED : Type.SIGNED;
        }
        boolean lowByteIsUsed = false;
        for (long done = 0; done + 4 <= samples.size(); done += 1 << 16) {
            ByteBuffer piece =
                    file.bytes(samples.start() + done, (int) Math.min(1 << 16, samples.size() - done), format.order());
            while (piece.remaining() >= 4) {
                int sample = piece.getInt();
                if (sample >> 24 != 0 && sample >> 23 != -1) {
                    return Type.SIGNED;
                }
                lowByteIsUsed |= (sample & 0xFF) != 0;
            }
        }
        return lowByteIsUsed ? Type.LOW_24 : Type.SIGNED;
    }

    /** ADPCM pads its last block, and the fact chunk says how much of it is sound. */
    private long frames(BlockCodec blocks) {
        long stored = blocks.frames(samples);
        ByteBuffer fact = blocks instanceof PlainSamples ? null : chunks.find("fact", 4);
        long stated = fact == null ? 0 : Integer.toUnsignedLong(fact.getInt(0));
        return stated > 0 && stated <= stored && stored - stated < blocks.frames(blocks.size()) ? stated : stored;
    }

    private @Nullable Loop loop(int rate) {
        ByteBuffer sampler = chunks.find("smpl", SAMPLER_SIZE);
        if (sampler == null || sampler.getInt(LOOP_COUNT) == 0 || sampler.getInt(LOOP_LAST) == 0) {
            return chunks.tags().loop(rate);
        }
        return new Loop(
                Integer.toUnsignedLong(sampler.getInt(LOOP_FIRST)),
                Integer.toUnsignedLong(sampler.getInt(LOOP_LAST)) + 1,
                sampler.getInt(LOOP_TYPE) == 0);
    }
}
