package dev.kiln.browser.probe;

import java.util.concurrent.Callable;
import java.util.function.IntToLongFunction;

/** Collects lines, each with a name and a result, that a JVM and a browser must agree on. */
abstract class Facts {
    final StringBuilder lines = new StringBuilder();

    /** The result of a fault is the class of its exception. */
    final void fact(String name, Callable<Object> value) {
        lines.append(name).append(": ");
        try {
            lines.append(value.call());
        } catch (ArithmeticException
                | NullPointerException
                | IndexOutOfBoundsException
                | ClassCastException
                | IllegalArgumentException e) {
            lines.append(e.getClass().getName());
        } catch (Exception e) {
            throw new IllegalStateException(name + ": " + e, e);
        }
        lines.append('\n');
    }

    final void digest(String name, int count, IntToLongFunction value) {
        long digest = 0;
        for (int i = 0; i < count; i++) {
            digest = mix(digest + value.applyAsLong(i));
        }
        lines.append(name).append(": ").append(digest).append('\n');
    }

    static long mix(long seed) {
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L >> 1;
    }
}
