package dev.kiln.pipeline.kinds.shader.support;

import static dev.kiln.pipeline.kinds.shader.support.Availability.*;
import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.internal.layout.ShaderLayout;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.reflect.BlockReflector;
import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.List;

/** What a module's buffers, textures and images need of a GL target. */
final class ResourceRules {
    /** No GL driver has more texture units for one stage. */
    private static final int MAX_ARRAY_LENGTH = 32;

    /** GL promises this many storage blocks and images. */
    private static final int MAX_STATED_SLOTS = 8;

    /** A lowered load is written out in full, so this bounds the size of the code. */
    static final int MAX_LOADED_SCALARS = 4096;

    private final Spirv module;
    private final Types types;
    private final FeatureUses needs;
    private int storageBlocks;
    private int storageImages;

    ResourceRules(Spirv module, FeatureUses needs) {
        this.module = module;
        this.needs = needs;
        types = module.types();
    }

    void check(List<Resource> resources) {
        Binding previous = null;
        for (Resource resource : resources) {
            Binding binding = resource.binding();
            if (binding.used()) {
                SourceLine line = module.firstUse(resource.variable());
                if (previous != null && previous.set() == binding.set() && previous.binding() == binding.binding()) {
                    needs.add(
                            NO_GL.of("resources that share a binding", "give '" + binding.name() + "' its own"), line);
                }
                resource(resource, line);
                previous = binding;
            }
        }
        for (Instruction variable : module.variables(SpvStorageClassPushConstant)) {
            Block block = BlockReflector.of(module, types.pointee(variable));
            if (!isMadeOfWords(block.members()) || block.size() > 16 * ShaderLayout.MAX_PLAIN_VECTORS) {
                needs.add(
                        NO_GL.of("push constants over 64 KiB or with other than 32-bit members", "use a uniform block"),
                        module.firstUse(variable.id()));
            }
            uses(variable.id(), NO_GL);
        }
    }

    private void resource(Resource resource, SourceLine line) {
        Binding binding = resource.binding();
        int type = types.pointee(module.get(resource.variable()));
        if (binding.count() == 0 || binding.count() > MAX_ARRAY_LENGTH) {
            needs.add(
                    NO_GL.of(
                            "descriptor arrays of unstated length or of more than " + MAX_ARRAY_LENGTH,
                            "use an array texture"),
                    line);
        }
        if (types.isArray(type)) {
            array(resource, type, line);
        }
        if (binding.block().isPresent()) {
            buffer(resource, binding.block().get(), line);
        } else if (types.image(type).is(SpvOpTypeImage)) {
            image(resource, types.image(type), line);
        } else {
            needs.add(DeclarationSupport.type(types.image(type)), line);
        }
    }

    private void buffer(Resource resource, Block block, SourceLine line) {
        boolean array = types.isArray(types.pointee(module.get(resource.variable())));
        boolean words = isMadeOfWords(block.members());
        types.contains(types.pointee(module.get(resource.variable())), part -> {
            needs.add(DeclarationSupport.type(part), line);
            return false;
        });
        if (resource.binding().kind() == DescriptorKind.UNIFORM_BUFFER) {
            boolean standard = BlockReflector.isPlainStd140(module, resource.variable());
            if (!standard && (array || !words)) {
                needs.add(NO_GL.of("arrays of blocks, or doubles, in a layout other than plain std140"), line);
            } else if (array || block.size() > 16 * ShaderLayout.MAX_PLAIN_VECTORS) {
                needs.add(FROM_ES3.of("arrays of uniform blocks, or blocks over 64 KiB"), line);
            }
            uses(resource.variable(), standard ? FROM_ES3 : NO_GL);
            return;
        }
        needs.add(FROM_ES3.of("storage buffers", "use a uniform block"), line);
        if (array) {
            needs.add(
                    (module.stage() == Stage.VERTEX ? ONLY_GL43 : WITH_COMPUTE)
                            .of("arrays of storage buffers here", "declare each buffer by itself"),
                    line);
        }
        if (!BlockReflector.isStandard(block.members(), false) && !BlockReflector.isStandard(block.members(), true)) {
            needs.add(
                    NO_GL.of(
                            "storage buffers in a layout other than std430 or std140", "pad with members, not offsets"),
                    line);
        }
        storageBlocks += resource.binding().count();
        if (storageBlocks > MAX_STATED_SLOTS) {
            needs.add(NO_GL.of("room for more than 8 storage buffers in a stage", "merge some"), line);
        }
        uses(resource.variable(), module.stage() == Stage.VERTEX ? ONLY_GL43 : WITH_COMPUTE);
    }

