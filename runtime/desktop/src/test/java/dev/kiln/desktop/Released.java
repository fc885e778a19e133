package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.desktop.audio.Mixers;
import dev.kiln.pack.Pack;
import dev.kiln.pack.sound.Sound;
import dev.kiln.testing.Waves;

/**
 * The packs that release 0.1.0 baked, which every later release must read and draw. They are never baked again, and
 * what the tests expect of them follows from their sources, which each test describes. Colours are 0xRRGGBBAA.
 */
final class Released {
    /** The colours of the hero's frames, and row by row those of the quarters of most pictures. */
    static final int[] COLORS = {0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF};

    private Released() {}

    static Pack pack(String name) {
        return Pack.open(Released.class.getResource("/releases/0.1.0/" + name));
    }

    /** Checks that each channel is a sine at a quarter of full scale, from the start and after a seek. */
    static void assertPlaysSines(Sound sound, int leftHertz, int rightHertz) {
        for (double start : new double[] {0, 0.6 * sound.duration()}) {
            try (Mixer mixer = Mixers.headless(MixerOptions.defaults())) {
                mixer.track(sound).seek(start).play();
                int length = (int) (48_000 * (sound.duration() - start)) - 1000;
                float[] mix = new float[2 * length];
                mixer.mix(mix, length);
                for (int channel = 0; channel < 2; channel++) {
                    int side = channel;
                    double turn = 2 * Math.PI * (side == 0 ? leftHertz : rightHertz);
                    float[] heard = Waves.signal(length - 1000, at -> mix[2 * (at + 1000) + side]);
                    float[] sine =
                            Waves.signal(length - 1000, at -> Math.sin(turn * (start + (at + 1000) / 48_000.0)) / 4);
                    assertThat(Waves.clarity(heard, sine))
                            .as("decibels from %s s on", start)
                            .isGreaterThan(25);
                }
            }
        }
    }

    /** A pixel of a picture of 8 by 8. */
    static int quarters(int x, int y) {
        return COLORS[y / 4 * 2 + x / 4];
    }
}
