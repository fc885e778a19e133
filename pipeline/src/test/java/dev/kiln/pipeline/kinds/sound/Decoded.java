package dev.kiln.pipeline.kinds.sound;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;

/** Reads baked sounds whole. */
final class Decoded {
    /** One step of a 16-bit sample. */
    static final double STEP = 1.0 / 32768;

    static final String[] EXACT = {"sound.format=pcm16", "sound.rate=keep"};

    private Decoded() {}

    static float[][] samples(Sound sound) {
        float[][] channels = new float[sound.channels()][sound.frames()];
        if (sound.format() == Sound.Format.PCM16) {
            var pcm = sound.samples();
            for (int i = 0; pcm.hasRemaining(); i++) {
                channels[i % channels.length][i / channels.length] = pcm.get() / 32768f;
            }
        } else {
            new SoundStream(sound, OpusDecoder::plain).read(0, sound.frames(), channels, 0);
        }
        return channels;
    }
}
