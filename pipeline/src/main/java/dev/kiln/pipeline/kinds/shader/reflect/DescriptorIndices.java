package dev.kiln.pipeline.kinds.shader.reflect;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pipeline.kinds.shader.spirv.InductiveLoops;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds variable indices into arrays of descriptors. Vulkan makes each kind a device feature, but glslang declares no
 * capability for them, and a driver that lacks the feature silently reads element 0.
 */
final class DescriptorIndices {
    private DescriptorIndices() {}

    /** The capabilities that a module's indices need. A loop's counter needs none, since drivers unroll such loops. */
    static Set<Integer> capabilities(Spirv module, List<Resource> resources) {
        Set<Integer> capabilities = new TreeSet<>();
        for (Resource resource : resources) {
            if (resource.binding().count() > 1 && hasVariableIndex(module, resource.variable())) {
                capabilities.add(capability(resource.binding().kind()));
            }
        }
        return capabilities;
    }

    private static boolean hasVariableIndex(Spirv module, int array) {
        InductiveLoops loops = new InductiveLoops(module);
        for (Instruction each : module.codeWith(SpvOpAccessChain)) {
            if (each.operand(0) == array && !loops.isConstantIndex(each.operand(1))) {
                return true;
            }
        }
        return false;
    }

    private static int capability(DescriptorKind kind) {
        return switch (kind) {
            case UNIFORM_BUFFER -> SpvCapabilityUniformBufferArrayDynamicIndexing;
            case STORAGE_BUFFER -> SpvCapabilityStorageBufferArrayDynamicIndexing;
            case STORAGE_IMAGE -> SpvCapabilityStorageImageArrayDynamicIndexing;
            default -> SpvCapabilitySampledImageArrayDynamicIndexing;
        };
    }
}
