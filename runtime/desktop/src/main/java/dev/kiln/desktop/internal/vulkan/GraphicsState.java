package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.Winding;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.desktop.internal.vulkan.device.VulkanEnums;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkStencilOpState;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Translates a {@link Program}'s fixed-function state into Vulkan's structs. */
final class GraphicsState {
    private GraphicsState() {}

    static VkGraphicsPipelineCreateInfo.Buffer describe(MemoryStack stack, Program program, RenderPasses passes) {
        PipelineDesc desc = program.desc();
        int samples = passes.shape.samples();
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .renderPass(passes.any())
                .pVertexInputState(vertices(stack, program.inputs()))
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VulkanEnums.topology(desc.primitive())))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .cullMode(VulkanEnums.cull(desc.cull()))
                        .frontFace(
                                desc.frontFace() == Winding.CLOCKWISE
                                        ? VK_FRONT_FACE_CLOCKWISE
                                        : VK_FRONT_FACE_COUNTER_CLOCKWISE)
                        .depthBiasEnable(program.hasDepthBias())
                        .depthBiasConstantFactor(desc.depthBias())
                        .depthBiasSlopeFactor(desc.depthBiasSlope())
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(samples)
                        .alphaToCoverageEnable(desc.hasAlphaToCoverage() && samples > 1))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .depthTestEnable(program.usesDepth())
                        .depthWriteEnable(desc.writesDepth())
                        .depthCompareOp(VulkanEnums.compare(desc.depthTest()))
                        .stencilTestEnable(program.usesStencil())
                        .front(stencil(stack, desc.frontStencil()))
                        .back(stencil(stack, desc.backStencil())))
                .pColorBlendState(blending(stack, program, passes.shape.colors().size()))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(
                                VK_DYNAMIC_STATE_VIEWPORT,
                                VK_DYNAMIC_STATE_SCISSOR,
                                VK_DYNAMIC_STATE_STENCIL_REFERENCE)));
    }

    private static VkPipelineVertexInputStateCreateInfo vertices(MemoryStack stack, List<Program.Input> inputs) {
        VkVertexInputBindingDescription.Buffer bindings = VkVertexInputBindingDescription.malloc(inputs.size(), stack);
        VkVertexInputAttributeDescription.Buffer attributes =
                VkVertexInputAttributeDescription.malloc(inputs.size(), stack);
        Set<Integer> slots = new HashSet<>();
        for (Program.Input input : inputs) {
            attributes.get().set(input.location(), input.slot(), VulkanEnums.format(input.format()), input.offset());
            if (slots.add(input.slot())) {
                bindings.get()
                        .set(
                                input.slot(),
                                input.stride(),
                                input.perInstance() ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX);
            }
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings.flip())
                .pVertexAttributeDescriptions(attributes.flip());
    }

    private static VkStencilOpState stencil(MemoryStack stack, Stencil stencil) {
        return VkStencilOpState.calloc(stack)
                .compareOp(VulkanEnums.compare(stencil.test()))
                .failOp(VulkanEnums.action(stencil.fail()))
                .depthFailOp(VulkanEnums.action(stencil.depthFail()))
                .passOp(VulkanEnums.action(stencil.pass()))
                .compareMask(stencil.readMask())
                .writeMask(stencil.writeMask());
    }

    private static VkPipelineColorBlendStateCreateInfo blending(MemoryStack stack, Program program, int colors) {
        Blend blend = program.desc().blend();
        VkPipelineColorBlendAttachmentState.Buffer attachments =
                VkPipelineColorBlendAttachmentState.calloc(colors, stack);
        attachments.forEach(attachment -> attachment
                .blendEnable(program.blends())
                .srcColorBlendFactor(VulkanEnums.factor(blend.sourceColor()))
                .dstColorBlendFactor(VulkanEnums.factor(blend.destinationColor()))
                .colorBlendOp(VulkanEnums.operation(blend.operation()))
                .srcAlphaBlendFactor(VulkanEnums.factor(blend.sourceAlpha()))
                .dstAlphaBlendFactor(VulkanEnums.factor(blend.destinationAlpha()))
                .alphaBlendOp(VulkanEnums.operation(blend.operation()))
                .colorWriteMask(program.desc().colorMask()));
        return VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(attachments);
    }
}
