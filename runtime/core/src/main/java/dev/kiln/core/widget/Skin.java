package dev.kiln.core.widget;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Colors;
import dev.kiln.pack.texture.Picture;
import org.jspecify.annotations.Nullable;

/**
 * How one part of a widget looks in one state.
 *
 * @param picture a nine-patch or another picture that is stretched over the part, or null for a rounded rectangle
 * @param fill the rectangle's colour, or the picture's tint
 * @param border the colour of a thin line inside the edge
 * @param ink the colour of the text and the marks on it
 */
public record Skin(@Nullable Asset<? extends Picture> picture, int fill, int border, int ink) {
    /** A rounded rectangle. */
    public static Skin of(int fill, int ink) {
        return new Skin(null, fill, Colors.CLEAR, ink);
    }

    /** A nine-patch, or any other picture. */
    public static Skin of(Asset<? extends Picture> picture, int ink) {
        return new Skin(picture, Colors.WHITE, Colors.CLEAR, ink);
    }

    /** A copy with another fill or tint. */
    public Skin withFill(int color) {
        return new Skin(picture, color, border, ink);
    }

    /** A copy with a border of this colour. */
    public Skin withBorder(int color) {
        return new Skin(picture, fill, color, ink);
    }
}
