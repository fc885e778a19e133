package dev.kiln.pipeline.kinds.sound.source.ogg;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The packets of one logical stream, among whatever other streams share its Ogg file. */
final class OggPackets {
    /** Comments may hold cover art. */
    private static final int MAX_PACKET_SIZE = 64 << 20;

    private static final int FULL_SEGMENT = 255;

    private final AudioFile file;
    private final ByteArrayOutputStream packet = new ByteArrayOutputStream();
    private OggPage page;
    private int segment;
    private int offset;
    private long end;

    OggPackets(AudioFile file, OggPage first) {
        this.file = file;
        this.page = first;
        this.offset = first.bodyOffset();
        this.end = first.end();
    }

    /** The next packet, or null at the end of the stream. */
    @Nullable
    ByteBuffer next() {
        packet.reset();
        while (segment < page.segments() || nextPage()) {
            if (segment == page.segments()) {
                continue;
            }
            int size = page.segmentSize(segment++);
            packet.write(page.bytes().array(), offset, size);
            offset += size;
            if (size < FULL_SEGMENT) {
                return ByteBuffer.wrap(packet.toByteArray()).order(LITTLE_ENDIAN);
            } else if (packet.size() > MAX_PACKET_SIZE) {
                throw AudioFile.damaged("it has an Ogg packet of more than " + (MAX_PACKET_SIZE >> 20) + " MiB");
            }
        }
        return null;
    }

    /** The next packet, which must be there. */
    ByteBuffer nextHeader() {
        ByteBuffer header = next();
        if (header == null) {
            throw AudioFile.damaged("it ends within its headers");
        }
        return header;
    }

    /** The page on which the last packet ended. */
    OggPage page() {
        return page;
    }

    /** Once the stream has ended: where the next link of a chain would start. */
    long end() {
        return end;
    }

    /**
     * Moves to the stream's next page. The end-of-stream flag is ignored, since some writers omit it and others set it
     * early.
     */
    private boolean nextPage() {
        for (OggPage next; (next = OggPage.read(file, end)) != null && !(next.isFirst() && !page.isFirst()); ) {
            end = next.end();
            if (next.serial() == page.serial()) {
                // A recording of a broadcast has the headers, and then jumps to wherever the broadcast was.
                if (next.sequence() != page.sequence() + 1 && page.granule() != 0) {
                    throw AudioFile.damaged("an Ogg page is missing before byte " + next.start());
                }
                page = next;
                segment = 0;
                offset = next.bodyOffset();
                return true;
            }
        }
        return false;
    }
}
