package dev.kiln.desktop.internal.vulkan.device;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.pack.internal.host.Host;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** The Vulkan instance. In a debug device it also has the validation layer, and collects the layer's messages. */
public final class Instance implements AutoCloseable {
    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";
    private static final int KEPT_MESSAGES = 8;

    public final VkInstance handle;
    public final boolean hasLabels;
    public final boolean validates;

    private final List<String> messages = new ArrayList<>();
    private final @Nullable VkDebugUtilsMessengerCallbackEXT listener;
    private long messenger;

    public Instance(List<String> surfaceExtensions, boolean debug) {
        validates = debug && hasValidationLayer();
        Set<String> available = extensions();
        List<String> extensions = new ArrayList<>(surfaceExtensions);
        hasLabels = validates || available.contains(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        if (hasLabels) {
            extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        }
        // Without this the loader hides MoltenVK.
        boolean portability = available.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        if (portability) {
            extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(portability ? VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR : 0)
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.UTF8("Kiln"))
                            .apiVersion(VK_API_VERSION_1_1));
            if (validates) {
                extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
                info.ppEnabledLayerNames(names(stack, List.of(VALIDATION_LAYER)))
                        .pNext(VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            }
            info.ppEnabledExtensionNames(names(stack, extensions));
            PointerBuffer made = stack.mallocPointer(1);
            Results.check(vkCreateInstance(info, null, made), "start");
            handle = new VkInstance(made.get(0), info);
            listener = validates ? listen(stack) : null;
        }
    }

    /** Loads Vulkan's library, which a window needs before it is made. */
    public static void requireLoader(boolean forWindow) {
        int version;
        try {
            version = VK.getInstanceVersionSupported();
        } catch (LinkageError | IllegalStateException e) {
            throw new GpuException("Vulkan's loader is not installed", e);
        }
        if (version < VK_API_VERSION_1_1) {
            throw new GpuException("Vulkan's loader is older than 1.1");
        }
        // SDL is told where LWJGL's own MoltenVK lies, since it would not find it.
        if (Host.current() == Host.MACOS
                && forWindow
                && VK.getFunctionProvider() instanceof SharedLibrary library
                && library.getPath() != null) {
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_VULKAN_LIBRARY, library.getPath());
        }
    }

    static PointerBuffer names(MemoryStack stack, List<String> names) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.stream().distinct().forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    private static boolean hasValidationLayer() {
        int[] count = {0};
        vkEnumerateInstanceLayerProperties(count, null);
        VkLayerProperties.Buffer layers = VkLayerProperties.create(count[0]);
        vkEnumerateInstanceLayerProperties(count, layers);
        return layers.stream().anyMatch(layer -> layer.layerNameString().equals(VALIDATION_LAYER));
    }

    private static Set<String> extensions() {
        int[] count = {0};
        vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, null);
        VkExtensionProperties.Buffer extensions = VkExtensionProperties.create(count[0]);
        vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, extensions);
        return extensions.stream()
                .map(VkExtensionProperties::extensionNameString)
                .collect(Collectors.toSet());
    }

    private VkDebugUtilsMessengerCallbackEXT listen(MemoryStack stack) {
        VkDebugUtilsMessengerCallbackEXT callback =
                VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
                    note(VkDebugUtilsMessengerCallbackDataEXT.create(data));
                    return VK_FALSE;
                });
        VkDebugUtilsMessengerCreateInfoEXT info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
        LongBuffer made = stack.mallocLong(1);
        Results.check(vkCreateDebugUtilsMessengerEXT(handle, info, null, made), "listen to its validation layer");
        messenger = made.get(0);
        return callback;
    }

    private synchronized void note(VkDebugUtilsMessengerCallbackDataEXT data) {
        // An output that nothing reads is valid, and is normal when one vertex stage serves several fragment stages.
        boolean unusedOutput = String.valueOf(data.pMessageIdNameString()).contains("OutputNotConsumed");
        if (!unusedOutput && messages.size() < KEPT_MESSAGES) {
            messages.add(String.valueOf(data.pMessageString()));
        }
    }

    public synchronized void reportFaults() {
        if (!messages.isEmpty()) {
            String report = String.join("\n", messages);
            messages.clear();
            throw new GpuException("Vulkan's validation layer reports:\n" + report);
        }
    }

    @Override
    public void close() {
        if (listener != null) {
            vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
            listener.free();
        }
        vkDestroyInstance(handle, null);
    }
}
