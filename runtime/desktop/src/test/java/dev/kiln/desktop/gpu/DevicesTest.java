package dev.kiln.desktop.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.testing.scenes.Studio;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Choosing and opening devices. */
class DevicesTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needDrivers() {
        Drivers.need(Target.values());
    }

    private Device open(Target backend) {
        return Devices.headless(
                2, 2, DeviceOptions.defaults().backend(backend).debug(true).cacheFolder(folder));
    }

    /** Prints the backend that is chosen, and the reasons. */
    static class Chooser {
        public static void main(String[] arguments) {
            try (Device device = Devices.headless(1, 1, DeviceOptions.defaults())) {
                System.out.println(device.capabilities().backend() + " " + device.passedOver());
            } catch (GpuException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    private static String chooseOnAnOldMachine(String... properties) {
        Drivers.needMesa(Target.GL33);
        return Command.java(List.of(properties), Chooser.class.getName())
                .env(Mesa.restricted(Target.GLES20))
                .env("MESA_GL_VERSION_OVERRIDE", "2.1")
                .env("VK_ICD_FILENAMES", "/nonexistent")
                .run()
                .ok()
                .out();
    }

    @Test
    void anOldMachineFallsBackAndKeepsEachReason() {
        assertThat(chooseOnAnOldMachine())
                .startsWith("gles20 {vulkan=")
                .contains("no Vulkan 1.1 driver", "OpenGL 4.3", "OpenGL 3.3", "ES 3.2", "ES 3.0");
    }

    @Test
    void aForcedBackendNeverFallsBack() {
        assertThat(chooseOnAnOldMachine("-Dkiln.backend=gl33"))
                .startsWith("the gl33 backend was asked for and cannot start: ");
        assertThat(chooseOnAnOldMachine("-Dkiln.backend=metal")).contains("'metal'", "[vulkan, gl43,");
    }

    @Test
    void aMachineWithNoVulkanLoaderUsesGl() {
        assertThat(Command.java("-Dorg.lwjgl.vulkan.libname=absent", Chooser.class.getName())
                        .run()
                        .ok()
                        .out())
                .contains("gl43 {vulkan=Vulkan's loader is not installed}");
    }

    @Test
    void anAdapterIsChosenByPartOfItsNameAndAWrongNameListsThoseThereAre() {
        String name = Devices.adapters().get(0);
        DeviceOptions options = DeviceOptions.defaults().cacheFolder(folder);
        try (Device device =
                Devices.headless(1, 1, options.adapter(name.substring(1).toUpperCase(Locale.ROOT)))) {
            assertThat(device.capabilities().driver()).startsWith(name);
        }
        assertThat(Command.java(Chooser.class.getName())
                        .env("KILN_ADAPTER", "Voodoo")
                        .run()
                        .ok()
                        .out())
                .startsWith("no graphics backend can start on 'Voodoo'; name another GPU")
                .contains("vulkan: " + name + " is not 'Voodoo'")
                .containsPattern("gl33: .* is not 'Voodoo'");
    }

    @Test
    void backendsWithoutShadersAreSkipped() {
        DeviceOptions options = DeviceOptions.defaults().targets(Set.of(Target.GLES30, Target.GLES20));
        try (Device device = Devices.headless(1, 1, options)) {
            assertThat(device.capabilities().backend()).isEqualTo(Target.GLES30);
            assertThat(device.passedOver()).hasSize(4).allSatisfy((backend, reason) -> assertThat(reason)
                    .contains("shader.targets"));
        }
        assertThatThrownBy(() -> Devices.headless(1, 1, options.backend(Target.VULKAN)))
                .hasMessageContainingAll("vulkan", "shader.targets");
        assertThatThrownBy(() -> Devices.headless(1, 1, options.targets(Set.of())))
                .hasMessageContainingAll("no graphics backend", "\n  gles20: ");
    }

    @Test
    void devicesOnOneThreadKeepToTheirOwnResources() {
        try (Device vulkan = open(Target.VULKAN)) {
            try (Device gl = open(Target.GL33)) {
                Studio.refused(Misuse.FOREIGN_HANDLE, "image", () -> gl.read(vulkan.screenImage()));
                assertThatThrownBy(() -> open(Target.GLES30)).hasMessageContaining("already has a GL device");
                assertThat(gl.read(gl.screenImage()).getLong()).isZero();
            }
            open(Target.GLES30).close();
        }
    }

    @Test
    void thePipelineCacheIsKeptAndADamagedOneIsReplaced() throws IOException {
        open(Target.VULKAN).close();
        Path file;
        try (Stream<Path> files = Files.list(folder)) {
            file = files.findFirst().orElseThrow();
        }
        byte[] saved = Files.readAllBytes(file);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        open(Target.VULKAN).close();
        assertThat(Files.getLastModifiedTime(file).toMillis())
                .as("an unchanged cache is not written again")
                .isZero();
        byte[] damaged = saved.clone();
        damaged[20] ^= 1;
        Files.write(file, damaged);
        open(Target.VULKAN).close();
        assertThat(file).hasBinaryContent(saved);
    }

    @Test
    void loadingWithoutFramesPilesNothingUp() {
        try (Device device = open(Target.VULKAN)) {
            for (int i = 0; i < 1000; i++) {
                device.destroy(device.createBuffer(BufferDesc.of(BufferUsage.VERTEX, 16)));
            }
            assertThat(device.count(Counter.DRIVER_OBJECTS)).isLessThan(300);
        }
    }
}
