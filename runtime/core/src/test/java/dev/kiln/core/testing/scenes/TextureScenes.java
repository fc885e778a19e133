package dev.kiln.core.testing.scenes;

import static dev.kiln.core.testing.scenes.Scene.scene;
import static dev.kiln.pack.Target.GLES20;
import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.testing.Check;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Baked textures of each shape and format, from {@link TextureSources}. */
class TextureScenes extends Studio {
    static final List<TextureFormat> DEEP =
            List.of(R8, RG8, BC4, BC5, R16, RG16, RGBA16, R16F, RG16F, RGBA16F, R32F, RGBA32F);
    static final List<TextureFormat> FOREIGN = List.of(BC1, BC1A, BC2, BC3, BC4, BC5, BC6H, BC7, ETC2);

    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("sixFilesMakeACube", this::sixFilesMakeACube),
                scene("aPanoramaShowsEachDirection", this::aPanoramaShowsEachDirection)
                        .unalike(),
                scene("numberedFilesMakeAnArray", this::numberedFilesMakeAnArray)
                        .refusedBy(GLES20)
                        .unalike(),
                scene("aStripMakesAVolumeWithMipmaps", this::aStripMakesAVolumeWithMipmaps)
                        .refusedBy(GLES20),
                scene("lookUpTablesTurnColors", this::lookUpTablesTurnColors)
                        .refusedBy(GLES20)
                        .unalike(),
                scene("eachFormatKeepsItsChannelsAndBits", this::eachFormatKeepsItsChannelsAndBits)
                        .refusedBy(GLES20),
                scene("anHdrFileKeepsItsRange", this::anHdrFileKeepsItsRange).refusedBy(GLES20),
                scene("srgbIsSampledAsLinearLight", this::srgbIsSampledAsLinearLight)
                        .refusedBy(GLES20),
                scene("aFilesOwnBlocksAreDecodedAsKilnDoes", this::aFilesOwnBlocksAreDecodedAsKilnDoes)
                        .refusedBy(GLES20));
    }

    static int mark(int index) {
        return rgba(40 + 40 * index, 240 - 40 * index, index % 2 * 200, 255);
    }

    private Texture texture(String name) {
        return pack.get(Texture.KIND.key(name));
    }

    private Image load(String name) {
        return kept(device.createImage(texture(name)));
    }

    /** Whether the device has a texture's format. If not, it must say so. */
    private boolean has(String name, PixelFormat format) {
        if (!device.capabilities().canSample(format)) {
            Check.thrown(
                    GpuException.class,
                    () -> load(name),
                    name,
                    "texture.format",
                    backend().toString());
        }
        return device.capabilities().canSample(format);
    }

    private void show(Pipeline pipeline, Image image, float first, float second) {
        onScreen(() -> {
            device.bind(resources().image(0, 0, image));
            draw(pipeline, bytes(0f, 0f, 32f, 32f, first, second, 0f, 0f, 0f));
        });
    }

    /** Fills each column of the screen with what a cube has in one of the directions. */
    private void look(Image cube, float[][] directions) {
        Pipeline sky = pipeline(rects("all/cube.frag"));
        onScreen(() -> {
            device.bind(resources().image(0, 0, cube));
            for (int x = 0; x < SIDE; x++) {
                float[] way = directions[x % directions.length];
                draw(sky, bytes((float) x, 0f, 1f, 32f, way[0], way[1], way[2], 0f, 0f));
            }
        });
    }

    void sixFilesMakeACube() {
        // The top left of each face, by Vulkan's table of cube map face selection.
        float[][] corners = {{2, 1, 1}, {-2, 1, -1}, {-1, 2, -1}, {-1, -2, 1}, {-1, 1, 2}, {1, 1, -2}};
        look(load("faces"), corners);
        expect((x, y) -> mark(x % 6));
    }

    void aPanoramaShowsEachDirection() {
        float[][] ways = new float[SIDE][];
        for (int i = 0; i < SIDE; i++) {
            double up = (2 * i + 1.0) / SIDE - 1;
            double out = Math.sqrt(1 - up * up);
            ways[i] = new float[] {(float) (out * Math.sin(2.4 * i)), (float) up, (float) (out * Math.cos(2.4 * i))};
        }
        // The least that gles20 promises is a cube of 16.
        if (minimum && backend() == GLES20) {
            Check.thrown(GpuException.class, () -> load("panorama.png"), "panorama.png", "16", "texture.max-size");
            return;
        }
        for (String name : List.of("panorama.png", "panorama.hdr")) {
            if (has(name, name.endsWith("png") ? PixelFormat.RGBA8 : PixelFormat.RGBA16F)) {
                look(load(name), ways);
                expect(
                        3,
                        (x, y) -> rgba(
                                127.5 * (1 + ways[x][0]), 127.5 * (1 + ways[x][1]), 127.5 * (1 + ways[x][2]), 255));
            }
        }
    }

    void numberedFilesMakeAnArray() {
        Image layers = load("layers");
        Pipeline array = pipeline(rects("es3/array.frag"));
        for (int layer = 0; layer < 6; layer++) {
            int color = mark(layer);
            show(array, layers, layer, 0);
            expect(12, (x, y) -> y < 16 ? color : BLACK);
        }
        show(array, layers, 5, 3);
        // Half the light of 240, 40, 200.
        expect(12, (x, y) -> rgba(176, 26, 146, 255));
    }

    void aStripMakesAVolumeWithMipmaps() {
        Image volume = load("volume.png");
        Pipeline sliced = pipeline(rects("es3/volume.frag"));
        show(sliced, volume, 0.6f, 0);
        expect((x, y) -> rgba(x / 16 * 200, y / 16 * 100, 120, 255));
        show(sliced, volume, 0.75f, 1);
        expect((x, y) -> rgba(100, 50, 150, 255));
        show(sliced, volume, 0.75f, 2);
        expect((x, y) -> rgba(100, 50, 90, 255));
    }

    void lookUpTablesTurnColors() {
        for (String name : List.of("table.cube", "table.png")) {
            Image table = load(name);
            show(pipeline(rects("es3/volume.frag")), table, (0.4f * 3 + 0.5f) / 4, 0);
            expect(2, (x, y) -> rgba(255 * input(y), 255 * 0.4, 255 * input(x), 255));
        }
    }

    /** The value that a table of four steps is asked for at a pixel. */
    private static double input(int pixel) {
        return Math.max(0, Math.min(1, ((pixel + 0.5) / SIDE * 4 - 0.5) / 3));
    }

    void eachFormatKeepsItsChannelsAndBits() {
        Pipeline magnified = pipeline(rects("es3/magnified.frag"));
        for (TextureFormat format : DEEP) {
            String name = "deep/" + format + ".png";
            if (has(name, PixelFormat.valueOf(format.name()))) {
                boolean bytes = format == R8 || format == RG8 || format.isCompressed();
                boolean all = format.name().startsWith("RGBA");
                boolean green = format.name().startsWith("RG") || format == BC5;
                show(magnified, load(name), bytes ? 0 : 0x1200 / 65_535f, bytes ? 1 : 257);
                expect((x, y) -> rgba(bytes ? 0x12 : 0x34, green ? 0x56 : 0, all ? 0x9A : 0, 255));
            }
        }
        show(magnified, load("deep/default.png"), 0x1200 / 65_535f, 257);
        expect((x, y) -> 0x34569AFF);
    }

    void anHdrFileKeepsItsRange() {
        show(pipeline(rects("es3/stops.frag")), load("bright.hdr"), 0, 0);
        double stops = Math.log(1000 * 4096) / Math.log(2);
        expect((x, y) -> rgba(8 * stops, 8 * (stops - 1), 0, 255));
    }

    void srgbIsSampledAsLinearLight() {
        Image halves = load("srgb/halves.png");
        Pipeline textured = pipeline(rects("all/texture.frag"));
        for (TextureFormat format : ImageScenes.COLOR_FORMATS) {
            String name = "srgb/" + format + ".png";
            if (has(name, PixelFormat.valueOf(format.name() + "_SRGB"))) {
                show(textured, load(name), 1, 1);
                // Near white, a step of the stored value is more than two of light.
                expect(format.isCompressed() ? 24 : 1, (x, y) -> {
                    int color = ImageScenes.QUARTERS[y / 16 * 2 + x / 16];
                    return rgba(light(channel(color, 0)), light(channel(color, 1)), light(channel(color, 2)), 255);
                });
            }
        }
        // The last level has half of the opaque texels' light, and none of the transparent ones'.
        show(textured, halves, 64, 64);
        expect((x, y) -> rgba(127.5, light(0x80) / 2, 0, 127.5));
    }

    private static double light(int stored) {
        return stored <= 10 ? stored / 12.92 : 255 * Math.pow((stored / 255.0 + 0.055) / 1.055, 2.4);
    }

    /** The blocks are noise, which has every mode. */
    void aFilesOwnBlocksAreDecodedAsKilnDoes() {
        Pipeline stops = pipeline(rects("es3/stops.frag"));
        Pipeline textured = pipeline(rects("all/texture.frag"));
        for (TextureFormat format : FOREIGN) {
            String name = "blocks/" + format + ".ktx2";
            if (has(name, PixelFormat.valueOf(format.name()))) {
                show(format == BC6H ? stops : textured, load("decoded/" + format + ".ktx2"), 1, 1);
                ByteBuffer decoded = device.read(device.screenImage()).order(ByteOrder.BIG_ENDIAN);
                show(format == BC6H ? stops : textured, load(name), 1, 1);
                // The specifications of BC1 to BC5 leave the rounding open.
                expect(3, (x, y) -> decoded.getInt(4 * (y * SIDE + x)));
            }
        }
        onScreen(() -> {});
    }
}
