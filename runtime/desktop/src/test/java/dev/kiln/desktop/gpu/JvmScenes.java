package dev.kiln.desktop.gpu;

import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.gpu.Bindings;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.testing.scenes.Scene;
import dev.kiln.core.testing.scenes.Studio;
import dev.kiln.testing.Allocations;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The scenes that need threads or a count of allocations, and so a JVM. */
final class JvmScenes extends Studio {
    @Override
    public List<Scene> scenes() {
        return List.of(
                scene("anotherThread", this::anotherThread),
                scene("aSteadyFrameAllocatesNothing", this::aSteadyFrameAllocatesNothing));
    }

    void anotherThread() {
        CompletableFuture.runAsync(() -> refused(Misuse.WRONG_THREAD, "main", device::beginFrame))
                .join();
    }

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
        frame.run();
        // From JDK 25 on LWJGL's own calls allocate, until the JIT removes it, and would be counted with Kiln's.
        if (Runtime.version().feature() < 25) {
            Allocations.assertNone(() -> {
                for (int i = 0; i < 4; i++) {
                    frame.run();
                }
            });
        }
        expect((x, y) -> x < 16 ? GREEN : WHITE);
    }
}
