package dev.kiln.core.internal.batch;

import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.internal.quad.QuadFeed;
import dev.kiln.pack.Pack;
import dev.kiln.pack.shader.Shader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The shaders and other GPU objects that a canvas shares with its offscreens, and that last as long as it does. */
public final class CanvasResources {
    /** The descriptor set that belongs to the canvas. An effect uses the other sets. */
    public static final int SET = 0;

    static final int PICTURE_BINDING = 1;

    public final Device device;
    final QuadFeed feed;
    public final Image white;
    final PipelineVariants oneTexture;
    final PipelineVariants manyTextures;

    /** How many textures a batch can bind. */
    final int slots;

    private final ShaderModule vertex;
    private final List<Handle> owned = new ArrayList<>();
    private final List<Runnable> closers = new ArrayList<>();
    private long restores;

    public CanvasResources(Device device, Pack pack) {
        this.device = device;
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
                .data(ByteBuffer.allocate(4).putInt(0, 0xFFFFFFFF))
                .label("canvas white");
    }

    /** Refills the lasting resources if the device has been rebuilt since the last call. */
    public void keepFilled() {
        if (restores != device.count(Counter.RESTORES)) {
            restores = device.count(Counter.RESTORES);
            device.replace(white, whitePixel());
            feed.refill();
        }
    }

    PipelineVariants program(ShaderModule fragment, String label) {
        return new PipelineVariants(
                device, feed.describe(PipelineDesc.of(vertex, fragment)).label(label));
    }

    /** Registers an effect or an offscreen to be closed with the canvas. */
    public void adopt(Runnable closer) {
        closers.add(closer);
    }

    /** Undoes {@link #adopt}, and returns whether the closer was still registered. */
    public boolean disown(Runnable closer) {
        return closers.remove(closer);
    }

    private <T extends Handle> T own(T handle) {
        owned.add(handle);
        return handle;
    }

    public void destroy() {
        List.copyOf(closers).forEach(Runnable::run);
        oneTexture.destroy();
        manyTextures.destroy();
        feed.destroy();
        owned.forEach(device::destroy);
    }
}
