package dev.kiln.examples.basics;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.desktop.Screenshot;
import dev.kiln.desktop.gpu.Devices;
import dev.kiln.pack.Pack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** The device with no game around it: draws a lit triangle with no display, into {@code build-output/triangle.png}. */
public final class Triangle {
    private Triangle() {}

    public static void main(String[] arguments) {
        draw(Assets.pack()).save(Path.of("build-output/triangle.png"));
    }

    static Screenshot draw(Pack pack) {
        ByteBuffer corners = ByteBuffer.allocate(6 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {0, -1, 1, 1, -1, 1});

        var block = new LitFrag.Lights().ambient(0.2f);
        block.lights(0).color(1, 0, 0).place(-1, 1);
        block.lights(1).color(0, 0, 1).place(1, 1);

        try (Device device = Devices.headless(64, 64, DeviceOptions.defaults())) {
            ShaderModule vertex = device.createShader(pack.get(Assets.Shaders.LIT_VERT));
            ShaderModule fragment = device.createShader(pack.get(Assets.Shaders.LIT_FRAG));
            VertexLayout layout = VertexLayout.perVertex().add(0, VertexFormat.FLOAT2);
            Pipeline pipeline =
                    device.createPipeline(PipelineDesc.of(vertex, fragment).vertices(layout));
            Buffer mesh = device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, corners));
            Buffer lights = device.createBuffer(BufferDesc.of(BufferUsage.UNIFORM, block.buffer()));

            device.beginFrame();
            device.beginPass(device.screen(), PassDesc.clear(0, 0, 0, 1));
            device.use(pipeline);
            device.bind(new Resources().vertices(mesh).buffer(0, LitFrag.Lights.BINDING, lights));
            device.draw(0, 3);
            device.endPass();
            device.endFrame();
            return Screenshot.of(device);
        }
    }
}
