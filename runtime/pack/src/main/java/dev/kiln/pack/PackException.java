package dev.kiln.pack;

import org.jspecify.annotations.Nullable;

/**
 * A pack cannot give what was asked of it: it is unreadable, damaged or too new, or it has no such asset. The message
 * names the pack, the entry if there is one, and the cause.
 */
public final class PackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String pack;
    private final String problem;

    /** A fault of the pack called {@code pack}. */
    public PackException(String pack, String problem) {
        this(pack, problem, null);
    }

    PackException(String pack, String problem, @Nullable Throwable cause) {
        super(pack + ": " + problem, cause);
        this.pack = pack;
        this.problem = problem;
    }

    /** The pack's path or URL. */
    public String pack() {
        return pack;
    }

    /** The message without the pack's name. */
    public String problem() {
        return problem;
    }

    static PackException damaged(String pack, String problem) {
        return new PackException(pack, "damaged: " + problem + "; bake or download the pack again");
    }
}
