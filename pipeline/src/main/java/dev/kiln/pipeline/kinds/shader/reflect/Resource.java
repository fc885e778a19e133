package dev.kiln.pipeline.kinds.shader.reflect;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.ImageShape;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.StorageFormat;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A variable that is bound through a descriptor, with its reflection. */
public record Resource(int variable, Binding binding) {
    // The operands of OpTypeImage.
    public static final int IMAGE_DIM = 1;
    public static final int IMAGE_DEPTH = 2;
    public static final int IMAGE_ARRAYED = 3;
    public static final int IMAGE_MULTISAMPLED = 4;
    public static final int IMAGE_SAMPLED = 5;
    public static final int IMAGE_FORMAT = 6;

    /** A module's resources, by set and then binding. */
    public static List<Resource> allOf(Spirv module) {
        BitSet used = module.usedIds();
        BitSet written = new BitSet();
        for (Instruction instruction : module.code()) {
            int pointer = writtenPointer(instruction);
            if (pointer != 0) {
                written.set(module.root(pointer).id());
            }
        }
        List<Resource> resources = new ArrayList<>();
        for (Instruction global : module.globals()) {
            if (global.is(SpvOpVariable) && module.annotations().has(global.id(), SpvDecorationBinding)) {
                resources.add(new Resource(
                        global.id(), binding(module, global, used.get(global.id()), written.get(global.id()))));
            }
        }
        resources.sort(
                Comparator.comparingLong(resource -> (long) resource.binding.set() << 32 | resource.binding.binding()));
        return resources;
    }

    /** The pointer through which an instruction stores or acts atomically, or 0. */
    public static int writtenPointer(Instruction instruction) {
        int opcode = instruction.opcode();
        if (opcode == SpvOpStore || opcode >= SpvOpAtomicStore && opcode <= SpvOpAtomicXor) {
            return instruction.operand(0);
        }
        boolean floatAtomic =
                opcode == SpvOpAtomicFAddEXT || opcode == SpvOpAtomicFMinEXT || opcode == SpvOpAtomicFMaxEXT;
        // An extension's operands begin with its type and its result.
        return floatAtomic ? instruction.operand(2) : 0;
    }

    private static Binding binding(Spirv module, Instruction variable, boolean used, boolean stored) {
        Types types = module.types();
        Annotations annotations = module.annotations();
        int type = types.pointee(variable);
        int count = 1;
        for (int array = type; types.isArray(array); array = types.part(array, 0)) {
            count = (int) Math.min(Integer.MAX_VALUE, (long) count * types.partCount(array));
        }
        int element = types.withoutArrays(type);
        Instruction image = types.image(type);
        boolean isImage = image.is(SpvOpTypeImage);
        DescriptorKind kind = kind(module, variable, element);
        Optional<Block> block = module.get(element).is(SpvOpTypeStruct)
                ? Optional.of(BlockReflector.of(module, element))
                : Optional.empty();
        String name = annotations.name(variable.id());
        boolean storageImage = kind == DescriptorKind.STORAGE_IMAGE || kind == DescriptorKind.STORAGE_TEXEL_BUFFER;
        return new Binding(
                name.isEmpty() ? annotations.name(element) : name,
                Math.max(0, annotations.value(variable.id(), SpvDecorationDescriptorSet)),
                annotations.value(variable.id(), SpvDecorationBinding),
                kind,
                count,
                used ? Set.of(module.stage()) : Set.of(),
                storageImage ? used && !annotations.has(variable.id(), SpvDecorationNonWritable) : stored,
                block,
                isImage ? shape(image) : ImageShape.NONE,
                isImage ? types.dataType(image.operand(0)).scalar() : Scalar.FLOAT,
                isImage && image.operand(IMAGE_DEPTH) == 1,
                kind == DescriptorKind.SAMPLED_IMAGE && meetsSampler(module, variable),
                storageImage ? format(image) : StorageFormat.UNSTATED);
    }

    private static boolean meetsSampler(Spirv module, Instruction variable) {
        for (Instruction each : module.codeWith(SpvOpSampledImage)) {
            if (module.get(each.operand(0)).is(SpvOpLoad)
                    && module.root(module.get(each.operand(0)).operand(0)).id() == variable.id()) {
                return true;
            }
        }
        return false;
    }

    private static StorageFormat format(Instruction image) {
        return switch (image.operand(IMAGE_FORMAT)) {
            case SpvImageFormatUnknown -> StorageFormat.UNSTATED;
            case SpvImageFormatRgba8 -> StorageFormat.RGBA8;
            case SpvImageFormatRgba16f -> StorageFormat.RGBA16F;
            case SpvImageFormatR32f -> StorageFormat.R32F;
            case SpvImageFormatRgba32f -> StorageFormat.RGBA32F;
            default -> StorageFormat.OTHER;
        };
    }

    private static DescriptorKind kind(Spirv module, Instruction variable, int element) {
        Instruction image = module.types().image(element);
        if (module.get(element).is(SpvOpTypeStruct)) {
            return variable.operand(0) == SpvStorageClassStorageBuffer
                    ? DescriptorKind.STORAGE_BUFFER
                    : DescriptorKind.UNIFORM_BUFFER;
        } else if (!image.is(SpvOpTypeImage)) {
            return image.is(SpvOpTypeSampler) ? DescriptorKind.SAMPLER : DescriptorKind.ACCELERATION_STRUCTURE;
        }
        boolean storage = image.operand(IMAGE_SAMPLED) == 2;
        if (image.operand(IMAGE_DIM) == SpvDimSubpassData) {
            return DescriptorKind.INPUT_ATTACHMENT;
        } else if (image.operand(IMAGE_DIM) == SpvDimBuffer) {
            return storage ? DescriptorKind.STORAGE_TEXEL_BUFFER : DescriptorKind.UNIFORM_TEXEL_BUFFER;
        } else if (module.get(element).is(SpvOpTypeSampledImage)) {
            return DescriptorKind.COMBINED_IMAGE_SAMPLER;
        }
        return storage ? DescriptorKind.STORAGE_IMAGE : DescriptorKind.SAMPLED_IMAGE;
    }

    private static ImageShape shape(Instruction image) {
        boolean arrayed = image.operand(IMAGE_ARRAYED) != 0;
        if (image.operand(IMAGE_MULTISAMPLED) != 0) {
            return arrayed ? ImageShape.MULTISAMPLED_ARRAY_2D : ImageShape.MULTISAMPLED_2D;
        }
        return switch (image.operand(IMAGE_DIM)) {
            case SpvDim1D -> arrayed ? ImageShape.ARRAY_1D : ImageShape.FLAT_1D;
            case SpvDim3D -> ImageShape.VOLUME;
            case SpvDimCube -> arrayed ? ImageShape.CUBE_ARRAY : ImageShape.CUBE;
            case SpvDimBuffer -> ImageShape.BUFFER;
            default -> arrayed ? ImageShape.ARRAY_2D : ImageShape.FLAT_2D;
        };
    }
}
