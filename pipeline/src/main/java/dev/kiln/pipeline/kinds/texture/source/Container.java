package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.Texels;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a DDS or KTX2 file holds.
 *
 * @param levels each with all its layers
 * @param srgb whether the file calls its colours sRGB, and so premultiplies them in linear light
 * @param bottomUp whether the first row is the picture's last
 */
record Container(
        TextureFormat format,
        Extent extent,
        List<ByteBuffer> levels,
        boolean srgb,
        boolean premultiplied,
        boolean bottomUp) {

    /** The exception for texels that Kiln has no format for. */
    static BakeException unknownFormat(String name) {
        return new BakeException(
                "the texels are " + name + ", which Kiln does not take",
                "export them as unsigned BC1 to BC7, ETC2, ASTC 4 x 4, or plain 8-bit, 16-bit or float channels");
    }

    Texels texels(int level, int layer) {
        return Texels.of(format, extent.size(level), levels.get(level), layer);
    }

    /** The stored values, top row first. */
    Raster upright(int level, int layer) {
        Raster stored = texels(level, layer).raster();
        return bottomUp ? stored.upsideDown(false) : stored;
    }

    boolean isOpaque() {
        return IntStream.range(0, extent.levels()).allMatch(level -> IntStream.range(0, extent.layers(level))
                .allMatch(layer -> texels(level, layer).isOpaque()));
    }

    /** The layers of the first level, as an image file would have held them. */
    Decoded decoded() {
        List<Raster> layers = IntStream.range(0, extent.layers())
                .mapToObj(layer -> upright(0, layer))
                .toList();
        if (premultiplied) {
            layers.forEach(srgb ? Raster::unpremultiplyInLight : Raster::unpremultiply);
        }
        return new Decoded(layers, Sample.of(format));
    }

    Container as(TextureFormat other, List<ByteBuffer> otherLevels) {
        return new Container(other, extent, otherLevels, srgb, premultiplied, bottomUp);
    }

    /** BC1 with alpha that is never used is plain BC1. */
    Container narrowed() {
        return format == TextureFormat.BC1A && isOpaque() ? as(TextureFormat.BC1, levels) : this;
    }
}
