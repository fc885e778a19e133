package dev.kiln.desktop;

import static dev.kiln.core.testing.Easel.expect;
import static dev.kiln.core.testing.Easel.expectAll;
import static dev.kiln.core.testing.Easel.within;
import static dev.kiln.desktop.Released.COLORS;
import static dev.kiln.desktop.Released.quarters;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Draws the {@link Released} pack on every backend, which holds today's runtime to version 1 of the shader ABI. */
class ReleasedDrawingTest {
    private Easel easel;
    private Device device;

    @AfterEach
    void close() {
        if (easel != null) {
            easel.close();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "VULKAN, false",
        "GL43, false",
        "GL33, false",
        "GLES32, false",
        "GLES32, true",
        "GLES30, true",
        "GLES20, true"
    })
    void itDrawsAsItsSourcesSay(Target backend, boolean minimumLimits) {
        easel = Easels.of(
                Released.pack("game.kpak"),
                DeviceOptions.defaults().backend(backend).minimumLimits(minimumLimits));
        device = easel.device;
        textures();
        sprites();
        text();
        level();
        effect();
        pipeline();
        if (backend != Target.GLES20) {
            storageAndInstances();
        }
        if (device.capabilities().has(Feature.COMPUTE)) {
            compute();
        }
    }

    private void textures() {
        for (String name : List.of("rgba8", "bc1", "bc3", "bc7", "etc1", "etc2", "astc")) {
            if (device.capabilities().canSample(PixelFormat.valueOf(name.toUpperCase(Locale.ROOT)))) {
                Asset<Texture> texture = easel.texture("formats/" + name + ".png");
                Shot shot = easel.draw(canvas -> canvas.draw(texture, 0, 0));
                for (int at = 0; at < 64; at++) {
                    expect(shot, at % 8, at / 8, quarters(at % 8, at / 8), name.equals("rgba8") ? 0 : 8);
                }
            }
        }
    }

    /** Two bars whose red and green count their pixels, and an animation of plain frames whose pivot moves. */
    private void sprites() {
        Asset<Sprite> wide = easel.sprite("sprites/wide.png");
        Asset<Sprite> tall = easel.sprite("sprites/tall.png");
        Asset<Animation> sway = easel.assets.load(Animation.KIND, "hero.aseprite#sway");
        expectAll(
                easel.draw(canvas -> canvas.draw(wide, 7, 4)),
                (x, y) -> within(x, y, 2, 1, 24, 4) ? ramp(x, y) : Colors.BLACK);
        expectAll(
                easel.draw(canvas -> canvas.draw(tall, 0, 0)),
                (x, y) -> within(x, y, 1, 2, 3, 24) ? ramp(x, y) : Colors.BLACK);
        expectAll(
                easel.draw(canvas -> canvas.draw(sway, 0.4, 1, 2)),
                (x, y) -> within(x, y, 0, 0, 4, 4) ? COLORS[2] : Colors.BLACK);
    }

    /** The distance field's I is a bar a quarter of an em wide, and the bitmap's L is one pixel thick. */
    private void text() {
        Asset<Font> blocks = easel.assets.load(Font.KIND, "blocks.ttf");
        Asset<Font> pixel = easel.assets.load(Font.KIND, "pixel.bdf");
        Shot bar = easel.draw(canvas -> canvas.draw(blocks, "I", 0, 8, 64, Colors.WHITE));
        for (int at = 0; at < Easel.SIDE; at++) {
            expect(bar, at, 32, at >= 8 && at < 24 ? Colors.WHITE : Colors.BLACK, 16);
            expect(bar, 16, at, at >= 8 && at < 56 ? Colors.WHITE : Colors.BLACK, 16);
        }
        expectAll(
                easel.draw(canvas -> canvas.draw(pixel, "LL", 0, 0, 4, Colors.WHITE)),
                (x, y) -> x < 10 && (x % 5 == 0 && y < 4 || x % 5 < 4 && y == 3) ? Colors.WHITE : Colors.BLACK);
    }

    /**
     * The top row has a red tile with a yellow dot in four flips. Below it are an animated tile, a plain one and an
     * image.
     */
    private void level() {
        LevelRenderer renderer = new LevelRenderer(easel.assets.load(Level.KIND, "flat.tmx"));
        Set<List<Integer>> dots = Set.of(List.of(1, 0), List.of(6, 0), List.of(9, 3), List.of(12, 1));
        expectAll(easel.draw(canvas -> renderer.draw(canvas, 0.2)), (x, y) -> {
            if (x >= 16 || y >= 16) {
                return Colors.BLACK;
            } else if (y < 4) {
                return dots.contains(List.of(x, y)) ? 0xFFFF00FF : COLORS[0];
            } else if (x >= 8 && y >= 8) {
                return quarters(x - 8, y - 8);
            }
            return x >= 4 || y / 4 == 2 ? 0x202040FF : COLORS[y < 8 ? 2 : 3];
        });
    }

