package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.ShaderCode;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline's descriptor joined with its shaders' reflection.
 *
 * @param stages vertex and fragment, or compute
 * @param slots the bindings that the code uses, by set and then binding
 * @param inputs the attributes that the vertex stage reads
 * @param constants the specialisation constants that were given values
 */
public record Program(
        PipelineDesc desc,
        List<ShaderCode> stages,
        List<Slot> slots,
        List<Input> inputs,
        List<Constant> constants,
        int pushSize) {
    /** A binding whose elements lie in a {@link BoundResources} from index {@code first} on. */
    public record Slot(Binding binding, int first, int blockSize) {}

    /** An attribute of the buffer in vertex slot {@code slot}. */
    public record Input(int location, VertexFormat format, int slot, int offset, int stride, boolean perInstance) {}

    /** A constant with the 32 bits of its value. */
    public record Constant(int id, Scalar type, int bits) {}

    public boolean isCompute() {
        return stages.size() == 1;
    }

    public boolean blends() {
        return !desc.blend().equals(Blend.NONE);
    }

    public boolean usesDepth() {
        return desc.writesDepth() || desc.depthTest() != Compare.ALWAYS;
    }

    public boolean usesStencil() {
        return !desc.frontStencil().equals(Stencil.OFF) || !desc.backStencil().equals(Stencil.OFF);
    }

    public boolean hasDepthBias() {
        return desc.depthBias() != 0 || desc.depthBiasSlope() != 0;
    }

    /** The number of elements in a {@link BoundResources} for this program. */
    public int elementCount() {
        return slots.stream().mapToInt(slot -> slot.binding().count()).sum();
    }

    /** The slot at this place, or null if the code uses none. */
    public @Nullable Slot slot(int set, int binding) {
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (slot.binding().binding() == binding && slot.binding().set() == set) {
                return slot;
            }
        }
        return null;
    }

    /** The label, or else the shaders' names. */
    public String name() {
        return name(desc, stages);
    }

    /** What a program with this descriptor and these stages is called. */
    public static String name(PipelineDesc desc, List<ShaderCode> stages) {
        return desc.label().isEmpty()
                ? stages.stream().map(ShaderCode::name).collect(Collectors.joining(" + "))
                : desc.label();
    }
}
