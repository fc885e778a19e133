package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.HEADER_SIZE;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pack.internal.host.Unpacked;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Opens a pack that a URL names. An entry of a jar cannot be mapped, so a copy is kept under its content hash. */
final class PackResources {
    private PackResources() {}

    static Pack open(URL resource) {
        String name = resource.toString();
        try {
            return resource.getProtocol().equals("file") ? Pack.open(fileOf(resource)) : unpacked(name, resource);
        } catch (FileNotFoundException | NoSuchFileException | ZipException e) {
            throw new PackException(name, "cannot be read: " + FileFaults.cause(e) + "; build the jar again", e);
        } catch (IOException e) {
            throw new PackException(
                    name, "cannot be unpacked: " + FileFaults.cause(e) + "; make room, or set KILN_CACHE_HOME", e);
        }
    }

    /** A path in a zip file system or a linked runtime image, which cannot be mapped either. */
    static Pack open(Path foreign) {
        try {
            return open(foreign.toUri().toURL());
        } catch (MalformedURLException e) {
            throw new PackException(foreign.toString(), "this file system cannot be mapped; use Pack.of", e);
        }
    }

    private static Path fileOf(URL resource) {
        try {
            return Path.of(resource.toURI());
        } catch (URISyntaxException unescaped) {
            return Path.of(resource.getPath());
        }
    }

    private static Pack unpacked(String name, URL resource) throws IOException {
        Header header;
        try (InputStream stream = resource.openStream()) {
            header = new Header(
                    name, ByteBuffer.wrap(stream.readNBytes(HEADER_SIZE)).order(ByteOrder.LITTLE_ENDIAN));
        }
        String id = header.contentHash().substring(0, 32) + Integer.toHexString(header.headerChecksum());
        Path folder = Unpacked.folder("packs", id);
        Path copy = folder.resolve("pack.kpak");
        if (Files.exists(copy)) {
            try {
                return Pack.map(name, copy);
            } catch (PackException damagedCopy) {
                Unpacked.discard(copy);
            }
        }
        Unpacked.copy(resource, copy);
        try {
            Pack pack = Pack.map(name, copy);
            pack.verify();
            return pack;
        } catch (PackException damagedDownload) {
            // Left in place, it would be taken for the sound download, which has the same header.
            Unpacked.discard(copy);
            throw damagedDownload;
        }
    }
}
