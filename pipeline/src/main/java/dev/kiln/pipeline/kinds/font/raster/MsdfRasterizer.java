package dev.kiln.pipeline.kinds.font.raster;

import dev.kiln.pack.font.Font;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Draws glyphs as distance fields. */
final class MsdfRasterizer implements Rasterizer {
    private static final int LEAST_DEFAULT_SIZE = 48;
    private static final int MOST_DEFAULT_SIZE = 96;
    private static final int SIZE_STEP = 8;

    /** A stroke that is narrower than this comes out uneven, or broken. */
    private static final double STROKE_TEXELS = 1.75;

    private static final int LEAST_REACH = 2;
    private static final int FARTHEST = 1 << 24;

    private final int size;
    private final int reach;

    MsdfRasterizer(List<Face> faces, Settings settings) {
        for (Face face : faces) {
            if (!face.hasOutlines()) {
                throw new BakeException(
                        face.file().name() + " holds bitmaps, and a distance field needs outlines",
                        "set font.mode = \"bitmap\", or use another font");
            } else if (face.hasColours() && settings.get(FontSettings.MODE).isEmpty()) {
                throw new BakeException(
                        face.file().name() + " has glyphs in colour, and a distance field has one colour",
                        "set font.mode = \"bitmap\" for its colours, or \"msdf\" for its plain outlines");
            }
        }
        size = settings.get(FontSettings.SIZE).orElseGet(() -> defaultSize(faces.get(0)));
        reach = Math.max(LEAST_REACH, (int) Math.ceil(settings.get(FontSettings.REACH) * size));
    }

    private static int defaultSize(Face face) {
        double needed = Math.ceil(STROKE_TEXELS / StrokeWidths.thin(face) / SIZE_STEP) * SIZE_STEP;
        return (int) Math.max(LEAST_DEFAULT_SIZE, Math.min(MOST_DEFAULT_SIZE, needed));
    }

    @Override
    public Font.Mode mode() {
        return Font.Mode.MSDF;
    }

    @Override
    public int texelsPerEm() {
        return size;
    }

    @Override
    public float distanceRange() {
        return 2 * reach;
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public float texels(Face face, double units) {
        return (float) (units * size / face.unitsPerEm());
    }

    @Override
    public LineMetrics lineMetrics(Face face) {
        return LineMetrics.of(face, this);
    }

    @Override
    public GlyphImage draw(Glyph glyph) {
        Face face = glyph.face();
        return draw(
                face.path(glyph.index()), (double) size / face.unitsPerEm(), texels(face, face.advance(glyph.index())));
    }

    @Override
    public GlyphImage placeholder() {
        Path2D box = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        box.append(new Rectangle2D.Double(8, -70, 44, 70), false);
        box.append(new Rectangle2D.Double(14, -64, 32, 58), false);
        return draw(box, size / 100.0, 0.6f * size);
    }

    private GlyphImage draw(Path2D path, double scale, float advance) {
        if (path.getCurrentPoint() == null) {
            return GlyphImage.blank(advance);
        }
        Rectangle2D bounds = bounds(path);
        int left = whole(Math.floor(bounds.getMinX() * scale)) - reach;
        int top = whole(Math.floor(bounds.getMinY() * scale)) - reach;
        int width = whole(Math.ceil(bounds.getMaxX() * scale)) + reach - left;
        int height = whole(Math.ceil(bounds.getMaxY() * scale)) + reach - top;
        return new GlyphImage(
                advance,
                left,
                top,
                width,
                height,
                () -> DistanceField.draw(GlyphOutline.of(path, scale), left, top, width, height, reach));
    }

    /** Clamps a size, so that a damaged glyph is refused as too large and does not overflow first. */
    private static int whole(double texels) {
        return (int) Math.max(-FARTHEST, Math.min(FARTHEST, texels));
    }

    /** Returns the bounds of all control points. {@code Path2D}'s own bounds differ between JDKs. */
    private static Rectangle2D bounds(Path2D path) {
        Rectangle2D bounds = new Rectangle2D.Double();
        bounds.setFrameFromDiagonal(path.getCurrentPoint(), path.getCurrentPoint());
        double[] points = new double[6];
        for (PathIterator edges = path.getPathIterator(null); !edges.isDone(); edges.next()) {
            int type = edges.currentSegment(points);
            for (int point = 0; type != PathIterator.SEG_CLOSE && point < Math.max(1, type); point++) {
                bounds.add(points[2 * point], points[2 * point + 1]);
            }
        }
        return bounds;
    }
}
