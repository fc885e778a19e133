package dev.kiln.pipeline.kinds.sound.source.mp3;

import static java.nio.ByteOrder.BIG_ENDIAN;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads MP3 files: finds their frames, and how much of what those decode to is the encoder's delay and padding. */
public final class Mp3 {
    /** The frames by which a decoder lags. LAME's tag leaves them out of its delay and counts them in its padding. */
    private static final int DECODER_DELAY = 529;

    /** After "Xing" or "Info" come flags, then a field of each of these sizes whose flag is set, then LAME's tag. */
    private static final int[] XING_FIELD_SIZES = {4, 4, 100, 4};

    private static final int XING_FLAGS = 4;
    private static final int XING_FIELDS = 8;
    private static final int VBRI_OFFSET = 36;
    private static final int VBRI_FRAMES = 14;

    /** A sound that has fallen to this level, 50 dB below full scale, has ended. */
    private static final float SILENCE = 0.003f;

    /** Where LAME's tag has 12 bits of delay and 12 of padding. */
    private static final int LAME_GAPS = 21;

    private static final Pattern ITUNES_GAPS =
            Pattern.compile("\\p{XDigit}{8} (\\p{XDigit}{8}) \\p{XDigit}{8} 0(\\p{XDigit}{15}).*");

    /** The decoded frames that come before and after the sound. */
    private record Gaps(long before, long after) {}

    private Mp3() {}

    public static SourceAudio read(AudioFile file, long start, Tags tags) {
        return read(file, start, file.size(), tags, false);
    }

    /** Reads the frames in a chunk of another file. */
    public static SourceAudio read(AudioFile file, long start, long end, Tags tags) {
        return read(file, start, end, tags, true);
    }

    private static SourceAudio read(AudioFile file, long start, long end, Tags tags, boolean isContained) {
        Mp3Frames walk = new Mp3Frames(file, start, end);
        if (!walk.advance()) {
            throw new BakeException("this is no WAV, AIFF, FLAC, Ogg or MP3 file", AudioFile.CONVERT);
        }
        Mp3Header header = walk.header();
        long first = walk.frameStart();
        long count = 1;
        while (walk.advance()) {
            count++;
        }
        long stated = statedFrames(file, first, header);
        checkWhole(stated, count - 1, walk.junk());
        // A recording of a stream starts and stops at any byte, and a container has stated its own length.
        boolean isRecording = first > start || header.reachesBack(file, first);
        boolean mayBeCut = stated == 0 && !isContained && !isRecording && walk.endsAbruptly();
        long blocks = count;
        Gaps gaps = gaps(file, first, header, blocks, tags);
        long frames = Math.max(0, blocks * header.frames() - gaps.before - gaps.after);
        return new SourceAudio(
                header.rate(), Speaker.inWaveOrder(header.channels(), 0), frames, tags.loop(header.rate()), sink -> {
                    Mp3Decoder decoder = new Mp3Decoder(header);
                    decoder.decode(
                            new Mp3Frames(file, start, end), blocks, sink.between(gaps.before, gaps.before + frames));
                    // Some encoders leave their last frame unfinished too, but only after the sound has ended.
                    if (mayBeCut && decoder.lastPeak() > SILENCE) {
                        throw AudioFile.incomplete("the file is cut off: it stops in the middle of its sound, after "
                                + blocks + " whole MP3 frames");
                    }
                });
    }

    /** The count of frames in the first frame's Xing, Info or VBRI tag, or 0. */
    private static long statedFrames(AudioFile file, long first, Mp3Header header) {
        long xing = first + header.tagOffset();
        if (isXing(file, xing)) {
            ByteBuffer fields = file.bytes(xing, XING_FIELDS + Integer.BYTES, BIG_ENDIAN);
            return (fields.getInt(XING_FLAGS) & 1) != 0 ? Integer.toUnsignedLong(fields.getInt(XING_FIELDS)) : 0;
        }
        return isVbri(file, first)
                ? Integer.toUnsignedLong(file.bytes(first + VBRI_OFFSET + VBRI_FRAMES, Integer.BYTES, BIG_ENDIAN)
                        .getInt())
                : 0;
    }

    /**
     * Refuses junk between frames as a sign of lost frames, unless the stream's own count shows that none is missing.
     */
    private static void checkWhole(long stated, long blocks, long junk) {
        if (junk > 0 && (stated == 0 || stated > blocks)) {
            throw AudioFile.incomplete("the file is damaged: " + junk + " bytes between its MP3 frames are no sound");
        } else if (stated > blocks + 1) { // Some encoders count the describing frame itself.
            throw AudioFile.incomplete("the file is cut off: it states " + stated + " MP3 frames and has " + blocks);
        }
    }

    private static boolean isXing(AudioFile file, long at) {
        return file.text(at, 4).matches("Xing|Info");
    }

    private static boolean isVbri(AudioFile file, long first) {
        return file.text(first + VBRI_OFFSET, 4).equals("VBRI");
    }

    private static Gaps gaps(AudioFile file, long first, Mp3Header header, long blocks, Tags tags) {
        boolean isXing = isXing(file, first + header.tagOffset());
        // A Xing or VBRI frame decodes to silence that is not a part of the sound.
        int silent = isXing || isVbri(file, first) ? header.frames() : 0;
        Gaps gaps = new Gaps(silent, 0);
        if (isXing) {
            gaps = lameGaps(file, first + header.tagOffset(), gaps);
        }
        Matcher itunes = ITUNES_GAPS.matcher(tags.get("ITUNSMPB"));
        if (gaps.before == silent && itunes.matches()) {
            long before = silent + Long.parseLong(itunes.group(1), 16) + DECODER_DELAY;
            long length = Long.parseLong(itunes.group(2), 16);
            return new Gaps(before, length == 0 ? 0 : Math.max(0, blocks * header.frames() - before - length));
        }
        return gaps;
    }

    private static Gaps lameGaps(AudioFile file, long xing, Gaps otherwise) {
        int flags = file.bytes(xing + XING_FLAGS, Integer.BYTES, BIG_ENDIAN).getInt();
        long lame = xing + XING_FIELDS;
        for (int field = 0; field < XING_FIELD_SIZES.length; field++) {
            lame += (flags >> field & 1) * XING_FIELD_SIZES[field];
        }
        if (!file.text(lame, 4).matches("LAME|Lav[cf]|L3\\.9|GOGO")) {
            return otherwise;
        }
        int packed = file.bytes(lame + LAME_GAPS, Integer.BYTES, BIG_ENDIAN).getInt();
        int padding = packed >> 8 & 0xFFF;
        return new Gaps(otherwise.before + (packed >>> 20) + DECODER_DELAY, Math.max(0, padding - DECODER_DELAY));
    }
}
