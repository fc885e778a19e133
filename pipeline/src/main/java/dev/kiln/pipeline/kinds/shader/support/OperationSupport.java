package dev.kiln.pipeline.kinds.shader.support;

import static dev.kiln.pipeline.kinds.shader.support.Availability.*;
import static dev.kiln.pipeline.kinds.shader.support.GlFeature.EVERYWHERE;
import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;

/** Which targets have each opcode and built-in function. */
final class OperationSupport {
    static final GlFeature SUBGROUPS = NO_GL.of("subgroup operations");

    private static final GlFeature BITS = FROM_ES3.of("bit operations", "use arithmetic such as mod and floor");
    private static final GlFeature PACKING = FROM_ES3.of("pack and unpack functions");

    private OperationSupport() {}

    static GlFeature opcode(int opcode) {
        if (opcode >= SpvOpAtomicExchange && opcode <= SpvOpAtomicXor) {
            return WITH_COMPUTE.of("atomic operations");
        } else if (opcode >= SpvOpGroupNonUniformElect && opcode <= SpvOpGroupNonUniformQuadSwap) {
            return SUBGROUPS;
        } else if (opcode >= SpvOpRayQueryInitializeKHR && opcode <= SpvOpRayQueryGetIntersectionTypeKHR) {
            return NO_GL.of("ray queries");
        } else if (opcode >= SpvOpImageSparseSampleImplicitLod && opcode <= SpvOpImageSparseTexelsResident
                || opcode == SpvOpImageSparseRead) {
            return NO_GL.of("sparse textures");
        } else if (opcode >= SpvOpShiftRightLogical && opcode <= SpvOpBitCount) {
            return BITS;
        } else if (opcode >= SpvOpSampledImage && opcode <= SpvOpImageQuerySamples) {
            return image(opcode);
        } else if (isArithmetic(opcode) || isStructure(opcode)) {
            return EVERYWHERE;
        }
        return switch (opcode) {
            case SpvOpBitcast -> FROM_ES3.of("unsigned integers or bit casts", "use int or float");
            case SpvOpArrayLength -> FROM_ES3.of("storage buffers", "use a uniform block");
            case SpvOpDPdx, SpvOpDPdy, SpvOpFwidth, SpvOpDPdxCoarse, SpvOpDPdyCoarse, SpvOpFwidthCoarse ->
                FROM_ES3.of("derivatives");
            case SpvOpDPdxFine, SpvOpDPdyFine, SpvOpFwidthFine ->
                NO_GL.of("fine derivatives", "use dFdx, dFdy or fwidth");
            case SpvOpIAddCarry, SpvOpISubBorrow, SpvOpUMulExtended, SpvOpSMulExtended ->
                WITH_COMPUTE.of("extended integer arithmetic");
            case SpvOpFConvert -> ONLY_GL43.of("floats other than 32-bit ones");
            case SpvOpUConvert, SpvOpSConvert -> NO_GL.of("integers other than 32-bit ones");
            case SpvOpAtomicLoad, SpvOpAtomicStore ->
                NO_GL.of("atomicLoad or atomicStore", "use atomicAdd or atomicExchange");
            case SpvOpImageTexelPointer -> WITH_COMPUTE.of("atomic operations");
            case SpvOpControlBarrier, SpvOpMemoryBarrier -> WITH_COMPUTE.of("barriers");
            case SpvOpConvertPtrToU, SpvOpConvertUToPtr -> NO_GL.of("buffer references", "use a storage buffer");
            case SpvOpDemoteToHelperInvocation, SpvOpIsHelperInvocationEXT, SpvOpTerminateInvocation ->
                NO_GL.of("demote or terminateInvocation", "use discard");
            case SpvOpBeginInvocationInterlockEXT, SpvOpEndInvocationInterlockEXT -> NO_GL.of("fragment interlock");
            case SpvOpAtomicFAddEXT, SpvOpAtomicFMinEXT, SpvOpAtomicFMaxEXT -> NO_GL.of("floating-point atomics");
            default -> NO_GL.of("counterpart of this Vulkan extension's function");
        };
    }

