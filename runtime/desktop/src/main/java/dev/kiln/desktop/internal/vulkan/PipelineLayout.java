package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.backend.Program.Slot;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.device.VulkanEnums;
import dev.kiln.desktop.internal.vulkan.frame.DescriptorPools;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.Stage;
import java.nio.LongBuffer;
import java.util.Collection;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A pipeline's descriptor-set layouts and pipeline layout, all from reflection, and the writing of its sets. */
final class PipelineLayout {
    final long handle;

    /** The stages that push constants are given to: all of the pipeline's, as one range. */
    final int stages;

    final int descriptors;

    private final Gpu gpu;
    private final List<Slot> slots;
    private final LongBuffer setLayouts;

    // These structs are filled in advance, except for the set and the resources.
    private final VkWriteDescriptorSet.Buffer writes;
    private final VkDescriptorBufferInfo.Buffer buffers;
    private final VkDescriptorImageInfo.Buffer images;

    PipelineLayout(Gpu gpu, Program program) {
        this.gpu = gpu;
        slots = program.slots();
        descriptors = program.elementCount();
        stages = flags(
                program.stages().stream().map(code -> code.reflection().stage()).toList());
        setLayouts = BufferUtils.createLongBuffer(
                slots.isEmpty() ? 0 : slots.get(slots.size() - 1).binding().set() + 1);
        for (int set = 0; set < setLayouts.capacity(); set++) {
            setLayouts.put(set, createSetLayout(set));
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPipelineLayoutCreateInfo info =
                    VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayouts);
            if (program.pushSize() > 0) {
                info.pPushConstantRanges(
                        VkPushConstantRange.calloc(1, stack).stageFlags(stages).size(program.pushSize()));
            }
            handle = gpu.create(VK10::vkCreatePipelineLayout, info, "make a pipeline layout");
        }
        writes = VkWriteDescriptorSet.create(slots.size());
        buffers = VkDescriptorBufferInfo.create(descriptors);
        images = VkDescriptorImageInfo.create(descriptors);
        for (int i = 0; i < slots.size(); i++) {
            Binding binding = slots.get(i).binding();
            int first = slots.get(i).first();
            writes.get(i)
                    .sType$Default()
                    .dstBinding(binding.binding())
                    .descriptorType(binding.kind().vulkanType())
                    .descriptorCount(binding.count())
                    .pBufferInfo(VkDescriptorBufferInfo.create(buffers.address(first), binding.count()))
                    .pImageInfo(VkDescriptorImageInfo.create(images.address(first), binding.count()));
        }
    }

    private static int flags(Collection<Stage> stages) {
        return stages.stream().mapToInt(VulkanEnums::stage).sum();
    }

    private long createSetLayout(int set) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(slots.size(), stack);
            for (Slot slot : slots) {
                Binding binding = slot.binding();
                if (binding.set() == set) {
                    bindings.get()
                            .binding(binding.binding())
                            .descriptorType(binding.kind().vulkanType())
                            .descriptorCount(binding.count())
                            .stageFlags(flags(binding.stages()));
                }
            }
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings.flip());
            return gpu.create(VK10::vkCreateDescriptorSetLayout, info, "make a descriptor-set layout");
        }
    }

    /** Returns a buffer with room for one handle for each set. */
    LongBuffer newSets() {
        return BufferUtils.createLongBuffer(setLayouts.capacity());
    }

    /** Fills {@code sets} with new ones that hold {@code bound}, and returns the pool that they came from. */
    DescriptorPools.Pool write(DescriptorPools pools, BoundResources bound, LongBuffer sets) {
        DescriptorPools.Pool pool = pools.allocate(setLayouts, descriptors, sets);
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            VkWriteDescriptorSet.ndstSet(
                    writes.address(i), sets.get(slot.binding().set()));
            for (int element = slot.first();
                    element < slot.first() + slot.binding().count();
                    element++) {
                describe(slot.binding().kind(), bound, element);
            }
        }
        vkUpdateDescriptorSets(gpu.device, writes, null);
        return pool;
    }

    private void describe(DescriptorKind kind, BoundResources bound, int element) {
        if (kind == DescriptorKind.UNIFORM_BUFFER || kind == DescriptorKind.STORAGE_BUFFER) {
            VulkanBuffer buffer = (VulkanBuffer) bound.buffer(element);
            long info = buffers.address(element);
            VkDescriptorBufferInfo.nbuffer(info, buffer.buffer);
            VkDescriptorBufferInfo.noffset(info, buffer.offset + bound.offset(element));
            VkDescriptorBufferInfo.nrange(info, bound.size(element));
            return;
        }
        long info = images.address(element);
        if (kind == DescriptorKind.SAMPLER || kind == DescriptorKind.COMBINED_IMAGE_SAMPLER) {
            VkDescriptorImageInfo.nsampler(info, ((VulkanSampler) bound.sampler(element)).handle());
        }
        if (kind != DescriptorKind.SAMPLER) {
            VulkanImage image = (VulkanImage) bound.image(element);
            VkDescriptorImageInfo.nimageView(info, image.allocated.view());
            VkDescriptorImageInfo.nimageLayout(info, image.restingLayout);
        }
    }

    void destroy() {
        gpu.destroy(VK10::vkDestroyPipelineLayout, handle);
        for (int set = 0; set < setLayouts.capacity(); set++) {
            gpu.destroy(VK10::vkDestroyDescriptorSetLayout, setLayouts.get(set));
        }
    }
}
