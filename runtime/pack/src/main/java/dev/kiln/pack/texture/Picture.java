package dev.kiln.pack.texture;

/** What an image file bakes to: a texture of its own, or a sprite on a page. */
public sealed interface Picture permits Texture, Sprite {
    /** The width in pixels, before any trimming. */
    int width();

    /** The height in pixels, before any trimming. */
    int height();

    /** The width before {@code texture.max-size} shrank the picture, for coordinates that were measured in the file. */
    int originalWidth();

    /** The height before {@code texture.max-size} shrank the picture. */
    int originalHeight();
}
