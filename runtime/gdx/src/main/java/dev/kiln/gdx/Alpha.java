package dev.kiln.gdx;

/** The colours that a game's batches expect. Textures are given in that form, however they were baked. */
public enum Alpha {
    /** Not multiplied by alpha, as a {@code SpriteBatch} and a {@code Stage} expect unless they are told otherwise. */
    STRAIGHT,
    /** Multiplied by alpha, for a batch that blends with {@code GL_ONE, GL_ONE_MINUS_SRC_ALPHA}. */
    PREMULTIPLIED
}
