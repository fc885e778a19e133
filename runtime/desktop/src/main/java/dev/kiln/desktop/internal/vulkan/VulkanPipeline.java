package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.device.VulkanEnums;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import dev.kiln.pack.shader.ShaderCode;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** A program's modules and layout, and a {@code VkPipeline} for each shape of target that it has drawn into. */
final class VulkanPipeline implements Backend.Peer {
    /** @param passes null for compute */
    private record Variant(@Nullable RenderPasses passes, long handle) {}

    final Program program;
    final PipelineLayout layout;
    final int bindPoint;

    /** The sets that were last written for one frame. */
    final LongBuffer frameSets;

    private final Timeline timeline;
    private final Gpu gpu;
    private final PipelineCache cache;
    private final long[] modules;
    private final List<Variant> variants = new ArrayList<>();

    VulkanPipeline(Timeline timeline, PipelineCache cache, Program program) {
        this.timeline = timeline;
        this.cache = cache;
        this.program = program;
        gpu = timeline.gpu;
        program.stages().forEach(gpu.features::check);
        bindPoint = program.isCompute() ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
        modules = program.stages().stream().mapToLong(this::createModule).toArray();
        layout = new PipelineLayout(gpu, program);
        frameSets = layout.newSets();
    }

    private long createModule(ShaderCode code) {
        ByteBuffer words = code.bytes();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return gpu.create(
                    VK10::vkCreateShaderModule,
                    VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(words),
                    "take a shader");
        } finally {
            Reference.reachabilityFence(words);
        }
    }

    /** The pipeline for targets with these passes, or with null the compute pipeline. */
    long variant(@Nullable RenderPasses passes) {
        for (int i = 0; i < variants.size(); i++) {
            if (variants.get(i).passes() == passes) {
                return variants.get(i).handle();
            }
        }
        long handle = build(passes);
        gpu.label(VK_OBJECT_TYPE_PIPELINE, handle, program.name());
        variants.add(new Variant(passes, handle));
        return handle;
    }

    private long build(@Nullable RenderPasses passes) {
        String action = "build pipeline '" + program.name() + "'";
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPipelineShaderStageCreateInfo.Buffer stages = stages(stack);
            if (passes == null) {
                return gpu.create(
                        (device, info, callbacks, made) ->
                                vkCreateComputePipelines(device, cache.handle, info, callbacks, made),
                        VkComputePipelineCreateInfo.calloc(1, stack)
                                .sType$Default()
                                .stage(stages.get(0))
                                .layout(layout.handle),
                        action);
            }
            return gpu.create(
                    (device, info, callbacks, made) ->
                            vkCreateGraphicsPipelines(device, cache.handle, info, callbacks, made),
                    GraphicsState.describe(stack, program, passes)
                            .stageCount(modules.length)
                            .pStages(stages)
                            .layout(layout.handle),
                    action);
        }
    }

    private VkPipelineShaderStageCreateInfo.Buffer stages(MemoryStack stack) {
        List<Program.Constant> constants = program.constants();
        VkSpecializationMapEntry.Buffer entries = VkSpecializationMapEntry.malloc(constants.size(), stack);
        ByteBuffer values = stack.malloc(constants.size() * Integer.BYTES);
        for (Program.Constant constant : constants) {
            entries.get().set(constant.id(), values.position(), Integer.BYTES);
            values.putInt(constant.bits());
        }
        VkSpecializationInfo specialisation = VkSpecializationInfo.malloc(stack).set(entries.flip(), values.flip());
        VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(modules.length, stack);
        for (int i = 0; i < modules.length; i++) {
            stages.get(i)
                    .sType$Default()
                    .stage(VulkanEnums.stage(
                            program.stages().get(i).reflection().stage()))
                    .module(modules[i])
                    .pName(stack.ASCII("main"))
                    .pSpecializationInfo(constants.isEmpty() ? null : specialisation);
        }
        return stages;
    }

    @Override
    public void release() {
        timeline.retire(() -> {
            variants.forEach(variant -> gpu.destroy(VK10::vkDestroyPipeline, variant.handle()));
            Arrays.stream(modules).forEach(module -> gpu.destroy(VK10::vkDestroyShaderModule, module));
            layout.destroy();
        });
    }
}
