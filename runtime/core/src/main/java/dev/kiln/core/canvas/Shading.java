package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.portable.Streams;
import dev.kiln.pack.shader.Shader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The canvas's own shaders and the other GPU objects that last as long as it does. */
final class Shading {
    /** The canvas's set, and the binding in it of the quad's texture. The other sets are an effect's. */
    static final int SET = 0;

    static final int PICTURE_BINDING = 1;

    private static final String PACK = "canvas.kpak";

    final Device device;
    final QuadFeed feed;
    final Image white;
    final Program oneTexture;
    final Program manyTextures;

    /** How many textures a batch can bind. */
    final int slots;

    private final ShaderModule vertex;
    private final List<Handle> owned = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();
    private final List<Offscreen> offscreens = new ArrayList<>();
    private long restores;

    Shading(Device device) {
        this.device = device;
        Pack pack = readPack();
        Shader many = pack.get(Shader.KIND.key("many-textures.frag"));
        int declared = many.code(device.capabilities().backend())
                .reflection()
                .bindings()
                .get(0)
                .count();
        slots = declared <= device.capabilities().limit(Limit.FRAGMENT_TEXTURES) ? declared : 1;
        feed = QuadFeed.of(device);
        white = own(device.createImage(whitePixel()));
        restores = device.count(Counter.RESTORES);
        vertex = own(device.createShader(pack.get(Shader.KIND.key("canvas.vert"))));
        oneTexture = program(own(device.createShader(pack.get(Shader.KIND.key("one-texture.frag")))), "canvas");
        manyTextures = program(own(device.createShader(many)), "canvas");
    }

    private static ImageDesc whitePixel() {
        return ImageDesc.of(1, 1)
                .data(ByteBuffer.allocate(4).putInt(0, Colors.WHITE))
                .label("canvas white");
    }

    /** Refills the lasting resources if the device has been rebuilt since the last call. */
    void keepFilled() {
        if (restores != device.count(Counter.RESTORES)) {
            restores = device.count(Counter.RESTORES);
            device.replace(white, whitePixel());
            feed.refill();
        }
    }

    /** It is a few kilobytes, so reading it is quicker than unpacking it to be mapped. */
    private static Pack readPack() {
        try (InputStream stream = Shading.class.getResourceAsStream(PACK)) {
            if (stream == null) {
                throw new PackException(
                        PACK, "it is missing from kiln-core; keep resources when you repackage the jar");
            }
            return Pack.of(PACK, ByteBuffer.wrap(Streams.read(stream, Integer.MAX_VALUE)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Program program(ShaderModule fragment, String label) {
        return new Program(
                device, feed.describe(PipelineDesc.of(vertex, fragment)).label(label));
    }

    void adopt(Effect effect) {
        effects.add(effect);
    }

    boolean disown(Effect effect) {
        return effects.remove(effect);
    }

    void adopt(Offscreen offscreen) {
        offscreens.add(offscreen);
    }

    boolean disown(Offscreen offscreen) {
        return offscreens.remove(offscreen);
    }

    private <T extends Handle> T own(T handle) {
        owned.add(handle);
        return handle;
    }

    void destroy() {
        List.copyOf(offscreens).forEach(Offscreen::close);
        List.copyOf(effects).forEach(Effect::close);
        oneTexture.destroy();
        manyTextures.destroy();
        feed.destroy();
        owned.forEach(device::destroy);
    }
}
