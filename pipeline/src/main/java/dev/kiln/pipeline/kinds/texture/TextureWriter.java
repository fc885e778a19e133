package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pack.internal.layout.TextureLayout.fullChain;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.nio.ByteBuffer;

/** Writes images, which it leaves unchanged, as the payloads of flat textures. Their alpha comes in straight. */
public final class TextureWriter {
    private final TextureOptions options;
    private final BakeContext context;

    public TextureWriter(TextureOptions options, BakeContext context) {
        this.options = options;
        this.context = context;
    }

    /** The payload of an image. */
    public ByteBuffer write(RgbaImage image) {
        return write(image, image.size(), Integer.MAX_VALUE);
    }

    /**
     * The payload of an image that may have been shrunk, or that only some mip levels suit.
     *
     * @param lastLevel the last mip level that may be sampled
     */
    public ByteBuffer write(RgbaImage image, Size original, int lastLevel) {
        options.checkAlpha(image);
        int chain = options.mipmaps() ? fullChain(image.width(), image.height()) : 1;
        int maxLevel = Math.min(lastLevel, chain - 1);
        int levels = options.gles20() ? chain : maxLevel + 1;
        TextureHeader header = new TextureHeader(
                TextureShape.FLAT, image.size(), original, 1, levels, maxLevel, image.isOpaque(), false);
        TexturePayload payload = new TexturePayload(options, header);
        Encoder encoder = new Encoder(payload, options.formats(), options.quality(), context);
        RgbaImage last = image;
        for (int level = 0; level < levels; level++) {
            RgbaImage texels = Downsampler.shrink(last, header.size(level), options.alpha());
            encoder.storeImage(level, 0, texels.size(), area -> asStored(texels.crop(area)));
            last = texels;
        }
        return payload.bytes();
    }

    private RgbaImage asStored(RgbaImage strip) {
        if (options.alpha() == Alpha.PREMULTIPLIED && options.srgb()) {
            Raster light = Raster.of(strip);
            light.decodeSrgb();
            light.premultiply();
            light.encodeSrgb();
            return light.toImage();
        } else if (options.alpha() == Alpha.PREMULTIPLIED) {
            Alphas.premultiply(strip.pixels());
        }
        return strip;
    }
}
