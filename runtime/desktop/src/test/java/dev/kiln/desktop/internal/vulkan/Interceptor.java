package dev.kiln.desktop.internal.vulkan;

import dev.kiln.lwjgl.Natives;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkReallocationFunction;

/**
 * Stands between LWJGL and Vulkan's loader for the rest of the process, to make the real driver answer as others do. It
 * relies on the first five arguments travelling in registers, as they do on 64-bit Linux.
 */
final class Interceptor {
    private final Map<String, Hook> hooks = new HashMap<>();

    /** Takes the place of a function. */
    interface Hook {
        long call(long[] arguments, LongSupplier real);
    }

    Interceptor on(String function, Hook hook) {
        hooks.put(function, hook);
        return this;
    }

    void install() {
        Natives.prepare();
        Configuration.VULKAN_EXPLICIT_INIT.set(true);
        Hook lookUp = (arguments, real) -> wrap(MemoryUtil.memASCII(arguments[1]), real.getAsLong());
        on("vkGetInstanceProcAddr", lookUp).on("vkGetDeviceProcAddr", lookUp);
        SharedLibrary loader = Library.loadNative(VK.class, "org.lwjgl.vulkan", "libvulkan.so.1");
        VK.create(name -> wrap(MemoryUtil.memASCII(MemoryUtil.memAddress(name)), loader.getFunctionAddress(name)));
    }

    private long wrap(String name, long address) {
        Hook hook = hooks.get(name);
        if (hook == null || address == 0) {
            return address;
        }
        return VkReallocationFunction.create((a, b, c, d, e) ->
                        hook.call(new long[] {a, b, c, d}, () -> JNI.invokePPPPPP(a, b, c, d, (long) e, address)))
                .address();
    }
}
