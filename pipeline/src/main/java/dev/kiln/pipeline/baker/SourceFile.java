package dev.kiln.pipeline.baker;

import dev.kiln.pipeline.internal.text.EncodingException;
import dev.kiln.pipeline.internal.text.Text;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;

/**
 * A file that a step may read. It has no path, so that no result can depend on where the project lies.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface SourceFile {
    /** The path below its source or include folder, with {@code /} and in Unicode NFC. An asset is named by it. */
    String name();

    /** The size in bytes. */
    long size();

    /**
     * Fills the buffer's remaining space from {@code position} on, or as far as the file goes. Each call opens the
     * file, so read in large pieces.
     *
     * @return the number of bytes read, or -1 at the end of the file
     */
    int read(long position, ByteBuffer into);

    /** Up to {@code count} bytes from the start. */
    default byte[] head(int count) {
        ByteBuffer head = ByteBuffer.allocate((int) Math.min(count, size()));
        read(0, head);
        return head.hasRemaining() ? Arrays.copyOf(head.array(), head.position()) : head.array();
    }

    /**
     * The whole file.
     *
     * @throws BakeException if it cannot be read or is too large for an array
     */
    byte[] bytes();

    /**
     * The file as text: UTF-8, or what a byte order mark says. The mark is dropped, and every line ends in {@code \n}.
     *
     * @throws BakeException at the first bytes that are not text in that encoding
     */
    default String text() {
        try {
            return Text.decode(bytes());
        } catch (EncodingException e) {
            throw new BakeException(at(e.line(), e.column()), e.getMessage(), EncodingException.REMEDY);
        }
    }

    /** What follows the name's last dot, in lower case; empty if there is no dot. */
    default String extension() {
        String name = name();
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** A place in this file. Both numbers count from 1, and 0 means "not known". */
    default Location at(int line, int column) {
        return new Location(this, line, column);
    }

    /** This file as a whole. */
    default Location whole() {
        return at(0, 0);
    }
}