    /** @param unlowered the targets on which the block stays a block */
    private void uses(int variable, Availability unlowered) {
        for (Instruction instruction : module.code()) {
            int written = Resource.writtenPointer(instruction);
            if (written != 0 && module.root(written).id() == variable) {
                String where = module.stage() == Stage.VERTEX ? " in the vertex stage" : "";
                needs.add(unlowered.of("writes to storage buffers" + where), instruction.line());
            } else if (instruction.is(SpvOpLoad)
                    && module.root(instruction.operand(0)).id() == variable
                    && types.scalars(instruction.type()) > MAX_LOADED_SCALARS) {
                needs.add(
                        unlowered.of(
                                "copies of a block's array that is very long or specialised", "index it where it is"),
                        instruction.line());
            }
        }
    }

    private void image(Resource resource, Instruction image, SourceLine line) {
        Binding binding = resource.binding();
        needs.add(DeclarationSupport.imageShape(image), line);
        if (binding.texel() != Scalar.FLOAT) {
            needs.add(FROM_ES3.of("integer textures"), line);
        }
        if (binding.kind() != DescriptorKind.STORAGE_IMAGE && binding.kind() != DescriptorKind.STORAGE_TEXEL_BUFFER) {
            return;
        }
        boolean vertex = module.stage() == Stage.VERTEX;
        needs.add(
                vertex ? ONLY_GL43.of("storage images in the vertex stage") : WITH_COMPUTE.of("storage images"), line);
        boolean read = false;
        boolean written = false;
        for (Instruction each : module.code()) {
            if ((each.is(SpvOpImageRead) || each.is(SpvOpImageWrite))
                    && module.get(each.operand(0)).is(SpvOpLoad)) {
                boolean ours =
                        module.root(module.get(each.operand(0)).operand(0)).id() == resource.variable();
                read |= ours && each.is(SpvOpImageRead);
                written |= ours && each.is(SpvOpImageWrite);
            }
        }
        needs.add(DeclarationSupport.imageFormat(image.operand(Resource.IMAGE_FORMAT), read, written), line);
        storageImages += binding.count();
        if (storageImages > MAX_STATED_SLOTS) {
            needs.add(NO_GL.of("room for more than 8 storage images in a stage", "use an array image"), line);
        }
    }

    private void array(Resource resource, int type, SourceLine line) {
        DescriptorKind kind = resource.binding().kind();
        if (kind == DescriptorKind.SAMPLER) {
            passedSamplers(resource.variable());
        }
        if (types.isArray(types.part(type, 0))) {
            needs.add(NO_GL.of("descriptor arrays of arrays", "use one array and compute the index"), line);
        }
        for (Instruction chain : module.codeWith(SpvOpAccessChain)) {
            if (chain.operand(0) == resource.variable() && !types.isConstant(chain.operand(1))) {
                needs.add(variableIndex(kind, chain), chain.line());
            }
        }
    }

    /** An array of samplers is split into its elements, so a function can be given only one that is known. */
    private void passedSamplers(int array) {
        for (Instruction call : module.code()) {
            for (int i = 1; call.is(SpvOpFunctionCall) && i < call.operandCount(); i++) {
                Instruction argument = module.get(call.operand(i));
                boolean known = argument.is(SpvOpAccessChain)
                        && module.get(argument.operand(1)).is(SpvOpConstant);
                if (!known && module.root(argument.id()).id() == array) {
                    needs.add(
                            NO_GL.of(
                                    "way to pass an array of samplers, or a variable element, to a function",
                                    "sample here"),
                            call.line());
                }
            }
        }
    }

    private GlFeature variableIndex(DescriptorKind kind, Instruction chain) {
        String alternative = "branch to constant indices";
        return switch (kind) {
            case UNIFORM_BUFFER -> WITH_COMPUTE.of("variable indices into arrays of uniform blocks", alternative);
            case STORAGE_BUFFER, STORAGE_IMAGE, STORAGE_TEXEL_BUFFER ->
                ONLY_GL43.of("variable indices into arrays of storage buffers or images", alternative);
            default ->
                module.code().stream().anyMatch(each -> each.is(SpvOpFunctionCall) && each.uses(chain.id()))
                        ? WITH_COMPUTE.of("way to pass a texture with a variable index to a function", "sample it here")
                        : GlFeature.EVERYWHERE;
        };
    }

    private static boolean isMadeOfWords(List<Member> members) {
        for (Member member : members) {
            Scalar scalar = member.type().scalar();
            if (scalar == Scalar.STRUCT ? !isMadeOfWords(member.members()) : scalar.size() != Integer.BYTES) {
                return false;
            }
        }
        return true;
    }
}
