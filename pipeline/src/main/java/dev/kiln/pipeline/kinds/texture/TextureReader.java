package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;

/**
 * Gives back a baked texture's first format as 8-bit pixels, with alpha as stored. Colours come sRGB-encoded, and
 * premultiplied in that form, however the texture holds them; what is brighter than white is clipped.
 */
public final class TextureReader {
    private TextureReader() {}

    /** One whole level of the first layer. */
    public static RgbaImage read(Texture texture, int level) {
        return read(texture, level, 0);
    }

    /** One whole level of a layer. */
    public static RgbaImage read(Texture texture, int level, int layer) {
        return read(texture, level, layer, new Area(0, 0, texture.width(level), texture.height(level)));
    }

    /** An area that lies inside a level of the first layer. Only the blocks that it touches are decoded. */
    public static RgbaImage read(Texture texture, int level, Area area) {
        return read(texture, level, 0, area);
    }

    static RgbaImage read(Texture texture, int level, int layer, Area area) {
        try {
            TextureFormat format = texture.formats().get(0);
            Size size = new Size(texture.width(level), texture.height(level));
            Texels texels = Texels.of(format, size, texture.level(format, level), layer);
            boolean inLight =
                    texture.isLinear() || texture.isSrgb() && texture.isPremultiplied() && !texture.isOpaque();
            return inLight ? encoded(texels.raster(area), texture) : texels.image(area);
        } catch (BakeException e) {
            throw new PackException(texture.name(), "cannot be decoded: " + e.problem() + "; " + e.remedy());
        } catch (OutOfMemoryError e) {
            throw new PackException(texture.name(), "does not fit in memory; give Java a larger heap with -Xmx");
        }
    }

    private static RgbaImage encoded(Raster stored, Texture texture) {
        if (texture.isSrgb()) {
            stored.decodeSrgb();
        }
        if (texture.isPremultiplied()) {
            stored.unpremultiply();
        }
        stored.encodeSrgb();
        if (texture.isPremultiplied()) {
            stored.premultiply();
        }
        return stored.toImage();
    }
}
