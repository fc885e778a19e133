package dev.kiln.pack.internal.host;

import dev.kiln.pack.internal.portable.Streams;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * Files that must leave their jar to be of use: packs and native libraries. Each is written aside and renamed into a
 * folder named after its content, so that programs which start together never see half of one.
 */
public final class Unpacked {
    private static final long DAY_MILLIS = 24L * 60 * 60 * 1000;
    private static final long KEPT_MILLIS = 30 * DAY_MILLIS;

    /** Developers make a new pack with every build, so beyond this many, a day's rest is enough to be removed. */
    private static final int CROWDED = 8;

    private static final String PARTIAL = "partial";

    /** A partial file that has not grown for this long was left by a program that was killed. */
    private static final long ABANDONED_MILLIS = DAY_MILLIS / 24;

    private Unpacked() {}

    /** The folder for one version of something, marked as in use. Making a new one clears out idle ones. */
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
            try {
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                // Windows does not replace a file in use; then another program has just put the same bytes there.
                if (!Files.exists(file)) {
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
            long kept = folders.length > CROWDED ? DAY_MILLIS : KEPT_MILLIS;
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
