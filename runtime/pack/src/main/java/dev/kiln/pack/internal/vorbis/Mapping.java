package dev.kiln.pack.internal.vorbis;

import static dev.kiln.pack.internal.vorbis.VorbisException.require;

import java.util.Arrays;

/** Which floor and residue each channel uses, and how pairs of channels are coupled. Turns a packet into spectra. */
final class Mapping {
    private record Coupling(int magnitude, int angle) {}

    private record Submap(Floor floor, Residue residue) {}

    private final Coupling[] couplings;
    private final Submap[] submaps;
    private final Submap[] submapOfChannel;

    private final boolean[] audible;
    private final boolean[] coded;
    private final float[][] bundle;
    private final boolean[] codedInBundle;

    Mapping(Bits bits, int channels, Floor[] floors, Residue[] residues) {
        require(bits.read(16) == 0, "has a damaged mapping");
        submaps = new Submap[bits.flag() ? bits.read(4) + 1 : 1];
        couplings = new Coupling[bits.flag() ? bits.read(8) + 1 : 0];
        for (int step = 0; step < couplings.length; step++) {
            int magnitude = bits.read(Bits.width(channels - 1));
            int angle = bits.read(Bits.width(channels - 1));
            require(magnitude != angle && Math.max(magnitude, angle) < channels, "couples channels that it lacks");
            couplings[step] = new Coupling(magnitude, angle);
        }
        require(bits.read(2) == 0, "has a damaged mapping");
        int[] choices = new int[channels];
        Arrays.setAll(choices, channel -> submaps.length > 1 ? bits.read(4) : 0);
        for (int submap = 0; submap < submaps.length; submap++) {
            bits.read(8); // Reserved for transforms in time.
            submaps[submap] = new Submap(bits.choice(floors), bits.choice(residues));
        }
        submapOfChannel = new Submap[channels];
        Arrays.setAll(submapOfChannel, channel -> Bits.choice(submaps, choices[channel]));
        audible = new boolean[channels];
        coded = new boolean[channels];
        bundle = new float[channels][];
        codedInBundle = new boolean[channels];
    }

    /** Fills the first {@code size} values of each spectrum; {@code curves} is working memory of the same shape. */
    void decode(Bits bits, float[][] spectra, float[][] curves, int size, Residue.Scratch scratch) {
        for (int channel = 0; channel < spectra.length; channel++) {
            audible[channel] = submapOfChannel[channel].floor.decode(bits, curves[channel], size);
            coded[channel] = audible[channel];
            Arrays.fill(spectra[channel], 0, size, 0);
        }
        for (Coupling pair : couplings) {
            coded[pair.magnitude] |= coded[pair.angle];
            coded[pair.angle] = coded[pair.magnitude];
        }
        for (Submap submap : submaps) {
            int count = 0;
            for (int channel = 0; channel < spectra.length; channel++) {
                if (submapOfChannel[channel] == submap) {
                    bundle[count] = spectra[channel];
                    codedInBundle[count++] = coded[channel];
                }
            }
            submap.residue.decode(bits, bundle, codedInBundle, count, size, scratch);
        }
        for (int step = couplings.length - 1; step >= 0; step--) {
            uncouple(spectra[couplings[step].magnitude], spectra[couplings[step].angle], size);
        }
        for (int channel = 0; channel < spectra.length; channel++) {
            for (int line = 0; line < size; line++) {
                spectra[channel][line] *= audible[channel] ? curves[channel][line] : 0;
            }
        }
    }

    private static void uncouple(float[] magnitudes, float[] angles, int size) {
        for (int line = 0; line < size; line++) {
            float magnitude = magnitudes[line];
            float angle = angles[line];
            float towardsZero = magnitude > 0 ? -Math.abs(angle) : Math.abs(angle);
            magnitudes[line] = angle > 0 ? magnitude : magnitude + towardsZero;
            angles[line] = angle > 0 ? magnitude + towardsZero : magnitude;
        }
    }
}
