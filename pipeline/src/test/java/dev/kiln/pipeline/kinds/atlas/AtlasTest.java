package dev.kiln.pipeline.kinds.atlas;

import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasTest {
    private Bakery bakery;

    @BeforeEach
    void makeBakery(@TempDir Path folder) {
        bakery = new Bakery(folder).set("atlas.name=all");
    }

    private static SpriteFrame frame(Pack pack, String name) {
        return pack.get(Sprite.KIND.key(name)).frame();
    }

    /** Noise with transparent margins on some sides. */
    private List<RgbaImage> putSprites(int count) {
        Random random = new Random(1);
        List<RgbaImage> images = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            RgbaImage image = new RgbaImage(8 + random.nextInt(30), 8 + random.nextInt(30));
            image.paste(noise(5 + random.nextInt(30), 5 + random.nextInt(30), i), random.nextInt(4), random.nextInt(4));
            bakery.put(i + ".png", png(image));
            images.add(image);
        }
        return images;
    }

    /** One channel as a device filters it, at a point in texels. */
    private static double sample(RgbaImage image, double x, double y, int shift) {
        double sum = 0;
        for (int row = (int) Math.floor(y - 0.5); row <= y + 0.5; row++) {
            for (int column = (int) Math.floor(x - 0.5); column <= x + 0.5; column++) {
                int texel = image.get(
                        Math.max(0, Math.min(image.width() - 1, column)),
                        Math.max(0, Math.min(image.height() - 1, row)));
                sum += (texel >>> shift & 255) * (1 - Math.abs(x - 0.5 - column)) * (1 - Math.abs(y - 0.5 - row));
            }
        }
        return sum;
    }

    private static double sample(SpriteFrame frame, RgbaImage page, float x, float y, int shift) {
        return sample(page, frame.u(x, y) * page.width(), frame.v(x, y) * page.height(), shift);
    }

    @Test
    void trimmedAndRotatedSpritesFilterExactlyAsTheirSources() {
        List<RgbaImage> sources = putSprites(40);
        Pack pack = bakery.set("atlas.size=64").pack();
        List<SpriteFrame> frames = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            SpriteFrame frame = frame(pack, i + ".png");
            RgbaImage page = TextureReader.read(pack.get(frame.page()), 0);
            double worst = 0;
            for (float y = 0; y <= frame.height(); y += 0.25f) {
                for (float x = 0; x <= frame.width(); x += 0.25f) {
                    boolean drawn = x >= frame.left() && x <= frame.right() && y >= frame.top() && y <= frame.bottom();
                    worst = Math.max(
                            worst,
                            Math.abs((drawn ? sample(frame, page, x, y, 8) : 0) - sample(sources.get(i), x, y, 8)));
                }
            }
            assertThat(worst).as("sprite %d", i).isLessThan(0.01);
            frames.add(frame);
        }
        assertThat(frames).anyMatch(SpriteFrame::isRotated).anyMatch(frame -> frame.trimLeft() > 0);
        assertThat(pack.get(Atlas.KIND.key("all")).pages()).hasSizeGreaterThan(3);
    }

    @Test
    void extractionUndoesTrimmingAndRotation() {
        List<RgbaImage> sources = putSprites(12);
        bakery.put("blank.png", png(new RgbaImage(7, 5))).set("texture.premultiply=false");
        for (int i = 0; i < sources.size(); i++) {
            assertThat(difference(load(bakery.extract(i + ".png").resolve("image.png")), sources.get(i)))
                    .isZero();
        }
        assertThat(difference(load(bakery.extract("blank.png").resolve("image.png")), new RgbaImage(7, 5)))
                .isZero();
        assertThat(load(bakery.extract("all").resolve("page0.png")).width()).isLessThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rgba8", "bc7", "etc1", "astc"})
    void noNeighbourShowsInAnyLevel(String format) {
        for (int i = 0; i < 12; i++) {
            bakery.put(i + ".png", png(solid(9 + 5 * i, 50 - 3 * i, i % 2 == 0 ? RED : GREEN)));
        }
        Pack pack = bakery.set("texture.mipmaps=true", "atlas.mip-levels=2", "texture.format=" + format)
                .pack();
        Texture texture = pack.get(frame(pack, "0.png").page());
        assertThat(texture.levels()).isEqualTo(3);
        for (int level = 0; level < texture.levels(); level++) {
            RgbaImage page = TextureReader.read(texture, level);
            for (int i = 0; i < 12; i++) {
                SpriteFrame frame = frame(pack, i + ".png");
                for (int corner = 0; corner < 4; corner++) {
                    float x = corner % 2 == 0 ? frame.left() : frame.right();
                    float y = corner < 2 ? frame.top() : frame.bottom();
                    assertThat(sample(frame, page, x, y, i % 2 == 0 ? 8 : 0)).isLessThan(4);
                    assertThat(sample(frame, page, x, y, i % 2 == 0 ? 0 : 8)).isGreaterThan(250);
                }
            }
        }
    }

    @Test
    void duplicatesShareTheirTexelsAndKeepTheirOwnTrim() {
        for (int offset = 1; offset <= 2; offset++) {
            RgbaImage image = new RgbaImage(20, 20);
            image.paste(noise(10, 10, 1), offset, offset);
            bakery.put(offset + ".png", png(image));
        }
        Pack pack = bakery.pack();
        Texture page = pack.get(frame(pack, "1.png").page());
        assertThat(new int[] {page.width(), page.height()}).containsExactly(12, 12);
        assertThat(frame(pack, "2.png").trimLeft()).isEqualTo(2);
    }

    @Test
    void trimmingAndRotationCanBeTurnedOff() {
        putSprites(10);
        Pack pack = bakery.set("atlas.trim=false", "atlas.rotate=false").pack();
        assertThat(pack.get(Atlas.KIND.key("all")).sprites())
                .hasSize(10)
                .map(key -> pack.get(key).frame())
                .allMatch(frame -> !frame.isRotated() && frame.trimmedWidth() == frame.width());
    }

    @Test
    void aSpriteMaySpanItsPageButNotExceedIt() {
        bakery.put("wide.png", png(noise(64, 10, 1)))
                .put("small.png", png(noise(5, 5, 2)))
                .set("atlas.size=64");
        assertThat(difference(load(bakery.extract("wide.png").resolve("image.png")), noise(64, 10, 1)))
                .isZero();
        assertThat(bakery.put("wide.png", png(noise(65, 10, 1))).errors())
                .contains("wide.png", "65 x 10", "64 x 64", "atlas.size");
    }

    @Test
    void spritesWithOtherTextureSettingsGetPagesOfTheirOwn() {
        putSprites(2);
        Pack pack = bakery.toml("[[rule]]\nmatch = \"1.png\"\ntexture.filter = \"nearest\"")
                .pack();
        assertThat(pack.get(frame(pack, "0.png").page()).filter()).isEqualTo(Filter.LINEAR);
        assertThat(pack.get(frame(pack, "1.png").page()).filter()).isEqualTo(Filter.NEAREST);
    }

    @Test
    void mipmappedPagesForGles20ArePowersOfTwoWithAllLevels() {
        putSprites(5);
        Pack pack = bakery.set("texture.mipmaps=true", "shader.targets=gles20", "atlas.size=200")
                .pack();
        assertThat(pack.get(Atlas.KIND.key("all")).pages()).map(pack::get).allSatisfy(page -> {
            assertThat(Integer.bitCount(page.width() * page.height())).isOne();
            assertThat(1 << page.levels() - 1).isEqualTo(Math.max(page.width(), page.height()));
            assertThat(page.maxLevel()).isEqualTo(3);
        });
    }

    @Test
    void repaintingOneSpriteBakesItAloneAndChangesOnePage() {
        putSprites(30);
        Pack before = bakery.put("new.png", png(noise(9, 9, 1)))
                .set("atlas.size=64")
                .cached()
                .pack();
        Pack after = bakery.put("new.png", png(noise(9, 9, 2))).pack();
        assertThat(bakery.result().baked()).isEqualTo(2);
        assertThat(after.entries())
                .filteredOn(entry ->
                        !entry.bytes().equals(before.entry(entry.name()).bytes()))
                .singleElement()
                .matches(entry -> entry.is(Texture.KIND));
    }

    @Test
    void theAtlasDoesNotDependOnTheThreads() {
        putSprites(30);
        String alone = bakery.set("atlas.size=64")
                .with(request -> request.jobs(1))
                .pack()
                .contentHash();
        assertThat(bakery.with(request -> request.jobs(4)).pack().contentHash()).isEqualTo(alone);
    }
}
