package dev.kiln.pack.internal.vorbis;

import static dev.kiln.pack.internal.vorbis.VorbisException.require;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fine structure of a spectrum: partitions of vectors, refined in up to eight passes. */
final class Residue {
    private static final int PASSES = 8;
    private static final int STRIDED = 0;
    private static final int INTERLEAVED = 2;

    /** Working memory for all residues of a stream. */
    static final class Scratch {
        private final byte[] classes;
        private final float[][] interleaved;

        Scratch(int channels, int largestSize) {
            classes = new byte[channels * largestSize];
            interleaved = new float[1][channels * largestSize];
        }
    }

    private final int type;
    private final int begin;
    private final int end;
    private final int partitionSize;
    private final int classCount;
    private final Codebook classBook;

    /** By class, then by pass. */
    private final @Nullable Codebook[] books;

    Residue(Bits bits, Codebook[] all) {
        type = bits.read(16);
        begin = bits.read(24);
        end = bits.read(24);
        partitionSize = bits.read(24) + 1;
        classCount = bits.read(6) + 1;
        classBook = bits.choice(all);
        require(type <= INTERLEAVED && classBook.dimensions > 0, "has a damaged residue");
        int[] passes = new int[classCount];
        Arrays.setAll(passes, index -> bits.read(3) | (bits.flag() ? bits.read(5) << 3 : 0));
        books = new Codebook[classCount * PASSES];
        for (int index = 0; index < books.length; index++) {
            if ((passes[index / PASSES] >> index % PASSES & 1) != 0) {
                books[index] = bits.choice(all).requireVectors();
            }
        }
    }

    /** Fills the first {@code size} values of those spectra, all zero so far, that are {@code coded}. */
    void decode(Bits bits, float[][] spectra, boolean[] coded, int count, int size, Scratch scratch) {
        if (type != INTERLEAVED) {
            decodePasses(bits, spectra, coded, count, size, scratch.classes);
            return;
        }
        for (int channel = 0; channel < count; channel++) {
            coded[0] |= coded[channel];
        }
        float[] all = scratch.interleaved[0];
        Arrays.fill(all, 0, count * size, 0);
        decodePasses(bits, scratch.interleaved, coded, Math.min(count, 1), count * size, scratch.classes);
        for (int channel = 0; channel < count; channel++) {
            for (int line = 0; line < size; line++) {
                spectra[channel][line] = all[line * count + channel];
            }
        }
    }

    /** A packet may end anywhere in here; what is not reached stays as it is. */
    private void decodePasses(Bits bits, float[][] spectra, boolean[] coded, int count, int size, byte[] classes) {
        int partitions = (Math.min(end, size) - begin) / partitionSize;
        for (int pass = 0; pass < PASSES; pass++) {
            for (int partition = 0; partition < partitions; partition++) {
                for (int channel = 0;
                        pass == 0 && partition % classBook.dimensions == 0 && channel < count;
                        channel++) {
                    int first = channel * partitions;
                    if (coded[channel] && !readClasses(bits, classes, first + partition, first + partitions)) {
                        return;
                    }
                }
                for (int channel = 0; channel < count; channel++) {
                    Codebook book =
                            coded[channel] ? books[classes[channel * partitions + partition] * PASSES + pass] : null;
                    if (book != null && !add(bits, book, spectra[channel], begin + partition * partitionSize)) {
                        return;
                    }
                }
            }
        }
    }

    /** One code holds the classes of several partitions, as digits. */
    private boolean readClasses(Bits bits, byte[] classes, int first, int limit) {
        int digits = classBook.decode(bits);
        if (digits == Codebook.END) {
            return false;
        }
        for (int at = first + classBook.dimensions - 1; at >= first; at--) {
            if (at < limit) {
                classes[at] = (byte) (digits % classCount);
            }
            digits /= classCount;
        }
        return true;
    }

    private boolean add(Bits bits, Codebook book, float[] spectrum, int start) {
        int dimensions = book.dimensions;
        int vectors = partitionSize / dimensions;
        int valueStride = type == STRIDED ? vectors : 1;
        int vectorStride = type == STRIDED ? 1 : dimensions;
        for (int vector = 0; vector < vectors; vector++) {
            int entry = book.decode(bits);
            if (entry == Codebook.END) {
                return false;
            }
            for (int value = 0; value < dimensions; value++) {
                spectrum[start + vector * vectorStride + value * valueStride] +=
                        book.vectors[entry * dimensions + value];
            }
        }
        return true;
    }
}
