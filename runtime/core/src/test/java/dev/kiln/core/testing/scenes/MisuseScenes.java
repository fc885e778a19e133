package dev.kiln.core.testing.scenes;

import static dev.kiln.core.gpu.Misuse.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Sampler;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.testing.Check;
import dev.kiln.pack.Target;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Each mistake is refused by name on every backend, and the device draws on as if it had not been made. */
class MisuseScenes extends Studio {
    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("handles", this::handles),
                scene("order", this::order),
                scene("descriptors", this::descriptors),
                scene("transfers", this::transfers),
                scene("draws", this::draws),
                scene("aSeparateSamplerMustSuitItsImage", this::aSeparateSamplerMustSuitItsImage)
                        .refusedBy(Target.GLES20),
                scene("glChecksWhichSamplerAnImageMeets", this::glChecksWhichSamplerAnImageMeets)
                        .refusedBy(Target.GLES20),
                scene("stores", this::stores).refusedBy(Target.GL33, Target.GLES30, Target.GLES20),
                scene("instancesNeedTheirFeature", this::instancesNeedTheirFeature)
                        .refusedBy(Target.GLES20));
    }

    void handles() {
        Buffer first = stream(BufferUsage.VERTEX);
        device.destroy(first);
        // Enough for the slot to be used again.
        IntStream.range(0, 50)
                .forEach(n -> Check.that(!stream(BufferUsage.VERTEX).equals(first), "each handle is new"));
        Check.that(!device.isLive(first), "a destroyed buffer is gone");
        refused(STALE_HANDLE, "buffer was destroyed", () -> device.destroy(first));
        refused(STALE_HANDLE, "buffer", () -> device.createBindings(new Resources().vertices(first)));
        refused(FOREIGN_HANDLE, "image", () -> device.describe(new Image(0)));
        refused(OWNED_BY_DEVICE, "screen", () -> device.destroy(device.screen()));
        refused(OWNED_BY_DEVICE, "resizeScreen", () -> device.replace(device.screenImage(), ImageDesc.of(1, 1)));
        Pipeline textured = pipeline(rects("all/texture.frag"));
        Image image = image(1, 1, RED);
        onScreen(() -> {
            cover(textured, resources().image(0, 0, image), 1);
            device.destroy(image);
            refused(STALE_HANDLE, "image", () -> device.draw(0, 6));
            device.destroy(textured);
            refused(STALE_HANDLE, "pipeline", () -> device.draw(0, 6));
        });
        expect((x, y) -> RED);
    }

    void order() {
        Pipeline plain = pipeline(rects("all/color.frag"));
        Image image = image(ImageDesc.of(4, 4).renderable());
        RenderTarget target = target(TargetDesc.of(image));
        refused(NO_FRAME, "beginPass", () -> device.beginPass(target, CLEAR));
        refused(NO_FRAME, "endFrame", device::endFrame);
        refused(NO_FRAME, "write", () -> device.write(stream(BufferUsage.VERTEX), bytes(0)));
        frame(() -> {
            refused(INSIDE_FRAME, "beginFrame", device::beginFrame);
            refused(INSIDE_FRAME, "resizeScreen", () -> device.resizeScreen(5, 5));
            refused(NO_PASS, "draw", () -> device.draw(0, 3));
            refused(NO_PASS, "use", () -> device.use(plain));
            refused(UNBALANCED_LABELS, "popLabel", device::popLabel);
            device.pushLabel("outer");
            refused(UNBALANCED_LABELS, "frame", device::endFrame);
            pass(target, CLEAR, () -> {
                refused(UNBALANCED_LABELS, "pass", device::popLabel);
                refused(INSIDE_PASS, "endFrame", device::endFrame);
                refused(INSIDE_PASS, "beginPass", () -> device.beginPass(target, CLEAR));
                refused(INSIDE_PASS, "update", () -> device.update(square, 0, bytes(0)));
                refused(INSIDE_PASS, "read", () -> device.read(image));
                refused(INSIDE_PASS, "dispatch", () -> device.dispatch(1, 1, 1));
                refused(INSIDE_PASS, "draws into", () -> device.destroy(image));
                refused(INSIDE_PASS, "draws into", () -> device.destroy(target));
                refused(NO_PIPELINE, "use", () -> device.draw(0, 3));
            });
            device.popLabel();
            pass(device.screen(), CLEAR, () -> rect(plain, 0, 0, 32, 32, GREEN));
        });
        expect((x, y) -> GREEN);
    }

    void descriptors() {
        refused(
                BAD_DESCRIPTOR,
                "'mesh' has a size of 0",
                () -> device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, 0).label("mesh")));
        refused(BAD_DESCRIPTOR, "0 x 4", () -> image(ImageDesc.of(0, 4)));
        refused(BAD_DESCRIPTOR, "use 1 to 3", () -> image(ImageDesc.of(4, 4).levels(4)));
        refused(BAD_DESCRIPTOR, "flat", () -> image(ImageDesc.cube(4).renderable()));
        refused(BAD_DESCRIPTOR, "anisotropy", () -> sampler(SamplerDesc.linear().anisotropy(0)));
        refused(WRONG_DATA_SIZE, "takes 16 bytes and has 4", () -> image(2, 2, RED));
        refused(BAD_DESCRIPTOR, "no image", () -> target(TargetDesc.of()));
        refused(
                BAD_DESCRIPTOR,
                "power of two",
                () -> target(TargetDesc.of(device.screenImage()).samples(3)));
        refused(
                OVER_LIMIT,
                "SAMPLES",
                () -> target(TargetDesc.of(device.screenImage()).samples(1024)));
        refused(WRONG_USAGE, "not renderable", () -> target(TargetDesc.of(image(1, 1, RED))));
        PipelineDesc plain = rects("all/color.frag");
        refused(SHADER_MISMATCH, "location 5", () -> pipeline(rects("all/unfed.frag")));
        refused(SHADER_MISMATCH, "vertex stage", () -> pipeline(rects("all/rect.vert")));
        refused(VERTEX_LAYOUT_MISMATCH, "'corner'", () -> pipeline(plain.vertices()));
        refused(
                VERTEX_LAYOUT_MISMATCH,
                "UINT2",
                () -> pipeline(plain.vertices(VertexLayout.perVertex().add(0, VertexFormat.UINT2))));
        refused(BAD_DESCRIPTOR, "two attributes", () -> pipeline(plain.vertices(CORNERS, CORNERS)));
        refused(BAD_DESCRIPTOR, "multiples of 4", () -> pipeline(plain.vertices(CORNERS.skip(2))));
        refused(
                BAD_DESCRIPTOR,
                "[BLUE, GREEN, RED]",
                () -> pipeline(rects("all/constants.frag").constant("REED", 1)));
    }

    void transfers() {
        Image image = image(2, 1, RED, RED);
        refused(OUT_OF_RANGE, "offset 46", () -> device.update(square, 46, bytes(0)));
        refused(OUT_OF_RANGE, "offset -4", () -> device.update(square, -4, bytes(0)));
        refused(OUT_OF_RANGE, "2 x 1", () -> device.update(image, 0, 0, Integer.MAX_VALUE, 0, 1, 1, pixels(0)));
        refused(OUT_OF_RANGE, "level 1", () -> device.update(image, 1, 0, 0, 0, 1, 1, pixels(0)));
        refused(WRONG_DATA_SIZE, "take 8 bytes", () -> device.update(image, 0, 0, 0, 0, 2, 1, pixels(0)));
        refused(WRONG_USAGE, "write", () -> device.update(stream(BufferUsage.VERTEX), 0, bytes(0)));
        refused(WRONG_USAGE, "renderable", () -> device.read(image));
        refused(
                device.capabilities().has(Feature.COMPUTE) ? WRONG_USAGE : UNSUPPORTED,
                "buffer",
                () -> device.read(square));
        frame(() -> refused(WRONG_USAGE, "update", () -> device.write(square, bytes(0))));
    }

    void draws() {
        Pipeline plain = pipeline(rects("all/color.frag"));
        Pipeline tinted = pipeline(rects("all/tinted.frag").label("tinted"));
        Pipeline deep = pipeline(rects("all/color.frag").depth(Compare.LESS, true));
        RenderTarget flat = target(TargetDesc.of(image(ImageDesc.of(4, 4).renderable())));
        Image white = image(1, 1, WHITE);
        Buffer tint = buffer(BufferUsage.UNIFORM, bytes(0f, 0f, 1f, 1f));
        Buffer stream = stream(BufferUsage.UNIFORM);
        Supplier<Resources> good = () -> resources().image(0, 0, white).buffer(2, 3, tint);
        frame(() -> {
            device.write(stream, bytes(1f, 1f, 1f, 1f));
            pass(flat, CLEAR, () -> refused(TARGET_MISMATCH, "depth", () -> device.use(deep)));
        });
        onScreen(() -> {
            device.use(plain);
            refused(MISSING_PUSH_CONSTANTS, "push", () -> device.draw(0, 6));
            refused(WRONG_DATA_SIZE, "takes 36 bytes", () -> device.push(bytes(0)));
            rect(plain, 0, 0, 32, 32, RED);
            refused(OUT_OF_RANGE, "7 vertices", () -> device.draw(0, 7));
            refused(OUT_OF_RANGE, "from -1", () -> device.draw(-1, 3));
            refused(MISSING_RESOURCE, "index buffer", () -> device.drawIndexed(0, 3));
            device.bind(resources().indices(buffer(BufferUsage.INDEX, shorts(0, 1, 2)), IndexType.UINT16));
            refused(OUT_OF_RANGE, "3 indices", () -> device.drawIndexed(1, 3));
            refused(OUT_OF_RANGE, "viewport", () -> device.viewport(0, 0, 0, 4));
            refused(OUT_OF_RANGE, "scissor", () -> device.scissor(0, 0, -1, 4));
            refused(OUT_OF_RANGE, "256", () -> device.stencilReference(256));
            refused(MISSING_RESOURCE, "vertex slot 0", () -> cover(plain, new Resources(), 1));
            refused(
                    MISSING_RESOURCE,
                    "'tinted' reads uniform buffer 'tint' at set 2, binding 3",
                    () -> cover(tinted, resources().image(0, 0, white), 1));
            refused(
                    WRONG_RESOURCE,
                    "an image is bound",
                    () -> cover(tinted, good.get().image(2, 3, white), 1));
            refused(WRONG_RESOURCE, "CUBE", () -> cover(tinted, good.get().image(0, 0, image(ImageDesc.cube(1))), 1));
            refused(WRONG_USAGE, "VERTEX", () -> cover(tinted, good.get().buffer(2, 3, square), 1));
            refused(WRONG_USAGE, "UNIFORM", () -> cover(tinted, good.get().vertices(tint), 1));
            refused(
                    BUFFER_TOO_SMALL,
                    "4 bytes for a block of 16",
                    () -> cover(tinted, good.get().buffer(2, 3, buffer(BufferUsage.UNIFORM, bytes(0))), 1));
            refused(
                    OUT_OF_RANGE,
                    "multiple of 256",
                    () -> cover(tinted, good.get().buffer(2, 3, 0, tint, 16), 1));
            refused(OUT_OF_RANGE, "element 1", () -> cover(tinted, good.get().image(0, 0, 1, white, null), 1));
            refused(
                    STREAM_NOT_WRITTEN,
                    "this frame",
                    () -> cover(tinted, good.get().buffer(2, 3, stream), 1));
            refused(FEEDBACK_LOOP, "draws into", () -> cover(tinted, good.get().image(0, 0, device.screenImage()), 1));
            cover(tinted, good.get(), 1);
        });
        expect((x, y) -> BLUE);
    }

    void aSeparateSamplerMustSuitItsImage() {
        Pipeline separate = pipeline(rects("all/separate.frag"));
        Image heights = image(ImageDesc.of(1, 1).format(PixelFormat.R32F).data(bytes(1f)));
        Resources resources = resources().image(0, 4, heights).image(1, 0, image(1, 1, BLACK));
        onScreen(() -> {
            resources.sampler(1, 7, sampler(SamplerDesc.linear()));
            refused(WRONG_RESOURCE, "R32F, which needs SamplerDesc.nearest()", () -> cover(separate, resources, 1));
            cover(separate, resources.sampler(1, 7, sampler(SamplerDesc.nearest())), 1);
        });
        expect((x, y) -> RED);
    }

    void glChecksWhichSamplerAnImageMeets() {
        Pipeline paired = pipeline(rects("es3/paired.frag"));
        Image heights = image(ImageDesc.of(1, 1).format(PixelFormat.R32F).data(bytes(1f)));
        Resources resources = resources().image(0, 0, heights).image(0, 1, image(1, 1, RED));
        Sampler linear = sampler(SamplerDesc.linear());
        Sampler nearest = sampler(SamplerDesc.nearest());
        onScreen(() -> {
            if (backend() != Target.VULKAN) {
                resources.sampler(1, 0, linear).sampler(1, 1, nearest);
                refused(WRONG_RESOURCE, "needs SamplerDesc.nearest()", () -> cover(paired, resources, 1));
            }
            cover(paired, resources.sampler(1, 0, nearest).sampler(1, 1, linear), 1);
        });
        expect((x, y) -> RED);
    }

    void stores() {
        Pipeline paint = pipeline(PipelineDesc.compute(shader("compute/paint.comp")));
        Pipeline store = pipeline(rects("compute/store.frag"));
        Pipeline load = pipeline(rects("es3/storage.frag"));
        Image halves = image(ImageDesc.of(8, 8).format(PixelFormat.RGBA16F).storage());
        Buffer table = kept(device.createBuffer(BufferDesc.of(BufferUsage.STORAGE, 32 + 4 * 5 * SIDE * SIDE)));
        Resources resources = resources().buffer(1, 0, table);
        frame(() -> {
            device.use(paint);
            device.bind(new Resources().image(0, 0, halves));
            refused(WRONG_RESOURCE, "RGBA16F, which is not the shader's format", () -> device.dispatch(1, 1, 1));
        });
        onScreen(() -> {
            cover(store, resources, 1);
            refused(FEEDBACK_LOOP, "end the pass first", () -> cover(load, resources, 1));
        });
        onScreen(() -> cover(load, resources, 1));
        expect(0, (x, y) -> rgba(200, 0, 0, 255));
    }

    void instancesNeedTheirFeature() {
        Pipeline adding = pipeline(rects("all/color.frag").blend(Blend.ADD));
        onScreen(() -> {
            rect(adding, 0, 0, 32, 32, 0x10000000);
            device.draw(0, 6, 0, 2);
        });
        expect((x, y) -> 0x300000FF);
    }
}
