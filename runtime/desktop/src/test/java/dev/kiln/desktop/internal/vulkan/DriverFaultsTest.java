package dev.kiln.desktop.internal.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.desktop.gpu.Devices;
import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.desktop.internal.window.SdlWindow;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;

/** Drivers that fail, or lack something, in ways that Mesa's does not. Each is played in a process of its own. */
class DriverFaultsTest {
    @TempDir
    static Path folder;

    private static Process server;
    private static String display;

    @BeforeAll
    static void startServer() throws IOException {
        Drivers.need(Target.VULKAN, Target.GL43);
        server = new ProcessBuilder(Needs.program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
    }

    @AfterAll
    static void stopServer() throws InterruptedException {
        if (server != null) {
            server.destroy();
            server.waitFor();
        }
    }

    private static void play(Class<?> program, Object... arguments) {
        Command.Result result = Command.java(program.getName(), List.of(arguments))
                .env(Map.of("DISPLAY", display, "SDL_VIDEO_DRIVER", "x11", "XDG_CACHE_HOME", folder.toString()))
                .run();
        assertThat(result.ok().err()).isEmpty();
    }

    private static CheckedDevice openWindow(DeviceOptions options) {
        CheckedDevice device = DesktopDevices.open(new SdlWindow("faults", 64, 64, false), options.vsync(false));
        device.resizeScreen(64, 64);
        return device;
    }

    /** Draws some red frames, and gives the colour that is read back. */
    private static int drawRed(Device device) {
        for (int frame = 0; frame < 4; frame++) {
            device.beginFrame();
            device.beginPass(device.screen(), PassDesc.clear(1, 0, 0, 1));
            device.endPass();
            device.endFrame();
        }
        return device.read(device.screenImage()).order(ByteOrder.BIG_ENDIAN).getInt();
    }

    @Test
    void aFailedFirstSwapchainTriesTheNextAdapterAndThenGl() {
        play(HybridLaptop.class);
    }

    static class HybridLaptop {
        static int failures;

        public static void main(String[] arguments) {
            new Interceptor()
                    .on("vkEnumeratePhysicalDevices", (call, real) -> {
                        memPutInt(call[1], 1);
                        real.getAsLong();
                        memPutInt(call[1], 2);
                        if (call[2] != NULL) {
                            memPutAddress(call[2] + Long.BYTES, memGetAddress(call[2]));
                        }
                        return VK_SUCCESS;
                    })
                    .on(
                            "vkCreateSwapchainKHR",
                            (call, real) -> failures-- > 0 ? VK_ERROR_INITIALIZATION_FAILED : real.getAsLong())
                    .install();
            assertThat(Devices.adapters()).hasSize(2);

            failures = 1;
            try (Device device = openWindow(DeviceOptions.defaults().backend(Target.VULKAN))) {
                assertThat(failures)
                        .as("one swapchain failed, and one was made")
                        .isEqualTo(-1);
                assertThat(drawRed(device)).isEqualTo(0xFF0000FF);
            }
            failures = 2;
            try (Device device = openWindow(DeviceOptions.defaults())) {
                assertThat(device.capabilities().backend()).isEqualTo(Target.GL43);
                assertThat(device.passedOver().get(Target.VULKAN).split("; on "))
                        .hasSize(2)
                        .allMatch(reason -> reason.endsWith("cannot make a swapchain: the driver failed to start"));
                assertThat(drawRed(device)).isEqualTo(0xFF0000FF);
            }
        }
    }

    @Test
    void aLostDeviceIsGivenNoMoreWorkAndIsReplaced() {
        play(Reset.class);
    }

    static class Reset {
        static final List<String> CALLS = List.of("vkQueueSubmit", "vkWaitForFences", "vkQueuePresentKHR");
        static final List<String> AFTER_LOSS = new ArrayList<>();
        static String failing = "";
        static boolean lost;

        public static void main(String[] arguments) {
            Interceptor interceptor = new Interceptor();
            for (String name : CALLS) {
                interceptor.on(name, (call, real) -> {
                    if (lost) {
                        AFTER_LOSS.add(name);
                    }
                    lost |= name.equals(failing);
                    return lost ? VK_ERROR_DEVICE_LOST : real.getAsLong();
                });
            }
            interceptor.install();
            try (CheckedDevice device = openWindow(DeviceOptions.defaults().backend(Target.VULKAN))) {
                for (String name : CALLS) {
                    failing = name;
                    assertThat(drawRed(device)).isZero();
                    assertThat(device.isLost()).as(name).isTrue();
                    failing = "";
                    lost = false;
                    device.restore();
                    assertThat(drawRed(device)).isEqualTo(0xFF0000FF);
                    assertThat(device.isLost()).isFalse();
                }
                failing = "vkQueueSubmit";
                drawRed(device);
            }
            assertThat(AFTER_LOSS).isEmpty();
        }
    }

    @Test
    void subgroupOperationsNeedAStageThatHasThem() {
        String header = "#version 450\n#extension GL_KHR_shader_subgroup_vote : require\n"
                + "#extension GL_KHR_shader_subgroup_quad : require\n";
        Bakery bakery = new Bakery(folder.resolve("game"))
                .set("shader.targets=vulkan")
                .put("plain.vert", header + "void main() { gl_Position = vec4(0); }")
                .put("vote.vert", header + "void main() { gl_Position = vec4(subgroupAny(gl_VertexIndex > 0)); }")
                .put("quad.vert", header + "void main() { gl_Position = subgroupQuadSwapVertical(vec4(1)); }")
                .put("vote.frag", header + "void main() { if (subgroupAny(gl_FrontFacing)) discard; }");
        bakery.pack();
        play(Subgroups.class, bakery.packFile());
    }

    static class Subgroups {
        static int stages;

        public static void main(String[] arguments) throws IOException {
            new Interceptor()
                    .on("vkGetPhysicalDeviceProperties2", (call, real) -> {
                        real.getAsLong();
                        long next = VkPhysicalDeviceProperties2.npNext(call[1]);
                        if (next != NULL && memGetInt(next) == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES) {
                            memPutInt(next + VkPhysicalDeviceSubgroupProperties.SUPPORTEDSTAGES, stages);
                            memPutInt(next + VkPhysicalDeviceSubgroupProperties.SUPPORTEDOPERATIONS, 0xFF);
                            memPutInt(next + VkPhysicalDeviceSubgroupProperties.QUADOPERATIONSINALLSTAGES, VK_FALSE);
                        }
                        return 0;
                    })
                    .install();
            Pack pack = Pack.open(Path.of(arguments[0]));

            stages = VK_SHADER_STAGE_COMPUTE_BIT;
            assertRefused(pack, "plain.vert", "vote.frag");
            stages |= VK_SHADER_STAGE_FRAGMENT_BIT;
            link(pack, "plain.vert");
            assertRefused(pack, "vote.vert", "vote.vert");
            stages |= VK_SHADER_STAGE_VERTEX_BIT;
            link(pack, "vote.vert");
            assertRefused(pack, "quad.vert", "quad.vert");
        }

        static void assertRefused(Pack pack, String vertex, String blamed) {
            assertThatThrownBy(() -> link(pack, vertex))
                    .isInstanceOf(MisuseException.class)
                    .hasMessageContaining("'" + blamed + "' uses subgroup operations");
        }

        static void link(Pack pack, String vertex) {
            try (Device device = Devices.headless(1, 1, DeviceOptions.defaults().backend(Target.VULKAN))) {
                ShaderModule first = device.createShader(pack.get(Shader.KIND.key(vertex)));
                device.createPipeline(
                        PipelineDesc.of(first, device.createShader(pack.get(Shader.KIND.key("vote.frag")))));
            }
        }
    }
}
