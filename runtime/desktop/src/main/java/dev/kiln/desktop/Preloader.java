package dev.kiln.desktop;

import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.core.internal.backend.NullBackend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.desktop.internal.vulkan.VulkanBackend;
import dev.kiln.desktop.internal.window.SdlEvents;
import dev.kiln.pack.Target;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * Readies the runtime's code on a spare core, while the main thread loads native libraries and opens the window. Loading
 * classes and linking lambdas is most of a game's start.
 *
 * <p>A lambda is linked only when it is first reached, so one frame is drawn on a {@link NullBackend}. The other classes are
 * found by following the types of fields and methods from a few roots, so there is no list to keep. That initialises none
 * of them. LWJGL's initialisers depend on each other, so nothing here may run one, or the two threads could deadlock.
 */
final class Preloader extends Thread {
    private final DeviceOptions options;
    private final Set<Class<?>> seen = new HashSet<>();
    private final Deque<Class<?>> waiting = new ArrayDeque<>();

    private Preloader(DeviceOptions options) {
        super("kiln-preloader");
        this.options = options;
        setDaemon(true);
    }

    static void start(DeviceOptions options) {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            new Preloader(BackendSelector.withEnvironment(options)).start();
        }
    }

    @Override
    public void run() {
        Target likeliest = Objects.requireNonNullElse(options.backend(), Target.VULKAN);
        try {
            load(likeliest == Target.VULKAN ? VulkanBackend.class : GlBackend.class);
            drawUnseenFrame(likeliest);
            load(Runner.class);
            load(SdlEvents.class);
        } catch (LinkageError | RuntimeException fault) {
            // A game may leave out a library that it never uses. The main thread reports any fault that matters.
        }
    }

    /** Nothing is closed, since nothing here has a thread, a file or an object of a driver. */
    static Device drawUnseenFrame(Target backend) {
        Backend none = new NullBackend(
                new DeviceProfile(backend, "none", limit -> Integer.MAX_VALUE, format -> true, format -> true, true));
        Device device = BackendSelector.open(1, 1, DeviceOptions.defaults().backend(backend), target -> none);
        new AssetStore(device).update();
        Canvas canvas = new Canvas(device, 1, 1);
        device.beginFrame();
        canvas.begin();
        canvas.rect(0, 0, 1, 1, Colors.WHITE);
        canvas.end(device.screen());
        device.endFrame();
        return device;
    }

    private void load(Class<?> root) {
        add(root);
        while (!waiting.isEmpty()) {
            Class<?> type = waiting.remove();
            for (Field field : type.getDeclaredFields()) {
                add(field.getType());
            }
            for (Method method : type.getDeclaredMethods()) {
                add(method.getReturnType());
                for (Class<?> parameter : method.getParameterTypes()) {
                    add(parameter);
                }
            }
            for (Class<?> nested : type.getDeclaredClasses()) {
                add(nested);
            }
        }
    }

    private void add(Class<?> type) {
        if (type.getName().startsWith("dev.kiln.") && seen.add(type)) {
            waiting.add(type);
        }
    }
}
