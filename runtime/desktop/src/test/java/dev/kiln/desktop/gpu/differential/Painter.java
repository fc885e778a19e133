package dev.kiln.desktop.gpu.differential;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.desktop.gpu.Devices;
import dev.kiln.pack.Pack;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Wrap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Draws sheets on the backend that KILN_BACKEND names, and leaves each one's pixels in a file of its name. */
final class Painter {
    static final int WIDTH = 128;

    private Painter() {}

    /** The arguments are the pack, the folder for results, the seed, the number of rows, and the sheets. */
    public static void main(String[] arguments) throws IOException {
        Pack pack = Pack.open(Path.of(arguments[0]));
        Path results = Files.createDirectories(Path.of(arguments[1]));
        List<Arguments> rows = Arguments.rows(Long.parseLong(arguments[2]), Integer.parseInt(arguments[3]));
        try (Device device =
                Devices.headless(WIDTH, rows.size(), DeviceOptions.defaults().cacheFolder(results))) {
            ShaderModule vertex = device.createShader(pack.get(Shader.KIND.key("cover.vert")));
            Resources resources = resources(device);
            for (String sheet : List.of(arguments).subList(4, arguments.length)) {
                Shader fragment = pack.get(Shader.KIND.key(sheet));
                Pipeline pipeline = device.createPipeline(PipelineDesc.of(vertex, device.createShader(fragment))
                        .vertices(VertexLayout.perVertex().add(0, VertexFormat.FLOAT2)));
                device.beginFrame();
                device.beginPass(device.screen(), PassDesc.clear(0, 0, 0, 0));
                device.use(pipeline);
                device.bind(resources);
                for (int row = 0; row < rows.size(); row++) {
                    device.scissor(0, row, WIDTH, 1);
                    device.push(rows.get(row).bytes());
                    device.draw(0, 3);
                }
                device.endPass();
                device.endFrame();
                byte[] pixels = new byte[4 * WIDTH * rows.size()];
                device.read(device.screenImage()).get(pixels);
                Files.write(results.resolve(sheet), pixels);
            }
        }
    }

    private static Resources resources(Device device) {
        ByteBuffer corners = ByteBuffer.allocateDirect(24).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {-1, -1, 3, -1, -1, 3});
        Resources resources = new Resources()
                .vertices(device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, corners)))
                .image(0, 0, picture(device, 37))
                .image(0, 1, 0, picture(device, 59), null)
                .image(0, 1, 1, picture(device, 83), null);
        if (device.capabilities().has(Feature.STORAGE_BUFFERS)) {
            ByteBuffer words = ByteBuffer.allocateDirect(256).order(ByteOrder.LITTLE_ENDIAN);
            while (words.hasRemaining()) {
                words.putFloat(words.position() - 99.5f);
            }
            resources.buffer(0, 2, device.createBuffer(BufferDesc.of(BufferUsage.STORAGE, words.flip())));
        }
        return resources;
    }

    private static Image picture(Device device, int step) {
        ByteBuffer texels = ByteBuffer.allocateDirect(64);
        while (texels.hasRemaining()) {
            texels.put((byte) (texels.position() * step));
        }
        return device.createImage(ImageDesc.of(4, 4)
                .data(texels.flip())
                .sampler(SamplerDesc.nearest().wrap(Wrap.REPEAT)));
    }
}
