package dev.kiln.pack.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;

import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.vorbis.VorbisDecoder;
import dev.kiln.pack.internal.vorbis.VorbisException;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * Decodes an Opus or Vorbis {@link Sound} from any frame on. One thread uses it at a time. Once made it allocates
 * nothing, but for the {@link PackException} that damaged packets give.
 */
public final class SoundStream {
    /** Opus needs 80 ms to settle after a jump; twice that brings it far below its own coding noise. */
    private static final int OPUS_WARM_UP = OPUS_RATE * 160 / 1000;

    private final Sound sound;
    private final Packets packets;
    private final PacketDecoder decoder;
    private final int leadIn;
    private final int warmUp;
    private final int readable;
    private final float[][] decoded;

    // These count decoded frames, lead-in included. The last packet's frames lie from decodedStart to decodedEnd.
    private int decodedStart;
    private int decodedEnd = -1;

    /** @param opus asked for a decoder only if the sound is Opus */
    public SoundStream(Sound sound, PacketDecoder.Opus opus) {
        boolean isOpus = sound.format() == Sound.Format.OPUS;
        this.sound = sound;
        this.decoder = switch (sound.format()) {
            case OPUS -> opus.create(sound.channels());
            case VORBIS -> vorbis(sound);
            case PCM16 -> throw new IllegalArgumentException(sound.name() + " is PCM; read its samples()");
        };
        this.packets = new Packets(sound.root());
        this.leadIn = sound.root().i32(LEAD_IN);
        this.warmUp = isOpus ? OPUS_WARM_UP : 0;
        this.readable = sound.frames() + (isOpus ? SEAM_FRAMES : 0);
        this.decoded = new float[sound.channels()][PacketDecoder.MAX_FRAMES];
    }

    private static PacketDecoder vorbis(Sound sound) {
        Struct root = sound.root();
        VorbisDecoder vorbis;
        try {
            vorbis = new VorbisDecoder(root.bytes(VORBIS_IDENTIFICATION), root.bytes(VORBIS_SETUP));
        } catch (VorbisException e) {
            throw root.damaged(e.problem());
        }
        if (vorbis.channels() != sound.channels()) {
            throw root.damaged("the Vorbis header has " + vorbis.channels() + " channels, not " + sound.channels());
        }
        return new PacketDecoder() {
            @Override
            public int decode(ByteBuffer packet, float[][] channels) {
                return vorbis.decode(packet, channels);
            }

            @Override
            public void reset() {
                vorbis.reset();
            }
        };
    }

    /**
     * How many frames can be read. For Opus this is a little more than the sound's length: what follows the end is what
     * a loop would play there, so that a player can fade across the seam.
     */
    public int readableFrames() {
        return readable;
    }

    /**
     * Decodes {@code count} frames into one array for each channel, from {@code offset} on. Going on where the last
     * call stopped is cheapest; anything else is a seek, which decodes up to about half a second.
     */
    public void read(int firstFrame, int count, float[][] channels, int offset) {
        Objects.checkFromIndexSize(firstFrame, count, readable);
        int start = leadIn + firstFrame;
        if (start < decodedStart || start > decodedEnd) {
            jumpBefore(start);
        }
        for (int done = 0; done < count; ) {
            while (start + done >= decodedEnd) {
                decodeNext();
            }
            int piece = Math.min(count - done, decodedEnd - start - done);
            for (int channel = 0; channel < decoded.length; channel++) {
                System.arraycopy(
                        decoded[channel], start + done - decodedStart, channels[channel], offset + done, piece);
            }
            done += piece;
        }
    }

    private void jumpBefore(int frame) {
        packets.enter(packets.runBefore(frame - warmUp));
        decoder.reset();
        // After a reset, the first packet gives no frames in Vorbis. In Opus its frames are right only at the start of
        // the stream.
        int frames = decoder.decode(packets.next(), decoded);
        decodedEnd = packets.mark();
        decodedStart = decodedEnd - frames;
        if (frames < 0 || decodedEnd < frames || decodedStart > frame) {
            throw damagedPacket();
        }
    }

    private void decodeNext() {
        int frames = decoder.decode(packets.next(), decoded);
        if (frames <= 0 || packets.isAtMark() && packets.mark() != decodedEnd + frames) {
            throw damagedPacket();
        }
        decodedStart = decodedEnd;
        decodedEnd += frames;
    }

    private PackException damagedPacket() {
        int frame = Math.max(0, decodedEnd - leadIn);
        decodedEnd = -1;
        return sound.root().damaged("the packet near frame " + frame + " cannot be decoded");
    }
}
