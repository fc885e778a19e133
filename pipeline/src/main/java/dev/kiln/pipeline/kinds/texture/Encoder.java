package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Quality;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Stores texels, with the values that they are given, in some of a payload's formats. */
public final class Encoder {
    private static final int BLOCK_SIDE = 4;

    /** A layer is stored in strips of about this many texels, which bounds memory and gives the threads their work. */
    private static final int STRIP_TEXELS = 1 << 17;

    /** What arithmetic on floats may stray past the end of a range. */
    private static final float SLACK = 1e-4f;

    private final TexturePayload payload;
    private final List<TextureFormat> formats;
    private final Quality quality;
    private final BakeContext context;

    public Encoder(TexturePayload payload, List<TextureFormat> formats, Quality quality, BakeContext context) {
        for (TextureFormat format : formats) {
            if (substitute(format) != format) {
                throw new BakeException(
                        "Kiln takes " + format + " only as it lies in a DDS or KTX file, and cannot make it",
                        "use " + substitute(format) + " in texture.format");
            }
        }
        this.payload = payload;
        this.formats = formats;
        this.quality = quality;
        this.context = context;
    }

    /** The format itself if it can be made, and else one that holds as much. */
    public static TextureFormat substitute(TextureFormat format) {
        return switch (format) {
            case BC1A, BC2 -> BC3;
            case BC6H -> RGBA16F;
            default -> format;
        };
    }

    /** Stores one layer of one level, whose strips {@code texels} gives. */
    void storeImage(int level, int layer, Size size, Function<Area, RgbaImage> texels) {
        inStrips(size, area -> {
            RgbaImage strip = texels.apply(area);
            Function<TextureFormat, ByteBuffer> places = format -> payload.at(format, level, layer, area.y());
            for (TextureFormat format : formats) {
                if (format == RGBA8) {
                    places.apply(format).asIntBuffer().put(strip.pixels());
                } else if (!format.isCompressed()) {
                    putSamples(Raster.of(strip), format, places.apply(format));
                }
            }
            putBlocks(strip, places);
            return area;
        });
    }

    /** As {@link #storeImage}, for values that {@link #checkRange} has passed. */
    public void store(int level, int layer, Size size, Function<Area, Raster> texels) {
        inStrips(size, area -> {
            Raster strip = texels.apply(area);
            Function<TextureFormat, ByteBuffer> places = format -> payload.at(format, level, layer, area.y());
            for (TextureFormat format : formats) {
                if (!format.isCompressed()) {
                    putSamples(strip, format, places.apply(format));
                }
            }
            putBlocks(strip.toImage(), places);
            return area;
        });
    }

    /** Refuses texels that one of the formats would clip. */
    public void checkRange(List<Raster> layers) {
        for (TextureFormat format : formats) {
            Sample sample = Sample.of(format);
            int channels = Sample.channels(format);
            float worst = 0;
            for (Raster layer : layers) {
                float[] values = layer.values();
                for (int i = 0; i < values.length; i++) {
                    boolean fits = values[i] >= sample.least - SLACK && values[i] <= sample.most + SLACK;
                    if (!fits && i % Raster.CHANNELS < channels && !(Math.abs(values[i]) <= Math.abs(worst))) {
                        worst = values[i];
                    }
                }
            }
            if (worst != 0) {
                throw outOfRange(format, worst);
            }
        }
    }

    private static BakeException outOfRange(TextureFormat format, float value) {
        Sample sample = Sample.of(format);
        if (!Float.isFinite(value)) {
            return new BakeException("a texel is infinite or not a number", "mend the file");
        }
        String wider = "use " + (sample.isFloat() ? "rgba32f" : "rgba16f") + " in texture.format";
        int stops = Math.getExponent(Math.nextDown(value / sample.most)) + 1;
        return new BakeException(
                "a texel is " + value + ", and " + format + " holds " + (int) sample.least + " to " + (int) sample.most,
                value < 0 ? wider : "set texture.exposure " + stops + " lower, to darken all of it, or " + wider);
    }

    private void inStrips(Size size, Function<Area, Area> task) {
        int rows = toBlocks(STRIP_TEXELS / size.width());
        context.parallel(
                (size.height() + rows - 1) / rows,
                strip -> task.apply(
                        new Area(0, strip * rows, size.width(), Math.min(rows, size.height() - strip * rows))));
    }

    private static void putSamples(Raster texels, TextureFormat format, ByteBuffer into) {
        Sample sample = Sample.of(format);
        int channels = Sample.channels(format);
        float[] values = texels.values();
        for (int texel = 0; texel < values.length; texel += Raster.CHANNELS) {
            for (int channel = 0; channel < channels; channel++) {
                sample.put(into, values[texel + channel]);
            }
        }
    }

    private void putBlocks(RgbaImage texels, Function<TextureFormat, ByteBuffer> places) {
        List<TextureFormat> transcoded = new ArrayList<>();
        for (TextureFormat format : formats) {
            if (format == BC4 || format == BC5) {
                Rgtc.encode(inWholeBlocks(texels), Sample.channels(format), quality, places.apply(format));
            } else if (format == ASTC) {
                try (Libktx astc = Libktx.of(inWholeBlocks(texels))) {
                    astc.encodeAstc(quality);
                    places.apply(format).put(astc.bytes());
                }
            } else if (format.isCompressed()) {
                transcoded.add(format);
            }
        }
        if (transcoded.isEmpty()) {
            return;
        }
        try (Libktx uastc = Libktx.of(inWholeBlocks(texels))) {
            uastc.encodeUastc(quality, formats.contains(ETC1) || formats.contains(ETC2));
            for (TextureFormat format : transcoded) {
                try (Libktx blocks = uastc.copy()) {
                    blocks.transcode(format);
                    places.apply(format).put(blocks.bytes());
                }
            }
        }
    }

    private static RgbaImage inWholeBlocks(RgbaImage texels) {
        return texels.crop(new Area(0, 0, toBlocks(texels.width()), toBlocks(texels.height())));
    }

    private static int toBlocks(int texels) {
        return texels + BLOCK_SIDE - 1 & -BLOCK_SIDE;
    }
}
