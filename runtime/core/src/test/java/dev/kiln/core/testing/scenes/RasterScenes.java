package dev.kiln.core.testing.scenes;

import static dev.kiln.core.testing.scenes.Scene.scene;
import static dev.kiln.pack.Target.GLES20;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Cull;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Sampler;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.gpu.Winding;
import dev.kiln.core.testing.Check;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Coordinates, fixed state, passes and targets. */
class RasterScenes extends Studio {
    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("yRunsDown", this::yRunsDown),
                scene("fragCoordCountsFromTheTopWithVulkansDepth", this::fragCoordCountsFromTheTopWithVulkansDepth),
                scene("derivativesFollowThePicture", this::derivativesFollowThePicture)
                        .refusedBy(GLES20),
                scene("viewportAndScissor", this::viewportAndScissor),
                scene("windingIsAsThePictureShowsIt", this::windingIsAsThePictureShowsIt),
                scene("depthTestsClipsAndIsKeptBetweenPasses", this::depthTestsClipsAndIsKeptBetweenPasses),
                scene("colourIsClearedWhileDepthAndStencilAreKept", this::colourIsClearedWhileDepthAndStencilAreKept),
                scene("stencilMasksByFace", this::stencilMasksByFace),
                scene("blending", this::blending),
                scene("blendingByMaximum", this::blendingByMaximum).refusedBy(GLES20),
                scene("renderToTextureIsTheSameWayUp", this::renderToTextureIsTheSameWayUp),
                scene("samplesAreAveragedAndKept", this::samplesAreAveragedAndKept)
                        .refusedBy(GLES20),
                scene("twoColoursOfDifferentFormats", this::twoColoursOfDifferentFormats)
                        .refusedBy(GLES20),
                scene("depthCanBeSampledAndCompared", this::depthCanBeSampledAndCompared)
                        .refusedBy(GLES20),
                scene("indicesStripsLinesAndPoints", this::indicesStripsLinesAndPoints),
                scene("attributesComeFromTheFirstAndTheLastSlot", this::attributesComeFromTheFirstAndTheLastSlot),
                scene("instancesCountFromTheFirstInstance", this::instancesCountFromTheFirstInstance)
                        .refusedBy(GLES20));
    }

    void yRunsDown() {
        Pipeline plain = pipeline(rects("all/color.frag"));
        onScreen(() -> rect(plain, 2, 4, 8, 6, RED));
        expect((x, y) -> inside(x, y, 2, 4, 8, 6) ? RED : BLACK);
    }

    void fragCoordCountsFromTheTopWithVulkansDepth() {
        Pipeline coord = pipeline(rects("all/coord.frag"));
        onScreen(() -> rect(coord, 0, 0, 32, 32, 0, 0.2f));
        expect((x, y) -> rgba(8 * x, 8 * y, 51, 255));
    }

    void derivativesFollowThePicture() {
        Pipeline slope = pipeline(rects("es3/slope.frag"));
        onScreen(() -> rect(slope, 0, 0, 32, 32, 0));
        expect((x, y) -> rgba(127.5, 63.75, 0, 255));
    }

    void viewportAndScissor() {
        Pipeline plain = pipeline(rects("all/color.frag"));
        onScreen(() -> {
            device.scissor(-5, 3, 12, 100);
            rect(plain, 0, 0, 32, 32, RED);
            device.scissor(40, 40, 5, 5);
            rect(plain, 0, 0, 32, 32, BLUE);
            device.scissor(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
            device.viewport(16, -8, 16, 16);
            rect(plain, 0, 0, 16, 24, GREEN);
            device.scissor(0, 0, 1, 1);
        });
        expect((x, y) -> inside(x, y, 0, 3, 7, 29) ? RED : inside(x, y, 16, 0, 8, 4) ? GREEN : BLACK);
    }

    void windingIsAsThePictureShowsIt() {
        PipelineDesc facing = rects("all/facing.frag");
        List<Pipeline> rows = Stream.of(
                        facing,
                        facing.cull(Cull.BACK),
                        facing.cull(Cull.FRONT),
                        facing.cull(Cull.BACK).frontFace(Winding.CLOCKWISE))
                .map(this::pipeline)
                .toList();
        onScreen(() -> {
            for (int row = 0; row < 4; row++) {
                rect(rows.get(row), 0, 8 * row, 16, 8, 0);
                rect(rows.get(row), 32, 8 * row, -16, 8, 0);
            }
        });
        int[][] clockwiseAndCounter = {{RED, GREEN}, {BLACK, GREEN}, {RED, BLACK}, {GREEN, BLACK}};
        expect((x, y) -> clockwiseAndCounter[y / 8][x / 16]);
    }

    void depthTestsClipsAndIsKeptBetweenPasses() {
        PipelineDesc plain = rects("all/color.frag");
        Pipeline writing = pipeline(plain.depth(Compare.LESS, true));
        Pipeline reading = pipeline(plain.depth(Compare.LESS, false));
        Pipeline biased = pipeline(plain.depth(Compare.LESS, false).depthBias(-64, 0));
        frame(() -> {
            pass(device.screen(), CLEAR.clearDepthStencil(0.9f, 0), () -> {
                rect(writing, 0, 0, 16, 32, RED, 0.5f);
                rect(writing, 0, 0, 32, 32, WHITE, -0.1f);
                rect(writing, 0, 0, 32, 32, WHITE, 0.95f);
                rect(reading, 0, 0, 32, 8, BLUE, 0.1f);
            });
            pass(device.screen(), PassDesc.keep(), () -> {
                rect(writing, 0, 4, 32, 12, GREEN, 0.7f);
                rect(biased, 0, 24, 16, 8, WHITE, 0.5f);
            });
        });
        expect((x, y) -> x >= 16 && y >= 4 && y < 16 ? GREEN : y < 8 ? BLUE : x >= 16 ? BLACK : y >= 24 ? WHITE : RED);
    }

    void colourIsClearedWhileDepthAndStencilAreKept() {
        PipelineDesc plain = rects("all/color.frag");
        Pipeline deep = pipeline(plain.depth(Compare.LESS, true));
        Pipeline marking = pipeline(plain.stencil(Stencil.write(Stencil.Action.INCREMENT)));
        Pipeline masked = pipeline(plain.depth(Compare.LESS, false).stencil(Stencil.test(Compare.EQUAL)));
        frame(() -> {
            pass(device.screen(), CLEAR, () -> {
                rect(deep, 0, 0, 16, 32, RED, 0.2f);
                rect(marking, 0, 0, 32, 16, RED);
            });
            pass(device.screen(), PassDesc.clear(0, 0, 1, 1).keepDepthStencil(), () -> {
                device.stencilReference(0);
                rect(masked, 0, 0, 32, 32, GREEN, 0.5f);
            });
        });
        expect((x, y) -> x >= 16 && y >= 16 ? GREEN : BLUE);
    }

    void stencilMasksByFace() {
        PipelineDesc plain = rects("all/color.frag");
        Pipeline marking = pipeline(plain.colorMask(false, false, false, false)
                .stencil(Stencil.write(Stencil.Action.INCREMENT), Stencil.write(Stencil.Action.REPLACE)));
        Pipeline masked = pipeline(plain.stencil(Stencil.test(Compare.EQUAL)));
        onScreen(() -> {
            device.stencilReference(7);
            rect(marking, 0, 0, 16, 16, WHITE);
            rect(marking, 24, 8, -16, 16, WHITE);
            rect(masked, 0, 0, 32, 32, RED);
            device.stencilReference(8);
            rect(masked, 0, 0, 32, 32, GREEN);
            device.stencilReference(1);
            rect(masked, 0, 0, 32, 32, BLUE);
        });
        expect((x, y) -> inside(x, y, 8, 8, 8, 8)
                ? GREEN
                : inside(x, y, 0, 0, 16, 16) ? RED : inside(x, y, 8, 8, 16, 16) ? BLUE : BLACK);
    }

    void blending() {
        PipelineDesc plain = rects("all/color.frag");
        Blend subtract = new Blend(
                Blend.Factor.ONE,
                Blend.Factor.ONE,
                Blend.Factor.ZERO,
                Blend.Factor.ONE,
                Blend.Operation.REVERSE_SUBTRACT);
        List<PipelineDesc> rows = new ArrayList<>();
        Stream.of(Blend.PREMULTIPLIED, Blend.ALPHA, Blend.ADD, Blend.MULTIPLY, Blend.SCREEN, subtract, Blend.NONE)
                .forEach(blend -> rows.add(plain.blend(blend)));
        rows.add(plain.colorMask(false, true, false, false));
        frame(() -> pass(device.screen(), PassDesc.clear(0.4f, 0.4f, 0.4f, 1), () -> {
            for (int row = 0; row < 8; row++) {
                rect(pipeline(rows.get(row)), 0, 4 * row, 32, 4, rgba(51, 0, 102, 153));
            }
        }));
        double kept = 102 * 0.4;
        int[] wanted = {
            rgba(51 + kept, kept, 102 + kept, 255), rgba(51 * 0.6 + kept, kept, 102 * 0.6 + kept, 255),
                    rgba(153, 102, 204, 255),
            rgba(51 * 0.4 + kept, kept, 102 * 0.4 + kept, 255), rgba(51 + 102 * 0.8, 102, 102 + 102 * 0.6, 255),
                    rgba(51, 102, 0, 255),
            rgba(51, 0, 102, 153), rgba(102, 0, 102, 255)
        };
        expect((x, y) -> wanted[y / 4]);
    }

    void blendingByMaximum() {
        Blend.Factor one = Blend.Factor.ONE;
        Pipeline lighter = pipeline(rects("all/color.frag").blend(new Blend(one, one, one, one, Blend.Operation.MAX)));
        onScreen(() -> {
            rect(lighter, 0, 0, 32, 32, 0x204060FF);
            rect(lighter, 0, 0, 32, 32, 0x602010FF);
        });
        expect((x, y) -> 0x604060FF);
    }

    void renderToTextureIsTheSameWayUp() {
        Image image = image(ImageDesc.of(16, 16).renderable().sampler(SamplerDesc.nearest()));
        RenderTarget small = target(TargetDesc.of(image).label("small"));
        Pipeline plain = pipeline(rects("all/color.frag"));
        Pipeline textured = pipeline(rects("all/texture.frag"));
        frame(() -> {
            device.pushLabel("both passes");
            pass(small, PassDesc.keep(), () -> {
                device.pushLabel("größe");
                rect(plain, 0, 0, 8, 16, RED);
                device.popLabel();
            });
            Check.equal(device.read(image).getInt(0), Integer.reverseBytes(RED));
            pass(device.screen(), CLEAR, () -> cover(textured, resources().image(0, 0, image), 1));
            device.popLabel();
        });
        expect((x, y) -> inside(x, y, 0, 0, 8, 16) ? RED : 0);
        Check.equal(device.count(Counter.PASSES), 2);
        Check.equal(device.count(Counter.DRAWS), 2);
    }

    void samplesAreAveragedAndKept() {
        Image image = image(ImageDesc.of(SIDE, SIDE).renderable());
        RenderTarget smooth = target(TargetDesc.of(image).samples(4).depthStencil());
        Pipeline plain = pipeline(rects("all/color.frag").samples(4).depth(Compare.LESS, true));
        Pipeline covering = pipeline(rects("all/color.frag").alphaToCoverage());
        Pipeline textured = pipeline(rects("all/texture.frag"));
        frame(() -> {
            pass(smooth, PassDesc.keep(), () -> rect(plain, 0, 0, 8.5f, 32, WHITE, 0.5f));
            pass(smooth, PassDesc.keep(), () -> {
                rect(plain, 0, 0, 16, 32, RED, 0.6f);
                rect(covering, 0, 0, 32, 32, 0x00FF0000);
                device.scissor(0, 0, 1, 1);
            });
            pass(device.screen(), CLEAR, () -> cover(textured, resources().image(0, 0, image), 1));
        });
        expect((x, y) -> x < 8 ? WHITE : x == 8 ? 0xFF8080FF : x < 16 ? RED : 0);
    }

    void twoColoursOfDifferentFormats() {
        Pipeline pair = pipeline(rects("es3/pair.frag"));
        Image narrow = image(ImageDesc.of(3, 3).format(PixelFormat.RG8).renderable());
        ImageDesc floats = ImageDesc.of(3, 3).format(PixelFormat.RGBA16F).renderable();
        frame(() -> pass(device.screen(), CLEAR, () -> {}));
        if (!device.capabilities().canRender(PixelFormat.RGBA16F)) {
            refused(Misuse.UNSUPPORTED, "RGBA16F", () -> image(floats));
            return;
        }
        Image wide = image(floats);
        RenderTarget both = target(TargetDesc.of(narrow, wide));
        frame(() -> pass(both, CLEAR, () -> rect(pair, 0, 0, 32, 32, 0xFF0000FF)));
        Check.equal(device.read(narrow), shorts(255, 255, 255, 255, 255, 255, 255, 255, 255));
        // -8 and -0 as half floats.
        Check.equal(device.read(wide).position(64), shorts(0xC800, 0x8000, 0x8000, 0xC800));
    }

    void depthCanBeSampledAndCompared() {
        Image depth = image(ImageDesc.of(SIDE, SIDE).format(PixelFormat.DEPTH).renderable());
        RenderTarget shadows = target(TargetDesc.of().depthImage(depth));
        Pipeline casting = pipeline(rects("all/color.frag").depth(Compare.LESS, true));
        Pipeline lit = pipeline(rects("es3/shadow.frag"));
        Sampler comparing = sampler(SamplerDesc.nearest().compare(Compare.LESS));
        frame(() -> {
            pass(shadows, CLEAR, () -> rect(casting, 0, 0, 16, 8, 0, 0.2f));
            pass(
                    device.screen(),
                    CLEAR,
                    () -> cover(lit, resources().image(0, 0, depth, comparing).image(0, 1, depth), 1));
        });
        expect((x, y) -> inside(x, y, 0, 0, 16, 8) ? 0x003300FF : 0xFFFF00FF);
    }

    void indicesStripsLinesAndPoints() {
        VertexLayout layout =
                VertexLayout.perVertex().add(0, VertexFormat.FLOAT2).skip(4).add(2, VertexFormat.UBYTE4_NORM);
        PipelineDesc mesh = PipelineDesc.of(shader("all/mesh.vert"), shader("all/color.frag"))
                .vertices(layout);
        PipelineDesc points = PipelineDesc.of(shader("all/mesh.vert"), shader("all/point.frag"))
                .vertices(layout)
                .primitive(Primitive.POINTS);
        int red = Integer.reverseBytes(RED);
        Buffer vertices = buffer(
                BufferUsage.VERTEX,
                bytes(
                        0, 0, 0f, 0f, 0, red, 8f, 0f, 0, red, 0f, 8f, 0, red, 8f, 8f, 0, red, -1f, 16.5f, 0, -1, 33f,
                        16.5f, 0, -1, 20f, 24f, 0, 0));
        Buffer indices = buffer(BufferUsage.INDEX, shorts(6, 6, 0, 1, 2, 3));
        onScreen(() -> {
            device.bind(new Resources().vertices(0, vertices, 8).indices(indices, IndexType.UINT16));
            device.use(pipeline(mesh.primitive(Primitive.TRIANGLE_STRIP)));
            device.draw(0, 0);
            // Making a resource must not disturb what is bound.
            buffer(BufferUsage.INDEX, shorts(0));
            device.drawIndexed(2, 4);
            device.use(pipeline(mesh.primitive(Primitive.LINES)));
            device.draw(4, 2);
            device.use(pipeline(points));
            device.draw(6, 1);
        });
        expect((x, y) -> inside(x, y, 18, 22, 4, 4)
                ? rgba((x - 17.5) * 63.75, (y - 21.5) * 63.75, 0, 255)
                : y == 16 ? WHITE : inside(x, y, 0, 0, 8, 8) ? RED : BLACK);
    }

    void attributesComeFromTheFirstAndTheLastSlot() {
        VertexLayout[] layouts = new VertexLayout[Resources.VERTEX_SLOTS];
        Arrays.fill(layouts, VertexLayout.perVertex());
        int last = layouts.length - 1;
        layouts[0] = VertexLayout.perVertex().add(2, VertexFormat.UBYTE4_NORM);
        layouts[last] = VertexLayout.perVertex().add(0, VertexFormat.FLOAT2);
        Pipeline apart = pipeline(PipelineDesc.of(shader("all/mesh.vert"), shader("all/color.frag"))
                .vertices(layouts)
                .primitive(Primitive.TRIANGLE_STRIP));
        Resources buffers = new Resources()
                .vertices(buffer(BufferUsage.VERTEX, pixels(RED, RED, RED, RED)))
                .vertices(last, buffer(BufferUsage.VERTEX, bytes(0f, 0f, 8f, 0f, 0f, 8f, 8f, 8f)), 0);
        onScreen(() -> {
            device.use(apart);
            device.bind(buffers);
            device.draw(0, 4);
        });
        expect((x, y) -> inside(x, y, 0, 0, 8, 8) ? RED : BLACK);
    }

    void instancesCountFromTheFirstInstance() {
        Pipeline squares = pipeline(PipelineDesc.of(shader("es3/instances.vert"), shader("all/color.frag"))
                .vertices(VertexLayout.perInstance().add(0, VertexFormat.UBYTE4))
                .primitive(Primitive.TRIANGLE_STRIP));
        Buffer cells = buffer(
                BufferUsage.VERTEX,
                pixels(IntStream.range(0, 8)
                        .map(n -> rgba(7 - n, 30 * n, 255, 0))
                        .toArray()));
        Buffer indices = buffer(BufferUsage.INDEX, bytes(9, 4, 5, 6, 7));
        onScreen(() -> {
            device.use(squares);
            device.bind(new Resources().vertices(cells).indices(indices, IndexType.UINT32));
            device.draw(0, 4, 1, 2);
            device.drawIndexed(1, 4, 5, 3);
            device.draw(0, 4);
        });
        expect((x, y) -> x / 4 + y / 4 == 7 && x / 4 != 3 && x / 4 != 4 ? rgba(30 * (x / 4), 255, 0, 255) : BLACK);
    }
}
