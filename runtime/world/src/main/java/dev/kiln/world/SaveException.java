package dev.kiln.world;

/** A save cannot be loaded: it is damaged, too new, or names what the game does not have. The world is unchanged. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SaveException(int line, String problem) {
        super("line " + line + " of the save: " + problem);
    }
}
