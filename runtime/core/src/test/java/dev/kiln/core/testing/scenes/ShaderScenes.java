package dev.kiln.core.testing.scenes;

import static dev.kiln.core.gpu.Misuse.BAD_DESCRIPTOR;
import static dev.kiln.core.testing.scenes.Scene.scene;
import static dev.kiln.pack.Target.GL33;
import static dev.kiln.pack.Target.GLES20;
import static dev.kiln.pack.Target.GLES30;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Cull;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.testing.Check;
import dev.kiln.pack.Target;
import dev.kiln.pack.texture.Wrap;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Each way that data reaches a shader. Vulkan runs these as written, and the others through their lowerings. */
class ShaderScenes extends Studio {
    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("everyUniformType", this::everyUniformType),
                scene("unsignedUniformsAndUnpacking", this::unsignedUniformsAndUnpacking)
                        .refusedBy(GLES20),
                scene("bothStagesSharePushConstants", this::bothStagesSharePushConstants),
                scene("anInputTakesTheFirstComponentsOfItsOutput", this::anInputTakesTheFirstComponentsOfItsOutput),
                scene("theFragmentStageChoosesTheInterpolation", this::theFragmentStageChoosesTheInterpolation)
                        .refusedBy(GLES20),
                scene("aFlatVaryingComesFromTheFirstVertex", this::aFlatVaryingComesFromTheFirstVertex)
                        .refusedBy(GLES20),
                scene("specialisationConstants", this::specialisationConstants),
                scene("aSpecialisedLengthMovesNoMember", this::aSpecialisedLengthMovesNoMember)
                        .refusedBy(GLES20),
                scene("separateImagesShareASampler", this::separateImagesShareASampler),
                scene("samplersAreIndexedByAVariable", this::samplersAreIndexedByAVariable)
                        .refusedBy(GLES20)
                        .unalike(),
                scene("oneImageIsReadThroughAnArrayOfSamplers", this::oneImageIsReadThroughAnArrayOfSamplers)
                        .refusedBy(GLES20),
                scene("aGatherTakesFourTexelsUnfilteredAndWraps", this::aGatherTakesFourTexelsUnfilteredAndWraps)
                        .refusedBy(GLES20),
                scene("vertexStageReadsStorage", this::vertexStageReadsStorage).refusedBy(GLES20),
                scene("aStorageStreamGrowsBetweenDraws", this::aStorageStreamGrowsBetweenDraws)
                        .refusedBy(GLES20),
                scene("fragmentStageReadsStorageAtAnOffset", this::fragmentStageReadsStorageAtAnOffset)
                        .refusedBy(GLES20),
                scene("computeFillsABufferThatIsThenDrawn", this::computeFillsABufferThatIsThenDrawn)
                        .refusedBy(GL33, GLES30, GLES20),
                scene("computePaintsAnImageThatIsThenSampled", this::computePaintsAnImageThatIsThenSampled)
                        .refusedBy(GL33, GLES30, GLES20));
    }

    void everyUniformType() {
        // Word n of the std140 block holds n + 1, so the expected colours spell out the offsets.
        Set<Integer> integers = Set.of(1, 7, 12, 13, 14, 15, 84, 85, 86, 87, 88, 89, 90);
        Number[] words = new Number[91];
        Arrays.setAll(words, n -> integers.contains(n) ? (Number) (n + 1) : (Number) (n + 1f));
        Buffer block = buffer(BufferUsage.UNIFORM, bytes(words));
        Pipeline columns = pipeline(PipelineDesc.of(shader("all/uniforms.vert"), shader("all/color.frag"))
                .vertices(CORNERS));
        onScreen(() -> {
            device.bind(resources().buffer(0, 0, block));
            IntStream.range(0, 10).forEach(which -> draw(columns, bytes(which)));
        });
        int[] wanted = {
            rgba(1, 2, 3, 4), rgba(5, 6, 7, 8), rgba(9, 10, 11, 12), rgba(13, 14, 15, 16), rgba(17, 18, 21, 22),
            rgba(29, 30, 31, 35), rgba(45, 46, 47, 48), rgba(55, 59, 63, 67), rgba(69, 73, 82, 80), rgba(85, 86, 1, 91)
        };
        expect(0, (x, y) -> x < 20 ? wanted[x / 2] : BLACK);
    }

    void unsignedUniformsAndUnpacking() {
        Pipeline unsigned = pipeline(rects("es3/unsigned.frag"));
        Buffer block = buffer(
                BufferUsage.UNIFORM,
                bytes(0x80604020, 0, 0, 0xF1000000, 0, 0, 0xFFFFFF33, 0, 0f, 0f, 0f, 0f, 0f, 0f, 77f, 0f));
        onScreen(() -> cover(unsigned, resources().buffer(0, 0, block), 1));
        expect(0, (x, y) -> x < 16 ? 0x20406080 : rgba(0xF1, 0x33, 77, 255));
    }

    void bothStagesSharePushConstants() {
        Pipeline pushed = pipeline(rects("all/push.frag"));
        onScreen(() -> {
            draw(pushed, bytes(0f, 0f, 16f, 32f, 0, 0, 0, 0, 0f, 0, 0, 0, 200, 1, 0.2f, 1f));
            draw(pushed, bytes(16f, 0f, 16f, 32f, 0, 0, 0, 0, 0f, 0, 0, 0, 0, 0, 0f, 0f));
        });
        expect((x, y) -> x < 16 ? rgba(200, 255, 51, 255) : 0);
    }

    void anInputTakesTheFirstComponentsOfItsOutput() {
        Pipeline narrow = pipeline(rects("all/narrow.frag"));
        onScreen(() -> rect(narrow, 0, 0, 32, 32, 0x20406080));
        expect((x, y) -> x < 16 ? 0x20406000 : 0x204060FF);
    }

    void theFragmentStageChoosesTheInterpolation() {
        Pipeline faceted = pipeline(PipelineDesc.of(shader("es3/faceted.vert"), shader("es3/faceted.frag"))
                .vertices(CORNERS));
        onScreen(() -> {
            device.use(faceted);
            device.draw(0, 6);
        });
        expect((x, y) -> rgba(255 * (x + 0.5) / SIDE, 255 * (y + 0.5) / SIDE, 255, 255));
    }

    /** Each primitive is a wedge or a line across the screen, whose blue is 17 times its first vertex's number from 1. */
    void aFlatVaryingComesFromTheFirstVertex() {
        PipelineDesc numbered = PipelineDesc.of(shader("es3/numbered.vert"), shader("es3/faceted.frag"))
                .vertices(CORNERS)
                .cull(Cull.FRONT);
        Resources resources = new Resources()
                .vertices(buffer(
                        BufferUsage.VERTEX,
                        bytes(0f, 0f, 32f, 0f, 0f, 32f, 32f, 32f, 0f, 8.5f, 33f, 8.5f, 33f, 24.5f, -1f, 24.5f)));
        Buffer indices = stream(BufferUsage.INDEX);
        Buffer lineIndices = buffer(BufferUsage.INDEX, bytes(0, 0));
        device.update(lineIndices, 0, bytes(7, 6));

        Pipeline strip = pipeline(numbered.primitive(Primitive.TRIANGLE_STRIP));
        onScreen(() -> {
            device.bind(resources);
            device.use(strip);
            device.draw(0, 4);
        });
        expect(new int[][] {{4, 4, 1}, {28, 28, 2}});

        Pipeline triangles = pipeline(numbered);
        Pipeline lines = pipeline(numbered.primitive(Primitive.LINES));
        Pipeline lineStrip = pipeline(numbered.primitive(Primitive.LINE_STRIP));
        onScreen(() -> {
            device.write(indices, shorts(7, 2, 0, 1, 3, 2, 1, 7));
            device.bind(resources.indices(indices, IndexType.UINT16));
            device.use(triangles);
            device.drawIndexed(1, 6);
            device.use(lineStrip);
            device.draw(4, 2);
            device.bind(resources.indices(lineIndices, IndexType.UINT32));
            device.use(lines);
            device.drawIndexed(0, 2);
        });
        expect(new int[][] {{4, 4, 3}, {28, 28, 4}, {16, 8, 5}, {16, 24, 8}});
    }

    private void expect(int[][] placesAndNumbers) {
        ByteBuffer pixels = device.read(device.screenImage());
        for (int[] each : placesAndNumbers) {
            Check.equal(pixels.get(4 * (each[1] * SIDE + each[0]) + 2) & 0xFF, 17 * each[2]);
        }
    }

    void specialisationConstants() {
        PipelineDesc plain = rects("all/constants.frag");
        onScreen(() -> {
            rect(pipeline(plain.constant("RED", 0.4).constant("GREEN", -77).constant("BLUE", 1)), 0, 0, 32, 32, 0);
            rect(pipeline(plain), 16, 0, 16, 32, 0);
        });
        expect((x, y) -> x < 16 ? rgba(102, 77, 255, 255) : BLACK);
    }

    void aSpecialisedLengthMovesNoMember() {
        Pipeline shorter = pipeline(rects("es3/sized.frag").constant("COUNT", 1));
        refused(
                BAD_DESCRIPTOR,
                "laid out for 3",
                () -> pipeline(rects("es3/sized.frag").constant("COUNT", 4)));
        Buffer block =
                buffer(BufferUsage.UNIFORM, bytes(1f, 0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 0f, 1f, 1f));
        onScreen(() -> cover(shorter, resources().buffer(0, 0, block), 1));
        expect((x, y) -> rgba(255, 0, 255, 255));
    }

    void separateImagesShareASampler() {
        Pipeline separate = pipeline(rects("all/separate.frag"));
        Resources resources = resources()
                .image(0, 4, image(2, 1, RED, BLACK))
                .image(1, 0, image(1, 2, BLACK, GREEN))
                .sampler(1, 7, sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT, Wrap.MIRROR)));
        onScreen(() -> cover(separate, resources, 1));
        expect((x, y) -> rgba(x / 8 % 2 == 0 ? 255 : 0, y >= 8 && y < 24 ? 255 : 0, 0, 255));
    }

    void samplersAreIndexedByAVariable() {
        Pipeline indexed;
        try {
            indexed = pipeline(rects("es3/indexed.frag"));
        } catch (MisuseException lacking) {
            // This is a feature on Vulkan, and lavapipe gained it late.
            Check.equal(backend(), Target.VULKAN);
            Check.that(lacking.getMessage().contains("variable index"), lacking + " names the feature");
            return;
        }
        Resources resources = resources().image(0, 0, image(1, 1, RED)).image(0, 0, 2, image(1, 1, BLUE), null);
        onScreen(() -> {
            device.bind(resources);
            IntStream.range(0, 3).forEach(n -> draw(indexed, bytes(8f * n, 0f, 8f, 32f, 0, 0, 0, 0, 0f, n)));
        });
        expect((x, y) -> new int[] {RED, RED, BLUE, BLACK}[x / 8]);
    }

    void oneImageIsReadThroughAnArrayOfSamplers() {
        Pipeline chosen = pipeline(rects("es3/samplers.frag"));
        Resources resources = resources()
                .image(0, 0, image(2, 1, RED, BLUE))
                .sampler(0, 1, 0, sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT, Wrap.REPEAT)))
                .sampler(0, 1, 1, sampler(SamplerDesc.nearest().wrap(Wrap.MIRROR, Wrap.MIRROR)));
        Buffer[] choices = {
            buffer(BufferUsage.UNIFORM, bytes(0, 0, 0, 0)), buffer(BufferUsage.UNIFORM, bytes(1, 0, 0, 0))
        };
        onScreen(() -> IntStream.range(0, 2).forEach(how -> {
            device.bind(resources.buffer(0, 2, choices[how]));
            rect(chosen, 16 * how, 0, 16, 32, 0);
        }));
        expect((x, y) -> x < 16 ? RED : BLUE);
    }

    void aGatherTakesFourTexelsUnfilteredAndWraps() {
        Pipeline gather = pipeline(rects("es3/gather.frag"));
        IntBinaryOperator green = (column, row) -> 16 * (4 * (row & 3) + (column & 3));
        int[] texels = IntStream.range(0, 16).map(n -> rgba(0, 16 * n, 0, 0)).toArray();
        Resources resources = resources()
                .image(0, 0, image(4, 4, texels), sampler(SamplerDesc.linear().wrap(Wrap.REPEAT)));
        onScreen(() -> cover(gather, resources, 1));
        expect(0, (x, y) -> {
            int column = Math.floorDiv(x - 4, 8) + (y < 16 ? 0 : 1);
            int row = Math.floorDiv(y - 4, 8) + (y < 16 ? 0 : -2);
            return rgba(
                    green.applyAsInt(column, row + 1),
                    green.applyAsInt(column + 1, row + 1),
                    green.applyAsInt(column + 1, row),
                    green.applyAsInt(column, row));
        });
    }

    private Pipeline quads() {
        return pipeline(PipelineDesc.of(shader("es3/storage.vert"), shader("all/color.frag"))
                .primitive(Primitive.TRIANGLE_STRIP));
    }

    /** One quad for each pixel, which takes more than two rows of a data texture. */
    private static ByteBuffer quadPerPixel(int blue) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(8 + 32 * SIDE * SIDE).put(bytes(1f, -2f));
        for (int n = 0; n < SIDE * SIDE; n++) {
            int x = n % SIDE;
            int y = n / SIDE;
            // A quarter turn, after which the quad reaches left from its place.
            bytes.put(bytes(
                    (float) x, y + 2f, Integer.reverseBytes(rgba(8 * x, 8 * y, blue, 255)), 0.5f, 0f, 2f, -2f, 0f));
        }
        return bytes.flip();
    }

    void vertexStageReadsStorage() {
        Pipeline quads = quads();
        Buffer lasting = buffer(BufferUsage.STORAGE, quadPerPixel(9));
        Runnable all = () -> {
            device.use(quads);
            device.bind(new Resources().buffer(0, 1, lasting));
            device.draw(0, 4, 0, 1000);
            device.draw(0, 4, 1000, 24);
        };
        onScreen(all);
        expect(0, (x, y) -> rgba(8 * x, 8 * y, 9, 255));
        device.update(lasting, 8 + 32 * 1023 + 8, bytes(-1));
        onScreen(all);
        expect(0, (x, y) -> x + y == 62 ? WHITE : rgba(8 * x, 8 * y, 9, 255));
    }

    void aStorageStreamGrowsBetweenDraws() {
        Pipeline quads = quads();
        Buffer stream = stream(BufferUsage.STORAGE);
        onScreen(() -> {
            device.use(quads);
            device.bind(new Resources().buffer(0, 1, stream));
            device.write(stream, quadPerPixel(1).limit(8 + 32 * 64));
            device.draw(0, 4, 0, 64);
            // Enough to fill more than one chunk of a frame's memory.
            for (int row = 2; row < SIDE; row++) {
                device.write(
                        stream,
                        ByteBuffer.allocate(100_000).put(quadPerPixel(row)).clear());
                device.draw(0, 4, SIDE * row, SIDE);
            }
        });
        expect(0, (x, y) -> rgba(8 * x, 8 * y, Math.max(y, 1), 255));
    }

    void fragmentStageReadsStorageAtAnOffset() {
        Pipeline table = pipeline(rects("es3/storage.frag"));
        int length = 5 * SIDE * SIDE + 3;
        ByteBuffer bytes =
                ByteBuffer.allocate(256 + 32 + 4 * length).position(256).put(bytes(1f, 2f, 3f, 0f, 4f, 5f, 6f, 0f));
        IntStream.range(0, length).forEach(n -> bytes.put(bytes(n % 251)));
        Buffer values = buffer(BufferUsage.STORAGE, bytes.flip());
        onScreen(() -> cover(table, resources().buffer(1, 0, 0, values, 256), 1));
        expect(0, (x, y) -> rgba(5 * (y * SIDE + x) % 251, 6, 3, 255));
    }

    void computeFillsABufferThatIsThenDrawn() {
        Pipeline moving = pipeline(PipelineDesc.compute(shader("compute/quads.comp")));
        Pipeline quads = quads();
        Buffer state = kept(device.createBuffer(BufferDesc.of(BufferUsage.STORAGE, 8 + 32 * 8)));
        Resources resources = new Resources().buffer(0, 1, state);
        for (int step = 1; step <= 2; step++) {
            float rows = 10f * step;
            frame(() -> {
                device.use(moving);
                device.bind(resources);
                device.push(bytes(5f));
                device.dispatch(2, 1, 1);
                Check.equal(device.read(state).getFloat(8 + 32 * 7 + 4), rows - 5f);
                device.dispatch(2, 1, 1);
                pass(device.screen(), CLEAR, () -> {
                    device.use(quads);
                    device.bind(resources);
                    device.draw(0, 4, 0, 8);
                });
            });
            expect(0, (x, y) -> y >= rows && y < rows + 4 ? rgba(30 * (x / 4), 0, 0, 255) : BLACK);
        }
        Check.equal(device.count(Counter.DISPATCHES), 2);
    }

    void computePaintsAnImageThatIsThenSampled() {
        Pipeline paint = pipeline(PipelineDesc.compute(shader("compute/paint.comp")));
        Pipeline textured = pipeline(rects("all/texture.frag"));
        Image image = image(ImageDesc.of(SIDE, SIDE).storage());
        frame(() -> {
            device.use(paint);
            device.bind(new Resources().image(0, 0, image));
            device.dispatch(4, 3, 1);
            pass(device.screen(), CLEAR, () -> cover(textured, resources().image(0, 0, image), 1));
        });
        expect((x, y) -> y < 24 ? rgba(8 * x, 8 * y, 0, 255) : 0);
    }
}
