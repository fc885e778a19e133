package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.texture.Etc;
import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.Texels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a DDS or KTX file holds.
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

    /** A block of EAC alpha that is 255 all over. */
    private static final long OPAQUE_ALPHAS = 0xFF;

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

    /** Whether straight and premultiplied alpha give the same texels, as they do where each is solid or clear black. */
    boolean suitsEitherAlpha() {
        return format == TextureFormat.BC1A || isOpaque();
    }

    /** In the most common format that holds these blocks, where the file's format does not tell that from another. */
    Container narrowed() {
        return switch (format) {
            case BC1A -> isOpaque() ? as(TextureFormat.BC1, levels) : this;
            case ETC1 -> asEtc();
            default -> this;
        };
    }

    /** ETC2 with no alpha is ETC1 if it keeps to those modes. Otherwise each block gains opaque alpha. */
    private Container asEtc() {
        List<ByteBuffer> widened = new ArrayList<>();
        boolean plain = true;
        for (ByteBuffer level : levels) {
            ByteBuffer blocks = level.duplicate().order(ByteOrder.LITTLE_ENDIAN);
            ByteBuffer withAlpha = ByteBuffer.allocate(2 * blocks.remaining()).order(ByteOrder.LITTLE_ENDIAN);
            while (blocks.hasRemaining()) {
                long block = blocks.getLong();
                plain &= Etc.isEtc1(block);
                withAlpha.putLong(OPAQUE_ALPHAS).putLong(block);
            }
            widened.add(withAlpha.flip());
        }
        return plain ? this : as(TextureFormat.ETC2, widened);
    }

    private Container as(TextureFormat other, List<ByteBuffer> otherLevels) {
        return new Container(other, extent, otherLevels, srgb, premultiplied, bottomUp);
    }
}
