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

/**
 * An archetype's file. Its text keeps its byte order mark and its line ends, so that it is written back as it was.
 * Unsaved work lies in a hidden file beside it, which the bake passes over.
 */
public final class SourceFile {
    private final Path path;
    private Charset charset = UTF_8;

    /** What the file held when it was last read or written; nothing if it did not exist. */
    private byte[] known = {};

    public SourceFile(Path path) {
        this.path = path;
    }

    public String read() throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        Charset marked = mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : UTF_8;
        try {
            String text = marked.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            charset = marked;
            known = bytes;
            return text;
        } catch (CharacterCodingException e) {
            throw new IOException("it is not " + marked + "; save it as UTF-8", e);
        }
    }

    /** Whether another program has changed or removed it since it was read or written. */
    public boolean hasChangedOutside() throws IOException {
        try {
            return !Arrays.equals(Files.readAllBytes(path), known);
        } catch (NoSuchFileException e) {
            return known.length > 0;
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
        dropUnsaved();
    }

    public void keepUnsaved(String text) throws IOException {
        replace(unsavedOf(path), text.getBytes(UTF_8));
    }

    /** The work that an editor which did not end well has left. */
    public Optional<String> unsaved() throws IOException {
        return Files.exists(unsavedOf(path)) ? Optional.of(Files.readString(unsavedOf(path))) : Optional.empty();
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
