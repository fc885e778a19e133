package dev.kiln.pipeline.kinds.shader.support;

import static org.lwjgl.util.spvc.Spv.SpvOpExtension;

import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.Optional;
import java.util.Set;

/** Keeps SPIR-V to Vulkan 1.1 and the extensions that drivers widely offer with it. */
public final class VulkanSupport {
    private static final Set<String> EXTENSIONS = Set.of(
            "SPV_KHR_16bit_storage",
            "SPV_KHR_8bit_storage",
            "SPV_KHR_device_group",
            "SPV_KHR_fragment_shader_barycentric",
            "SPV_KHR_fragment_shading_rate",
            "SPV_KHR_multiview",
            "SPV_KHR_non_semantic_info",
            "SPV_KHR_physical_storage_buffer",
            "SPV_KHR_post_depth_coverage",
            "SPV_KHR_ray_query",
            "SPV_KHR_shader_ballot",
            "SPV_KHR_shader_clock",
            "SPV_KHR_shader_draw_parameters",
            "SPV_KHR_storage_buffer_storage_class",
            "SPV_KHR_subgroup_vote",
            "SPV_KHR_terminate_invocation",
            "SPV_KHR_vulkan_memory_model",
            "SPV_EXT_demote_to_helper_invocation",
            "SPV_EXT_descriptor_indexing",
            "SPV_EXT_fragment_fully_covered",
            "SPV_EXT_fragment_invocation_density",
            "SPV_EXT_fragment_shader_interlock",
            "SPV_EXT_physical_storage_buffer",
            "SPV_EXT_shader_atomic_float_add",
            "SPV_EXT_shader_atomic_float_min_max",
            "SPV_EXT_shader_image_int64",
            "SPV_EXT_shader_stencil_export",
            "SPV_EXT_shader_viewport_index_layer",
            "SPV_NV_shading_rate");

    private VulkanSupport() {}

    /** The first extension that the module needs and no target allows. Kiln cannot read such a module any further. */
    public static Optional<UnsupportedUse> refusal(Spirv module) {
        for (Instruction each : module.preamble()) {
            if (each.is(SpvOpExtension) && !EXTENSIONS.contains(each.string(0))) {
                Instruction use = module.code().stream()
                        .filter(instruction -> instruction.opcode() >= Instruction.FIRST_EXTENSION_OPCODE)
                        .findFirst()
                        .orElse(module.main());
                return Optional.of(new UnsupportedUse(
                        use.line(), each.string(0), "compile this yourself and pack the SPIR-V as a raw asset"));
            }
        }
        return Optional.empty();
    }
}
