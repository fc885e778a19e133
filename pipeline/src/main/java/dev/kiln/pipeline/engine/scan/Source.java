package dev.kiln.pipeline.engine.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.engine.files.ChunkedIo;
import dev.kiln.pipeline.engine.files.Content;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.StaleInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A file that steps may read. Two are equal when they are the same file, however they were reached. */
public final class Source implements SourceFile {
    private static final String LFS_POINTER = "version https://git-lfs.";
    private static final int LFS_SMALLEST = 100;
    private static final int LFS_LARGEST = 300;

    private final String name;
    private final Path path;
    private final Path target;
    private final Locator locator;
    private final FileFacts facts;

    Source(String name, Path path, Path target, Locator locator, FileFacts facts) {
        this.name = name;
        this.path = path;
        this.target = target;
        this.locator = locator;
        this.facts = facts;
    }

    @Override
    public String name() {
        return name;
    }

    public Path path() {
        return path;
    }

    /** The file that {@link #path} is a link to, or else that path again. */
    public Path target() {
        return target;
    }

    public Locator locator() {
        return locator;
    }

    @Override
    public long size() {
        return facts.stat(path).size();
    }

    @Override
    public int read(long position, ByteBuffer into) {
        try {
            checkTarget();
            int count = ChunkedIo.read(path, position, into);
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
            return facts.content(path);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    public boolean isUnchanged() {
        return facts.isUnchanged(path);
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

    /** The scan allowed the link for where it led then. Any link on its way may have been turned since. */
    private void checkTarget() throws IOException {
        if (!target.equals(path) && !target.equals(path.toRealPath())) {
            throw new StaleInputException(path);
        }
    }

    private BakeException unreadable(IOException cause) {
        return new BakeException(
                whole(), "cannot be read: " + FileFaults.cause(cause), "check its permissions, or exclude it");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Source source && path.equals(source.path);
    }

    /** Of the file's own name: the rest depends on how it was reached, or on where the project lies. */
    @Override
    public int hashCode() {
        return name.substring(name.lastIndexOf('/') + 1).hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
