package dev.kiln.pack.internal.host;

import dev.kiln.pack.internal.portable.Streams;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;

/**
 * Unpacks the files that cannot be used from inside a jar: packs and native libraries. Each is written under a
 * temporary name and renamed into a folder named after its content, so that programs which start together never see
 * half of one. A copy is checked before each use, since a damaged one would otherwise stop the program at every start.
 */
public final class Unpacked {
    private static final long DAY_MILLIS = 24L * 60 * 60 * 1000;
    private static final long KEPT_MILLIS = 30 * DAY_MILLIS;

    /**
     * Developers make a new pack with every build, so with more copies than this, those unused for a day are removed.
     */
    private static final int MANY_COPIES = 8;

    private static final String PARTIAL = "partial";

    /** A partial file that has not grown for this long was left by a program that was killed. */
    private static final long ABANDONED_MILLIS = DAY_MILLIS / 24;

    /** Reading a larger file at every start would be a noticeable delay, so it is read only if its time has changed. */
    private static final long ALWAYS_CHECKED_BYTES = 128L << 20;

    /** The modification time that marks a checked copy, 2020-01-01. Any write to the file changes it. */
    private static final long CHECKED_MILLIS = 1_577_836_800_000L;

    private Unpacked() {}

    /**
     * Returns the folder for one version of a group, and marks it as used. Making a new one removes those that are long
     * unused.
     */
    public static Path folder(String group, String id) throws IOException {
        Path parent = Host.current().kilnCache().resolve(group);
        Path folder = parent.resolve(id);
        long now = System.currentTimeMillis();
        if (Files.isDirectory(folder)) {
            if (now - folder.toFile().lastModified() > DAY_MILLIS / 2) {
                folder.toFile().setLastModified(now);
            }
            return folder;
        }
        removeIdle(parent, now);
        try {
            return Files.createDirectories(folder);
        } catch (IOException noHome) {
            // A new private folder each time: a fixed name in a shared place could be planted by another user.
            Path temporary = Files.createTempDirectory("kiln-" + group);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(temporary.toFile())));
            return temporary;
        }
    }

    /**
     * Whether {@code file} has the bytes of a resource, by its size and CRC-32. A jar has both in its directory, so
     * nothing is inflated. A large file is read only if it has been written to since it was last found sound.
     */
    public static boolean isIntact(URL resource, Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return false;
        }
        URLConnection connection = resource.openConnection();
        ZipEntry listed = connection instanceof JarURLConnection jar ? jar.getJarEntry() : null;
        long size = listed == null ? connection.getContentLengthLong() : listed.getSize();
        File copy = file.toFile();
        if (size >= 0 && size != copy.length()) {
            return false;
        } else if (size > ALWAYS_CHECKED_BYTES && copy.lastModified() == CHECKED_MILLIS) {
            return true;
        }
        long expected = listed == null ? checksum(connection.getInputStream()) : listed.getCrc();
        boolean isIntact = checksum(new FileInputStream(copy)) == expected;
        if (isIntact && size > ALWAYS_CHECKED_BYTES) {
            copy.setLastModified(CHECKED_MILLIS);
        }
        return isIntact;
    }

    /** Copies a resource to {@code file}, which appears whole or not at all. */
    public static void copy(URL resource, Path file) throws IOException {
        removePartials(file.toFile().getParentFile());
        Path partial = Files.createTempFile(file.getParent(), PARTIAL, null);
        try {
            try (InputStream stream = resource.openStream();
                    FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                Streams.copy(stream, Channels.newOutputStream(channel), Long.MAX_VALUE);
                channel.force(false);
            }
            if (Files.isDirectory(file)) {
                discard(file);
            }
            try {
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
                file.toFile().setLastModified(CHECKED_MILLIS);
            } catch (IOException e) {
                // Windows does not replace a file in use; then another program has just put the same bytes there.
                if (!isIntact(resource, file)) {
                    throw e;
                }
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Removes a copy, if the system allows it. */
    public static void discard(Path file) {
        remove(file.toFile());
    }

    private static long checksum(InputStream stream) throws IOException {
        try (stream) {
            CRC32 checksum = new CRC32();
            byte[] piece = new byte[1 << 16];
            for (int count; (count = stream.read(piece)) >= 0; ) {
                checksum.update(piece, 0, count);
            }
            return checksum.getValue();
        }
    }

    private static void removePartials(File folder) {
        File[] files = folder.listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().startsWith(PARTIAL)
                    && System.currentTimeMillis() - file.lastModified() > ABANDONED_MILLIS) {
                file.delete();
            }
        }
    }

    private static void removeIdle(Path parent, long now) {
        File[] folders = parent.toFile().listFiles();
        if (folders != null) {
            long kept = folders.length > MANY_COPIES ? DAY_MILLIS : KEPT_MILLIS;
            for (File folder : folders) {
                if (now - folder.lastModified() > kept) {
                    remove(folder);
                }
            }
        }
    }

    private static void remove(File fileOrFolder) {
        File[] files = Files.isSymbolicLink(fileOrFolder.toPath()) ? null : fileOrFolder.listFiles();
        if (files != null) {
            for (File file : files) {
                file.delete();
            }
        }
        fileOrFolder.delete();
    }
}
