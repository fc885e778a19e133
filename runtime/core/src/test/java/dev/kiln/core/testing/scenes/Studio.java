package dev.kiln.core.testing.scenes;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Sampler;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.testing.Check;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** What scenes are written with: a device whose screen is 32 pixels square, and the baked shaders. */
public abstract class Studio {
    public static final int SIDE = 32;
    public static final int BLACK = 0x000000FF;
    public static final int RED = 0xFF0000FF;
    public static final int GREEN = 0x00FF00FF;
    public static final int BLUE = 0x0000FFFF;
    public static final int WHITE = 0xFFFFFFFF;
    public static final PassDesc CLEAR = PassDesc.clear(0, 0, 0, 1);
    public static final VertexLayout CORNERS = VertexLayout.perVertex().add(0, VertexFormat.FLOAT2);

    /** The misuses that scenes have provoked in this JVM. */
    public static final Set<Misuse> PROVOKED = EnumSet.noneOf(Misuse.class);

    public Device device;
    public Pack pack;
    public boolean minimum;

    /** Two triangles over the unit square, clockwise as the picture shows them. */
    public Buffer square;

    private final List<Handle> made = new ArrayList<>();

    /** The scenes of this group. */
    public List<Scene> scenes() {
        return List.of();
    }

    public void enter(Device opened, Pack shaders, boolean clamped) {
        device = opened;
        made.clear();
        pack = shaders;
        minimum = clamped;
        square = buffer(BufferUsage.VERTEX, bytes(0f, 0f, 1f, 0f, 1f, 1f, 0f, 0f, 1f, 1f, 0f, 1f));
    }

    public void leave() {
        made.stream().filter(device::isLive).forEach(device::destroy);
        made.clear();
    }

    public <H extends Handle> H kept(H handle) {
        made.add(handle);
        return handle;
    }

    public Target backend() {
        return device.capabilities().backend();
    }

    public Shader baked(String name) {
        return pack.get(Shader.KIND.key(name));
    }

    public ShaderModule shader(String name) {
        return kept(device.createShader(baked(name)));
    }

    /** Draws {@link #rect}s with this fragment stage. */
    public PipelineDesc rects(String fragment) {
        return PipelineDesc.of(shader("all/rect.vert"), shader(fragment)).vertices(CORNERS);
    }

    public Pipeline pipeline(PipelineDesc desc) {
        return kept(device.createPipeline(desc));
    }

    public Buffer buffer(BufferUsage usage, ByteBuffer bytes) {
        return kept(device.createBuffer(BufferDesc.of(usage, bytes)));
    }

    public Buffer stream(BufferUsage usage) {
        return kept(device.createBuffer(BufferDesc.stream(usage)));
    }

    public Image image(ImageDesc desc) {
        return kept(device.createImage(desc));
    }

    /** An image with the nearest filter. */
    public Image image(int width, int height, int... colors) {
        return image(ImageDesc.of(width, height).sampler(SamplerDesc.nearest()).data(pixels(colors)));
    }

    public Sampler sampler(SamplerDesc desc) {
        return kept(device.createSampler(desc));
    }

    public RenderTarget target(TargetDesc desc) {
        return kept(device.createTarget(desc));
    }

    public Resources resources() {
        return new Resources().vertices(square);
    }

    public void frame(Runnable commands) {
        device.beginFrame();
        commands.run();
        device.endFrame();
    }

    /** A pass that starts with the unit square bound. */
    public void pass(RenderTarget target, PassDesc desc, Runnable draws) {
        device.beginPass(target, desc);
        device.bind(resources());
        draws.run();
        device.endPass();
    }

    public void onScreen(Runnable draws) {
        frame(() -> pass(device.screen(), CLEAR, draws));
    }

    public void rect(Pipeline pipeline, float x, float y, float width, float height, int color) {
        rect(pipeline, x, y, width, height, color, 0);
    }

    public void rect(Pipeline pipeline, float x, float y, float width, float height, int color, float depth) {
        draw(
                pipeline,
                bytes(
                        x,
                        y,
                        width,
                        height,
                        channel(color, 0) / 255f,
                        channel(color, 1) / 255f,
                        channel(color, 2) / 255f,
                        channel(color, 3) / 255f,
                        depth));
    }

    /** Covers the target, with {@code texture.frag}'s coordinates from 0 to {@code repeats}. */
    public void cover(Pipeline pipeline, Resources resources, float repeats) {
        device.bind(resources);
        draw(pipeline, bytes(0f, 0f, 32f, 32f, repeats, repeats, 0f, 0f, 0f));
    }

    public void draw(Pipeline pipeline, ByteBuffer push) {
        device.use(pipeline);
        device.push(push);
        device.draw(0, 6);
    }

    /** Checks every pixel of the screen, to within one step, against 0xRRGGBBAA. */
    public void expect(IntBinaryOperator color) {
        expect(1, color);
    }

    public void expect(int tolerance, IntBinaryOperator color) {
        ByteBuffer pixels = device.read(device.screenImage()).order(ByteOrder.BIG_ENDIAN);
        Check.equal(pixels.remaining(), 4 * SIDE * SIDE);
        for (int at = 0; at < SIDE * SIDE; at++) {
            int wanted = color.applyAsInt(at % SIDE, at / SIDE);
            int found = pixels.getInt(4 * at);
            if (IntStream.range(0, 4).anyMatch(c -> Math.abs(channel(wanted, c) - channel(found, c)) > tolerance)) {
                throw new AssertionError("pixel " + at % SIDE + ", " + at / SIDE + " is " + Integer.toHexString(found)
                        + " and should be " + Integer.toHexString(wanted));
            }
        }
    }

    public static void refused(Misuse misuse, String words, Runnable call) {
        MisuseException thrown = Check.thrown(MisuseException.class, call, words);
        Check.that(thrown.misuse() == misuse, "'" + thrown.getMessage() + "' is " + misuse);
        PROVOKED.add(misuse);
    }

    public static boolean inside(int x, int y, int left, int top, int width, int height) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    public static int rgba(double red, double green, double blue, double alpha) {
        return (int) (Math.round(red) << 24 | Math.round(green) << 16 | Math.round(blue) << 8 | Math.round(alpha));
    }

    public static int channel(int color, int index) {
        return color >>> 24 - 8 * index & 0xFF;
    }

    /** Floats, ints and shorts as they lie in memory. The buffer is on the heap, which the device must cope with. */
    public static ByteBuffer bytes(Number... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (Number value : values) {
            if (value instanceof Float) {
                bytes.putFloat(value.floatValue());
            } else if (value instanceof Short) {
                bytes.putShort(value.shortValue());
            } else {
                bytes.putInt(value.intValue());
            }
        }
        return bytes.flip();
    }

    public static ByteBuffer shorts(int... values) {
        return bytes(Arrays.stream(values).mapToObj(value -> (short) value).toArray(Number[]::new));
    }

    /** A direct buffer whose position is not 0. */
    public static ByteBuffer pixels(int... colors) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(4 + 4 * colors.length).putInt(0);
        Arrays.stream(colors).forEach(bytes::putInt);
        return bytes.flip().position(4);
    }
}
