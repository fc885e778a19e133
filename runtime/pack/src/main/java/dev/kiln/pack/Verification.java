package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.HEADER_SIZE;
import static dev.kiln.pack.internal.layout.PackLayout.PAYLOAD_ALIGNMENT;

import dev.kiln.pack.internal.layout.ContentHash;
import dev.kiln.pack.internal.layout.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;

/** Verifies a whole pack in one pass, checking every byte of the file. */
final class Verification {
    private final String pack;
    private final MappedWindows file;
    private final Header header;
    private final Map<Long, Checked> checked = new HashMap<>();
    private final byte[] chunk = new byte[1 << 16];
    private long end;

    private record Checked(Entry.Stored stored, byte[] hash) {}

    Verification(String pack, MappedWindows file, Header header) {
        this.pack = pack;
        this.file = file;
        this.header = header;
        this.end = HEADER_SIZE + header.indexSize();
    }

    void run(Index index) {
        if (Header.checksum(file.slice(HEADER_SIZE, header.indexSize())) != header.indexChecksum()) {
            throw PackException.damaged(pack, "the index fails its checksum");
        }
        ContentHash content = new ContentHash();
        String previous = "";
        for (int position = 0; position < index.count(); position++) {
            Entry entry = index.entry(position);
            if (Utf8.compare(previous, entry.name()) >= 0) {
                throw entry.damaged("the name is out of order in the index");
            }
            if (index.find(entry.name()) != position) {
                throw entry.damaged("the name cannot be looked up, being out of order or not UTF-8");
            }
            previous = entry.name();
            content.add(entry.name(), entry.kind(), entry.kindVersion(), payloadHash(entry));
        }
        checkPaddingUpTo(file.size());
        if (!Header.hex(content.finish()).equals(header.contentHash())) {
            throw PackException.damaged(pack, "the entries do not match the content hash");
        }
    }

    /** Payloads lie in index order, each where its first entry puts it. Empty ones take no room. */
    private byte[] payloadHash(Entry entry) {
        Entry.Stored stored = entry.stored();
        if (entry.storedSize() == 0) {
            return hash(entry);
        }
        Checked shared = checked.get(stored.offset());
        if (shared == null) {
            checkPaddingUpTo(stored.offset());
            end += entry.storedSize();
            if (Header.checksum(stored.bytes()) != stored.checksum()) {
                throw entry.damaged("the payload fails its checksum");
            }
            shared = new Checked(stored, hash(entry));
            checked.put(stored.offset(), shared);
        } else if (!shared.stored().matches(stored)) {
            throw entry.damaged("the payload is shared with an entry that describes it differently");
        }
        return shared.hash();
    }

    private void checkPaddingUpTo(long offset) {
        long gap = offset - end;
        if (gap < 0 || gap >= PAYLOAD_ALIGNMENT || !file.slice(end, (int) gap).equals(ByteBuffer.allocate((int) gap))) {
            throw PackException.damaged(pack, "the bytes after offset " + end + " belong to no entry");
        }
        end = offset;
    }

    private byte[] hash(Entry entry) {
        MessageDigest digest = ContentHash.sha256();
        try (InputStream stream = entry.stream()) {
            for (int count; (count = stream.read(chunk)) >= 0; ) {
                digest.update(chunk, 0, count);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return digest.digest();
    }
}
