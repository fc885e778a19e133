package dev.kiln.pipeline.kinds.sound.source.wave;

import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A WAV or AIFF encoding whose blocks have a fixed size and decode independently. The last block may be short. */
interface BlockCodec {
    int channels();

    /** The bytes in a block. */
    int size();

    /** The frames that the first {@code bytes} of a block hold. */
    int frames(int bytes);

    /** Decodes the first {@code frames} frames of {@code block}. */
    void decode(ByteBuffer block, int frames, float[][] into);

    default long frames(Chunks.Chunk samples) {
        return samples.size() / size() * frames(size()) + frames((int) (samples.size() % size()));
    }

    default void decode(AudioFile file, Chunks.Chunk samples, ByteOrder order, Sink sink) {
        float[][] channels = new float[channels()][frames((int) Math.min(size(), samples.size()))];
        for (long done = 0; done < samples.size(); done += size()) {
            int bytes = (int) Math.min(size(), samples.size() - done);
            if (frames(bytes) > 0) {
                decode(file.bytes(samples.start() + done, bytes, order), frames(bytes), channels);
                sink.accept(channels, 0, frames(bytes));
            }
        }
    }
}
