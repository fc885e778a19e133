package dev.kiln.pipeline.kinds.shader.support;

import static dev.kiln.pipeline.kinds.shader.support.Availability.*;
import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.reflect.InterfacePart;
import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What one module needs of a GL target, found once for all of them. */
public final class GlSupport {
    private final Spirv module;
    private final Types types;
    private final Annotations annotations;
    private final FeatureUses needs = new FeatureUses();
    private final BitSet seenTypes = new BitSet();

    public GlSupport(Spirv module, List<Resource> resources) {
        this.module = module;
        types = module.types();
        annotations = module.annotations();
        for (Instruction instruction : module.code()) {
            instruction(instruction);
        }
        BitSet used = module.usedIds();
        for (Instruction global : module.globals()) {
            if (global.is(SpvOpVariable)) {
                variable(global, used.get(global.id()));
            } else if (global.is(SpvOpSpecConstantOp)) {
                needs.add(OperationSupport.opcode(global.operand(0)), module.firstUse(global.id()));
            }
        }
        new ResourceRules(module, needs).check(resources);
        for (Instruction each : module.preamble()) {
            if (each.is(SpvOpExecutionMode) || each.is(SpvOpExecutionModeId)) {
                needs.add(
                        DeclarationSupport.executionMode(each.operand(1)),
                        module.main().line());
            }
        }
    }

    /** Every use of something that {@code target} lacks. */
    public List<UnsupportedUse> refusals(Target target) {
        Set<UnsupportedUse> refusals = new LinkedHashSet<>(needs.unmetBy(target));
        if (target == Target.GLES20) {
            refusals.addAll(new Essl100Rules(module).check().unmetBy(target));
        }
        // A capability has no line, so it is reported only if none of its uses was recognised.
        for (Instruction each : module.preamble()) {
            if (refusals.isEmpty() && each.is(SpvOpCapability) && !DeclarationSupport.isGlCapability(each.operand(0))) {
                refusals.add(new UnsupportedUse(
                        module.main().line(),
                        "counterpart of SPIR-V capability " + each.operand(0) + ", which an #extension here needs",
                        ""));
            }
        }
        return List.copyOf(refusals);
    }

    private void instruction(Instruction instruction) {
        SourceLine line = instruction.line();
        needs.add(OperationSupport.opcode(instruction.opcode()), line);
        if (instruction.is(SpvOpExtInst)) {
            function(instruction);
        } else if (instruction.is(SpvOpAccessChain)) {
            memberBuiltIn(instruction);
        } else if (instruction.is(SpvOpControlBarrier) || instruction.is(SpvOpMemoryBarrier)) {
            if (types.value(instruction.operand(0)) == SpvScopeSubgroup) {
                needs.add(OperationSupport.SUBGROUPS, line);
            }
        } else if (instruction.imageOperands() != 0) {
            imageOperands(instruction);
        }
        if (instruction.is(SpvOpImageGather) && !isLowered(instruction)) {
            needs.add(
                    WITH_COMPUTE.of("textureGatherOffsets, or textureGather on cube maps", "take four samples"), line);
        }
        if (annotations.has(instruction.id(), SpvDecorationNonUniform)) {
            needs.add(NO_GL.of("nonuniformEXT indexing", "use an array texture, or branch to constant indices"), line);
        }
        if (instruction.is(SpvOpVariable) || instruction.is(SpvOpFunctionParameter)) {
            Instruction type = module.get(instruction.type());
            type(type.is(SpvOpTypePointer) ? type.operand(1) : type.id(), module.firstUse(instruction.id()));
        } else if (!module.get(instruction.type()).is(SpvOpTypePointer) || instruction.is(SpvOpLoad)) {
            type(instruction.type(), line);
        }
    }

    private boolean isLowered(Instruction gather) {
        Instruction image = types.image(module.get(gather.operand(0)).type());
        int others = ~(SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask);
        return image.operand(Resource.IMAGE_DIM) == SpvDim2D && (gather.imageOperands() & others) == 0;
    }

    private void function(Instruction call) {
        Optional<GlslFunction> function = GlslFunction.calledBy(module, call);
        if (function.isPresent()) {
            needs.add(OperationSupport.function(function.get()), call.line());
        } else if (!GlslFunction.isNonSemantic(module, call)) {
            needs.add(OperationSupport.opcode(Instruction.FIRST_EXTENSION_OPCODE), call.line());
        }
        if (call.operandCount() > 2 && module.root(call.operand(2)).is(SpvOpVariable)) {
            Instruction variable = module.root(call.operand(2));
            if (variable.operand(0) == SpvStorageClassInput
                    && InterfacePart.of(module, variable).stream()
                            .anyMatch(part -> !part.path().isEmpty())) {
                needs.add(
                        NO_GL.of("interpolateAt functions on part of a block or array", "declare that input by itself"),
                        call.line());
            }
        }
    }

