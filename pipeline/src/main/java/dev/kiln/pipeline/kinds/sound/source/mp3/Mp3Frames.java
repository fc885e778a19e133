package dev.kiln.pipeline.kinds.sound.source.mp3;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Id3;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Walks the whole frames of an MP3 file, past tags and junk. As a stream, it gives those frames and nothing else. */
final class Mp3Frames extends InputStream {
    /**
     * Random bytes often look like a header, so this many consecutive frames are needed to resynchronise after junk.
     */
    private static final int RESYNC_FRAMES = 4;

    /** The Shine encoder leaves up to this many bytes of its last frame unwritten. They are read as zeros. */
    private static final int UNFLUSHED_BYTES = 3;

    /** More zeros than this in place of frames are the room that a download reserved and never filled. */
    private static final int LONGEST_PADDING = 4096;

    private static final int ID3V1_SIZE = 128;
    private static final int APE_HEADER_SIZE = 32;
    private static final int APE_SIZE = 12;
    private static final int APE_FLAGS = 20;
    private static final int APE_IS_HEADER = 1 << 29;

    private final AudioFile file;
    private final long end;
    private @Nullable Mp3Header header;
    private long frameStart;
    private long frameEnd;
    private long cursor;
    private long junk;
    private long lastFrameEnd;

    Mp3Frames(AudioFile file, long start, long end) {
        this.file = file;
        this.end = end;
        this.frameEnd = start;
        this.cursor = start;
    }

    /** Goes to the next frame, if there is one. */
    boolean advance() {
        long skipped = 0;
        for (long at = afterTags(frameEnd); at < end; at = afterTags(at + 1)) {
            Mp3Header found = Mp3Header.at(file, at, end);
            boolean follows = found != null && header != null && skipped == 0 && found.matches(header);
            if (found != null
                    && at + found.frameSize() <= end + UNFLUSHED_BYTES
                    && (follows || startsRun(at, found, skipped == 0))) {
                if (header != null && !found.matches(header)) {
                    throw new BakeException(
                            "the MP3's rate or channels change at byte " + at, "export it again as one stream");
                }
                junk += header == null ? 0 : skipped;
                header = found;
                frameStart = at;
                frameEnd = at + found.frameSize();
                lastFrameEnd = frameEnd;
                cursor = at;
                return true;
            }
            skipped++;
        }
        frameEnd = end;
        cursor = end;
        return false;
    }

    Mp3Header header() {
        return Objects.requireNonNull(header);
    }

    long frameStart() {
        return frameStart;
    }

    /** The bytes between frames so far that were neither frames nor tags. */
    long junk() {
        return junk;
    }

    /**
     * Whether the last whole frame is followed by a part of another, or only by a long run of zeros. A file that ends in
     * a tag has its end, whatever the encoder left before it.
     */
    boolean endsAbruptly() {
        if (lastFrameEnd >= end) {
            return false;
        } else if (file.u8(lastFrameEnd) == 0xFF) {
            return (end - lastFrameEnd < Mp3Header.SIZE || Mp3Header.at(file, lastFrameEnd, end) != null)
                    && !endsInTag();
        }
        return end - lastFrameEnd > LONGEST_PADDING
                && LongStream.range(lastFrameEnd, end).allMatch(at -> file.u8(at) == 0);
    }

    private boolean endsInTag() {
        return end >= ID3V1_SIZE
                && (file.text(end - ID3V1_SIZE, 3).equals("TAG")
                        || file.text(end - APE_HEADER_SIZE, 8).equals("APETAGEX"));
    }

    @Override
    public int read() {
        if (cursor >= frameEnd && !advance()) {
            return -1;
        }
        long at = cursor++;
        return at < end ? file.u8(at) : 0;
    }

    /** @param isExpected whether a frame is due here, so that a run which the file's end cuts short will do */
    private boolean startsRun(long start, Mp3Header first, boolean isExpected) {
        long at = start + first.frameSize();
        for (int count = 1; count < RESYNC_FRAMES; count++) {
            Mp3Header next = Mp3Header.at(file, at, end);
            if (next == null || !next.matches(first)) {
                return isExpected && afterTags(at) >= end;
            }
            at += next.frameSize();
        }
        return true;
    }

    /** Files that were joined have tags between their frames. */
    private long afterTags(long position) {
        long at = position;
        while (at < end && "TAI".indexOf(file.u8(at)) >= 0) {
            String head = file.text(at, 8);
            if (head.startsWith("TAG") && (at == frameEnd || at + ID3V1_SIZE == end)) {
                at += ID3V1_SIZE;
            } else if (head.equals("APETAGEX") && at + APE_HEADER_SIZE <= end) {
                ByteBuffer ape = file.bytes(at, APE_HEADER_SIZE, LITTLE_ENDIAN);
                boolean isHeader = (ape.getInt(APE_FLAGS) & APE_IS_HEADER) != 0;
                at += APE_HEADER_SIZE + (isHeader ? Integer.toUnsignedLong(ape.getInt(APE_SIZE)) : 0);
            } else if (head.matches("(?s)ID3[\2-\4]\0.*") && at + APE_HEADER_SIZE <= end) {
                at = Id3.read(file, at, new Tags());
            } else {
                break;
            }
        }
        return at;
    }
}
