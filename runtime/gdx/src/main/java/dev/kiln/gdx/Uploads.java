package dev.kiln.gdx;

import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.Wrap;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Decides how texels reach the driver in the game's form of {@link Alpha}. Whatever cannot is refused beforehand. */
final class Uploads {
    private final Driver driver = new Driver();
    private final Alpha alpha;

    Uploads(Alpha alpha) {
        this.alpha = alpha;
    }

    /** A baked texture: straight from the pack, unless its alpha is in the other form. */
    Upload of(Page page) {
        Texture texture = page.view();
        if (Collections.disjoint(texture.formats(), Driver.PICTURE_FORMATS)) {
            throw new PackException(
                    page.name(),
                    "it is baked as " + texture.formats() + ", and libGDX gets only " + Driver.PICTURE_FORMATS
                            + "; add one of those to texture.format, or upload its levels yourself");
        }
        // A texel of bc1a is opaque or transparent black, which is the same in both forms.
        boolean isCutOut = !page.hasTexels && texture.formats().equals(List.of(TextureFormat.BC1A));
        boolean isReady = texture.isOpaque()
                || texture.isData()
                || isCutOut
                || texture.isPremultiplied() == (alpha == Alpha.PREMULTIPLIED);
        if (!isReady && !page.hasTexels) {
            throw new PackException(
                    page.name(),
                    "it is baked " + (texture.isPremultiplied() ? "with" : "without")
                            + " premultiplied alpha, this game"
                            + " draws with Alpha." + alpha + ", and the blocks of " + texture.formats()
                            + " cannot be converted; set texture.premultiply = " + !texture.isPremultiplied());
        }
        TextureFormat format = isReady ? texture.chooseFormat(driver::samples) : TextureFormat.RGBA8;
        driver.check(page.name(), page.width, page.height, texture.levels(), page.sampling);
        return new Upload(page.name(), page.width, page.height, page.sampling, () -> send(page, format, isReady));
    }

    private void send(Page page, TextureFormat format, boolean isReady) {
        Texture texture = page.view();
        for (int level = 0; level < texture.levels(); level++) {
            if (isReady) {
                driver.send(level, texture.width(level), texture.height(level), format, texture.level(format, level));
            } else if (alpha == Alpha.STRAIGHT) {
                driver.send(level, Texels.of(texture, level).straighten(texture.wrap() == Wrap.REPEAT));
            } else {
                driver.send(level, Texels.of(texture, level).premultiply());
            }
        }
        driver.endLevelsAt(texture.maxLevel());
    }

    /** @param painter gives the first level, premultiplied unless it is data */
    Upload of(String name, int width, int height, Sampling sampling, Supplier<Texels> painter) {
        int levels = sampling.maxLevel() == 0 ? 1 : Integer.SIZE - Integer.numberOfLeadingZeros(width | height);
        driver.check(name, width, height, levels, sampling);
        return new Upload(name, width, height, sampling, () -> {
            Texels next = painter.get();
            for (int level = 0; level < levels; level++) {
                Texels texels = next;
                next = level + 1 < levels ? texels.halved() : texels;
                driver.send(
                        level,
                        alpha == Alpha.STRAIGHT && !sampling.isData()
                                ? texels.straighten(!sampling.isClamped())
                                : texels);
            }
            driver.endLevelsAt(sampling.maxLevel());
        });
    }
}
