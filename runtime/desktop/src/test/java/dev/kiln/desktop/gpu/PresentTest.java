package dev.kiln.desktop.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Cull;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.testing.scenes.Studio;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.desktop.internal.surface.Surfaces;
import dev.kiln.desktop.internal.surface.VulkanSurface;
import dev.kiln.desktop.internal.window.SdlWindow;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkInstance;

/** What reaches a real window, as the X server's own memory shows it. */
class PresentTest {
    @TempDir
    static Path folder;

    private static Process server;
    private static String display;
    private static Path pack;

    @BeforeAll
    static void startServer() throws IOException {
        server = new ProcessBuilder(
                        Needs.program("Xvfb"),
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        "64x64x24",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
        Bakery bakery =
                new Bakery(folder.resolve("game")).set("shader.targets=[\"vulkan\", \"gl33\", \"gles30\", \"gles20\"]");
        for (String name : List.of("all/rect.vert", "all/color.frag")) {
            bakery.put(name, Files.readString(Path.of("../core/src/test/scenes", name)));
        }
        bakery.pack();
        pack = bakery.packFile();
    }

    @AfterAll
    static void stopServer() throws InterruptedException {
        if (server != null) {
            server.destroy();
            server.waitFor();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"vulkan", "gl33", "gles30", "gles20"})
    void framesAreShownTheRightWayUpThroughMinimisingAndLoss(String backend) {
        Command.Result result = Command.java(Show.class.getName(), pack, folder.resolve("Xvfb_screen0"))
                .env(Map.of("DISPLAY", display, "SDL_VIDEO_DRIVER", "x11", "KILN_BACKEND", backend))
                .run();
        assertThat(result.ok().err()).isEmpty();
    }

    /** Draws in a window that covers the display. Its Vulkan surface can be made to shrink to nothing, or to be lost. */
    static class Show extends Studio implements Surfaces, VulkanSurface {
        private final SdlWindow window = new SdlWindow("show", 64, 64, false);
        private final List<Object> vsyncs = new ArrayList<>();
        private Path screen;
        private VulkanSurface surface;
        private boolean minimised;
        private int surfacesMade;

        public static void main(String[] arguments) throws IOException {
            Show show = new Show();
            show.screen = Path.of(arguments[1]);
            try (Device device = DesktopDevices.open(
                    show,
                    DeviceOptions.defaults()
                            .vsync(false)
                            .debug(true)
                            .samples(4)
                            .cacheFolder(show.screen.getParent()))) {
                show.enter(device, Pack.open(Path.of(arguments[0])), false);
                show.run();
            }
        }

        private void run() throws IOException {
            window.show();
            device.resizeScreen(64, 64);
            Pipeline plain = pipeline(rects("all/color.frag").cull(Cull.BACK).blend(Blend.ADD));
            showCorner(plain, 0x804020FF);
            device.vsync(true);
            device.resizeScreen(SIDE, SIDE);
            showCorner(plain, GREEN);
            if (surface != null) {
                minimised = true;
                IntStream.range(0, 5).forEach(n -> onScreen(() -> {}));
                minimised = false;
                showCorner(plain, BLUE);
                // The X window goes from under the surface, and the next surface is made for a new one.
                VulkanSurface lost = surface;

                SdlWindow next = new SdlWindow("next", 64, 64, false);
                surface = next.openVulkan();
                lost.close();
                next.show();
                device.vsync(false);
                showCorner(plain, RED);
                assertThat(surfacesMade).isEqualTo(2);
            } else {
                assertThat(vsyncs).containsExactly(false, true);
            }
        }

        /** Draws until the display has the colour in its top left quarter and black below. */
        private void showCorner(Pipeline plain, int color) throws IOException {
            List<Integer> wanted = List.of(color >>> 8, 0, 0);
            List<Integer> found = List.of();
            for (int frame = 0; frame < 500 && !found.equals(wanted); frame++) {

                onScreen(() -> rect(plain, 16, 0, -16, 16, color));
                ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(screen)).order(ByteOrder.LITTLE_ENDIAN);
                int pixels = dump.capacity() - 4 * 64 * 64;
                found = Stream.of(64 * 8 + 8, 64 * 8 + 56, 64 * 56 + 8)
                        .map(at -> dump.getInt(pixels + 4 * at) & 0xFFFFFF)
                        .toList();
            }
            assertThat(found).isEqualTo(wanted);
        }

        /** Xvfb has no swap interval to read back, so what is asked for is noted on the way. */
        @Override
        public GlSurface openGl(Target backend) {
            GlSurface real = window.openGl(backend);
            InvocationHandler noting = (proxy, method, arguments) -> {
                if (method.getName().equals("vsync")) {
                    vsyncs.add(arguments[0]);
                }
                return method.invoke(real, arguments);
            };
            return (GlSurface)
                    Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {GlSurface.class}, noting);
        }

        @Override
        public VulkanSurface openVulkan() {
            surface = window.openVulkan();
            return this;
        }

        @Override
        public List<String> instanceExtensions() {
            return surface.instanceExtensions();
        }

        @Override
        public long create(VkInstance instance) {
            surfacesMade++;
            return surface.create(instance);
        }

        @Override
        public int width() {
            return minimised ? 0 : surface.width();
        }

        @Override
        public int height() {
            return minimised ? 0 : surface.height();
        }

        @Override
        public void close() {
            surface.close();
        }
    }
}
