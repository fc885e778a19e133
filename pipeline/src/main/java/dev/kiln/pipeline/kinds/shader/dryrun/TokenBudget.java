package dev.kiln.pipeline.kinds.shader.dryrun;

import dev.kiln.pipeline.baker.BakeException;

/** Counts the tokens that are read from files or made by macros. */
final class TokenBudget {
    private static final int MAX_TOKENS = 1 << 20;

    private int spent;

    void spend(int tokens) {
        spent += tokens;
        if (spent > MAX_TOKENS) {
            throw new BakeException(
                    "with its macros and includes, the stage grows past " + MAX_TOKENS + " tokens here",
                    "use functions and loops in place of macros or includes that repeat each other, and a buffer for"
                            + " data");
        }
    }
}
