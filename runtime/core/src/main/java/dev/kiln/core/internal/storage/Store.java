package dev.kiln.core.internal.storage;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A platform's place for one game's values. It is given only names that {@code Storage} has checked. The message of
 * each exception is a phrase that gives the cause and the way out, such as "the disk is full; make room".
 */
public interface Store {
    /** The value, or null if there is none. */
    byte @Nullable [] read(String name) throws IOException;

    /** Replaces a value whole, so that it outlasts the process, or throws and leaves the old one. */
    void write(String name, byte[] value) throws IOException;

    /** Removes a value, if there is one. */
    void remove(String name) throws IOException;

    /** The names that have values, in any order. */
    List<String> names() throws IOException;
}
