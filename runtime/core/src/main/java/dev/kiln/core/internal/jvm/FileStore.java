package dev.kiln.core.internal.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.core.internal.storage.Store;
import dev.kiln.pack.internal.host.FileFaults;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stored data as one file for each value, which is written aside, synced and renamed into place. A plain name such as
 * {@code best.txt} is the file's own, so a game finds the files that it once wrote into its save folder itself.
 */
public final class FileStore implements Store {
    /**
     * The prefix of a file that is being written. It cannot be mistaken for a value, whose file never starts with a
     * dot.
     */
    private static final String PARTIAL = ".partial-";

    /** A partial file that is this old was left by a game that was killed. */
    private static final long ABANDONED_MILLIS = 60 * 60 * 1000;

    private static final int RENAME_ATTEMPTS = 40;
    private static final long RENAME_PAUSE_NANOS = 25_000_000;

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    private static final Pattern FILE_NAME = Pattern.compile("([a-z0-9._-]|%[0-9A-F]{2})+");

    private final Path folder;

    /** Only the first write looks for abandoned files, since that lists the whole folder. */
    private boolean swept;

    public FileStore(Path folder) {
        this.folder = folder;
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        try {
            return Files.readAllBytes(folder.resolve(fileOf(name)));
        } catch (NoSuchFileException none) {
            return null;
        } catch (IOException e) {
            throw failure(e, "check that it can be read");
        }
    }

    @Override
    public void write(String name, byte[] value) throws IOException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (!swept) {
                swept = true;
                removeAbandoned();
            }
            Path partial = Files.createTempFile(folder, PARTIAL, "");
            try {
                try (FileOutputStream file = new FileOutputStream(partial.toFile())) {
                    file.write(value);
                    file.getFD().sync();
                }
                replace(partial, folder.resolve(fileOf(name)));
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw failure(e, "make room there, or check that it can be written");
        }
    }

    /**
     * Renames a file, and retries for a second. Windows refuses while another program has either file open, as a virus
     * scanner or a cloud drive does for a moment.
     */
    private static void replace(Path partial, Path file) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (attempt == RENAME_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(RENAME_PAUSE_NANOS);
            }
        }
    }

    @Override
    public void remove(String name) throws IOException {
        try {
            Files.deleteIfExists(folder.resolve(fileOf(name)));
        } catch (IOException e) {
            throw failure(e, "check that it can be written");
        }
    }

    @Override
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (File file : files()) {
            if (file.isFile() && FILE_NAME.matcher(file.getName()).matches()) {
                String name = URI.create(file.getName()).getPath();
                if (fileOf(name).equals(file.getName())) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    /**
     * Returns the file name for a value. It percent-encodes whatever some file system would refuse or confuse,
     * including capitals, which not all tell apart. This mapping must never change, or players would lose their saves.
     */
    private static String fileOf(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        boolean device = WINDOWS_DEVICE.matcher(name).matches();
        StringBuilder file = new StringBuilder();
        for (int at = 0; at < bytes.length; at++) {
            int c = bytes[at] & 0xFF;
            boolean inside = at > 0 && at < bytes.length - 1;
            boolean plain = c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c == '-' || c == '_' || c == '.' && inside;
            if (plain && !(device && at == 0)) {
                file.append((char) c);
            } else {
                file.append(String.format(Locale.ROOT, "%%%02X", c));
            }
        }
        return file.toString();
    }

    private void removeAbandoned() {
        for (File file : files()) {
            if (file.getName().startsWith(PARTIAL)
                    && System.currentTimeMillis() - file.lastModified() > ABANDONED_MILLIS) {
                file.delete();
            }
        }
    }

    private File[] files() {
        File[] files = folder.toFile().listFiles();
        return files == null ? new File[0] : files;
    }

    private IOException failure(IOException cause, String wayOut) {
        return new IOException(FileFaults.cause(cause) + " in " + folder + "; " + wayOut, cause);
    }
}
