package dev.kiln.pipeline.engine.output;

import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A temporary file that is renamed over its target when it is complete, so that a reader sees either the old file or
 * the new one. Closing it before {@link #commit} removes it. The writer holds a lock on it, which tells it apart from a
 * file that a killed process left behind.
 */
public final class StagedFile implements ChunkedIo.Sink, AutoCloseable {
    private static final String PREFIX = ".kiln-";
    private static final String SUFFIX = ".tmp";
    private static final String OWN_PREFIX = PREFIX + randomName() + "-";

    /** The pause between attempts to rename doubles up to this, which makes two seconds in all. */
    private static final long LONGEST_PAUSE_MILLIS = 1024;

    private final Path path;
    private final FileChannel channel;
    private long size;
    private boolean committed;

    private StagedFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Starts a file in {@code folder}, which is made if need be and must be on the target's file system. */
    public static StagedFile in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        while (true) {
            Path path = folder.resolve(OWN_PREFIX + randomName() + SUFFIX);
            FileChannel channel = FileChannel.open(
                    path, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
            // Another bake may take the file for a leftover in the moment before it is locked.
            if (lock(channel) && Files.exists(path)) {
                return new StagedFile(path, channel);
            }
            channel.close();
        }
    }

    public static StagedFile beside(Path target) throws IOException {
        return in(folderOf(target));
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    /** Replaces {@code target} with {@code bytes}. */
    public static void write(Path target, byte[] bytes) throws IOException {
        try (StagedFile file = beside(target)) {
            file.append(ByteBuffer.wrap(bytes));
            file.commit(target);
        }
    }

    /** Removes the staged files in {@code folder} whose writers have died. */
    public static void clearLeftovers(Path folder) {
        String[] names = folder.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            // Closing any channel on a file drops this process's lock on it, so our own are not even opened.
            if (name.startsWith(PREFIX) && name.endsWith(SUFFIX) && !name.startsWith(OWN_PREFIX)) {
                removeIfUnlocked(folder.resolve(name));
            }
        }
    }

    public Path path() {
        return path;
    }

    public FileChannel channel() {
        return channel;
    }

    /** Sets aside the next {@code count} bytes for the caller to write, and returns their offset. */
    public synchronized long reserve(long count) {
        size += count;
        return size - count;
    }

    /** Appends the remaining bytes, and leaves the buffer's position alone. */
    public void append(ByteBuffer bytes) throws IOException {
        ChunkedIo.write(channel, reserve(bytes.remaining()), bytes);
    }

    @Override
    public void accept(ByteBuffer piece) throws IOException {
        append(piece);
    }

    /** Appends a range of another file. The system does the copying, so the bytes never enter the heap. */
    @Override
    public void copy(FileChannel from, long position, long count) throws IOException {
        channel.position(reserve(count));
        for (long done = 0, moved; done < count; done += moved) {
            moved = from.transferTo(position + done, count - done, channel);
            if (moved == 0) {
                throw new EOFException();
            }
        }
    }

    /** Waits until the bytes are on the disk, so that a power cut cannot leave the target renamed and empty. */
    public void sync() throws IOException {
        channel.force(true);
    }

    /** Renames the file over {@code target}. */
    public void commit(Path target) throws IOException {
        for (long pause = 1; !rename(target, pause > LONGEST_PAUSE_MILLIS); pause *= 2) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
        committed = true;
        channel.close();
    }

    /**
     * Tries to rename once. Windows refuses while any process has either file open, as a virus scanner briefly does.
     */
    private boolean rename(Path target, boolean lastTry) throws IOException {
        try {
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (FileSystemException refused) {
            if (Host.current() != Host.WINDOWS || !Files.isRegularFile(path) || Files.isDirectory(target)) {
                throw refused;
            } else if (lastTry) {
                throw new FileInUseException(target, refused);
            }
            return false;
        }
    }

    @Override
    public void close() {
        if (committed) {
            return;
        }
        File file = path.toFile();
        try {
            channel.close();
        } catch (IOException e) {
            file.deleteOnExit();
        }
        file.delete();
    }

    /** Locks the file. On a file system without locks writing still works, but leftovers are never removed. */
    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException noLocks) {
            return true;
        }
    }

    private static boolean removeIfUnlocked(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null && Files.deleteIfExists(file);
        } catch (IOException | OverlappingFileLockException inUse) {
            return false;
        }
    }

    private static String randomName() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }
}
