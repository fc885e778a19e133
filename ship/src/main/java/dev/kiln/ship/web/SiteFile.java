package dev.kiln.ship.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * A file beside the page. Its name holds a hash of its bytes, so no cache can mix two versions of a game.
 *
 * @param name what it was called before
 * @param url its name in the folder, which needs no escapes
 * @param size in bytes, as it is downloaded
 */
record SiteFile(String name, String url, long size) {
    private static final int HASH_BYTES = 8;

    /**
     * Writes a file for the page to inflate, since a plain server compresses nothing. The format is zlib's: some hosts
     * recognise gzip and have the browser inflate it, and others do not.
     */
    static SiteFile deflate(Path source, Path folder) throws IOException {
        Path deflated = folder.resolve("deflating");
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
        try (OutputStream out = new DeflaterOutputStream(Files.newOutputStream(deflated), deflater, 1 << 16)) {
            Files.copy(source, out);
        } finally {
            deflater.end();
        }
        String name = source.getFileName().toString();
        return rename(deflated, name, name.replaceAll("[^A-Za-z0-9_-]", "-"), ".bin");
    }

    static SiteFile copy(Path source, String name, Path folder) throws IOException {
        Path copy = Files.write(folder.resolve(name), Files.readAllBytes(source));
        int dot = name.lastIndexOf('.');
        return rename(copy, name, name.substring(0, dot), name.substring(dot));
    }

    private static SiteFile rename(Path file, String name, String stem, String extension) throws IOException {
        String url = stem + "-" + hashOf(file) + extension;
        return new SiteFile(name, url, Files.size(Files.move(file, file.resolveSibling(url))));
    }

    private static String hashOf(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(bytes, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }
}
