package dev.kiln.pack.internal.vorbis;

import static dev.kiln.pack.internal.vorbis.VorbisException.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decodes the audio packets of one Vorbis stream. After the headers it allocates nothing and throws nothing. */
public final class VorbisDecoder {
    private static final int MAX_CHANNELS = 32;

    /** Entries and their values, in all codebooks together. The reference encoder needs about a tenth of this. */
    private static final int CODEBOOK_BUDGET = 1 << 21;

    private static final int IDENTIFICATION = 1;
    private static final int SETUP = 5;

    private record Mode(InverseMdct transform, boolean isLong, Mapping mapping) {}

    private final Bits bits = new Bits();
    private final int channels;
    private final int rate;
    private final InverseMdct shortBlocks;
    private final InverseMdct longBlocks;
    private final Mode[] modes;

    private final Residue.Scratch scratch;
    private final float[][] spectra;
    private final float[][] curves;
    private final float[] block;

    /** The second half of each channel's previous block, not yet windowed. */
    private final float[][] tails;

    private int previousSize;

    /** @throws VorbisException if the headers, the buffers' remaining bytes, do not hold together */
    public VorbisDecoder(ByteBuffer identification, ByteBuffer setup) {
        startHeader(identification, IDENTIFICATION);
        require(bits.read(32) == 0, "is of an unknown version");
        channels = bits.read(8);
        rate = bits.read(32);
        require(channels >= 1 && channels <= MAX_CHANNELS, "has " + channels + " channels, not 1 to " + MAX_CHANNELS);
        for (int bitrate = 0; bitrate < 3; bitrate++) {
            bits.read(32);
        }
        int shortSize = 1 << bits.read(4);
        int longSize = 1 << bits.read(4);
        require(shortSize >= 64 && shortSize <= longSize && longSize <= 8192 && bits.flag(), "has bad block sizes");
        shortBlocks = new InverseMdct(shortSize);
        longBlocks = new InverseMdct(longSize);

        startHeader(setup, SETUP);
        modes = readModes(readMappings(readCodebooks()));

        scratch = new Residue.Scratch(channels, longSize / 2);
        spectra = new float[channels][longSize / 2];
        curves = new float[channels][longSize / 2];
        tails = new float[channels][longSize / 2];
        block = new float[longSize];
    }

    private void startHeader(ByteBuffer packet, int type) {
        boolean matches = bits.start(packet).read(8) == type;
        for (char letter : "vorbis".toCharArray()) {
            matches &= bits.read(8) == letter;
        }
        require(matches, "is missing");
    }

    private Codebook[] readCodebooks() {
        Codebook[] books = new Codebook[bits.read(8) + 1];
        for (int index = 0, budget = CODEBOOK_BUDGET; index < books.length; index++) {
            books[index] = new Codebook(bits, budget);
            budget -= books[index].size();
        }
        return books;
    }

    private Mapping[] readMappings(Codebook[] books) {
        for (int placeholders = bits.read(6); placeholders >= 0; placeholders--) {
            require(bits.read(16) == 0, "is damaged after its codebooks");
        }
        Floor[] floors = new Floor[bits.read(6) + 1];
        Arrays.setAll(floors, index -> new Floor(bits, books));
        Residue[] residues = new Residue[bits.read(6) + 1];
        Arrays.setAll(residues, index -> new Residue(bits, books));
        Mapping[] mappings = new Mapping[bits.read(6) + 1];
        Arrays.setAll(mappings, index -> new Mapping(bits, channels, floors, residues));
        return mappings;
    }

    private Mode[] readModes(Mapping[] mappings) {
        Mode[] all = new Mode[bits.read(6) + 1];
        for (int index = 0; index < all.length; index++) {
            boolean isLong = bits.flag();
            require(bits.read(32) == 0, "has an unknown window or transform");
            all[index] = new Mode(isLong ? longBlocks : shortBlocks, isLong, bits.choice(mappings));
        }
        require(bits.flag(), "is cut off");
        return all;
    }

    public int channels() {
        return channels;
    }

    public int rate() {
        return rate;
    }

    /** Forgets the previous packet, so that the next one gives no frames. */
    public void reset() {
        previousSize = 0;
    }

    /**
     * Decodes the packet in a buffer's remaining bytes into an array of at least 4,096 samples for each channel.
     *
     * @return the number of frames, which run from the middle of the previous block to the middle of this one; or -1 if
     *     this is no audio packet
     */
    public int decode(ByteBuffer packet, float[][] into) {
        Mode mode = readMode(packet);
        if (mode == null) {
            return -1;
        }
        int size = mode.transform.size;
        mode.mapping.decode(bits, spectra, curves, size / 2, scratch);
        for (int channel = 0; channel < channels; channel++) {
            mode.transform.inverse(spectra[channel], block);
            if (previousSize > 0) {
                overlap(tails[channel], size, into[channel]);
            }
            System.arraycopy(block, size / 2, tails[channel], 0, size / 2);
        }
        return advance(size);
    }

    /** Returns what {@link #decode} would, at almost no cost. Call {@link #reset} before decoding again. */
    public int measure(ByteBuffer packet) {
        Mode mode = readMode(packet);
        return mode == null ? -1 : advance(mode.transform.size);
    }

    private @Nullable Mode readMode(ByteBuffer packet) {
        boolean isHeader = bits.start(packet).flag();
        int index = bits.read(Bits.width(modes.length - 1));
        if (isHeader || index >= modes.length || bits.hasEnded()) {
            return null;
        }
        if (modes[index].isLong) {
            bits.read(2); // The sizes of the neighbouring blocks, which are known by the time that they matter.
        }
        return modes[index];
    }

    private int advance(int size) {
        int frames = previousSize > 0 ? (previousSize + size) / 4 : 0;
        previousSize = size;
        return frames;
    }

    /**
     * Crossfades from the previous block over half of the shorter block. Beyond that, only the longer block
     * contributes.
     */
    private void overlap(float[] tail, int size, float[] into) {
        float[] slope = (Math.min(previousSize, size) == shortBlocks.size ? shortBlocks : longBlocks).slope;
        int before = previousSize / 4 - slope.length / 2;
        int after = size / 4 - slope.length / 2;
        System.arraycopy(tail, 0, into, 0, before);
        for (int i = 0; i < slope.length; i++) {
            into[before + i] = tail[before + i] * slope[slope.length - 1 - i] + block[after + i] * slope[i];
        }
        System.arraycopy(block, after + slope.length, into, before + slope.length, after);
    }
}
