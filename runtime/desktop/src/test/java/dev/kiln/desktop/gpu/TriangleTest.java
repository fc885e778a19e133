package dev.kiln.desktop.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example in docs/device.md. */
class TriangleTest {
    private static ByteBuffer triangle(Shader vertex, Shader fragment, ByteBuffer vertices) {
        try (Device device = Devices.headless(64, 64, DeviceOptions.defaults())) {
            VertexLayout layout =
                    VertexLayout.perVertex().add(0, VertexFormat.FLOAT2).add(2, VertexFormat.UBYTE4_NORM);
            PipelineDesc desc = PipelineDesc.of(device.createShader(vertex), device.createShader(fragment));
            Pipeline pipeline = device.createPipeline(desc.vertices(layout).blend(Blend.PREMULTIPLIED));
            Buffer mesh = device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, vertices));

            device.beginFrame();
            device.beginPass(device.screen(), PassDesc.clear(0, 0, 0, 1));
            device.use(pipeline);
            device.bind(new Resources().vertices(mesh));
            device.draw(0, 3);
            device.endPass();
            device.endFrame();
            return device.read(device.screenImage());
        }
    }

    @Test
    void drawsATriangleWithTheDefaults(@TempDir Path folder) throws IOException {
        Needs.file("/usr/share/vulkan/icd.d");
        Bakery bakery = new Bakery(folder);
        for (String name : List.of("mesh.vert", "color.frag")) {
            bakery.put(name, Files.readString(Path.of("src/test/resources/scenes/all", name)));
        }
        ByteBuffer pixels = triangle(
                bakery.pack().get(Shader.KIND.key("mesh.vert")),
                bakery.pack().get(Shader.KIND.key("color.frag")),
                Studio.bytes(0f, 0f, -1, 32f, 0f, -1, 0f, 32f, -1));
        assertThat(pixels.order(ByteOrder.BIG_ENDIAN).getInt(0)).isEqualTo(Studio.WHITE);
        assertThat(pixels.getInt(4 * (64 * 64 - 1))).isEqualTo(Studio.BLACK);
    }
}
