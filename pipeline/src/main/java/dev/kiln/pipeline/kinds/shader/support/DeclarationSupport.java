package dev.kiln.pipeline.kinds.shader.support;

import static dev.kiln.pipeline.kinds.shader.reflect.Resource.*;
import static dev.kiln.pipeline.kinds.shader.support.Availability.*;
import static dev.kiln.pipeline.kinds.shader.support.GlFeature.EVERYWHERE;
import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable.Interpolation;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;

/** Which targets have each built-in variable, type, qualifier, execution mode and capability. */
final class DeclarationSupport {
    private DeclarationSupport() {}

    static GlFeature builtIn(int builtIn, String name, Stage stage) {
        return switch (builtIn) {
            case SpvBuiltInPosition,
                    SpvBuiltInPointSize,
                    SpvBuiltInInstanceIndex,
                    SpvBuiltInFragCoord,
                    SpvBuiltInFrontFacing,
                    SpvBuiltInPointCoord -> EVERYWHERE;
            case SpvBuiltInVertexIndex -> FROM_ES3.of(name, "pass the corner or index as a vertex input");
            case SpvBuiltInFragDepth -> FROM_ES3.of(name);
            case SpvBuiltInClipDistance -> DESKTOP.of(name, "pass the distance as a varying and discard");
            case SpvBuiltInPrimitiveId -> DESKTOP_AND_GLES32.of(name);
            case SpvBuiltInLayer -> (stage == Stage.FRAGMENT ? WITH_COMPUTE : NO_GL).of(name + " in this stage");
            case SpvBuiltInViewportIndex -> (stage == Stage.FRAGMENT ? ONLY_GL43 : NO_GL).of(name + " in this stage");
            case SpvBuiltInHelperInvocation -> ONLY_GLES32.of(name);
            case SpvBuiltInSampleId,
                    SpvBuiltInSamplePosition,
                    SpvBuiltInSampleMask,
                    SpvBuiltInNumWorkgroups,
                    SpvBuiltInWorkgroupSize,
                    SpvBuiltInWorkgroupId,
                    SpvBuiltInLocalInvocationId,
                    SpvBuiltInGlobalInvocationId,
                    SpvBuiltInLocalInvocationIndex -> WITH_COMPUTE.of(name);
            case SpvBuiltInViewIndex, SpvBuiltInBaseVertex, SpvBuiltInBaseInstance, SpvBuiltInDrawIndex ->
                NO_GL.of(name, "pass it as a push constant");
            default -> NO_GL.of(name);
        };
    }

    /** What a type needs of a target, the types that it is made of aside. */
    static GlFeature type(Instruction type) {
        return switch (type.opcode()) {
            case SpvOpTypeInt -> type.operand(0) == 32 ? EVERYWHERE : NO_GL.of("integers other than 32-bit ones");
            case SpvOpTypeFloat ->
                switch (type.operand(0)) {
                    case 32 -> EVERYWHERE;
                    case 64 -> ONLY_GL43.of("floats other than 32-bit ones");
                    default -> NO_GL.of("16-bit floats", "use mediump float");
                };
            case SpvOpTypePointer -> NO_GL.of("buffer references", "use a storage buffer");
            case SpvOpTypeAccelerationStructureKHR -> NO_GL.of("ray queries");
            default -> EVERYWHERE;
        };
    }

    static GlFeature imageShape(Instruction image) {
        boolean arrayed = image.operand(IMAGE_ARRAYED) != 0;
        boolean storage = image.operand(IMAGE_SAMPLED) == 2 && image.operand(IMAGE_DIM) != SpvDimSubpassData;
        if (image.operand(IMAGE_MULTISAMPLED) != 0) {
            return storage
                    ? ONLY_GL43.of("multisampled storage images")
                    : DESKTOP_AND_GLES32.of("multisampled textures");
        }
        return switch (image.operand(IMAGE_DIM)) {
            case SpvDim1D -> DESKTOP.of("1D textures", "use a 2D texture one texel high");
            case SpvDim2D -> arrayed ? FROM_ES3.of("array textures") : EVERYWHERE;
            case SpvDim3D -> FROM_ES3.of("3D textures");
            case SpvDimCube -> arrayed ? WITH_COMPUTE.of("cube map arrays") : EVERYWHERE;
            case SpvDimBuffer -> DESKTOP_AND_GLES32.of("texel buffers", "use a storage buffer");
            case SpvDimSubpassData -> FROM_ES3.of("input attachments or storage images");
            default -> NO_GL.of("textures of this shape");
        };
    }

