package dev.kiln.desktop.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.Bindings;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.testing.Allocations;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** Streams, lasting bindings, swaps behind handles, and what frames leave behind. */
class LifetimeScenes extends Studio {
    @Scene
    void eachDrawKeepsWhatItsStreamsHeld() {
        Pipeline tinted = pipeline(rects("all/tinted.frag"));
        Buffer tint = stream(BufferUsage.UNIFORM);
        Buffer corners = stream(BufferUsage.VERTEX);
        Buffer indices = stream(BufferUsage.INDEX);
        Bindings bindings = kept(device.createBindings(new Resources()
                .vertices(corners)
                .indices(indices, IndexType.UINT16)
                .buffer(2, 3, tint)
                .image(0, 0, image(1, 1, WHITE))));
        for (int blue = 0; blue < 3; blue++) {
            float shade = blue / 255f;
            onScreen(() -> {
                device.bind(bindings);
                device.use(tinted);
                device.push(bytes(0f, 0f, 1f, 1f, 0, 0, 0, 0, 0f));
                device.write(indices, shorts(0, 1, 2, 2, 1, 3));
                // More draws than one descriptor pool has sets for.
                for (int n = 0; n < SIDE * SIDE; n++) {
                    float x = n % SIDE;
                    float y = n / SIDE;
                    device.write(corners, bytes(x, y, x + 1, y, x, y + 1, x + 1, y + 1));
                    device.write(tint, bytes(x / 31, y / 31, shade, 1f));
                    device.drawIndexed(0, 6);
                }
            });
        }
        expect((x, y) -> rgba(x * 255.0 / 31, y * 255.0 / 31, 2, 255));
        assertThat(device.count(Counter.STREAMED_BYTES)).isEqualTo(12 + 48 * SIDE * SIDE);
    }

    @Scene
    void lastingBindingsFollowUpdatesAndSwaps() {
        Pipeline tinted = pipeline(rects("all/tinted.frag"));
        Pipeline textured = pipeline(rects("all/texture.frag"));
        Image image = image(1, 1, WHITE);
        Buffer tints = kept(
                device.createBuffer(BufferDesc.of(BufferUsage.UNIFORM, 256 + 16).label("tints")));
        Bindings bindings =
                kept(device.createBindings(resources().image(0, 0, image).buffer(2, 3, 0, tints, 256)));
        frame(() -> {
            device.update(tints, 256, bytes(1f, 0f, 0f, 1f));
            pass(device.screen(), CLEAR, () -> {
                device.bind(bindings);
                rect(tinted, 0, 0, 8, 32, 0);
                rect(textured, 8, 0, 8, 32, 0);
            });
            device.update(tints, 260, bytes(1f));
            pass(device.screen(), PassDesc.keep(), () -> {
                device.bind(bindings);
                rect(tinted, 16, 0, 8, 32, 0);
                device.replace(
                        image, ImageDesc.of(1, 2).sampler(SamplerDesc.nearest()).data(pixels(GREEN, BLUE)));
                rect(tinted, 24, 0, 8, 32, 0);
                device.destroy(image);
                device.destroy(bindings);
                device.destroy(tinted);
            });
        });
        expect((x, y) -> new int[] {RED, WHITE, 0xFFFF00FF, y < 16 ? GREEN : BLACK}[x / 8]);
    }

    @Scene
    void aShaderIsSwappedBehindItsPipelines() {
        ShaderModule vertex = shader("all/rect.vert");
        ShaderModule fragment = shader("all/color.frag");
        PipelineDesc desc = PipelineDesc.of(vertex, fragment).vertices(CORNERS);
        Pipeline plain = pipeline(desc);
        Pipeline adding = pipeline(desc.blend(Blend.ADD));
        device.destroy(vertex);
        onScreen(() -> {
            rect(plain, 0, 0, 32, 8, RED);
            device.replace(fragment, baked("all/swapped.frag"));
            rect(plain, 0, 8, 32, 8, RED);
            refused(Misuse.SHADER_MISMATCH, "absent", () -> device.replace(fragment, baked("all/unfed.frag")));
            refused(Misuse.SHADER_MISMATCH, "vertex stage", () -> device.replace(fragment, baked("all/rect.vert")));
            rect(adding, 0, 16, 32, 8, RED);
        });
        expect((x, y) -> new int[] {RED, BLUE, BLUE, BLACK}[y / 8]);
    }

