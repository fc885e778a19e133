package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;
import java.util.List;
import java.util.Optional;

/**
 * The interface of one stage, in Vulkan's terms on every target.
 *
 * @param bindings all that are declared, by set and then binding
 * @param inputs those that the code reads, by location; built-ins are left out
 * @param outputs by location; built-ins are left out
 * @param capabilities the numbers of the SPIR-V capabilities that the code needs, some of which need a Vulkan feature
 * @param workgroupSize of a compute stage; zeros for the others
 */
public record Reflection(
        Stage stage,
        List<Binding> bindings,
        Optional<Block> pushConstants,
        List<Variable> inputs,
        List<Variable> outputs,
        List<SpecializationConstant> constants,
        List<Integer> capabilities,
        WorkgroupSize workgroupSize) {
    @Internal
    public Reflection {}

    /** The invocations in one workgroup, along each axis. */
    public record WorkgroupSize(int x, int y, int z) {}
}
