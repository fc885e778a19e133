package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.Downsampler;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The images of one level asset, each decoded once. One that is damaged or in another pack is transparent. */
final class LevelImages {
    /** Once this many texels are held, further textures are kept small. */
    private static final long MOST_TEXELS = 16 << 20;

    private static final int SMALL_SIDE = 128;

    private final Pack pack;
    private final int side;
    private final Map<String, Sampler> samplers = new HashMap<>();
    private final Map<String, RgbaImage> textures = new HashMap<>();
    private long texels;

    /** Gives the premultiplied colour at a point, in the pixels of the image's source file. */
    interface Sampler {
        int at(float x, float y);
    }

    /** @param side the longest side that a texture is decoded at */
    LevelImages(Pack pack, int side) {
        this.pack = pack;
        this.side = side;
    }

    Sampler of(String image) {
        return samplers.computeIfAbsent(image, this::load);
    }

    private Sampler load(String image) {
        Sampler nothing = (x, y) -> 0;
        try {
            return pack.find(image).flatMap(this::sampler).orElse(nothing);
        } catch (PackException toldOnItsCard) {
            return nothing;
        }
    }

    private Optional<Sampler> sampler(Entry entry) {
        if (entry.is(Sprite.KIND)) {
            Sprite sprite = entry.as(Sprite.KIND);
            return pack.find(sprite.frame().page().name()).map(page -> sampler(sprite, decoded(page)));
        }
        Texture texture = entry.as(Texture.KIND);
        RgbaImage image = decoded(entry);
        float width = texture.originalWidth();
        float height = texture.originalHeight();
        return Optional.of((x, y) -> texel(image, x / width, y / height));
    }

    private static Sampler sampler(Sprite sprite, RgbaImage page) {
        SpriteFrame frame = sprite.frame();
        float scaleX = (float) sprite.width() / sprite.originalWidth();
        float scaleY = (float) sprite.height() / sprite.originalHeight();
        return (sourceX, sourceY) -> {
            float x = sourceX * scaleX;
            float y = sourceY * scaleY;
            boolean inside = x >= frame.left() && x < frame.right() && y >= frame.top() && y < frame.bottom();
            return inside ? texel(page, frame.u(x, y), frame.v(x, y)) : 0;
        };
    }

    private RgbaImage decoded(Entry entry) {
        return textures.computeIfAbsent(entry.name(), name -> {
            Texture texture = entry.as(Texture.KIND);
            Size size = Downsampler.fit(
                    new Size(texture.width(), texture.height()),
                    texels < MOST_TEXELS ? side : Math.min(side, SMALL_SIDE));
            texels += size.area();
            return Thumbnails.read(texture, size);
        });
    }

    private static int texel(RgbaImage image, float u, float v) {
        return u >= 0 && u < 1 && v >= 0 && v < 1
                ? image.get((int) ((double) u * image.width()), (int) ((double) v * image.height()))
                : 0;
    }
}