    static GlFeature imageFormat(int format, boolean read, boolean written) {
        return switch (format) {
            case SpvImageFormatR32f, SpvImageFormatR32i, SpvImageFormatR32ui -> EVERYWHERE;
            case SpvImageFormatRgba32f,
                    SpvImageFormatRgba16f,
                    SpvImageFormatRgba8,
                    SpvImageFormatRgba8Snorm,
                    SpvImageFormatRgba32i,
                    SpvImageFormatRgba16i,
                    SpvImageFormatRgba8i,
                    SpvImageFormatRgba32ui,
                    SpvImageFormatRgba16ui,
                    SpvImageFormatRgba8ui ->
                read && written
                        ? ONLY_GL43.of(
                                "storage images that are both read and written, except r32f, r32i and r32ui ones",
                                "read one image and write another")
                        : EVERYWHERE;
            case SpvImageFormatUnknown ->
                (read ? NO_GL : ONLY_GL43).of("storage images without a format", "state one, such as layout(rgba8)");
            default -> ONLY_GL43.of("storage images of this format", "use rgba8, rgba16f, rgba32f or r32f");
        };
    }

    static GlFeature interpolation(Interpolation interpolation) {
        return switch (interpolation) {
            case SMOOTH -> EVERYWHERE;
            case FLAT -> FROM_ES3.of("flat or integer varyings", "pass a plain float");
            case CENTROID -> FROM_ES3.of("centroid varyings");
            case NOPERSPECTIVE, NOPERSPECTIVE_CENTROID -> DESKTOP.of("noperspective varyings");
            case SAMPLE -> WITH_COMPUTE.of("per-sample varyings");
            case NOPERSPECTIVE_SAMPLE -> ONLY_GL43.of("per-sample noperspective varyings");
        };
    }

    static GlFeature executionMode(int mode) {
        return switch (mode) {
            // The promises about depth only let a driver work faster, and are dropped.
            case SpvExecutionModeOriginUpperLeft,
                    SpvExecutionModeLocalSize,
                    SpvExecutionModeDepthReplacing,
                    SpvExecutionModeDepthGreater,
                    SpvExecutionModeDepthLess,
                    SpvExecutionModeDepthUnchanged -> EVERYWHERE;
            case SpvExecutionModeEarlyFragmentTests -> WITH_COMPUTE.of("early_fragment_tests");
            case SpvExecutionModeXfb ->
                NO_GL.of("xfb layout qualifiers", "write to a storage buffer in a compute stage");
            case SpvExecutionModePostDepthCoverage -> NO_GL.of("post_depth_coverage");
            default -> NO_GL.of("counterpart of a layout qualifier of this stage");
        };
    }

    /** Whether GL can have what a capability covers. Each use of those that it can is judged by itself. */
    static boolean isGlCapability(int capability) {
        return switch (capability) {
            case SpvCapabilityMatrix,
                    SpvCapabilityShader,
                    SpvCapabilityGeometry,
                    SpvCapabilityFloat64,
                    SpvCapabilityImageGatherExtended,
                    SpvCapabilityStorageImageMultisample,
                    SpvCapabilityClipDistance,
                    SpvCapabilityImageCubeArray,
                    SpvCapabilitySampleRateShading,
                    SpvCapabilityInputAttachment,
                    SpvCapabilitySampled1D,
                    SpvCapabilityImage1D,
                    SpvCapabilitySampledCubeArray,
                    SpvCapabilitySampledBuffer,
                    SpvCapabilityImageBuffer,
                    SpvCapabilityImageMSArray,
                    SpvCapabilityStorageImageExtendedFormats,
                    SpvCapabilityImageQuery,
                    SpvCapabilityDerivativeControl,
                    SpvCapabilityInterpolationFunction,
                    SpvCapabilityStorageImageWriteWithoutFormat,
                    SpvCapabilityMultiViewport -> true;
            default -> false;
        };
    }
}
