package dev.kiln.pipeline.kinds.sound.source.ogg;

import dev.kiln.pack.internal.vorbis.VorbisDecoder;
import dev.kiln.pack.internal.vorbis.VorbisException;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import java.nio.ByteBuffer;
import java.util.List;

/** Vorbis in Ogg: three headers, of which the second has the comments. */
final class OggVorbis implements OggCodec {
    static final String MAGIC = "\1vorbis";

    final ByteBuffer identification;
    final ByteBuffer setup;
    private final VorbisDecoder decoder;

    OggVorbis(OggPackets packets, Tags tags) {
        identification = packets.nextHeader();
        ByteBuffer comments = packets.nextHeader();
        tags.addComments(comments.position(Math.min(MAGIC.length(), comments.limit())));
        setup = packets.nextHeader();
        try {
            decoder = new VorbisDecoder(identification, setup);
        } catch (VorbisException e) {
            throw new BakeException(e.problem(), "export the file again");
        }
    }

    @Override
    public int rate() {
        return decoder.rate();
    }

    @Override
    public List<Speaker> speakers() {
        return Speaker.inVorbisOrder(decoder.channels());
    }

    @Override
    public int delay() {
        return 0;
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
                AudioFile.checkedSample(channel[i]);
            }
        }
        return frames;
    }
}
