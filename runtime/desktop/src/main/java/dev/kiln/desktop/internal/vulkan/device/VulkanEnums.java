package dev.kiln.desktop.internal.vulkan.device;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Cull;
import dev.kiln.core.gpu.ImageType;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.texture.Wrap;

/** Vulkan's numbers for the device API's choices. */
public final class VulkanEnums {
    private VulkanEnums() {}

    public static int format(PixelFormat format) {
        return switch (format) {
            case R8 -> VK_FORMAT_R8_UNORM;
            case RG8 -> VK_FORMAT_R8G8_UNORM;
            case RGBA8 -> VK_FORMAT_R8G8B8A8_UNORM;
            case RGBA16F -> VK_FORMAT_R16G16B16A16_SFLOAT;
            case R32F -> VK_FORMAT_R32_SFLOAT;
            case RGBA32F -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case DEPTH -> VK_FORMAT_D32_SFLOAT;
            case BC1 -> VK_FORMAT_BC1_RGB_UNORM_BLOCK;
            case BC3 -> VK_FORMAT_BC3_UNORM_BLOCK;
            case BC7 -> VK_FORMAT_BC7_UNORM_BLOCK;
            case ETC1 -> VK_FORMAT_ETC2_R8G8B8_UNORM_BLOCK;
            case ETC2 -> VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK;
            case ASTC -> VK_FORMAT_ASTC_4x4_UNORM_BLOCK;
            case R16 -> VK_FORMAT_R16_UNORM;
            case RG16 -> VK_FORMAT_R16G16_UNORM;
            case RGBA16 -> VK_FORMAT_R16G16B16A16_UNORM;
            case R16F -> VK_FORMAT_R16_SFLOAT;
            case RG16F -> VK_FORMAT_R16G16_SFLOAT;
            case BC1A -> VK_FORMAT_BC1_RGBA_UNORM_BLOCK;
            case BC2 -> VK_FORMAT_BC2_UNORM_BLOCK;
            case BC4 -> VK_FORMAT_BC4_UNORM_BLOCK;
            case BC5 -> VK_FORMAT_BC5_UNORM_BLOCK;
            case BC6H -> VK_FORMAT_BC6H_UFLOAT_BLOCK;
            case RGBA8_SRGB -> VK_FORMAT_R8G8B8A8_SRGB;
            case BC1_SRGB -> VK_FORMAT_BC1_RGB_SRGB_BLOCK;
            case BC1A_SRGB -> VK_FORMAT_BC1_RGBA_SRGB_BLOCK;
            case BC2_SRGB -> VK_FORMAT_BC2_SRGB_BLOCK;
            case BC3_SRGB -> VK_FORMAT_BC3_SRGB_BLOCK;
            case BC7_SRGB -> VK_FORMAT_BC7_SRGB_BLOCK;
            case ETC1_SRGB -> VK_FORMAT_ETC2_R8G8B8_SRGB_BLOCK;
            case ETC2_SRGB -> VK_FORMAT_ETC2_R8G8B8A8_SRGB_BLOCK;
            case ASTC_SRGB -> VK_FORMAT_ASTC_4x4_SRGB_BLOCK;
        };
    }

    public static int format(VertexFormat format) {
        return switch (format) {
            case FLOAT -> VK_FORMAT_R32_SFLOAT;
            case FLOAT2 -> VK_FORMAT_R32G32_SFLOAT;
            case FLOAT3 -> VK_FORMAT_R32G32B32_SFLOAT;
            case FLOAT4 -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case UBYTE4_NORM -> VK_FORMAT_R8G8B8A8_UNORM;
            case BYTE4_NORM -> VK_FORMAT_R8G8B8A8_SNORM;
            case USHORT2_NORM -> VK_FORMAT_R16G16_UNORM;
            case USHORT4_NORM -> VK_FORMAT_R16G16B16A16_UNORM;
            case SHORT2_NORM -> VK_FORMAT_R16G16_SNORM;
            case SHORT4_NORM -> VK_FORMAT_R16G16B16A16_SNORM;
            case UBYTE4 -> VK_FORMAT_R8G8B8A8_UINT;
            case USHORT2 -> VK_FORMAT_R16G16_UINT;
            case USHORT4 -> VK_FORMAT_R16G16B16A16_UINT;
            case UINT -> VK_FORMAT_R32_UINT;
            case UINT2 -> VK_FORMAT_R32G32_UINT;
            case UINT3 -> VK_FORMAT_R32G32B32_UINT;
            case UINT4 -> VK_FORMAT_R32G32B32A32_UINT;
            case INT -> VK_FORMAT_R32_SINT;
            case INT2 -> VK_FORMAT_R32G32_SINT;
            case INT3 -> VK_FORMAT_R32G32B32_SINT;
            case INT4 -> VK_FORMAT_R32G32B32A32_SINT;
        };
    }

