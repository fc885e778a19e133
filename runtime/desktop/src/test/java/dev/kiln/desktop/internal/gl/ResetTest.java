package dev.kiln.desktop.internal.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.pack.Target;
import dev.kiln.testing.Needs;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.vulkan.VkAllocationFunction;

/** A GL context hears of a driver reset. Mesa's software never resets, so its answer is stood in for. */
class ResetTest {
    private static final int GL_RESET_NOTIFICATION_STRATEGY = 0x8256;
    private static final int GL_LOSE_CONTEXT_ON_RESET = 0x8252;
    private static final int GL_INNOCENT_CONTEXT_RESET = 0x8254;

    @ParameterizedTest
    @EnumSource(names = {"GL33", "GLES32"})
    void aResetThatIsToldOnceIsRemembered(Target target) {
        Drivers.need(target);
        AtomicInteger status = new AtomicInteger();
        GlSurface real = new EglSurface(target);
        // Any callback that returns a number will do for a function without arguments.
        try (VkAllocationFunction answer = VkAllocationFunction.create((a, b, c, d) -> status.getAndSet(0));
                Backend backend = NativeGl.open(answering(real, answer.address()), target, DeviceOptions.defaults())) {
            NativeGl gl = new NativeGl(new GlFunctions(real, target));
            Needs.that(gl.extensions().contains("GL_KHR_robustness"), "a GL driver with KHR_robustness");
            assertThat(gl.getInteger(GL_RESET_NOTIFICATION_STRATEGY)).isEqualTo(GL_LOSE_CONTEXT_ON_RESET);
            assertThat(backend.isLost()).isFalse();

            status.set(GL_INNOCENT_CONTEXT_RESET);
            assertThat(backend.isLost()).isTrue();
            assertThat(backend.isLost()).isTrue();
        }
    }

    private static GlSurface answering(GlSurface real, long resetStatus) {
        return (GlSurface) Proxy.newProxyInstance(
                ResetTest.class.getClassLoader(),
                new Class<?>[] {GlSurface.class},
                (proxy, method, arguments) -> method.getName().equals("function")
                                && arguments[0].toString().startsWith("glGetGraphicsResetStatus")
                        ? resetStatus
                        : method.invoke(real, arguments));
    }
}
