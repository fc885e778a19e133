package dev.kiln.ship.android;

import dev.kiln.ship.ShipException;
import dev.kiln.ship.Zip;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The entries of an APK, which are written in the order of their names and with one date. */
final class Apk {
    /** The limit comes from the SDK's tools, which keep offsets in signed 32-bit integers. */
    private static final long MOST_STORED_BYTES = 2_000_000_000;

    private final SortedMap<String, Content> entries = new TreeMap<>();
    private long storedBytes;

    private interface Source {
        InputStream open() throws IOException;
    }

    /** @param stored whether it is left uncompressed, so that it can be mapped */
    private record Content(Source source, boolean stored) {}

    void add(String name, byte[] bytes) throws ShipException {
        put(name, new Content(() -> new ByteArrayInputStream(bytes), name.endsWith(".kpak")));
    }

    /** Adds a file at the root, where a class loader finds it. */
    void addStored(Path file) throws IOException, ShipException {
        storedBytes += Files.size(file);
        if (storedBytes > MOST_STORED_BYTES) {
            throw new ShipException(String.format(
                    Locale.ROOT,
                    "%s brings the packs to %,d bytes, and an APK holds at most 2 GB of them (%,d); leave assets out, or"
                            + " bake them smaller",
                    file.getFileName(),
                    storedBytes,
                    MOST_STORED_BYTES));
        }
        put(file.getFileName().toString(), new Content(() -> Files.newInputStream(file), true));
    }

    /** Adds what aapt2 linked. Android maps its table of resources, and refuses an APK in which that is compressed. */
    void addAll(Path linked) throws IOException, ShipException {
        try (ZipFile zip = new ZipFile(linked.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                byte[] bytes = zip.getInputStream(entry).readAllBytes();
                boolean table = entry.getName().equals("resources.arsc");
                put(entry.getName(), new Content(() -> new ByteArrayInputStream(bytes), table));
            }
        }
    }

    private void put(String name, Content content) throws ShipException {
        if (entries.putIfAbsent(name, content) != null) {
            throw new ShipException(
                    "the game or one of its libraries has a resource " + name + ", as the APK itself does; rename it");
        }
    }

    void write(Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.BEST_COMPRESSION);
            for (Map.Entry<String, Content> each : entries.entrySet()) {
                Source source = each.getValue().source();
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTimeLocal(Zip.TIME);
                if (each.getValue().stored()) {
                    try (CheckedInputStream bytes = new CheckedInputStream(source.open(), new CRC32())) {
                        entry.setMethod(ZipEntry.STORED);
                        entry.setSize(bytes.transferTo(OutputStream.nullOutputStream()));
                        entry.setCrc(bytes.getChecksum().getValue());
                    }
                }
                zip.putNextEntry(entry);
                try (InputStream bytes = source.open()) {
                    bytes.transferTo(zip);
                }
            }
        }
    }
}
