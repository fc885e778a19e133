package dev.kiln.desktop;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.core.internal.jvm.FilePacks;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.desktop.internal.vulkan.VulkanBackend;
import dev.kiln.desktop.internal.window.SdlEvents;
import dev.kiln.pack.Target;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Loads the runtime's classes on a spare core, while the main thread loads native libraries and opens the window. Reading
 * and verifying them is a large part of a game's start.
 *
 * <p>It follows the types of fields and methods from a few roots, so there is no list of classes to keep. Reflection links
 * a class without initialising it, so none of their code runs here.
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
        Target asked = options.backend();
        // The first use of any record's equals or hashCode builds some forty classes of method handles, so that is done
        // here too.
        Set.of(Blend.ADD, Blend.NONE, Blend.SCREEN).contains(Blend.ADD);
        try {
            load(asked == null || asked == Target.VULKAN ? VulkanBackend.class : GlBackend.class);
            load(CheckedDevice.class);
            load(Runner.class);
            load(FilePacks.class);
            load(SdlEvents.class);
        } catch (LinkageError missing) {
            // A game may leave out a library that it never uses. If it does need the class, the main thread says so.
        }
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
