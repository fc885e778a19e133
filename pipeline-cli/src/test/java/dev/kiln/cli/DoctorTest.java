package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.util.List;
import org.junit.jupiter.api.Test;

class DoctorTest {
    private static Command doctor(String... options) {
        Needs.file("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
        return Command.java(Main.class.getName(), "doctor", List.of(options)).env("VK_ICD_FILENAMES", "/nonexistent");
    }

    @Test
    void showsWhatWorksAndWhyTheRestDoesNot() {
        Command.Result result =
                doctor("--limits").env("MESA_GL_VERSION_OVERRIDE", "3.3").run().ok();
        assertThat(result.out())
                .containsPattern("vulkan +unavailable: .*no Vulkan 1.1 driver")
                .containsPattern("gl43 +unavailable: .*OpenGL 4.3")
                .containsPattern("gl33 +.*Mesa.*\\R +textures: rgba8 ")
                .contains("fragment-textures: ", "first of [gl33, gles32, gles30, gles20]");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void failsWhereNothingCanDraw() {
        Command.Result result =
                doctor().env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent").run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("no backend can start").doesNotContain("Exception");
    }
}
