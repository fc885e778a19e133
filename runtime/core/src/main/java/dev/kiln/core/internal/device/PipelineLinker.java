package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;
import static dev.kiln.core.internal.device.DescriptorRules.require;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.gpu.VertexLayout.Attribute;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.backend.Program.Constant;
import dev.kiln.core.internal.backend.Program.Input;
import dev.kiln.core.internal.backend.Program.Slot;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.ImageShape;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.ProgramLayout;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Checks a pipeline's descriptor against its shaders and the device, and joins them into a {@link Program}. */
final class PipelineLinker {
    /** The largest vertex stride that both Vulkan and GL guarantee. */
    private static final int MAX_STRIDE = 2048;

    private static final Set<DescriptorKind> SAMPLED =
            EnumSet.of(DescriptorKind.COMBINED_IMAGE_SAMPLER, DescriptorKind.SAMPLED_IMAGE);
    private static final Set<DescriptorKind> SAMPLERS =
            EnumSet.of(DescriptorKind.COMBINED_IMAGE_SAMPLER, DescriptorKind.SAMPLER);
    private static final Set<ImageShape> SHAPES =
            EnumSet.of(ImageShape.NONE, ImageShape.FLAT_2D, ImageShape.CUBE, ImageShape.ARRAY_2D, ImageShape.VOLUME);

    private final DescriptorRules rules;
    private final PipelineDesc desc;
    private final List<ShaderCode> stages;
    private final String name;

    PipelineLinker(DescriptorRules rules, PipelineDesc desc, List<ShaderCode> stages) {
        this.rules = rules;
        this.desc = desc;
        this.stages = stages;
        name = "pipeline '" + Program.name(desc, stages) + "'";
    }

    Program link() {
        ProgramLayout layout = merge();
        rules.within(Limit.PUSH_CONSTANT_BYTES, layout.pushConstantSize(), name);
        stages.forEach(this::checkLimits);
        checkState();
        return new Program(desc, stages, slots(layout), inputs(), constants(), layout.pushConstantSize());
    }

    private ProgramLayout merge() {
        try {
            return stages.size() == 1
                    ? ProgramLayout.of(stages.get(0))
                    : ProgramLayout.of(stages.get(0), stages.get(1));
        } catch (IllegalArgumentException e) {
            throw new MisuseException(SHADER_MISMATCH, String.valueOf(e.getMessage()));
        }
    }

    private void checkLimits(ShaderCode code) {
        Reflection reflection = code.reflection();
        String what = "'" + code.name() + "'";
        boolean vertex = reflection.stage() == Stage.VERTEX;
        Limit textures = vertex ? Limit.VERTEX_TEXTURES : Limit.FRAGMENT_TEXTURES;
        rules.within(textures, count(reflection, SAMPLED), what);
        rules.within(textures, count(reflection, SAMPLERS), what);
        rules.within(textures, textureUnits(code), what);
        rules.within(Limit.STORAGE_IMAGES, count(reflection, Set.of(DescriptorKind.STORAGE_IMAGE)), what);
        rules.within(Limit.UNIFORM_BLOCKS, count(reflection, Set.of(DescriptorKind.UNIFORM_BUFFER)), what);
        rules.within(Limit.STORAGE_BUFFERS, count(reflection, Set.of(DescriptorKind.STORAGE_BUFFER)), what);
        rules.within(
                vertex ? Limit.VERTEX_UNIFORM_VECTORS : Limit.FRAGMENT_UNIFORM_VECTORS,
                code.plainUniforms().stream().mapToLong(PlainUniforms::vectors).sum(),
                what);
        Reflection.WorkgroupSize size = reflection.workgroupSize();
        rules.within(Limit.WORKGROUP_INVOCATIONS, (long) size.x() * size.y() * size.z(), what);
        if (reflection.stage() == Stage.FRAGMENT) {
            for (Variable output : reflection.outputs()) {
                rules.within(Limit.COLOR_ATTACHMENTS, output.location() + 1L, what);
                require(
                        output.type().scalar() == Scalar.FLOAT,
                        UNSUPPORTED,
                        what + " writes " + output.type() + ", and images hold only floats");
            }
        }
    }

    /**
     * Counts the texture units that GL needs: one for each pair of an image and a sampler, and one for each storage
     * buffer that is read as a texture.
     */
    private static long textureUnits(ShaderCode code) {
        return code.glResources().stream()
                .filter(each ->
                        each.kind() == GlResource.Kind.TEXTURE || each.kind() == GlResource.Kind.STORAGE_TEXTURE)
                .mapToLong(GlResource::count)
                .sum();
    }

    private static long count(Reflection reflection, Set<DescriptorKind> kinds) {
        return reflection.bindings().stream()
                .filter(binding -> binding.used() && kinds.contains(binding.kind()))
                .mapToLong(Binding::count)
                .sum();
    }

    private void checkState() {
        require(
                desc.samples() >= 0 && Integer.bitCount(desc.samples()) <= 1,
                BAD_DESCRIPTOR,
                name + " has " + desc.samples() + " samples; use a power of two");
        rules.within(Limit.SAMPLES, desc.samples(), name);
        Blend.Operation operation = desc.blend().operation();
        if (operation == Blend.Operation.MIN || operation == Blend.Operation.MAX) {
            rules.need(Feature.MIN_MAX_BLEND, name);
        }
    }

