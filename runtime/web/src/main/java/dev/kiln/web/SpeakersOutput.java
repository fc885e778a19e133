package dev.kiln.web;

import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.web.page.Speakers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.teavm.jso.typedarrays.Float32Array;

/** Mixes a block whenever the page asks for one, on the game's thread, between frames. */
final class SpeakersOutput implements AudioOutput {
    private final Speakers speakers;

    SpeakersOutput(Speakers speakers) {
        this.speakers = speakers;
    }

    @Override
    public void start(Mixer mixer) throws IOException {
        int frames = speakers.getBlockFrames();
        float[] samples = new float[2 * frames];
        // The samples are copied to direct memory, which is all that a script can read.
        FloatBuffer shared = ByteBuffer.allocateDirect(samples.length * Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        try {
            speakers.open(mixer.options().rate(), () -> {
                mixer.mix(samples, frames);
                shared.clear();
                return Float32Array.fromJavaBuffer(shared.put(samples));
            });
        } catch (RuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Always false, because a browser moves to another device by itself. */
    @Override
    public boolean isUnplugged() {
        return false;
    }

    @Override
    public void close() {
        speakers.close();
    }
}
