package dev.kiln.desktop.internal.vulkan.device;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.pack.Target;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** A physical device, and what it offers. */
public final class Adapter {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    /** No driver has more than this, and it bounds the copy of the push constants that the device keeps. */
    private static final int MOST_PUSH_CONSTANT_BYTES = 4096;

    public final VkPhysicalDevice handle;
    public final VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
    public final VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.create();
    final Set<String> extensions;

    /** The queue family that can draw, compute and present, or -1 if there is none. */
    public final int queueFamily;

    private final VkPhysicalDeviceLimits limits = properties.limits();

    private Adapter(VkPhysicalDevice handle, long surface) {
        this.handle = handle;
        vkGetPhysicalDeviceProperties(handle, properties);
        vkGetPhysicalDeviceFeatures(handle, features);
        int[] count = {0};
        vkEnumerateDeviceExtensionProperties(handle, (ByteBuffer) null, count, null);
        VkExtensionProperties.Buffer all = VkExtensionProperties.create(count[0]);
        vkEnumerateDeviceExtensionProperties(handle, (ByteBuffer) null, count, all);
        extensions =
                all.stream().map(VkExtensionProperties::extensionNameString).collect(Collectors.toSet());
        queueFamily = findQueueFamily(surface);
    }

    /** The devices with Vulkan 1.1 that can present to {@code surface}, if that is not null; the most capable first. */
    public static List<Adapter> usable(VkInstance instance, long surface) {
        int[] count = {0};
        Results.check(vkEnumeratePhysicalDevices(instance, count, null), "find a GPU");
        PointerBuffer handles = PointerBuffer.allocateDirect(count[0]);
        Results.check(vkEnumeratePhysicalDevices(instance, count, handles), "find a GPU");
        return IntStream.range(0, count[0])
                .mapToObj(index -> new Adapter(new VkPhysicalDevice(handles.get(index), instance), surface))
                .filter(adapter -> adapter.queueFamily >= 0 && adapter.properties.apiVersion() >= VK_API_VERSION_1_1)
                .sorted(Comparator.comparingInt(Adapter::rank))
                .toList();
    }

    public String name() {
        return properties.deviceNameString();
    }

    private int rank() {
        return switch (properties.deviceType()) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> 3;
            default -> 2;
        };
    }

    private int findQueueFamily(long surface) {
        int[] count = {0};
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.create(count[0]);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        for (int family = 0; family < count[0]; family++) {
            if ((families.get(family).queueFlags() & needed) == needed
                    && (surface == VK_NULL_HANDLE || presents(family, surface))) {
                return family;
            }
        }
        return -1;
    }

    public boolean presents(int family, long surface) {
        int[] supported = {VK_FALSE};
        KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR(handle, family, surface, supported);
        return supported[0] == VK_TRUE && extensions.contains(KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }

    public DeviceProfile profile(boolean validates, boolean minimum) {
        int version = properties.apiVersion();
        String driver = name() + ", Vulkan " + VK_VERSION_MAJOR(version) + "." + VK_VERSION_MINOR(version) + "."
                + VK_VERSION_PATCH(version) + (validates ? ", validated" : "");
        return new DeviceProfile(
                Target.VULKAN,
                driver,
                limit -> Integer.toUnsignedLong(limit(limit)),
                this::canSample,
                this::canRender,
                minimum);
    }

    private int limit(Limit limit) {
        return switch (limit) {
            case IMAGE_SIZE ->
                Math.min(
                        limits.maxImageDimension2D(),
                        Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight()));
            case CUBE_SIZE -> limits.maxImageDimensionCube();
            case VOLUME_SIZE -> limits.maxImageDimension3D();
            case IMAGE_LAYERS -> limits.maxImageArrayLayers();
            case FRAGMENT_TEXTURES, VERTEX_TEXTURES ->
                smaller(limits.maxPerStageDescriptorSampledImages(), limits.maxPerStageDescriptorSamplers());
            case VERTEX_ATTRIBUTES -> limits.maxVertexInputAttributes();
            case COLOR_ATTACHMENTS -> limits.maxColorAttachments();
            case SAMPLES -> Integer.highestOneBit(sampleCounts());
            case ANISOTROPY -> features.samplerAnisotropy() ? (int) limits.maxSamplerAnisotropy() : 1;
            case DESCRIPTOR_SETS -> limits.maxBoundDescriptorSets();
            case UNIFORM_BLOCKS -> limits.maxPerStageDescriptorUniformBuffers();
            case STORAGE_BUFFERS -> limits.maxPerStageDescriptorStorageBuffers();
            case STORAGE_IMAGES -> limits.maxPerStageDescriptorStorageImages();
            case VERTEX_UNIFORM_VECTORS, FRAGMENT_UNIFORM_VECTORS -> UNBOUNDED;
            case WORKGROUP_INVOCATIONS -> limits.maxComputeWorkGroupInvocations();
            case UNIFORM_BLOCK_BYTES -> limits.maxUniformBufferRange();
            case STORAGE_BUFFER_BYTES -> limits.maxStorageBufferRange();
            case PUSH_CONSTANT_BYTES -> smaller(limits.maxPushConstantsSize(), MOST_PUSH_CONSTANT_BYTES);
            case WORKGROUPS ->
                smaller(
                        limits.maxComputeWorkGroupCount(0),
                        smaller(limits.maxComputeWorkGroupCount(1), limits.maxComputeWorkGroupCount(2)));
        };
    }

    private static int smaller(int left, int right) {
        return Integer.compareUnsigned(left, right) < 0 ? left : right;
    }

    private int sampleCounts() {
        return limits.framebufferColorSampleCounts()
                & limits.framebufferDepthSampleCounts()
                & limits.framebufferStencilSampleCounts();
    }

    /** The least count that the device has and that is at least {@code wanted}, as GL too would pick. */
    public int samples(int wanted) {
        return Integer.lowestOneBit(sampleCounts() & -wanted);
    }

    private boolean canSample(PixelFormat format) {
        return has(VulkanEnums.format(format), VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT);
    }

    private boolean canRender(PixelFormat format) {
        return has(
                VulkanEnums.format(format),
                format == PixelFormat.DEPTH
                        ? VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT
                        : VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT);
    }

    /**
     * Returns a format with depth and stencil. Every device has one of these two, but AMD's and Apple's lack the first.
     */
    public int depthStencilFormat() {
        return has(VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT)
                ? VK_FORMAT_D24_UNORM_S8_UINT
                : VK_FORMAT_D32_SFLOAT_S8_UINT;
    }

    private boolean has(int format, int feature) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkFormatProperties found = VkFormatProperties.malloc(stack);
            vkGetPhysicalDeviceFormatProperties(handle, format, found);
            return (found.optimalTilingFeatures() & feature) != 0;
        }
    }
}
