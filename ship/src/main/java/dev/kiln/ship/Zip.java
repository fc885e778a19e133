package dev.kiln.ship;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip or a jar whose bytes depend on neither the clock nor the time zone. */
public final class Zip implements AutoCloseable {
    /** The modification time of every shipped file. */
    public static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream out;
    private final Set<String> names = new HashSet<>();

    public Zip(Path file) throws IOException {
        out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    /** Turns compression off, for a file that only a tool reads. */
    public Zip uncompressed() {
        out.setLevel(Deflater.NO_COMPRESSION);
        return this;
    }

    /** Zips what is in a folder. */
    public static void ofFolder(Path folder, Path file) throws IOException {
        try (Zip zip = new Zip(file)) {
            for (Path each : Folders.files(folder)) {
                zip.add(Folders.nameOf(folder, each), each);
            }
        }
    }

    public void add(String name, Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            add(name, content);
        }
    }

    public void add(String name, byte[] content) throws IOException {
        add(name, new ByteArrayInputStream(content));
    }

    /** Adds a file. If two files have the same name, the first is kept, as on a classpath. */
    public void add(String name, InputStream content) throws IOException {
        // Each folder gets an entry of its own, or a class loader would not find it.
        for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            begin(name.substring(0, slash + 1));
        }
        if (begin(name)) {
            content.transferTo(out);
        }
    }

    private boolean begin(String name) throws IOException {
        boolean isNew = names.add(name);
        if (isNew) {
            ZipEntry entry = new ZipEntry(name);
            entry.setTimeLocal(TIME);
            out.putNextEntry(entry);
        }
        return isNew;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