    /** The effect reads all four inputs of the canvas. It tints the picture, and makes blue {@code corner.x * height}. */
    private void effect() {
        Asset<Texture> picture = easel.texture("formats/rgba8.png");
        try (Effect effect = easel.canvas.createEffect(easel.assets.load(Shader.KIND, "effect.frag"))) {
            effect.block().putFloat(0, 0.5f);
            expectAll(
                    easel.draw(canvas -> canvas.effect(effect).draw(picture, 0, 0, 64, 64, 0xFF0000FF)),
                    (x, y) -> quarters(x / 8, y / 8) & 0xFF0000FF | 2 * x << 8);
        }
        easel.reset();
    }

    /**
     * The vertex stage places a unit square by push constants, and writes more of {@code uv} than is read. The fragment
     * stage gives {@code texture(picture, turn * uv) * lights[1].color * lights[1].quarters / 4 * GAIN} times the
     * glass's alpha of a half, with red and blue swapped.
     */
    private void pipeline() {
        Pipeline pipeline = device.createPipeline(PipelineDesc.of(module("quad.vert"), module("quad.frag", "SWAP"))
                .vertices(VertexLayout.perVertex().add(0, VertexFormat.FLOAT2))
                .primitive(Primitive.TRIANGLE_STRIP)
                .constant("GAIN", 2));
        ByteBuffer lights =
                floats(0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0.5f, 0).putInt(60, 4);
        Resources resources = new Resources()
                .vertices(device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, floats(0, 0, 1, 0, 0, 1, 1, 1))))
                .buffer(0, 0, device.createBuffer(BufferDesc.of(BufferUsage.UNIFORM, lights)))
                .image(0, 1, easel.assets.image(easel.texture("formats/rgba8.png")))
                .image(1, 0, easel.assets.image(easel.texture("glass.png")))
                .sampler(1, 1, device.createSampler(SamplerDesc.nearest()));
        Shot shot = pass(pipeline, resources, () -> {
            device.push(floats(-1, -1, 2, 1));
            device.draw(0, 4);
        });
        int[] lit = {0x0000FFFF, 0x800000FF, 0x00FF00FF, 0x80FFFFFF};
        expectAll(shot, (x, y) -> y < 32 ? lit[y / 16 * 2 + x / 32] : Colors.BLACK);
    }

    /**
     * Each instance is a square in the top row, coloured from a storage buffer whose length divides the width. Only the
     * fragment stage says {@code flat}.
     */
    private void storageAndInstances() {
        Pipeline pipeline = device.createPipeline(
                PipelineDesc.of(module("stored.vert"), module("stored.frag")).primitive(Primitive.TRIANGLE_STRIP));
        ByteBuffer colors = floats(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1);
        Resources resources =
                new Resources().buffer(0, 0, device.createBuffer(BufferDesc.of(BufferUsage.STORAGE, colors)));
        expectAll(
                pass(pipeline, resources, () -> device.draw(0, 4, 1, 3)),
                (x, y) -> x >= 16 && y < 16 ? COLORS[x / 16] : Colors.BLACK);
    }

    /** Each of eight invocations stores the square of its index, and a green pixel. */
    private void compute() {
        Buffer squares = device.createBuffer(BufferDesc.of(BufferUsage.STORAGE, 32));
        Image picture = device.createImage(ImageDesc.of(4, 2).storage());
        Pipeline pipeline = device.createPipeline(PipelineDesc.compute(module("fill.comp")));
        device.beginFrame();
        device.use(pipeline);
        device.bind(new Resources().buffer(0, 0, squares).image(0, 1, picture));
        device.dispatch(1, 1, 1);
        device.endFrame();
        ByteBuffer numbers = device.read(squares).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer pixels = device.read(picture).order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < 8; i++) {
            assertThat(numbers.getInt(4 * i)).isEqualTo(i * i);
            assertThat(pixels.getInt(4 * i)).isEqualTo(COLORS[1]);
        }
    }

    private Shot pass(Pipeline pipeline, Resources resources, Runnable draws) {
        device.beginFrame();
        device.beginPass(device.screen(), PassDesc.clear(0, 0, 0, 1));
        device.use(pipeline);
        device.bind(resources);
        draws.run();
        device.endPass();
        device.endFrame();
        return Shot.of(device);
    }

    private ShaderModule module(String name, String... keywords) {
        return easel.assets.module(easel.assets.load(Shader.KIND, name), keywords);
    }

    private static int ramp(int x, int y) {
        return 8 * x << 24 | 8 * y << 16 | 0x80FF;
    }

    private static ByteBuffer floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes;
    }
}
