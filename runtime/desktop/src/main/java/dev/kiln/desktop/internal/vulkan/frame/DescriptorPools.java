package dev.kiln.desktop.internal.vulkan.frame;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.desktop.internal.vulkan.device.Gpu;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;

/**
 * Allocates descriptor sets, and adds pools as they fill. A frame frees its sets all at once, and lasting bindings free
 * theirs one by one.
 */
public final class DescriptorPools {
    private static final int SETS = 256;
    private static final int DESCRIPTORS_OF_A_TYPE = 2048;
    private static final int[] TYPES = {
        VK_DESCRIPTOR_TYPE_SAMPLER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
    };

    /** A pool with a count of what it holds. Drivers need not fail when a pool is full, so that cannot be relied on. */
    public static final class Pool {
        final long handle;
        int sets;
        int descriptors;

        Pool(long handle) {
            this.handle = handle;
        }
    }

    private final Gpu gpu;
    private final int flags;
    private final List<Pool> pools = new ArrayList<>();
    private final VkDescriptorSetAllocateInfo request =
            VkDescriptorSetAllocateInfo.create().sType$Default();
    private int firstWithRoom;

    public DescriptorPools(Gpu gpu, boolean freesSingly) {
        this.gpu = gpu;
        flags = freesSingly ? VK_DESCRIPTOR_POOL_CREATE_FREE_DESCRIPTOR_SET_BIT : 0;
    }

    /** Fills {@code sets} with one for each of {@code layouts}, which hold {@code descriptors} in all. */
    public Pool allocate(LongBuffer layouts, int descriptors, LongBuffer sets) {
        for (; firstWithRoom < pools.size(); firstWithRoom++) {
            Pool pool = pools.get(firstWithRoom);
            boolean fits =
                    pool.sets + sets.remaining() <= SETS && pool.descriptors + descriptors <= DESCRIPTORS_OF_A_TYPE;
            if (fits && take(pool, layouts, descriptors, sets) == VK_SUCCESS) {
                return pool;
            }
        }
        Pool pool = grow(Math.max(descriptors, DESCRIPTORS_OF_A_TYPE));
        gpu.require(take(pool, layouts, descriptors, sets), "make descriptor sets");
        return pool;
    }

    private int take(Pool pool, LongBuffer layouts, int descriptors, LongBuffer sets) {
        int result = vkAllocateDescriptorSets(
                gpu.device, request.descriptorPool(pool.handle).pSetLayouts(layouts), sets);
        if (result == VK_SUCCESS) {
            pool.sets += sets.remaining();
            pool.descriptors += descriptors;
        }
        return result;
    }

    private Pool grow(int descriptors) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.malloc(TYPES.length, stack);
            for (int i = 0; i < TYPES.length; i++) {
                sizes.get(i).set(TYPES[i], descriptors);
            }
            VkDescriptorPoolCreateInfo info = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(flags)
                    .maxSets(SETS)
                    .pPoolSizes(sizes);
            Pool pool = new Pool(gpu.create(VK10::vkCreateDescriptorPool, info, "make a descriptor pool"));
            pools.add(pool);
            return pool;
        }
    }

    public void free(Pool pool, int descriptors, LongBuffer sets) {
        vkFreeDescriptorSets(gpu.device, pool.handle, sets);
        pool.sets -= sets.remaining();
        pool.descriptors -= descriptors;
        if (pool.sets == 0) {
            pools.remove(pool);
            gpu.destroy(VK10::vkDestroyDescriptorPool, pool.handle);
        }
        firstWithRoom = 0;
    }

    void reset() {
        for (int i = 0; i < pools.size(); i++) {
            Pool pool = pools.get(i);
            vkResetDescriptorPool(gpu.device, pool.handle, 0);
            pool.sets = 0;
            pool.descriptors = 0;
        }
        firstWithRoom = 0;
    }

    public void destroy() {
        pools.forEach(pool -> gpu.destroy(VK10::vkDestroyDescriptorPool, pool.handle));
    }
}
