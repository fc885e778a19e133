package dev.kiln.core.testing.scenes;

import static dev.kiln.core.testing.scenes.Scene.scene;
import static dev.kiln.pack.Target.GLES20;

import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.testing.Check;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.Wrap;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** Images, samplers and baked textures. */
class ImageScenes extends Studio {
    /** The colours of the baked picture's quarters, each of whole blocks. */
    static final int[] QUARTERS = {0xF82010FF, 0x10E030FF, 0x2040F8FF, 0x808080FF};

    static final List<TextureFormat> COLOR_FORMATS =
            List.copyOf(EnumSet.range(TextureFormat.RGBA8, TextureFormat.ASTC));

    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("linearFilteringAndClamping", this::linearFilteringAndClamping),
                scene("updatesTakeEffectInOrder", this::updatesTakeEffectInOrder),
                scene("mipmapsAreChosenByScale", this::mipmapsAreChosenByScale),
                scene(
                                "theMipmapFilterBlendsTwoLevelsOrTakesTheNearer",
                                this::theMipmapFilterBlendsTwoLevelsOrTakesTheNearer)
                        .unalike(),
                scene("anyLevelIsFetchedWithNoSampler", this::anyLevelIsFetchedWithNoSampler)
                        .refusedBy(GLES20),
                scene("oddSizesRepeatOnlyWhereTheyCan", this::oddSizesRepeatOnlyWhereTheyCan)
                        .unalike(),
                scene("oneImageThroughTwoSamplers", this::oneImageThroughTwoSamplers)
                        .refusedBy(GLES20),
                scene("oneImageThroughTwoSeparateSamplers", this::oneImageThroughTwoSeparateSamplers)
                        .refusedBy(GLES20),
                scene("cubeFacesAreInOrder", this::cubeFacesAreInOrder),
                scene("arraysAndVolumesOfNarrowAndFloatPixels", this::arraysAndVolumesOfNarrowAndFloatPixels)
                        .refusedBy(GLES20),
                scene("aBakedTextureKeepsItsFilter", this::aBakedTextureKeepsItsFilter),
                scene("eachCompressedFormatIsDrawnOrRefusedByName", this::eachCompressedFormatIsDrawnOrRefusedByName)
                        .unalike(),
                scene("theFirstFormatThatTheDeviceHasIsTaken", this::theFirstFormatThatTheDeviceHasIsTaken)
                        .unalike(),
                scene("limitsAreHeldTo", this::limitsAreHeldTo).unalike());
    }

    private void show(Image image, float repeats) {
        Pipeline textured = pipeline(rects("all/texture.frag"));
        onScreen(() -> cover(textured, resources().image(0, 0, image), repeats));
    }

    private static int quarter(int x, int y) {
        return QUARTERS[y / 16 * 2 + x / 16];
    }

    private Texture texture(String name) {
        return pack.get(Texture.KIND.key("textures/" + name + ".png"));
    }

    void linearFilteringAndClamping() {
        show(image(ImageDesc.of(2, 1).data(pixels(BLACK, RED))), 1);
        expect(2, (x, y) -> rgba(255 * Math.max(0, Math.min(1, (x + 0.5 - 8) / 16)), 0, 0, 255));
    }

    void updatesTakeEffectInOrder() {
        Image image = image(ImageDesc.of(3, 2).sampler(SamplerDesc.nearest()));
        Pipeline textured = pipeline(rects("all/texture.frag"));
        frame(() -> {
            device.update(image, 0, 0, 0, 0, 3, 1, pixels(RED, RED, RED));
            pass(device.screen(), CLEAR, () -> cover(textured, resources().image(0, 0, image), 1));
            device.update(image, 0, 0, 2, 0, 1, 2, pixels(GREEN, BLUE));
            pass(device.screen(), PassDesc.keep(), () -> {
                device.scissor(24, 0, 8, 32);
                cover(textured, resources().image(0, 0, image), 1);
            });
        });
        expect((x, y) -> x >= 24 ? (y < 16 ? GREEN : BLUE) : y < 16 ? RED : 0);
    }

    void mipmapsAreChosenByScale() {
        Image image = image(ImageDesc.of(2, 2)
                .sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT).anisotropy(1))
                .data(pixels(RED, RED, RED, RED), pixels(GREEN)));
        show(image, 16);
        expect((x, y) -> RED);
        show(image, 32);
        expect((x, y) -> GREEN);
    }

    void theMipmapFilterBlendsTwoLevelsOrTakesTheNearer() {
        ImageDesc levels = ImageDesc.of(2, 2).data(pixels(RED, RED, RED, RED), pixels(GREEN));
        float quarterLevel = 16 * (float) Math.pow(2, 0.25);
        show(image(levels.sampler(SamplerDesc.linear().mipmapFilter(Filter.NEAREST))), quarterLevel);
        expect((x, y) -> RED);
        show(image(levels.sampler(SamplerDesc.nearest().mipmapFilter(Filter.LINEAR))), quarterLevel);
        // Drivers may approximate the logarithm that gives the level.
        expect(16, (x, y) -> rgba(255 * 0.75, 255 * 0.25, 0, 255));
    }

    void anyLevelIsFetchedWithNoSampler() {
        Image image = image(ImageDesc.of(2, 2).data(pixels(RED, RED, RED, RED), pixels(GREEN)));
        onScreen(() -> cover(pipeline(rects("es3/fetch.frag")), resources().image(0, 0, image), 1));
        expect((x, y) -> x < 16 ? RED : GREEN);
    }

    void oddSizesRepeatOnlyWhereTheyCan() {
        show(
                image(ImageDesc.of(3, 1)
                        .sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT))
                        .data(pixels(RED, GREEN, BLUE), pixels(WHITE))),
                4 / 3f);
        boolean repeats = device.capabilities().has(Feature.ANY_SIZE_MIPMAPS);
        expect((x, y) -> new int[] {RED, GREEN, BLUE, repeats ? RED : BLUE}[x / 8]);
    }

    void oneImageThroughTwoSamplers() {
        Image image = image(2, 1, RED, BLACK);
        Pipeline twice = pipeline(rects("all/twice.frag"));
        Resources resources = resources()
                .image(0, 0, image)
                .image(0, 0, 1, image, sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT)));
        onScreen(() -> cover(twice, resources, 1));
        expect((x, y) -> rgba(x < 8 ? 255 : 0, x / 8 % 2 == 0 ? 255 : 0, 0, 255));
    }

    void oneImageThroughTwoSeparateSamplers() {
        Pipeline both = pipeline(rects("es3/both.frag"));
        Resources resources = resources()
                .image(0, 0, image(2, 1, RED, BLACK))
                .sampler(0, 1, sampler(SamplerDesc.nearest()))
                .sampler(0, 2, sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT)));
        onScreen(() -> cover(both, resources, 1));
        expect((x, y) -> rgba(x < 8 ? 255 : 0, x / 8 % 2 == 0 ? 255 : 0, 0, 255));
    }

    void cubeFacesAreInOrder() {
        int[] faces = {RED, GREEN, BLUE, WHITE, 0x112233FF, 0x445566FF};
        Image cube = image(
                ImageDesc.cube(1).sampler(SamplerDesc.nearest()).data(pixels(RED, GREEN, BLUE, WHITE, 0x112233FF, 0)));
        device.update(cube, 0, 5, 0, 0, 1, 1, pixels(faces[5]));
        Pipeline sky = pipeline(rects("all/cube.frag"));
        onScreen(() -> {
            device.bind(resources().image(0, 0, cube));
            for (int face = 0; face < 6; face++) {
                draw(
                        sky,
                        bytes(4f * face, 0f, 4f, 32f, 0f, 0f, 0f, 0f, 0f)
                                .putFloat(16 + 4 * (face / 2), 1 - 2 * (face % 2)));
            }
        });
        expect((x, y) -> x < 24 ? faces[x / 4] : BLACK);
    }

    void arraysAndVolumesOfNarrowAndFloatPixels() {
        Image layers =
                image(ImageDesc.array(1, 1, 2).format(PixelFormat.R8).data(ByteBuffer.wrap(new byte[] {10, 20})));
        Image volume = image(ImageDesc.volume(1, 1, 2).format(PixelFormat.R32F));
        device.update(volume, 0, 1, 0, 0, 1, 1, bytes(0.4f));
        Pipeline layered = pipeline(rects("es3/layers.frag"));
        onScreen(() -> cover(layered, resources().image(0, 0, layers).image(0, 1, volume), 1));
        expect((x, y) -> rgba(x < 16 ? 10 : 20, y < 16 ? 0 : 102, 0, 255));
    }

    void aBakedTextureKeepsItsFilter() {
        show(kept(device.createImage(texture("rgba8"))), 1);
        expect(0, ImageScenes::quarter);
    }

    void eachCompressedFormatIsDrawnOrRefusedByName() {
        for (TextureFormat format : COLOR_FORMATS) {
            Texture texture = texture(format.toString());
            if (device.capabilities().canSample(PixelFormat.valueOf(format.name()))) {
                show(kept(device.createImage(texture)), 1);
                // ETC has one colour and a table of brightness for each half block.
                expect(12, ImageScenes::quarter);
            } else {
                Check.thrown(GpuException.class, () -> device.createImage(texture), texture.name(), "texture.format");
            }
        }
    }

    void theFirstFormatThatTheDeviceHasIsTaken() {
        Image image = kept(device.createImage(texture("several")));
        PixelFormat first = Stream.of(PixelFormat.ASTC, PixelFormat.ETC2, PixelFormat.BC7, PixelFormat.RGBA8)
                .filter(device.capabilities()::canSample)
                .findFirst()
                .orElseThrow();
        Check.equal(device.describe(image).format(), first);
        Check.equal(device.describe(image).levels(), 5);
        show(image, 1);
        expect(12, ImageScenes::quarter);
    }

    void limitsAreHeldTo() {
        PipelineDesc nine = rects("all/nine.frag");
        if (minimum && backend() == GLES20) {
            refused(Misuse.OVER_LIMIT, "FRAGMENT_TEXTURES of 9", () -> pipeline(nine));
        } else {
            Resources resources = resources().image(0, 0, image(1, 1, 0x01020304));
            onScreen(() -> cover(pipeline(nine), resources, 1));
            expect((x, y) -> rgba(9, 18, 27, 36));
        }
        if (minimum && backend() != GLES20) {
            refused(Misuse.OVER_LIMIT, "FRAGMENT_TEXTURES of 17", () -> pipeline(rects("es3/seventeen.frag")));
        }
        if (minimum && device.capabilities().has(Feature.COMPUTE)) {
            PipelineDesc five = PipelineDesc.compute(shader("compute/five.comp"));
            refused(Misuse.OVER_LIMIT, "STORAGE_IMAGES of 5", () -> pipeline(five));
        }
        int most = device.capabilities().limit(Limit.IMAGE_SIZE);
        image(ImageDesc.of(most, 1));
        refused(Misuse.OVER_LIMIT, "IMAGE_SIZE", () -> image(ImageDesc.of(most + 1, 1)));
        if (minimum) {
            Check.thrown(
                    GpuException.class,
                    () -> device.createImage(texture("wide")),
                    "wide.png",
                    "2048",
                    "texture.max-size");
        }
    }
}
