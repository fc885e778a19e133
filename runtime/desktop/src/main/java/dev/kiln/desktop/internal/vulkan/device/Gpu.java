package dev.kiln.desktop.internal.vulkan.device;

import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK11.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkQueue;

/**
 * The logical device, with its one queue and its allocator. All objects are made and destroyed here, so that they can
 * be counted.
 */
public final class Gpu implements AutoCloseable {
    /** A {@code vkCreate*} function. */
    public interface Creator<I> {
        int create(VkDevice device, I info, @Nullable VkAllocationCallbacks callbacks, LongBuffer made);
    }

    /** A {@code vkDestroy*} function. */
    public interface Destroyer {
        void destroy(VkDevice device, long object, @Nullable VkAllocationCallbacks callbacks);
    }

    /** A buffer and its memory, which lies at {@code address} if the CPU can reach it. */
    public record AllocatedBuffer(long buffer, long allocation, long size, long address) {}

    /** An image, its memory and the view of all of it. */
    public record AllocatedImage(long image, long allocation, long view) {}

    /** Says whether a buffer's memory is only for the GPU, or is also written or read by the CPU. */
    public enum Access {
        DEVICE,
        UPLOAD,
        DOWNLOAD
    }

    /** VMA's own default of 256 MiB is more than many games need in all. */
    private static final long MEMORY_BLOCK_BYTES = 32 << 20;

    public final Adapter adapter;
    public final ShaderFeatures features;
    public final VkDevice device;
    public final VkQueue queue;
    public final boolean hasLabels;

    private final long allocator;
    private final LongBuffer made = BufferUtils.createLongBuffer(1);
    private int objects;
    private boolean lost;

    public Gpu(Instance instance, Adapter adapter, boolean presents) {
        this.adapter = adapter;
        hasLabels = instance.hasLabels;
        features = new ShaderFeatures(adapter);
        List<String> extensions = new ArrayList<>(features.extensions());
        if (presents) {
            extensions.add(KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(features.chain())
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(adapter.queueFamily)
                            .pQueuePriorities(stack.floats(1)))
                    .ppEnabledExtensionNames(Instance.names(stack, extensions));
            PointerBuffer pointer = stack.mallocPointer(1);
            Results.check(vkCreateDevice(adapter.handle, info, null, pointer), "open the GPU");
            device = new VkDevice(pointer.get(0), adapter.handle, info, VK_API_VERSION_1_1);
            vkGetDeviceQueue(device, adapter.queueFamily, 0, pointer);
            queue = new VkQueue(pointer.get(0), device);
            VmaAllocatorCreateInfo memory = VmaAllocatorCreateInfo.calloc(stack)
                    .flags(VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT)
                    .vulkanApiVersion(VK_API_VERSION_1_1)
                    .instance(instance.handle)
                    .physicalDevice(adapter.handle)
                    .device(device)
                    .preferredLargeHeapBlockSize(MEMORY_BLOCK_BYTES)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle, device));
            int result = vmaCreateAllocator(memory, pointer);
            if (result < 0) {
                vkDestroyDevice(device, null);
                Results.check(result, "manage memory");
            }
            allocator = pointer.get(0);
        }
    }

    public int objectCount() {
        return objects;
    }

    /**
     * Whether the device is lost. It can still make objects and record commands, but nothing more is submitted or
     * waited for.
     */
    public boolean isLost() {
        return lost;
    }

    /** Checks a result, and returns false if the device is lost. Any other failure is thrown. */
    public boolean survived(int result, String action) {
        noteLoss(result);
        if (!lost) {
            Results.check(result, action);
        }
        return !lost;
    }

    /** Checks the result of a call whose product is needed. A loss is noted, and then thrown like any other failure. */
    public void require(int result, String action) {
        noteLoss(result);
        Results.check(result, action);
    }

    public void waitIdle() {
        lost |= vkDeviceWaitIdle(device) == VK_ERROR_DEVICE_LOST;
    }

    private void noteLoss(int result) {
        if (result == VK_ERROR_DEVICE_LOST && !lost) {
            lost = true;
            // The wait ends in finite time even on a lost device, and objects in flight may be destroyed only after it.
            waitIdle();
        }
    }

    /** @param action what is tried, to follow "cannot" */
    public <I> long create(Creator<I> creator, I info, String action) {
        require(creator.create(device, info, null, made), action);
        objects++;
        return made.get(0);
    }

    public void destroy(Destroyer destroyer, long object) {
        destroyer.destroy(device, object, null);
        objects--;
    }

    public AllocatedBuffer createBuffer(long size, int usage, Access access) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkBufferCreateInfo info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            VmaAllocationCreateInfo memory =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            if (access != Access.DEVICE) {
                memory.usage(VMA_MEMORY_USAGE_AUTO_PREFER_HOST)
                        .requiredFlags(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)
                        .flags(VMA_ALLOCATION_CREATE_MAPPED_BIT
                                | (access == Access.UPLOAD
                                        ? VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT
                                        : VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT));
            }
            PointerBuffer allocation = stack.mallocPointer(1);
            VmaAllocationInfo result = VmaAllocationInfo.malloc(stack);
            require(
                    vmaCreateBuffer(allocator, info, memory, made, allocation, result),
                    "make a buffer of " + size + " bytes");
            objects++;
            return new AllocatedBuffer(made.get(0), allocation.get(0), size, result.pMappedData());
        }
    }

    public void destroy(AllocatedBuffer block) {
        vmaDestroyBuffer(allocator, block.buffer(), block.allocation());
        objects--;
    }

    public AllocatedImage createImage(VkImageCreateInfo info, int viewType, int aspects) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer allocation = stack.mallocPointer(1);
            VmaAllocationCreateInfo memory =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            String action = "make an image of " + info.extent().width() + " x "
                    + info.extent().height();
            require(vmaCreateImage(allocator, info, memory, made, allocation, null), action);
            objects++;
            long image = made.get(0);
            VkImageViewCreateInfo view = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(image)
                    .viewType(viewType)
                    .format(info.format());
            view.subresourceRange().set(aspects, 0, info.mipLevels(), 0, info.arrayLayers());
            return new AllocatedImage(image, allocation.get(0), create(VK10::vkCreateImageView, view, action));
        }
    }

    public void destroy(AllocatedImage allocated) {
        destroy(VK10::vkDestroyImageView, allocated.view());
        vmaDestroyImage(allocator, allocated.image(), allocated.allocation());
        objects--;
    }

    public void label(int objectType, long object, String label) {
        if (hasLabels && !label.isEmpty()) {
            ByteBuffer text = MemoryUtil.memUTF8(label);
            try (MemoryStack stack = MemoryStack.stackPush()) {
                EXTDebugUtils.vkSetDebugUtilsObjectNameEXT(
                        device,
                        VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                                .sType$Default()
                                .objectType(objectType)
                                .objectHandle(object)
                                .pObjectName(text));
            } finally {
                MemoryUtil.memFree(text);
            }
        }
    }

    @Override
    public void close() {
        vmaDestroyAllocator(allocator);
        vkDestroyDevice(device, null);
    }
}