    private void imageOperands(Instruction instruction) {
        int mask = instruction.imageOperands();
        SourceLine line = instruction.line();
        if ((mask & SpvImageOperandsConstOffsetMask) != 0) {
            needs.add(FROM_ES3.of("texture offsets", "add the offset to the coordinates"), line);
        }
        boolean gather = instruction.is(SpvOpImageGather) || instruction.is(SpvOpImageDrefGather);
        if ((mask & SpvImageOperandsOffsetMask) != 0 && !gather) {
            needs.add(NO_GL.of("texture offsets that are not constant", "add the offset to the coordinates"), line);
        }
        if (instruction.is(SpvOpImageSampleDrefExplicitLod) || instruction.is(SpvOpImageSampleDrefImplicitLod)) {
            Instruction image = types.image(module.get(instruction.operand(0)).type());
            boolean cube = image.operand(Resource.IMAGE_DIM) == SpvDimCube;
            boolean arrayed =
                    image.operand(Resource.IMAGE_ARRAYED) != 0 && image.operand(Resource.IMAGE_DIM) != SpvDim1D;
            // spvc writes level 0 as a gradient of 0.
            boolean level = (mask & SpvImageOperandsLodMask) != 0
                    && (cube && arrayed
                            || !module.get(instruction.operand(4)).is(SpvOpConstant)
                            || types.value(instruction.operand(4)) != 0);
            if (level && (cube || arrayed) || arrayed && (mask & SpvImageOperandsBiasMask) != 0) {
                needs.add(NO_GL.of("choice of level in cube or array shadow maps", "use texture"), line);
            }
        }
        if ((mask & SpvImageOperandsMinLodMask) != 0) {
            needs.add(NO_GL.of("clamps on the level of detail", "use textureLod"), line);
        }
    }

    /** Each type is reported at its first use. */
    private void type(int type, SourceLine line) {
        if (type == 0 || seenTypes.get(type)) {
            return;
        }
        seenTypes.set(type);
        types.contains(type, part -> {
            needs.add(DeclarationSupport.type(part), line);
            if (types.isArray(part.id()) && types.isArray(part.operand(0))) {
                needs.add(WITH_COMPUTE.of("arrays of arrays", "use one array and compute the index"), line);
            }
            return false;
        });
    }

    private void memberBuiltIn(Instruction chain) {
        int struct = types.pointee(module.get(chain.operand(0)));
        if (chain.operandCount() > 1 && annotations.memberHas(struct, 0, SpvDecorationBuiltIn)) {
            int member = types.value(chain.operand(1));
            int builtIn = annotations.memberValue(struct, member, SpvDecorationBuiltIn);
            needs.add(
                    DeclarationSupport.builtIn(builtIn, annotations.memberName(struct, member), module.stage()),
                    chain.line());
        }
    }

    private void variable(Instruction variable, boolean used) {
        int id = variable.id();
        int storage = variable.operand(0);
        boolean varying = storage == SpvStorageClassOutput && module.stage() == Stage.VERTEX;
        if (!used && !varying) {
            return;
        }
        SourceLine line = module.firstUse(id);
        int builtIn = annotations.value(id, SpvDecorationBuiltIn);
        if (builtIn != Annotations.ABSENT) {
            needs.add(DeclarationSupport.builtIn(builtIn, annotations.name(id), module.stage()), line);
        } else if (storage == SpvStorageClassInput || storage == SpvStorageClassOutput) {
            for (InterfacePart part : InterfacePart.of(module, variable)) {
                interfacePart(variable, part, line);
            }
        } else if (storage == SpvStorageClassPrivate || storage == SpvStorageClassWorkgroup) {
            type(types.pointee(variable), line);
        }
    }

    private void interfacePart(Instruction variable, InterfacePart part, SourceLine line) {
        type(part.type(), line);
        needs.add(DeclarationSupport.interpolation(part.reflected().interpolation()), line);
        if (annotations.has(variable.id(), SpvDecorationPerVertexKHR)) {
            needs.add(NO_GL.of("pervertexEXT inputs"), line);
        }
        if (InterfacePart.isVarying(module, variable)) {
            return;
        }
        if (part.reflected().component() != 0) {
            needs.add(NO_GL.of("component qualifiers here", "give it a location of its own"), line);
        }
        if (part.reflected().type().scalar() != Scalar.FLOAT) {
            needs.add(FROM_ES3.of("integer vertex inputs or fragment outputs", "use floats"), line);
        }
        if (module.stage() == Stage.FRAGMENT && part.reflected().location() > 0) {
            needs.add(FROM_ES3.of("outputs other than location 0"), line);
        }
        if (annotations.value(variable.id(), SpvDecorationIndex) > 0) {
            needs.add(DESKTOP.of("dual-source blending"), line);
        }
    }
}
