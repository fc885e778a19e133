package dev.kiln.pipeline.kinds.sound.source.mp3;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.Obuffer;

/** Runs JLayer over clean frames, and takes its samples as floats, before it would round and clip them. */
final class Mp3Decoder extends Obuffer {
    /** What JLayer multiplies its samples by. */
    private static final float FULL_SCALE = 32_700;

    private final Decoder decoder = new Decoder();
    private final float[][] channels;
    private final int[] filled;

    Mp3Decoder(Mp3Header header) {
        channels = new float[header.channels()][header.frames()];
        filled = new int[header.channels()];
        decoder.setOutputBuffer(this);
    }

    void decode(Mp3Frames frames, long count, Sink sink) {
        Bitstream stream = new Bitstream(frames);
        for (long index = 0; index < count; index++) {
            if (index == 0) {
                // JLayer builds its shared tables at its first frame, and does not guard them.
                synchronized (Mp3Decoder.class) {
                    decodeFrame(stream, index);
                }
            } else {
                decodeFrame(stream, index);
            }
            sink.accept(channels, 0, channels[0].length);
        }
    }

    /** The largest magnitude in the frame that was decoded last. */
    float lastPeak() {
        float peak = 0;
        for (float[] channel : channels) {
            for (float sample : channel) {
                peak = Math.max(peak, Math.abs(sample));
            }
        }
        return peak;
    }

    private void decodeFrame(Bitstream stream, long index) {
        try {
            Header header = stream.readFrame();
            if (header == null) {
                throw undecodable(index);
            }
            decoder.decodeFrame(header, stream);
            stream.closeFrame();
        } catch (BakeException e) {
            throw e;
        } catch (JavaLayerException | RuntimeException e) {
            // JLayer does not validate frames: damage shows as a bad index, a null or a division by zero.
            throw undecodable(index);
        }
    }

    private static BakeException undecodable(long index) {
        return AudioFile.damaged("MP3 frame " + index + " cannot be decoded");
    }

    @Override
    public void appendSamples(int channel, float[] samples) {
        for (float sample : samples) {
            channels[channel][filled[channel]++] = Float.isFinite(sample) ? sample / FULL_SCALE : 0;
        }
    }

    @Override
    public void append(int channel, short sample) {
        appendSamples(channel, new float[] {sample});
    }

    /** A frame whose data lies in frames that were cut off gives no samples, and stays silent. */
    @Override
    public void clear_buffer() {
        Arrays.fill(filled, 0);
        for (float[] channel : channels) {
            Arrays.fill(channel, 0);
        }
    }

    @Override
    public void write_buffer(int unused) {}

    @Override
    public void set_stop_flag() {}

    @Override
    public void close() {}
}
