package dev.kiln.pipeline.image;

import static dev.kiln.pipeline.image.Pictures.noise;
import static dev.kiln.pipeline.image.Pictures.png;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.sprite.ImageBaker;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;

/** Image files, and the textures, sprites, animations and atlases that they give. */
public final class ImageFuzzing extends BakerSubject {
    private static final long LARGE = 1 << 16;
    private static final List<String> FORMATS = List.of("rgba8", "bc1", "bc3", "bc7", "etc2", "astc");

    public ImageFuzzing() {
        super(new ImageBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        Samples.ofEachFormat().forEach(bakery::put);
        StringBuilder toml = new StringBuilder("[[rule]]\nmatch = '*.ase'\natlas.name = 'atlas'\n");
        for (String format : FORMATS) {
            bakery.put("texture/" + format + ".png", png(Pictures.solid(9, 6, Pictures.RED)));
            toml.append("[[rule]]\nmatch = 'texture/%s.png'\n".formatted(format))
                    .append("texture = { format = '%s', mipmaps = true }\n".formatted(format));
        }
        AsepriteWriter indexed = new AsepriteWriter(4, 4, 8).frame(10).palette(0, Pictures.RED);
        bakery.put("indexed.aseprite", indexed.layer().cel(0, noise(3, 2, 1)).bytes())
                .toml(toml.toString());
    }

    @Override
    protected List<String> assetsOf(String source) {
        return source.startsWith("texture/") ? List.of() : List.of(source);
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.is(Texture.KIND)
                ? entry.name().startsWith("texture/")
                : entry.name().matches("atlas|a\\.ase.*");
    }

    @Override
    protected boolean isLarge(Object sourceOrView) {
        if (sourceOrView instanceof SourceFile file) {
            return Images.size(file).area() > LARGE;
        } else if (sourceOrView instanceof Sprite sprite) {
            return isLarge(sprite.frames());
        }
        return sourceOrView instanceof Animation animation && isLarge(animation.frames());
    }

    private static boolean isLarge(List<SpriteFrame> frames) {
        return frames.stream().anyMatch(frame -> (long) frame.width() * frame.height() > LARGE);
    }

    @Override
    protected void use(Object view, Pack pack) {
        if (view instanceof Animation animation) {
            for (double seconds : new double[] {-1, 0, 0.12, 1e9}) {
                assertThat(animation.frameAt(seconds)).isIn(animation.frames());
            }
        } else if (view instanceof Sprite sprite) {
            sprite.slice("box", 1);
        }
    }
}
