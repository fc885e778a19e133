package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pack.internal.layout.TextureLayout.fullChain;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Writes rasters as the payload of a texture of any shape. Their colours come in as linear light, with straight alpha.
 *
 * @param linear whether colours are stored as that, and not sRGB-encoded
 */
public record LayerWriter(TextureOptions options, TextureShape shape, boolean linear, BakeContext context) {
    /**
     * @param layers of one size; they may be changed
     * @param original what {@code texture.max-size} shrinks them from
     */
    public ByteBuffer write(List<Raster> layers, Size original, int maxSize) {
        boolean opaque = layers.stream().allMatch(Raster::isOpaque);
        options.checkAlpha(opaque);
        Size size = Downsampler.fit(original, maxSize);
        boolean volume = shape == TextureShape.VOLUME;
        int count = volume ? Math.min(layers.size(), maxSize) : layers.size();
        int levels = options.mipmaps() ? fullChain(Math.max(size.width(), volume ? count : 1), size.height()) : 1;
        TextureHeader header = new TextureHeader(shape, size, original, count, levels, levels - 1, opaque, linear);
        TexturePayload payload = new TexturePayload(options, header);
        Encoder encoder = new Encoder(payload, options.formats(), options.quality(), context);
        List<Raster> current = layers;
        for (int level = 0; level < levels; level++) {
            current = shrink(current, header.size(level), header.layers(level));
            if (level == 0) {
                encoder.checkRange(current);
            }
            for (int layer = 0; layer < current.size(); layer++) {
                Raster texels = current.get(layer);
                if (level == 0 && options.alpha() == Alpha.BLED && !opaque) {
                    bleed(texels);
                }
                encoder.store(level, layer, texels.size(), area -> asStored(texels.crop(area)));
            }
        }
        return payload.bytes();
    }

    private List<Raster> shrink(List<Raster> layers, Size size, int count) {
        if (count == layers.size() && size.equals(layers.get(0).size())) {
            return layers;
        }
        boolean weighted = options.alpha() != Alpha.DATA;
        return context.parallel(
                count,
                layer -> count == layers.size()
                        ? Raster.mean(List.of(layers.get(layer)), size, 0, 1, weighted)
                        : Raster.mean(layers, size, layer, count, weighted));
    }

    /** Colour that no texel shows by itself needs no more than 8 bits. */
    private static void bleed(Raster texels) {
        Raster encoded = texels.copy();
        encoded.encodeSrgb();
        RgbaImage image = encoded.toImage();
        Alphas.bleed(image);
        Raster bled = Raster.of(image);
        bled.decodeSrgb();
        for (int at = 0; at < texels.values().length; at += Raster.CHANNELS) {
            if (texels.values()[at + Raster.ALPHA] == 0) {
                System.arraycopy(bled.values(), at, texels.values(), at, Raster.ALPHA);
            }
        }
    }

    /** Colours are multiplied by alpha in the form in which they are filtered. */
    private Raster asStored(Raster strip) {
        boolean premultiplied = options.alpha() == Alpha.PREMULTIPLIED;
        if (premultiplied && options.srgb()) {
            strip.premultiply();
        }
        if (!linear && options.alpha() != Alpha.DATA) {
            strip.encodeSrgb();
        }
        if (premultiplied && !options.srgb()) {
            strip.premultiply();
        }
        return strip;
    }
}
