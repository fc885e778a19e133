package dev.kiln.desktop.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.desktop.internal.vulkan.VulkanBackend;
import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Target;
import dev.kiln.testing.Needs;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** What other drivers need and Mesa does not. Its GL is made to answer some questions as they do. */
class OtherDriversTest {
    private final List<Target> opened = new ArrayList<>();
    private DeviceOptions options;

    @BeforeEach
    void needDrivers(@TempDir Path folder) {
        Drivers.need(Target.VULKAN, Target.GL43, Target.GL33);
        Natives.prepare();
        options = DeviceOptions.defaults().cacheFolder(folder);
    }

    @Test
    void gl43WithNoStorageInTheVertexStageIsPassedOver() {
        options = options.targets(Set.of(Target.GL43, Target.GL33));
        try (Device device = open(Map.of(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS, 0))) {
            assertThat(device.capabilities().backend()).isEqualTo(Target.GL33);
            assertThat(device.passedOver().get(Target.GL43)).contains("storage buffers in the vertex stage");
        }
    }

    @Test
    void glOnAGpuIsTakenBeforeVulkanInSoftware() {
        Map<Integer, Object> hardware = Map.of(GL_RENDERER, "Intel HD Graphics 3000");
        try (Device device = open(Map.of())) {
            Needs.that(device.capabilities().driver().contains("llvmpipe"), "software drivers only");
            assertThat(device.capabilities().backend()).isEqualTo(Target.VULKAN);
            assertThat(opened).containsExactly(Target.VULKAN);
        }
        try (Device device = open(hardware)) {
            assertThat(device.capabilities().backend()).isEqualTo(Target.GL43);
            assertThat(device.passedOver().get(Target.VULKAN)).contains("software");
        }
        options = options.backend(Target.VULKAN);
        try (Device device = open(hardware)) {
            assertThat(device.capabilities().backend()).isEqualTo(Target.VULKAN);
        }
    }

    @Test
    void anImageWithLevelsHasAMipmapFilterThoughMesaFetchesWithout() {
        options = options.backend(Target.GL33);
        try (Device device = open(Map.of());
                MemoryStack stack = MemoryStack.stackPush()) {
            device.createImage(ImageDesc.of(2, 2).levels(2));
            IntBuffer filter = stack.callocInt(1);
            long query = EGL10.eglGetProcAddress("glGetTexParameteriv");
            JNI.callPV(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, MemoryUtil.memAddress(filter), query);
            assertThat(filter.get(0)).isEqualTo(GL_NEAREST_MIPMAP_NEAREST);
        }
    }

    /** @param answers by the name that {@code glGet*} is asked for */
    private Device open(Map<Integer, Object> answers) {
        return BackendSelector.openOnGpu(
                1,
                1,
                options,
                target -> {
                    opened.add(target);
                    return target == Target.VULKAN ? VulkanBackend.open(null, options) : gl(target, answers);
                },
                target -> {
                    try (GlSurface surface = new EglSurface(target)) {
                        return (String) answers.getOrDefault(GL_RENDERER, surface.renderer());
                    }
                });
    }

    private Backend gl(Target target, Map<Integer, Object> answers) {
        GlSurface surface = new EglSurface(target);
        Gl real = new NativeGl(new GlFunctions(surface, target));
        Gl changed = (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(),
                new Class<?>[] {Gl.class},
                (proxy, method, arguments) ->
                        method.getName().matches("getInteger|getString") && answers.containsKey(arguments[0])
                                ? answers.get(arguments[0])
                                : method.invoke(real, arguments));
        try {
            return new GlBackend(changed, new NativeContext(surface, target, real.extensions()), target, options);
        } catch (GpuException e) {
            surface.close();
            throw e;
        }
    }
}
