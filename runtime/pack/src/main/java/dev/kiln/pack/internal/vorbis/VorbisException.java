package dev.kiln.pack.internal.vorbis;

/** A Vorbis header breaks the specification, or one of this decoder's limits. */
public final class VorbisException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String problem;

    private VorbisException(String problem) {
        super(problem);
        this.problem = problem;
    }

    /** What is wrong, as a phrase. */
    public String problem() {
        return problem;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new VorbisException("the Vorbis header " + otherwise);
        }
    }
}
