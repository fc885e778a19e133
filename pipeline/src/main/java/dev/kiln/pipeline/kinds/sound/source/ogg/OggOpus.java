package dev.kiln.pipeline.kinds.sound.source.ogg;

import static dev.kiln.pack.internal.layout.SoundLayout.OPUS_RATE;

import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Opus in Ogg, as RFC 7845 has it. The first header:
 *
 * <pre>
 * 0  "OpusHead"     10  u16  delay                       18  u8  mapping family; unless it is 0:
 * 8  u8  version    12  u32  rate before encoding        19  u8  streams, 20  u8  how many of them are stereo
 * 9  u8  channels   16  i16  gain in 256ths of a dB      21  the decoded channel that each channel is
 * </pre>
 */
final class OggOpus implements OggCodec {
    static final String MAGIC = "OpusHead";

    private static final int CHANNELS = 9;
    private static final int DELAY = 10;
    private static final int GAIN = 16;
    private static final int FAMILY = 18;
    private static final int STREAMS = 19;
    private static final int STEREO_STREAMS = 20;
    private static final int MAPPING = 21;
    private static final int SURROUND = 1;

    private final List<Speaker> speakers;
    private final int delay;
    private final float gain;
    private final OpusDecoder decoder;

    OggOpus(OggPackets packets, Tags tags) {
        ByteBuffer head = packets.nextHeader();
        if (head.limit() <= FAMILY || head.get(FAMILY) != 0 && head.limit() < MAPPING + (head.get(CHANNELS) & 0xFF)) {
            throw AudioFile.damaged("its Opus header is cut off");
        }
        int channels = AudioFile.checkedChannels(head.get(CHANNELS) & 0xFF);
        int family = head.get(FAMILY);
        speakers = family == SURROUND ? Speaker.inVorbisOrder(channels) : Speaker.inWaveOrder(channels, 0);
        delay = head.getChar(DELAY);
        gain = (float) StrictMath.pow(10, head.getShort(GAIN) / 256.0 / 20);
        decoder = family == 0
                ? OpusDecoder.plain(channels)
                : new OpusDecoder(
                        head.get(STREAMS) & 0xFF,
                        head.get(STEREO_STREAMS) & 0xFF,
                        Arrays.copyOfRange(head.array(), MAPPING, MAPPING + channels));
        ByteBuffer comments = packets.nextHeader();
        tags.addComments(comments.position(Math.min(MAGIC.length(), comments.limit())));
    }

    @Override
    public int rate() {
        return OPUS_RATE;
    }

    @Override
    public List<Speaker> speakers() {
        return speakers;
    }

    @Override
    public int delay() {
        return delay;
    }

    @Override
    public int measure(ByteBuffer packet) {
        return decoder.measure(packet);
    }

    @Override
    public int decode(ByteBuffer packet, float[][] into) {
        int frames = decoder.decode(packet, into);
        for (float[] channel : into) {
            for (int i = 0; i < frames; i++) {
                channel[i] *= gain;
            }
        }
        return frames;
    }
}
