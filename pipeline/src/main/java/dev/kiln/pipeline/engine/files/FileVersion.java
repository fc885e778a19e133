package dev.kiln.pipeline.engine.files;

import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Content;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of one path at the time that a bake looked at it. After a change, the {@link StatCache} makes a new object,
 * so anything that was computed from this one stays valid while it {@link #isCurrent}.
 */
public final class FileVersion implements BlobStorage {
    /** The path as a string, which takes half the memory of a {@code Path} that has been used. */
    final String location;

    private Stat stat;

    /** Whether the file is old enough that any later change is sure to show in {@link #stat}. */
    private boolean settled;

    private volatile @Nullable Content content;
    private boolean current = true;

    /** Its position in the state file, or -1. */
    int number = -1;

    FileVersion(String location, Stat stat, boolean settled) {
        this.location = location;
        this.stat = stat;
        this.settled = settled;
    }

    static FileVersion of(Path path) {
        long now = System.currentTimeMillis();
        Stat stat = Stat.of(path);
        return new FileVersion(path.toString(), stat, stat.wasSettledAt(now));
    }

    @Override
    public Path path() {
        return Path.of(location);
    }

    public String location() {
        return location;
    }

    public Stat stat() {
        return stat;
    }

    /** Whether no change has been noticed since. */
    public boolean isCurrent() {
        return current;
    }

    /** Its position in the list that {@link StatCache#read} gave. */
    public int number() {
        return number;
    }

    /** Whether this process made it, and did not read it from the state file. */
    public boolean isNew() {
        return number < 0;
    }

    /** Hashes the file, once. */
    public Content content() throws IOException {
        Content known = content;
        if (known == null) {
            known = measure(path(), stat.size());
            content = known;
        }
        return known;
    }

    /** Returns the content if it has already been hashed. */
    public Optional<Content> knownContent() {
        return Optional.ofNullable(content);
    }

    /** Checks whether the file on disk is still this version. */
    public boolean isUnchanged() {
        return stat.matches(Stat.of(path())) && (settled || content == null || hasItsContent());
    }

    /** Whether the file has changed, or was too fresh for its times to be trusted and is now old enough to check. */
    public boolean needsRefresh() {
        Stat now = Stat.of(path());
        return !stat.matches(now) || !settled && now.wasSettledAt(System.currentTimeMillis());
    }

    /** Whether the file is known to be unchanged. */
    boolean holds() {
        return settled && stat.matches(Stat.of(path()));
    }

    /**
     * Keeps this version, and returns true, for a file whose bytes are the same though it was touched or was too fresh
     * to trust. A link is never accepted: the file may have been moved away and linked to, and the scan must check
     * that.
     */
    boolean revalidate() {
        FileVersion now = of(path());
        if (now.stat.type() != stat.type()
                || now.stat.size() != stat.size()
                || now.stat.inode() != stat.inode()
                || content == null
                || Files.isSymbolicLink(path())
                || !hasItsContent()) {
            return false;
        }
        stat = now.stat;
        settled = now.settled;
        return true;
    }

    void retire() {
        current = false;
    }

    void write(BinaryWriter out) throws IOException {
        Content known = content;
        stat.write(out.text(location));
        out.flag(settled).flag(known != null);
        if (known != null) {
            known.write(out);
        }
    }

    static FileVersion read(BinaryReader in) throws IOException {
        FileVersion version = new FileVersion(in.text(), Stat.read(in), in.flag());
        version.content = in.flag() ? Content.read(in) : null;
        return version;
    }

    private boolean hasItsContent() {
        try {
            return measure(path(), stat.size()).matches(Objects.requireNonNull(content));
        } catch (IOException e) {
            return false;
        }
    }

    private static Content measure(Path file, long expectedSize) throws IOException {
        Content.Meter meter = new Content.Meter();
        ByteBuffer piece = ByteBuffer.allocate((int) Math.min(expectedSize + 1, ChunkedIo.SIZE));
        try (FileChannel channel = FileChannel.open(file)) {
            while (channel.read(piece.clear()) >= 0) {
                meter.add(piece.flip());
            }
        }
        return meter.finish();
    }
}
