package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;

/** A raster image, with a unit for each of its pixels. */
public record Bitmap(Surface source, boolean smooth) implements Brush {
    @Override
    public Paint paint(Rectangle area, AffineTransform toPixels) {
        Surface level = source;
        AffineTransform fromLevel = new AffineTransform(toPixels);
        // Bilinear sampling skips pixels when it shrinks to less than a half.
        while (smooth) {
            int width = Transforms.scaleX(fromLevel) < 0.5 ? (level.area.width + 1) / 2 : level.area.width;
            int height = Transforms.scaleY(fromLevel) < 0.5 ? (level.area.height + 1) / 2 : level.area.height;
            if (width == level.area.width && height == level.area.height) {
                break;
            }
            double x = (double) level.area.width / width;
            double y = (double) level.area.height / height;
            Surface smaller = new Surface(new Rectangle(width, height));
            smaller.fill(smaller.area, level.paint(AffineTransform.getScaleInstance(1 / x, 1 / y), true), 1, false);
            level = smaller;
            fromLevel.scale(x, y);
        }
        // The paint repeats, so a border is added to keep each edge from taking colour from the opposite one.
        Rectangle bordered = new Rectangle(level.area);
        bordered.grow(2, 2);
        return Surface.of(bordered, level::nearest).paint(fromLevel, smooth);
    }
}
