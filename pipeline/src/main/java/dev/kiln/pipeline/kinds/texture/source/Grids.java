package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_LAYERS;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.Raster;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts one picture into layers, which run along its rows from the top left. */
final class Grids {
    private Grids() {}

    /** @param grid the columns and the rows */
    static List<Raster> cut(Raster picture, Size grid) {
        Size size = picture.size();
        if (size.width() % grid.width() != 0 || size.height() % grid.height() != 0) {
            throw new BakeException(
                    "an image of " + size + " does not divide into " + grid + " equal cells",
                    "set texture.grid = [columns, rows], or resize the image");
        }
        checkCount(grid.area());
        int width = size.width() / grid.width();
        int height = size.height() / grid.height();
        return IntStream.range(0, (int) grid.area())
                .mapToObj(
                        i -> picture.crop(new Area(i % grid.width() * width, i / grid.width() * height, width, height)))
                .toList();
    }

    static void checkCount(long layers) {
        if (layers > MAX_LAYERS) {
            throw new BakeException("there are " + layers + " layers, and the limit is " + MAX_LAYERS, "split them");
        }
    }

    /** The squares of a strip. */
    static List<Raster> squares(Raster picture) {
        Size size = picture.size();
        int side = Math.min(size.width(), size.height());
        if (size.area() % ((long) side * side) != 0 || size.width() == size.height()) {
            throw new BakeException(
                    "an image of " + size + " is no strip of squares",
                    "say how to cut it with texture.grid = [columns, rows], or join several files with texture.name");
        }
        return cut(picture, new Size(size.width() / side, size.height() / side));
    }

    /** The slices of a colour look-up table that is drawn as tiles. */
    static List<Raster> table(Raster picture) {
        int steps = steps(picture.size());
        if (picture.size().width() % steps != 0 || picture.size().height() % steps != 0) {
            throw noTable(picture.size());
        }
        return cut(
                picture, new Size(picture.size().width() / steps, picture.size().height() / steps));
    }

    /** The slices of a Hald table. */
    static List<Raster> hald(Raster picture) {
        int steps = steps(picture.size());
        return IntStream.range(0, steps)
                .mapToObj(blue -> {
                    Raster slice = new Raster(new Size(steps, steps));
                    int length = slice.values().length;
                    System.arraycopy(picture.values(), blue * length, slice.values(), 0, length);
                    return slice;
                })
                .toList();
    }

    private static int steps(Size size) {
        int steps = (int) Math.round(Math.cbrt((double) size.area()));
        if (steps < 2 || steps > CubeFile.MOST_STEPS || (long) steps * steps * steps != size.area()) {
            throw noTable(size);
        }
        return steps;
    }

    private static BakeException noTable(Size size) {
        return new BakeException(
                "an image of " + size + " is no colour look-up table",
                "give it N tiles of N x N pixels, with N from 2 to " + CubeFile.MOST_STEPS
                        + ", as in 256 x 16, 1024 x 32 or 512 x 512");
    }
}
