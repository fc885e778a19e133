package dev.kiln.editor.internal.document;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/**
 * An archetype's file. Its text keeps its byte order mark and its line ends, so that it is written back as it was.
 * Unsaved work lies in a hidden file beside it, which the bake passes over.
 */
public final class ArchetypeFile {
    private final Path path;
    private Charset charset = UTF_8;

    /** What the file held when it was last read or written; nothing if it did not exist. */
    private byte[] known = {};

    /** What it held when {@link #hasNews} last said so. */
    private byte[] reported = {};

    public ArchetypeFile(Path path) {
        this.path = path;
    }

    /** Hands its text to a reader. If that throws, the text does not count as read. */
    public <T> T read(Function<String, T> reader) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        Charset marked = mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : UTF_8;
        try {
            T result = reader.apply(
                    marked.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
            charset = marked;
            known = bytes;
            reported = bytes;
            return result;
        } catch (CharacterCodingException e) {
            throw new IOException("it is not " + marked + "; save it as UTF-8", e);
        }
    }

    /** Whether another program has changed or removed it since it was read or written. */
    public boolean hasChangedOutside() throws IOException {
        return !Arrays.equals(present(), known);
    }

    /** The same, but only once for each such change. */
    public boolean hasNews() throws IOException {
        byte[] before = reported;
        reported = present();
        return !Arrays.equals(reported, before) && !Arrays.equals(reported, known);
    }

    private byte[] present() throws IOException {
        try {
            return Files.readAllBytes(path);
        } catch (NoSuchFileException e) {
            return new byte[0];
        }
    }

    /** Replaces the file whole or not at all. A link stays a link. */
    public void write(String text) throws IOException {
        byte[] bytes = text.getBytes(charset);
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString(), null, "the file is read-only");
        }
        replace(Files.exists(path) ? path.toRealPath() : path, bytes);
        known = bytes;
        reported = bytes;
        dropUnsaved();
    }

    public void keepUnsaved(String text) throws IOException {
        replace(unsavedOf(path), text.getBytes(UTF_8));
    }

    /** The work that an editor which did not end well has left. */
    public Optional<String> unsaved() throws IOException {
        return Files.exists(unsavedOf(path)) ? Optional.of(Files.readString(unsavedOf(path))) : Optional.empty();
    }

    /** Whether the file was changed after that work was left. */
    public boolean isNewerThanUnsaved() throws IOException {
        return Files.getLastModifiedTime(path).compareTo(Files.getLastModifiedTime(unsavedOf(path))) > 0;
    }

    public void dropUnsaved() throws IOException {
        Files.deleteIfExists(unsavedOf(path));
    }

    public static Path unsavedOf(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".unsaved");
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path partial = file.toAbsolutePath()
                .resolveSibling(
                        "." + file.getFileName() + "." + ProcessHandle.current().pid());
        Files.createDirectories(partial.getParent());
        try {
            try (FileOutputStream stream = new FileOutputStream(partial.toFile())) {
                stream.write(bytes);
                stream.getFD().sync();
            }
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