    private List<Slot> slots(ProgramLayout layout) {
        List<Slot> slots = new ArrayList<>();
        int first = 0;
        for (Binding binding : layout.bindings()) {
            if (binding.used()) {
                require(
                        canSupply(binding),
                        UNSUPPORTED,
                        name + " reads " + binding + ", and the device API has no such resource");
                rules.within(Limit.DESCRIPTOR_SETS, binding.set() + 1L, name);
                int blockSize = binding.block().map(Block::size).orElse(0);
                if (binding.kind() == DescriptorKind.UNIFORM_BUFFER) {
                    rules.within(Limit.UNIFORM_BLOCK_BYTES, blockSize, name);
                }
                slots.add(new Slot(binding, first, blockSize));
                first += binding.count();
            }
        }
        return List.copyOf(slots);
    }

    private static boolean canSupply(Binding binding) {
        return binding.kind() != DescriptorKind.INPUT_ATTACHMENT
                && binding.kind() != DescriptorKind.ACCELERATION_STRUCTURE
                && binding.count() > 0
                && binding.texel() == Scalar.FLOAT
                && SHAPES.contains(binding.shape());
    }

    private List<Input> inputs() {
        if (stages.size() == 1) {
            return List.of();
        }
        Map<Integer, Input> offered = offeredInputs();
        Set<Input> inputs = new LinkedHashSet<>();
        for (Variable variable : stages.get(0).reflection().inputs()) {
            String what = name + " reads " + variable.type() + " '" + variable.name() + "' at location "
                    + variable.location();
            Input input = offered.get(variable.location());
            if (input == null) {
                throw new MisuseException(VERTEX_LAYOUT_MISMATCH, what + ", which no vertex layout has");
            }
            require(
                    input.format().scalar() == variable.type().scalar(),
                    VERTEX_LAYOUT_MISMATCH,
                    what + ", which " + input.format() + " cannot feed");
            rules.within(Limit.VERTEX_ATTRIBUTES, variable.location() + 1L, name);
            inputs.add(input);
        }
        return List.copyOf(inputs);
    }

    private Map<Integer, Input> offeredInputs() {
        List<VertexLayout> layouts = desc.vertexLayouts();
        require(
                layouts.size() <= Resources.VERTEX_SLOTS,
                OVER_LIMIT,
                name + " has more than " + Resources.VERTEX_SLOTS + " vertex layouts");
        Map<Integer, Input> offered = new HashMap<>();
        for (int slot = 0; slot < layouts.size(); slot++) {
            VertexLayout layout = layouts.get(slot);
            int stride = layout.stride();
            if (layout.isPerInstance()) {
                rules.need(Feature.INSTANCING, name);
            }
            for (Attribute attribute : layout.attributes()) {
                int offset = attribute.offset();
                require(
                        (offset | stride) % 4 == 0
                                && offset >= 0
                                && offset + attribute.format().size() <= stride
                                && stride <= MAX_STRIDE,
                        BAD_DESCRIPTOR,
                        name + " has an attribute at offset " + offset + " of " + stride
                                + " bytes; use multiples of 4, up to " + MAX_STRIDE);
                Input input = new Input(
                        attribute.location(), attribute.format(), slot, offset, stride, layout.isPerInstance());
                require(
                        offered.put(input.location(), input) == null,
                        BAD_DESCRIPTOR,
                        name + " has two attributes at location " + input.location());
            }
        }
        return offered;
    }

    private List<Constant> constants() {
        Map<Integer, Constant> constants = new TreeMap<>();
        Set<String> known = new TreeSet<>();
        for (ShaderCode stage : stages) {
            for (SpecializationConstant constant : stage.reflection().constants()) {
                known.add(constant.name());
                Number value = desc.constants().get(constant.name());
                if (value != null) {
                    constants.put(constant.id(), new Constant(constant.id(), constant.type(), bits(constant, value)));
                }
            }
        }
        for (String given : desc.constants().keySet()) {
            require(
                    known.contains(given),
                    BAD_DESCRIPTOR,
                    name + " has no constant '" + given + "'; its constants are " + known);
        }
        return List.copyOf(constants.values());
    }

    private int bits(SpecializationConstant constant, Number value) {
        String what = "constant '" + constant.name() + "' of " + name;
        require(Float.isFinite(value.floatValue()), BAD_DESCRIPTOR, what + " is " + value);
        require(
                !constant.sizesBlock()
                        || constant.type() == Scalar.BOOL
                        || value.intValue() <= (int) constant.defaultBits(),
                BAD_DESCRIPTOR,
                what + " is " + value + ", and sizes an array in a block that was laid out for "
                        + (int) constant.defaultBits() + "; make its default in the shader the largest value");
        return switch (constant.type()) {
            case FLOAT -> Float.floatToIntBits(value.floatValue());
            case INT, UINT -> value.intValue();
            case BOOL -> value.doubleValue() == 0 ? 0 : 1;
            default -> throw new MisuseException(UNSUPPORTED, what + " is not 32 bits wide");
        };
    }
}
