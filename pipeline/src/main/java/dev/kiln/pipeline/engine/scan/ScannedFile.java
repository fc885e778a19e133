package dev.kiln.pipeline.engine.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.StaleInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that steps may read. Two are equal when they are the same file, however they were reached. */
public final class ScannedFile implements SourceFile {
    private static final String LFS_POINTER = "version https://git-lfs.";
    private static final int LFS_SMALLEST = 100;
    private static final int LFS_LARGEST = 300;

    private final String name;
    private final FileVersion file;

    // Null for the usual source: one that the scan found, and that is no link.
    private final @Nullable Path target;
    private final @Nullable Locator locator;

    private volatile long lastRead = System.nanoTime();

    public ScannedFile(String name, FileVersion file) {
        this(name, file, null, null);
    }

    ScannedFile(String name, FileVersion file, @Nullable Path target, @Nullable Locator locator) {
        this.name = name;
        this.file = file;
        this.target = target;
        this.locator = locator;
    }

    @Override
    public String name() {
        return name;
    }

    public FileVersion file() {
        return file;
    }

    public Path path() {
        return file.path();
    }

    /** The file that {@link #path} is a link to, or else that path again. */
    public Path target() {
        return target != null ? target : path();
    }

    public Locator locator() {
        return locator != null ? locator : Locator.of(name);
    }

    @Override
    public long size() {
        return file.stat().size();
    }

    @Override
    public int read(long position, ByteBuffer into) {
        try {
            checkTarget();
            lastRead = System.nanoTime();
            int count = file.read(position, into);
            return count == 0 && into.hasRemaining() ? -1 : count;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    @Override
    public byte[] bytes() {
        checkFitsOnePayload();
        return head((int) size());
    }

    public Content content() {
        try {
            checkTarget();
            return file.content();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Whether any step has read it after this {@link System#nanoTime}. */
    public boolean wasReadSince(long nanoTime) {
        return lastRead - nanoTime >= 0;
    }

    public void checkFitsOnePayload() {
        if (size() > PackLayout.MAX_PAYLOAD_SIZE) {
            throw new BakeException(
                    whole(),
                    "the file has " + (size() >> 20) + " MiB, and one asset must stay under 1792 MiB",
                    "split it, or exclude it");
        }
    }

    public void checkIsNoLfsPointer() {
        if (size() >= LFS_SMALLEST
                && size() <= LFS_LARGEST
                && new String(head(LFS_POINTER.length()), ISO_8859_1).equals(LFS_POINTER)) {
            throw new BakeException(
                    whole(),
                    "this is a Git LFS pointer, not the file itself",
                    "install Git LFS and run 'git lfs pull'");
        }
    }

    /** Checks that the link still leads where the scan allowed it to, since any link on the way may have changed. */
    private void checkTarget() throws IOException {
        if (target != null && !target.equals(path()) && !target.equals(path().toRealPath())) {
            throw new StaleInputException(path());
        }
    }

    private BakeException unreadable(IOException cause) {
        return new BakeException(
                whole(), "cannot be read: " + FileFaults.cause(cause), "check its permissions, or exclude it");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ScannedFile source && file.location().equals(source.file.location());
    }

    /**
     * Hashes only the file's own name, since the rest of the path depends on how it was reached and where the project
     * is.
     */
    @Override
    public int hashCode() {
        return name.substring(name.lastIndexOf('/') + 1).hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
