package dev.kiln.core.testing.scenes;

import static dev.kiln.core.testing.scenes.Scene.scene;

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
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.testing.Check;
import java.util.List;
import java.util.stream.IntStream;

/** Streams, lasting bindings, swaps behind handles, and what frames leave behind. */
class LifetimeScenes extends Studio {
    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("eachDrawKeepsWhatItsStreamsHeld", this::eachDrawKeepsWhatItsStreamsHeld),
                scene("lastingBindingsFollowUpdatesAndSwaps", this::lastingBindingsFollowUpdatesAndSwaps),
                scene("aShaderIsSwappedBehindItsPipelines", this::aShaderIsSwappedBehindItsPipelines),
                scene("targetsFollowTheirImages", this::targetsFollowTheirImages),
                scene("reloadsLeakNothing", this::reloadsLeakNothing),
                scene("handlesOutliveTheirBackend", this::handlesOutliveTheirBackend));
    }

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
        Check.equal(device.count(Counter.STREAMED_BYTES), 12 + 48 * SIDE * SIDE);
    }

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

    void targetsFollowTheirImages() {
        Image image = image(ImageDesc.of(4, 4).renderable());
        RenderTarget target = target(TargetDesc.of(image).depthStencil());
        Pipeline plain = pipeline(rects("all/color.frag").depth(Compare.LESS, true));
        device.replace(image, ImageDesc.of(2, 1).renderable());
        frame(() -> pass(target, PassDesc.keep(), () -> rect(plain, 16, 0, 16, 32, GREEN, 0.5f)));
        Check.equal(device.read(image), pixels(0, GREEN));
        device.resizeScreen(1, 2);
        device.resizeScreen(0, 0);
        onScreen(() -> rect(plain, 0, 0, 32, 16, RED));
        Check.equal(device.read(device.screenImage()), pixels(RED, BLACK));
        device.resizeScreen(SIDE, SIDE);
        expect((x, y) -> 0);
    }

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
        Check.that(objects > 0, "the driver counts its objects");
        Check.equal(device.count(Counter.DRIVER_OBJECTS), objects);
        Check.equal(device.count(Counter.HANDLES), handles);
        expect((x, y) -> GREEN);
    }

    void handlesOutliveTheirBackend() {
        Pipeline textured = pipeline(rects("all/texture.frag"));
        Image image = image(1, 1, RED);
        Image drawn = image(ImageDesc.of(1, 1).renderable());
        RenderTarget target = target(TargetDesc.of(drawn));
        Bindings lasting = kept(device.createBindings(resources().image(0, 0, image, sampler(SamplerDesc.nearest()))));
        Runnable show = () -> frame(() -> {
            pass(target, CLEAR, () -> {
                device.bind(lasting);
                draw(textured, bytes(0f, 0f, 32f, 32f, 1f, 1f, 0f, 0f, 0f));
            });
            pass(device.screen(), CLEAR, () -> cover(textured, resources().image(0, 0, drawn), 1));
        });
        show.run();
        expect((x, y) -> RED);

        ((CheckedDevice) device).lose();
        show.run();
        ((CheckedDevice) device).restore();
        device.update(square, 0, bytes(0f, 0f, 1f, 0f, 1f, 1f, 0f, 0f, 1f, 1f, 0f, 1f));
        show.run();
        expect((x, y) -> 0);
        device.update(image, 0, 0, 0, 0, 1, 1, pixels(GREEN));
        show.run();
        expect((x, y) -> GREEN);
    }
}
