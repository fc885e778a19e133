package dev.kiln.desktop.internal.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Cull;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Listens between the GL backend and the real driver. */
class RedundancyTest {
    private final List<String> calls = new ArrayList<>();

    private Backend listeningBackend(Target target) {
        Natives.prepare();
        GlSurface surface = new EglSurface(target);
        Gl real = new NativeGl(new GlFunctions(surface, target));
        Gl listening = (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    return method.invoke(real, arguments);
                });
        return new GlBackend(listening, new NativeContext(surface, target, Set.of()), target, DeviceOptions.defaults());
    }

    @Test
    void aFrameLikeTheLastCallsGlOnlyToDraw(@TempDir Path folder) throws IOException {
        Drivers.need(Target.GL33, Target.GLES20);
        Bakery bakery = new Bakery(folder).set("shader.targets=[\"gl33\", \"gles20\"]");
        for (String name : List.of("rect.vert", "tinted.frag")) {
            bakery.put(name, Files.readString(Path.of("../core/src/test/scenes/all", name)));
        }
        for (Target target : bakery.pack().targets()) {
            try (Device device =
                    BackendSelector.open(4, 4, DeviceOptions.defaults().backend(target), this::listeningBackend)) {
                Function<String, ShaderModule> shader =
                        name -> device.createShader(bakery.pack().get(Shader.KIND.key(name)));
                PipelineDesc desc = PipelineDesc.of(shader.apply("rect.vert"), shader.apply("tinted.frag"))
                        .vertices(VertexLayout.perVertex().add(0, VertexFormat.FLOAT2))
                        .blend(Blend.ALPHA)
                        .cull(Cull.FRONT)
                        .depth(Compare.GREATER, false)
                        .stencil(Stencil.write(Stencil.Action.INVERT));
                Pipeline pipeline = device.createPipeline(desc);
                Resources resources = new Resources()
                        .vertices(device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, 24)))
                        .buffer(2, 3, device.createBuffer(BufferDesc.of(BufferUsage.UNIFORM, 16)))
                        .image(0, 0, device.createImage(ImageDesc.of(1, 1)));
                for (int frame = 0; frame < 3; frame++) {
                    calls.clear();
                    device.beginFrame();
                    device.beginPass(device.screen(), PassDesc.keep());
                    device.use(pipeline);
                    device.bind(resources);
                    device.push(ByteBuffer.allocate(36).put(0, (byte) 1));
                    device.draw(0, 3);
                    device.endPass();
                    device.endFrame();
                }
                assertThat(calls).containsExactly("drawArrays", "flush");
            }
        }
    }
}
