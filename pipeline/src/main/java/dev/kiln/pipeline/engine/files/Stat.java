package dev.kiln.pipeline.engine.files;

import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What the file system says of a path, with links followed. Times are in nanoseconds.
 *
 * @param changed the time of the last change of any sort, which no program can set back; 0 where there is none
 */
public record Stat(Type type, long size, long modified, long changed, long inode) {
    public static final Stat ABSENT = new Stat(Type.ABSENT, 0, 0, 0, 0);
    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
    private static final Type[] TYPES = Type.values();
    private static final int MODE_TYPE = 0170000;
    private static final int MODE_FILE = 0100000;
    private static final int MODE_FOLDER = 0040000;

    private static final long SECOND = 1_000_000_000;
    private static final long FINE_TICK = SECOND / 20;
    private static final long COARSE_TICK = 2 * SECOND;

    /** What is at a path. {@code ABSENT} includes whatever cannot be looked at. */
    public enum Type {
        ABSENT,
        FILE,
        FOLDER,
        OTHER
    }

    public static Stat of(Path path) {
        try {
            return UNIX ? unix(path) : basic(path);
        } catch (IOException e) {
            return ABSENT;
        }
    }

    private static Stat unix(Path path) throws IOException {
        Map<String, Object> values = Files.readAttributes(path, "unix:mode,size,lastModifiedTime,ctime,ino");
        long mode = number(values, "mode") & MODE_TYPE;
        return new Stat(
                mode == MODE_FILE ? Type.FILE : mode == MODE_FOLDER ? Type.FOLDER : Type.OTHER,
                number(values, "size"),
                number(values, "lastModifiedTime"),
                number(values, "ctime"),
                number(values, "ino"));
    }

    private static long number(Map<String, Object> values, String name) {
        Object value = Objects.requireNonNull(values.get(name));
        return value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : ((Number) value).longValue();
    }

    private static Stat basic(Path path) throws IOException {
        BasicFileAttributes values = Files.readAttributes(path, BasicFileAttributes.class);
        return new Stat(
                values.isRegularFile() ? Type.FILE : values.isDirectory() ? Type.FOLDER : Type.OTHER,
                values.size(),
                values.lastModifiedTime().to(TimeUnit.NANOSECONDS),
                Host.current() == Host.WINDOWS ? ChangeTime.of(path) : 0,
                0);
    }

    /**
     * Whether any later change is sure to alter these numbers. A file that was changed within one tick of the file
     * system's clock before it was read can change again without altering them.
     */
    public boolean wasSettledAt(long millis) {
        long tick = changed % SECOND == 0 ? COARSE_TICK : FINE_TICK;
        return type == Type.ABSENT || changed != 0 && changed + tick < TimeUnit.MILLISECONDS.toNanos(millis);
    }

    /**
     * Does what {@code equals} does. A record's generated {@code equals} is too slow to link for a bake with nothing to
     * do.
     */
    public boolean matches(Stat other) {
        return type == other.type
                && size == other.size
                && modified == other.modified
                && changed == other.changed
                && inode == other.inode;
    }

    /** Whether this can be the file {@code earlier} after a rename, which alters only the change time. */
    boolean isRenamed(Stat earlier) {
        return type == earlier.type && size == earlier.size && modified == earlier.modified && inode == earlier.inode;
    }

    public static Stat read(BinaryReader in) throws IOException {
        return new Stat(TYPES[in.u8() % TYPES.length], in.i64(), in.i64(), in.i64(), in.i64());
    }

    public void write(BinaryWriter out) throws IOException {
        out.u8(type.ordinal()).i64(size).i64(modified).i64(changed).i64(inode);
    }
}
