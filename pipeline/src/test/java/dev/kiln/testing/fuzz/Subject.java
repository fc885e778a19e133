package dev.kiln.testing.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Parsers for the {@link Fuzzer} to try. A subject is made twice: in the test's JVM, and in the fuzzer's. */
public interface Subject {
    /** Good inputs by name, the same on every run. Called in the test's JVM, with an empty folder. */
    Map<String, byte[]> samples(Path folder) throws IOException;

    /** Called once in the fuzzer's JVM, with that folder. */
    default void start(Path folder) throws IOException {}

    /** Helps a changed sample on its way in, as by making its checksums good again. It may change the array. */
    default byte[] mend(String name, byte[] bytes) {
        return bytes;
    }

    /** Whether there is such a thing as a bad input. If so, a run in which none is refused has not reached the parser. */
    default boolean refusesSome() {
        return true;
    }

    /**
     * Reads a changed sample and uses what it gives. Whatever this throws is a find.
     *
     * @return false if it was refused with the documented error
     */
    boolean accepts(String name, byte[] bytes) throws IOException;
}
