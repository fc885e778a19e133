package dev.kiln.pipeline.kinds.image.svg.raster;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;

/** What an area is painted with. */
public interface Brush {
    /** A paint that is right within {@code area}, for a shape that is given in pixels. */
    Paint paint(Rectangle area, AffineTransform toPixels);

    static Brush solid(Color color) {
        return (area, toPixels) -> color;
    }
}
