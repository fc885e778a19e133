package dev.kiln.pipeline.engine.report;

import static dev.kiln.pipeline.kinds.image.RgbaImage.alpha;
import static dev.kiln.pipeline.kinds.image.RgbaImage.blue;
import static dev.kiln.pipeline.kinds.image.RgbaImage.green;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static dev.kiln.pipeline.kinds.image.RgbaImage.red;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;

/**
 * Paints part of a plane into a small image. Each pixel takes what lies at its centre, so tiles that are smaller than a
 * pixel leave no seams and cost next to nothing.
 */
final class ThumbnailCanvas {
    /**
     * Painting stops after {@link #LEAST_WORK} pixels plus this many times the image, however many layers a level has.
     */
    private static final int MOST_OVERDRAW = 64;

    private static final long LEAST_WORK = 1 << 24;
    private static final double EDGE_MARGIN = 1.0 / 64;

    private final RgbaImage image;
    private final Box plane;
    private final double scaleX;
    private final double scaleY;
    private long work;

    /** A rectangle. With a negative width or height, it runs backwards from its corner. */
    record Box(float x, float y, float width, float height) {
        Box flipped(boolean horizontally, boolean vertically) {
            return new Box(
                    horizontally ? x + width : x,
                    vertically ? y + height : y,
                    horizontally ? -width : width,
                    vertically ? -height : height);
        }
    }

    /** A point, and degrees clockwise about it. */
    record Pose(float x, float y, float rotation) {
        static final Pose NONE = new Pose(0, 0, 0);
    }

    ThumbnailCanvas(Box plane, Size size) {
        this.image = new RgbaImage(size);
        this.plane = plane;
        this.scaleX = size.width() / (double) plane.width();
        this.scaleY = size.height() / (double) plane.height();
        this.work = LEAST_WORK + MOST_OVERDRAW * size.area();
    }

    RgbaImage image() {
        return image;
    }

    boolean isSpent() {
        return work <= 0;
    }

    /** Stretches {@code source} over {@code box}, which is measured from the pose. The tint is premultiplied. */
    void paint(LevelImages.Sampler sampler, Box source, Box box, Pose pose, int tint) {
        double cos = pose.rotation() == 0 ? 1 : StrictMath.cos(Math.toRadians(pose.rotation()));
        double sin = pose.rotation() == 0 ? 0 : StrictMath.sin(Math.toRadians(pose.rotation()));
        double middleX = box.x() + box.width() / 2.0;
        double middleY = box.y() + box.height() / 2.0;
        double centreX = pose.x() + middleX * cos - middleY * sin - plane.x();
        double centreY = pose.y() + middleX * sin + middleY * cos - plane.y();
        double reachX = (Math.abs(box.width() * cos) + Math.abs(box.height() * sin)) / 2;
        double reachY = (Math.abs(box.width() * sin) + Math.abs(box.height() * cos)) / 2;
        int left = edge((centreX - reachX) * scaleX, image.width());
        int right = edge((centreX + reachX) * scaleX, image.width());
        int bottom = edge((centreY + reachY) * scaleY, image.height());
        work--;
        for (int y = edge((centreY - reachY) * scaleY, image.height()); y < bottom && work > 0; y++) {
            work -= right - left + 1;
            for (int x = left; x < right; x++) {
                double offX = (x + 0.5) / scaleX - centreX;
                double offY = (y + 0.5) / scaleY - centreY;
                double u = (offX * cos + offY * sin) / box.width() + 0.5;
                double v = (offY * cos - offX * sin) / box.height() + 0.5;
                if (u >= 0 && u <= 1 && v >= 0 && v <= 1) {
                    int colour =
                            sampler.at(along(source.x(), source.width(), u), along(source.y(), source.height(), v));
                    image.set(x, y, over(times(colour, tint), image.get(x, y)));
                }
            }
        }
    }

    private static int edge(double position, int limit) {
        return (int) Math.max(0, Math.min(limit, Math.ceil(position - 0.5)));
    }

    /** Keeps a sample just inside its range, or a tile's edge would take its neighbour's colour. */
    private static float along(float start, float length, double share) {
        return (float) (start + Math.max(EDGE_MARGIN, Math.min(length - EDGE_MARGIN, length * share)));
    }

    private static int times(int a, int b) {
        return pixel(
                red(a) * red(b) / 255, green(a) * green(b) / 255, blue(a) * blue(b) / 255, alpha(a) * alpha(b) / 255);
    }

    private static int over(int top, int below) {
        int clear = 255 - alpha(top);
        return pixel(
                Math.min(255, red(top) + red(below) * clear / 255),
                Math.min(255, green(top) + green(below) * clear / 255),
                Math.min(255, blue(top) + blue(below) * clear / 255),
                alpha(top) + alpha(below) * clear / 255);
    }
}
