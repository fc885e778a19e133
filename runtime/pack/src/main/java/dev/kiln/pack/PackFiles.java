package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.HEADER_SIZE;
import static dev.kiln.pack.internal.layout.PackLayout.WINDOW_STRIDE;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pack.internal.host.Host;
import dev.kiln.pack.internal.host.Unpacked;
import dev.kiln.pack.internal.portable.Streams;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Maps packs from files, which a browser build never reaches. A compressed entry of a jar cannot be mapped, so a copy is
 * kept under its content hash.
 */
final class PackFiles {
    private PackFiles() {}

    static Pack open(URL resource) {
        String name = resource.toString();
        try {
            Pack inPlace = resource.getProtocol().equals("file") ? open(fileOf(resource)) : stored(name, resource);
            return inPlace != null ? inPlace : unpacked(name, resource);
        } catch (FileNotFoundException | NoSuchFileException | ZipException e) {
            throw new PackException(name, "cannot be read: " + FileFaults.cause(e) + "; build the jar again", e);
        } catch (IOException e) {
            throw new PackException(
                    name, "cannot be unpacked: " + FileFaults.cause(e) + "; make room, or set KILN_CACHE_HOME", e);
        }
    }

    static Pack open(Path file) {
        if (file.getFileSystem() == FileSystems.getDefault()) {
            return map(file.toString(), file);
        }
        // A zip file system or a linked runtime image cannot be mapped either.
        try {
            return open(file.toUri().toURL());
        } catch (MalformedURLException e) {
            throw new PackException(file.toString(), "this file system cannot be mapped; use Pack.of", e);
        }
    }

    private static Pack map(String name, Path file) {
        if (!Files.isRegularFile(file) && Files.exists(file)) {
            String what = Files.isDirectory(file) ? "a folder" : "a device or a pipe";
            throw new PackException(name, "this is " + what + "; give the .kpak file that the bake wrote");
        }
        Unmapper unmapper = new Unmapper();
        try (FileChannel channel = FileChannel.open(file)) {
            return new Pack(name, windowsOf(channel, unmapper), unmapper);
        } catch (PackException damaged) {
            unmapper.run();
            throw damaged;
        } catch (IOException e) {
            throw new PackException(name, "cannot be read: " + FileFaults.cause(e) + "; check the path, or bake it", e);
        }
    }

    private static MappedWindows windowsOf(FileChannel file, Unmapper unmapper) throws IOException {
        long size = file.size();
        List<ByteBuffer> windows = new ArrayList<>();
        long end;
        do {
            long start = (long) windows.size() * WINDOW_STRIDE;
            end = Math.min(size, start + Integer.MAX_VALUE);
            windows.add(file.map(FileChannel.MapMode.READ_ONLY, start, end - start));
        } while (end < size);
        if (Host.current() == Host.WINDOWS) {
            windows.forEach(unmapper::watch);
        }
        return new MappedWindows(windows, size);
    }

    private static Path fileOf(URL resource) {
        try {
            return Paths.get(resource.toURI());
        } catch (URISyntaxException unescaped) {
            return Paths.get(resource.getPath());
        }
    }

    /** The pack, if it lies uncompressed in a jar or an APK on this machine. */
    private static @Nullable Pack stored(String name, URL resource) throws IOException {
        if (!(resource.openConnection() instanceof JarURLConnection jar)
                || !jar.getJarFileURL().getProtocol().equals("file")
                || !jar.getJarFileURL().getHost().isEmpty()
                || jar.getEntryName() == null) {
            return null;
        }
        try (FileChannel zip = FileChannel.open(fileOf(jar.getJarFileURL()))) {
            StoredEntry entry = StoredEntry.find(zip, jar.getEntryName());
            return entry == null
                    ? null
                    : Pack.of(name, zip.map(FileChannel.MapMode.READ_ONLY, entry.offset(), entry.size()));
        }
    }

    private static Pack unpacked(String name, URL resource) throws IOException {
        Header header;
        try (InputStream stream = resource.openStream()) {
            header = new Header(
                    name, ByteBuffer.wrap(Streams.read(stream, HEADER_SIZE)).order(ByteOrder.LITTLE_ENDIAN));
        }
        String id = header.contentHash().substring(0, 32) + Integer.toHexString(header.headerChecksum());
        Path folder = Unpacked.folder("packs", id);
        Path copy = folder.resolve("pack.kpak");
        if (Unpacked.isIntact(resource, copy)) {
            return map(name, copy);
        }
        Unpacked.copy(resource, copy);
        try {
            try (Pack checked = map(name, copy)) {
                checked.verify();
            }
            return map(name, copy);
        } catch (PackException damagedDownload) {
            // Remove the damaged copy, or it would be mistaken for a later, intact download that has the same header.
            Unpacked.discard(copy);
            throw damagedDownload;
        }
    }
}
