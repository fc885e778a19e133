package dev.kiln.pipeline.baker;

import java.util.Locale;

/** A file that a step may read. It has no path, so that no result can depend on where the project lies. */
public interface SourceFile {
    /** The path below its source or include folder, with {@code /} and in Unicode NFC. An asset is named by it. */
    String name();

    /** The size in bytes. */
    long size();

    /** Up to {@code count} bytes from the start. */
    byte[] head(int count);

    /**
     * The whole file.
     *
     * @throws BakeException if it cannot be read, is too large for an array, or is a Git LFS pointer
     */
    byte[] bytes();

    /**
     * The file as text: UTF-8, or UTF-16 if a byte order mark says so, or else Windows-1252. The mark is dropped, and
     * every line ends in {@code \n}.
     */
    default String text() {
        return Text.decode(bytes());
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
