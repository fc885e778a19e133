package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.payload.Heap;
import java.util.List;

/** Texels of four floats, top row first: for what an {@link RgbaImage} has too few bits or too little range. */
public final class Raster {
    public static final int CHANNELS = 4;
    public static final int ALPHA = 3;
    public static final int TEXEL_BYTES = CHANNELS * Float.BYTES;

    /** Lets transparent texels decide the colour only where there are no others, which keeps bled colour. */
    private static final double LEAST_WEIGHT = 1e-9;

    private final Size size;
    private final float[] values;

    /** Transparent black. */
    public Raster(Size size) {
        Heap.require(size.area() * TEXEL_BYTES, "an image of " + size + " pixels");
        this.size = size;
        values = new float[Math.toIntExact(size.area() * CHANNELS)];
    }

    public static Raster of(RgbaImage image) {
        Raster raster = new Raster(image.size());
        int[] pixels = image.pixels();
        for (int i = 0; i < raster.values.length; i++) {
            raster.values[i] = (pixels[i / CHANNELS] >> i % CHANNELS * Byte.SIZE & 0xFF) / 255f;
        }
        return raster;
    }

    /** The nearest 8-bit pixels. */
    public RgbaImage toImage() {
        RgbaImage image = new RgbaImage(size);
        int[] pixels = image.pixels();
        for (int i = 0; i < values.length; i++) {
            pixels[i / CHANNELS] |= Math.round(Math.max(0, Math.min(1, values[i])) * 255) << i % CHANNELS * Byte.SIZE;
        }
        return image;
    }

    public Size size() {
        return size;
    }

    /** The values themselves, not a copy. */
    public float[] values() {
        return values;
    }

    /** Where in {@link #values} a texel starts. */
    public int index(int x, int y) {
        return (y * size.width() + x) * CHANNELS;
    }

    public boolean isOpaque() {
        for (int i = ALPHA; i < values.length; i += CHANNELS) {
            if (values[i] != 1) {
                return false;
            }
        }
        return true;
    }

    Raster copy() {
        return crop(new Area(0, 0, size.width(), size.height()));
    }

    /** A copy of an area that lies inside. */
    public Raster crop(Area area) {
        Raster part = new Raster(new Size(area.width(), area.height()));
        for (int y = 0; y < area.height(); y++) {
            System.arraycopy(
                    values, index(area.x(), area.y() + y), part.values, part.index(0, y), area.width() * CHANNELS);
        }
        return part;
    }

    /** A copy that is mirrored left to right if asked, and top to bottom. */
    public Raster upsideDown(boolean mirrored) {
        Raster result = new Raster(size);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                int from = index(mirrored ? size.width() - 1 - x : x, size.height() - 1 - y);
                System.arraycopy(values, from, result.values, index(x, y), CHANNELS);
            }
        }
        return result;
    }

    /** Turns sRGB-encoded colours into linear light. */
    public void decodeSrgb() {
        changeColours((colour, alpha) -> Srgb.decode(colour));
    }

    void encodeSrgb() {
        changeColours((colour, alpha) -> Srgb.encode(colour));
    }

    void premultiply() {
        changeColours((colour, alpha) -> colour * alpha);
    }

    public void unpremultiply() {
        changeColours((colour, alpha) -> alpha > 0 ? colour / alpha : colour);
    }

    /** For sRGB-encoded colours that were multiplied by alpha in linear light. */
    public void unpremultiplyInLight() {
        changeColours((colour, alpha) -> alpha > 0 ? Srgb.encode(Srgb.decode(colour) / alpha) : colour);
    }

    /** Keeps the channels that letters of {@code rgba} name, in that order. With no letters it keeps all. */
    public void select(String letters) {
        int[] sources = letters.chars().map("rgba"::indexOf).toArray();
        float[] old = new float[CHANNELS];
        for (int texel = 0; texel < values.length && sources.length > 0; texel += CHANNELS) {
            System.arraycopy(values, texel, old, 0, CHANNELS);
            for (int channel = 0; channel < CHANNELS; channel++) {
                values[texel + channel] = channel < sources.length ? old[sources[channel]] : channel == ALPHA ? 1 : 0;
            }
        }
    }

    /** Multiplies red, green and blue. */
    public void scale(float factor) {
        changeColours((colour, alpha) -> colour * factor);
    }

    private interface ColourChange {
        float apply(float colour, float alpha);
    }

    private void changeColours(ColourChange change) {
        for (int texel = 0; texel < values.length; texel += CHANNELS) {
            for (int i = texel; i < texel + ALPHA; i++) {
                values[i] = change.apply(values[i], values[texel + ALPHA]);
            }
        }
    }

    /**
     * Shrinks slices of one size in three dimensions, as {@link Downsampler} does an image: each new texel is the mean
     * of what it covers.
     *
     * @param slice which of the {@code depth} new slices to make
     * @param weighted whether colours count by their alpha
     */
    static Raster mean(List<Raster> slices, Size size, int slice, int depth, boolean weighted) {
        Size from = slices.get(0).size;
        Raster result = new Raster(size);
        Mean mean = new Mean(weighted);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                for (int z = slice * slices.size() / depth; z * depth < (slice + 1) * slices.size(); z++) {
                    double deep = overlap(z, slices.size(), slice, depth);
                    Raster source = slices.get(z);
                    for (int row = y * from.height() / size.height();
                            row * size.height() < (y + 1) * from.height();
                            row++) {
                        double tall = deep * overlap(row, from.height(), y, size.height());
                        for (int column = x * from.width() / size.width();
                                column * size.width() < (x + 1) * from.width();
                                column++) {
                            mean.add(source, column, row, tall * overlap(column, from.width(), x, size.width()));
                        }
                    }
                }
                mean.finish(result, x, y);
            }
        }
        return result;
    }

    /** What one of {@code many} equal parts of a line shares with one of {@code few}, in units that keep it whole. */
    private static int overlap(int small, int many, int large, int few) {
        return Math.min((small + 1) * few, (large + 1) * many) - Math.max(small * few, large * many);
    }

    /** Sums texels up to their mean. */
    public static final class Mean {
        private final boolean weighted;
        private final double[] sums = new double[CHANNELS];
        private double shares;
        private double weights;

        /** @param weighted whether colours count by their alpha */
        public Mean(boolean weighted) {
            this.weighted = weighted;
        }

        public void add(Raster source, int x, int y, double share) {
            int at = source.index(x, y);
            float alpha = source.values[at + ALPHA];
            double weight = weighted ? share * Math.max(LEAST_WEIGHT, alpha) : share;
            for (int channel = 0; channel < ALPHA; channel++) {
                sums[channel] += weight * source.values[at + channel];
            }
            sums[ALPHA] += share * alpha;
            shares += share;
            weights += weight;
        }

        /** Stores the mean, and starts anew. */
        public void finish(Raster target, int x, int y) {
            int at = target.index(x, y);
            for (int channel = 0; channel < CHANNELS; channel++) {
                target.values[at + channel] = (float) (sums[channel] / (channel == ALPHA ? shares : weights));
                sums[channel] = 0;
            }
            shares = 0;
            weights = 0;
        }
    }
}
