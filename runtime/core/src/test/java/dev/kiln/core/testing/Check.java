package dev.kiln.core.testing;

import java.util.Objects;

/** Assertions for tests that also run in a browser, where AssertJ does not. */
public final class Check {
    private Check() {}

    public static void that(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError("it is not so that " + claim);
        }
    }

    public static void equal(long found, long wanted) {
        that(found == wanted, found + " is " + wanted);
    }

    public static void equal(Object found, Object wanted) {
        that(Objects.equals(found, wanted), found + " equals " + wanted);
    }

    /** What {@code call} throws, whose message must have all these words. */
    public static <T extends RuntimeException> T thrown(Class<T> type, Runnable call, String... words) {
        try {
            call.run();
        } catch (RuntimeException e) {
            if (!type.isInstance(e)) {
                throw e;
            }
            for (String word : words) {
                that(String.valueOf(e.getMessage()).contains(word), "'" + e.getMessage() + "' says '" + word + "'");
            }
            return type.cast(e);
        }
        throw new AssertionError("nothing was thrown where a " + type.getName() + " should be");
    }
}