    @Scene
    void targetsFollowTheirImages() {
        Image image = image(ImageDesc.of(4, 4).renderable());
        RenderTarget target = target(TargetDesc.of(image).depthStencil());
        Pipeline plain = pipeline(rects("all/color.frag").depth(Compare.LESS, true));
        device.replace(image, ImageDesc.of(2, 1).renderable());
        frame(() -> pass(target, PassDesc.keep(), () -> rect(plain, 16, 0, 16, 32, GREEN, 0.5f)));
        assertThat(device.read(image)).isEqualTo(pixels(0, GREEN));
        device.resizeScreen(1, 2);
        device.resizeScreen(0, 0);
        onScreen(() -> rect(plain, 0, 0, 32, 16, RED));
        assertThat(device.read(device.screenImage())).isEqualTo(pixels(RED, BLACK));
        device.resizeScreen(SIDE, SIDE);
        expect((x, y) -> 0);
    }

    @Scene
    void reloadsLeakNothing() {
        ShaderModule fragment = shader("all/texture.frag");
        Pipeline textured =
                pipeline(PipelineDesc.of(shader("all/rect.vert"), fragment).vertices(CORNERS));
        Image image = image(1, 1, RED);
        Bindings bindings = kept(device.createBindings(resources().image(0, 0, image)));
        Runnable reload = () -> {
            device.replace(fragment, baked("all/texture.frag"));
            device.replace(image, ImageDesc.of(1, 1).data(pixels(GREEN)));
            Image drawn = device.createImage(ImageDesc.of(8, 8).renderable());
            List<Handle> brief = List.of(
                    device.createTarget(TargetDesc.of(drawn).depthStencil()),
                    drawn,
                    device.createSampler(SamplerDesc.linear()),
                    device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, 64)));
            onScreen(() -> {
                device.bind(bindings);
                rect(textured, 0, 0, 32, 32, 0);
            });
            brief.forEach(device::destroy);
        };
        long handles = device.count(Counter.HANDLES);
        IntStream.range(0, 4).forEach(n -> reload.run());
        long objects = device.count(Counter.DRIVER_OBJECTS);
        IntStream.range(0, 10).forEach(n -> reload.run());
        assertThat(device.count(Counter.DRIVER_OBJECTS)).isPositive().isEqualTo(objects);
        assertThat(device.count(Counter.HANDLES)).isEqualTo(handles);
        expect((x, y) -> GREEN);
    }

    @Scene
    void aSteadyFrameAllocatesNothing() {
        Pipeline tinted = pipeline(rects("all/tinted.frag").blend(Blend.PREMULTIPLIED));
        Pipeline textured = pipeline(rects("all/texture.frag").stencil(Stencil.test(Compare.EQUAL)));
        Buffer tint = stream(BufferUsage.UNIFORM);
        Image image = image(1, 1, WHITE);
        Bindings lasting = kept(device.createBindings(resources().image(0, 0, image)));
        Resources resources = new Resources();
        ByteBuffer color = bytes(0f, 1f, 0f, 1f);
        ByteBuffer push = bytes(0f, 0f, 32f, 32f, 1f, 1f, 0f, 0f, 0f);
        ByteBuffer white = pixels(WHITE);
        ByteBuffer zero = bytes(0f);
        Runnable frame = () -> {
            device.resizeScreen(SIDE, SIDE);
            device.beginFrame();
            device.pushLabel("frame");
            device.update(image, 0, 0, 0, 0, 1, 1, white);
            device.update(square, 0, zero);
            device.beginPass(device.screen(), CLEAR);
            device.viewport(0, 0, SIDE, SIDE);
            device.bind(lasting);
            draw(textured, push);
            device.scissor(0, 0, 16, 32);
            device.write(tint, color);
            device.bind(resources.clear().vertices(square).image(0, 0, image).buffer(2, 3, tint));
            draw(tinted, push);
            device.endPass();
            device.popLabel();
            device.endFrame();
        };
        Allocations allocations = new Allocations();
        long allocated = allocations.leastOf(4, () -> {
            allocations.begin();
            for (int i = 0; i < 20; i++) {
                frame.run();
            }
            allocations.end();
        });
        // From JDK 25 on LWJGL's own calls allocate, until the JIT removes it, and would be counted with Kiln's.
        if (Runtime.version().feature() < 25) {
            assertThat(allocated).as("bytes allocated in 20 frames").isZero();
        }
        expect((x, y) -> x < 16 ? GREEN : WHITE);
    }
}
