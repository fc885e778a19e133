package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.HASH_BYTES;
import static dev.kiln.pack.internal.layout.PackLayout.HEADER_SIZE;

import dev.kiln.pack.internal.spelling.Spelling;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A baked pack, read in place. Opening costs the same whatever the pack holds, and any thread may read.
 *
 * <pre>{@code
 * try (Pack pack = Pack.open(Path.of("build-output/game.kpak"))) {
 *     ByteBuffer notes = pack.get(Raw.KIND.key("notes.txt")).bytes();
 * }
 * }</pre>
 *
 * Every fault of the file is a {@link PackException}.
 */
public final class Pack implements AutoCloseable {
    private final String name;
    private final Runnable release;
    private volatile @Nullable Contents contents;

    private record Contents(MappedWindows file, Header header, Index index) {}

    /** @param release is run once the pack has let go of its bytes */
    Pack(String name, MappedWindows file, Runnable release) {
        Header header = new Header(name, file.slice(0, (int) Math.min(file.size(), HEADER_SIZE)));
        if (header.fileSize() != file.size()) {
            throw PackException.damaged(
                    name,
                    (file.size() < header.fileSize() ? "the file is cut off: it has " : "the file has grown to ")
                            + file.size() + " bytes and should have " + header.fileSize());
        }
        this.name = name;
        this.release = release;
        this.contents = new Contents(file, header, new Index(name, file, header));
    }

    /** Maps the pack in a file. The file must not be changed in place afterwards; a bake never does that. */
    public static Pack open(Path file) {
        return PackFiles.open(file);
    }

    /**
     * Maps a pack on the classpath, given as {@code MyGame.class.getResource("/game.kpak")}. A pack that is compressed in
     * a jar is unpacked into the user's cache folder the first time that its content is seen. One that is stored, as in an
     * APK, is mapped where it lies.
     */
    public static Pack open(@Nullable URL resource) {
        if (resource == null) {
            throw new PackException("the classpath", "it has no such pack; bake, and add the pack to the resources");
        }
        return PackFiles.open(resource);
    }

    /** Reads a pack that is already in memory, and calls it {@code name} in messages. A direct buffer is not copied. */
    public static Pack of(String name, ByteBuffer bytes) {
        return new Pack(name, MappedWindows.of(bytes), () -> {});
    }

    /** What messages call this pack: its path or URL. */
    public String name() {
        return name;
    }

    /**
     * The view of an asset, which stays valid after {@link #close}. Asking again allocates nothing, unless the entry is
     * deflated.
     */
    public <T> T get(Key<T> key) {
        return entry(key.name()).as(key.kind());
    }

    /** Whether there is an entry called {@code name}. Allocates nothing. */
    public boolean contains(String name) {
        return contents().index().find(name) >= 0;
    }

    /** The entry called {@code name}, if there is one. */
    public Optional<Entry> find(String name) {
        Index index = contents().index();
        int position = index.find(name);
        return position < 0 ? Optional.empty() : Optional.of(index.keptEntry(position, name));
    }

    /** The entry called {@code name}. If there is none, the exception suggests the nearest names. */
    public Entry entry(String name) {
        Index index = contents().index();
        int position = index.find(name);
        if (position < 0) {
            String advice = Spelling.suggest(name, listOf(index, index::name), "'kiln list' shows the names");
            throw new PackException(this.name, "there is no asset '" + name + "'; " + advice);
        }
        return index.keptEntry(position, name);
    }

    /** All entries, sorted by name. Each is read when the list is asked for it. */
    public List<Entry> entries() {
        Index index = contents().index();
        return listOf(index, index::entry);
    }

    /** The targets that the pack's shaders were baked for; empty if it has no shaders. */
    public Set<Target> targets() {
        return contents().header().targets();
    }

    /** A SHA-256 of all names, kinds and payloads, in hexadecimal. */
    public String contentHash() {
        return contents().header().contentHash();
    }

    /** For a patch, the {@link #contentHash} of the pack that it applies to. */
    public Optional<String> baseHash() {
        String hash = contents().header().baseHash();
        return hash.equals("00".repeat(HASH_BYTES)) ? Optional.empty() : Optional.of(hash);
    }

    /** Checks every byte against the checksums and the content hash. Worth doing once after a download. */
    public void verify() {
        Contents open = contents();
        new Verification(name, open.file(), open.header()).run(open.index());
    }

    /**
     * Refuses further look-ups. Reading unmapped memory would kill the JVM, so the mapping itself goes only when no
     * entry, view or buffer from it is reachable. On Windows, which does not delete a mapped file, this runs the
     * collector to find that out.
     */
    @Override
    public void close() {
        contents = null;
        release.run();
    }

    private Contents contents() {
        Contents open = contents;
        if (open == null) {
            throw new IllegalStateException(name + " is closed");
        }
        return open;
    }

    private static <T> List<T> listOf(Index index, IntFunction<T> element) {
        return new AbstractList<>() {
            @Override
            public T get(int position) {
                return element.apply(Objects.checkIndex(position, size()));
            }

            @Override
            public int size() {
                return index.count();
            }
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