    static GlFeature function(GlslFunction function) {
        return switch (function) {
            case PACK_SNORM_4X8,
                    PACK_UNORM_4X8,
                    PACK_SNORM_2X16,
                    PACK_UNORM_2X16,
                    PACK_HALF_2X16,
                    UNPACK_SNORM_2X16,
                    UNPACK_UNORM_2X16,
                    UNPACK_HALF_2X16,
                    UNPACK_SNORM_4X8,
                    UNPACK_UNORM_4X8 -> PACKING;
            case FIND_I_LSB, FIND_S_MSB, FIND_U_MSB -> BITS;
            case LDEXP -> FROM_ES3.of("ldexp", "multiply by exp2");
            case FREXP, FREXP_STRUCT -> WITH_COMPUTE.of("frexp", "use log2 and exp2");
            case MODF, MODF_STRUCT -> FROM_ES3.of("modf", "use trunc");
            case PACK_DOUBLE_2X32, UNPACK_DOUBLE_2X32 -> ONLY_GL43.of("floats other than 32-bit ones");
            case INTERPOLATE_AT_CENTROID, INTERPOLATE_AT_SAMPLE, INTERPOLATE_AT_OFFSET ->
                WITH_COMPUTE.of("interpolateAt functions");
            default -> EVERYWHERE;
        };
    }

    private static GlFeature image(int opcode) {
        return switch (opcode) {
            case SpvOpSampledImage, SpvOpImage, SpvOpImageSampleImplicitLod, SpvOpImageSampleProjImplicitLod ->
                EVERYWHERE;
            case SpvOpImageSampleExplicitLod, SpvOpImageSampleProjExplicitLod ->
                FROM_ES3.of("textureLod, textureGrad or textures in the vertex stage");
            case SpvOpImageFetch -> FROM_ES3.of("texelFetch", "sample at the texel's centre");
            case SpvOpImageQuerySize, SpvOpImageQuerySizeLod ->
                FROM_ES3.of("textureSize", "pass the size as a uniform");
            case SpvOpImageGather -> FROM_ES3.of("textureGather", "take four samples");
            case SpvOpImageDrefGather -> WITH_COMPUTE.of("textureGather on shadow maps", "take four samples");
            case SpvOpImageQueryLod -> ONLY_GL43.of("textureQueryLod");
            case SpvOpImageQueryLevels -> ONLY_GL43.of("textureQueryLevels", "pass the count as a uniform");
            case SpvOpImageQuerySamples -> NO_GL.of("textureSamples", "pass the count as a uniform");
            case SpvOpImageRead -> FROM_ES3.of("input attachments or storage images");
            case SpvOpImageWrite -> WITH_COMPUTE.of("storage images");
            default -> FROM_ES3.of("shadow samplers");
        };
    }

    private static boolean isArithmetic(int opcode) {
        return opcode >= SpvOpConvertFToU && opcode <= SpvOpConvertUToF
                || opcode >= SpvOpSNegate && opcode <= SpvOpDot
                || opcode >= SpvOpAny && opcode <= SpvOpIsInf
                || opcode >= SpvOpLogicalEqual && opcode <= SpvOpFUnordGreaterThanEqual
                || opcode >= SpvOpVectorExtractDynamic && opcode <= SpvOpTranspose;
    }

    private static boolean isStructure(int opcode) {
        return switch (opcode) {
            case SpvOpUndef, SpvOpExtInst, SpvOpVariable, SpvOpLoad, SpvOpStore, SpvOpAccessChain -> true;
            default ->
                opcode >= SpvOpFunction && opcode <= SpvOpFunctionCall
                        || opcode >= SpvOpPhi && opcode <= SpvOpUnreachable;
        };
    }
}
