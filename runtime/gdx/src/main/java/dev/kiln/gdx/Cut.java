package dev.kiln.gdx;

import dev.kiln.pack.texture.SpriteFrame;

/**
 * An upright picture of {@code width} by {@code height} that is cut from a baked page. Equal cuts show the same.
 *
 * @param sampling its page's, unless it repeats
 * @param x with {@code y}, the top left of the stored texels on the page
 * @param isRotated whether those lie a quarter turn clockwise
 * @param left with {@code top}, where they start in the picture, which is transparent around them
 */
record Cut(
        Page page,
        Sampling sampling,
        int x,
        int y,
        boolean isRotated,
        int storedWidth,
        int storedHeight,
        int left,
        int top,
        int width,
        int height) {

    /** @param trimmed whether to leave out the margins that the bake did */
    static Cut of(SpriteFrame frame, Page page, Sampling sampling, boolean trimmed) {
        return new Cut(
                page,
                sampling,
                frame.x(),
                frame.y(),
                frame.isRotated(),
                frame.trimmedWidth(),
                frame.trimmedHeight(),
                trimmed ? 0 : frame.trimLeft(),
                trimmed ? 0 : frame.trimTop(),
                trimmed ? frame.trimmedWidth() : frame.width(),
                trimmed ? frame.trimmedHeight() : frame.height());
    }

    /** Whether a rectangle of the page, as it is, shows the picture. */
    boolean isPlain() {
        return !isRotated && storedWidth == width && storedHeight == height && sampling.equals(page.sampling);
    }

    /** Paints it from its page's texels, with its edges drawn out over a gutter. */
    void paint(Texels source, Texels target, int atX, int atY, int gutter) {
        int right = Math.min(target.width(), atX + width + gutter);
        int bottom = Math.min(target.height(), atY + height + gutter);
        for (int row = Math.max(0, atY - gutter); row < bottom; row++) {
            int down = Math.max(0, Math.min(height - 1, row - atY)) - top;
            for (int column = Math.max(0, atX - gutter); column < right; column++) {
                int across = Math.max(0, Math.min(width - 1, column - atX)) - left;
                target.values()[row * target.width() + column] = stored(source, across, down);
            }
        }
    }

    private int stored(Texels source, int across, int down) {
        if (across < 0 || down < 0 || across >= storedWidth || down >= storedHeight) {
            return 0;
        }
        int column = x + (isRotated ? storedHeight - 1 - down : across);
        int row = y + (isRotated ? across : down);
        return source.values()[row * source.width() + column];
    }
}
