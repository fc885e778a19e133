package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.desktop.internal.vulkan.device.VulkanEnums;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import dev.kiln.pack.texture.Filter;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** A {@code VkSampler}. */
record VulkanSampler(Timeline timeline, SamplerDesc desc, long handle) implements Backend.GpuSampler {
    static VulkanSampler create(Timeline timeline, SamplerDesc desc, int mostAnisotropy) {
        int filter = desc.filter() == Filter.LINEAR ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
        int anisotropy = Math.min(desc.anisotropy(), mostAnisotropy);
        Compare compare = desc.compare();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter)
                    .minFilter(filter)
                    .mipmapMode(
                            desc.mipmapFilter() == Filter.LINEAR
                                    ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                    : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .addressModeU(VulkanEnums.wrap(desc.wrapX()))
                    .addressModeV(VulkanEnums.wrap(desc.wrapY()))
                    .addressModeW(VulkanEnums.wrap(desc.wrapX()))
                    .anisotropyEnable(anisotropy > 1)
                    .maxAnisotropy(anisotropy)
                    .compareEnable(compare != null)
                    .compareOp(compare == null ? VK_COMPARE_OP_NEVER : VulkanEnums.compare(compare))
                    .maxLod(VK_LOD_CLAMP_NONE);
            return new VulkanSampler(
                    timeline, desc, timeline.gpu.create(VK10::vkCreateSampler, info, "make a sampler"));
        }
    }

    @Override
    public void release() {
        timeline.retire(() -> timeline.gpu.destroy(VK10::vkDestroySampler, handle));
    }
}