    public static int compare(Compare compare) {
        return switch (compare) {
            case NEVER -> VK_COMPARE_OP_NEVER;
            case LESS -> VK_COMPARE_OP_LESS;
            case EQUAL -> VK_COMPARE_OP_EQUAL;
            case LESS_OR_EQUAL -> VK_COMPARE_OP_LESS_OR_EQUAL;
            case GREATER -> VK_COMPARE_OP_GREATER;
            case NOT_EQUAL -> VK_COMPARE_OP_NOT_EQUAL;
            case GREATER_OR_EQUAL -> VK_COMPARE_OP_GREATER_OR_EQUAL;
            case ALWAYS -> VK_COMPARE_OP_ALWAYS;
        };
    }

    public static int factor(Blend.Factor factor) {
        return switch (factor) {
            case ZERO -> VK_BLEND_FACTOR_ZERO;
            case ONE -> VK_BLEND_FACTOR_ONE;
            case SOURCE_COLOR -> VK_BLEND_FACTOR_SRC_COLOR;
            case ONE_MINUS_SOURCE_COLOR -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
            case DESTINATION_COLOR -> VK_BLEND_FACTOR_DST_COLOR;
            case ONE_MINUS_DESTINATION_COLOR -> VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
            case SOURCE_ALPHA -> VK_BLEND_FACTOR_SRC_ALPHA;
            case ONE_MINUS_SOURCE_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case DESTINATION_ALPHA -> VK_BLEND_FACTOR_DST_ALPHA;
            case ONE_MINUS_DESTINATION_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
        };
    }

    public static int operation(Blend.Operation operation) {
        return switch (operation) {
            case ADD -> VK_BLEND_OP_ADD;
            case SUBTRACT -> VK_BLEND_OP_SUBTRACT;
            case REVERSE_SUBTRACT -> VK_BLEND_OP_REVERSE_SUBTRACT;
            case MIN -> VK_BLEND_OP_MIN;
            case MAX -> VK_BLEND_OP_MAX;
        };
    }

    public static int action(Stencil.Action action) {
        return switch (action) {
            case KEEP -> VK_STENCIL_OP_KEEP;
            case ZERO -> VK_STENCIL_OP_ZERO;
            case REPLACE -> VK_STENCIL_OP_REPLACE;
            case INCREMENT -> VK_STENCIL_OP_INCREMENT_AND_CLAMP;
            case DECREMENT -> VK_STENCIL_OP_DECREMENT_AND_CLAMP;
            case INVERT -> VK_STENCIL_OP_INVERT;
            case INCREMENT_WRAP -> VK_STENCIL_OP_INCREMENT_AND_WRAP;
            case DECREMENT_WRAP -> VK_STENCIL_OP_DECREMENT_AND_WRAP;
        };
    }

    public static int topology(Primitive primitive) {
        return switch (primitive) {
            case POINTS -> VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
            case LINES -> VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
            case LINE_STRIP -> VK_PRIMITIVE_TOPOLOGY_LINE_STRIP;
            case TRIANGLES -> VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
            case TRIANGLE_STRIP -> VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
        };
    }

    public static int cull(Cull cull) {
        return switch (cull) {
            case NONE -> VK_CULL_MODE_NONE;
            case FRONT -> VK_CULL_MODE_FRONT_BIT;
            case BACK -> VK_CULL_MODE_BACK_BIT;
        };
    }

    public static int wrap(Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
        };
    }

    public static int viewType(ImageType type) {
        return switch (type) {
            case FLAT -> VK_IMAGE_VIEW_TYPE_2D;
            case CUBE -> VK_IMAGE_VIEW_TYPE_CUBE;
            case ARRAY -> VK_IMAGE_VIEW_TYPE_2D_ARRAY;
            case VOLUME -> VK_IMAGE_VIEW_TYPE_3D;
        };
    }

    public static int stage(Stage stage) {
        return switch (stage) {
            case VERTEX -> VK_SHADER_STAGE_VERTEX_BIT;
            case FRAGMENT -> VK_SHADER_STAGE_FRAGMENT_BIT;
            case COMPUTE -> VK_SHADER_STAGE_COMPUTE_BIT;
        };
    }
}
