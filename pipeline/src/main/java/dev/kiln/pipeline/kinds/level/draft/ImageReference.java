package dev.kiln.pipeline.kinds.level.draft;

/** An image that will be in the pack under {@code name}, as a texture or a sprite. */
public record ImageReference(String name, int width, int height) {
    public Box box() {
        return new Box(0, 0, width, height);
    }
}
