package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.ImageType;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Wrap;

/** GL's numbers for the device API's choices. */
final class GlEnums {
    private GlEnums() {}

    static int compare(Compare compare) {
        return switch (compare) {
            case NEVER -> GL_NEVER;
            case LESS -> GL_LESS;
            case EQUAL -> GL_EQUAL;
            case LESS_OR_EQUAL -> GL_LEQUAL;
            case GREATER -> GL_GREATER;
            case NOT_EQUAL -> GL_NOTEQUAL;
            case GREATER_OR_EQUAL -> GL_GEQUAL;
            case ALWAYS -> GL_ALWAYS;
        };
    }

    static int factor(Blend.Factor factor) {
        return switch (factor) {
            case ZERO -> GL_ZERO;
            case ONE -> GL_ONE;
            case SOURCE_COLOR -> GL_SRC_COLOR;
            case ONE_MINUS_SOURCE_COLOR -> GL_ONE_MINUS_SRC_COLOR;
            case DESTINATION_COLOR -> GL_DST_COLOR;
            case ONE_MINUS_DESTINATION_COLOR -> GL_ONE_MINUS_DST_COLOR;
            case SOURCE_ALPHA -> GL_SRC_ALPHA;
            case ONE_MINUS_SOURCE_ALPHA -> GL_ONE_MINUS_SRC_ALPHA;
            case DESTINATION_ALPHA -> GL_DST_ALPHA;
            case ONE_MINUS_DESTINATION_ALPHA -> GL_ONE_MINUS_DST_ALPHA;
        };
    }

    static int operation(Blend.Operation operation) {
        return switch (operation) {
            case ADD -> GL_FUNC_ADD;
            case SUBTRACT -> GL_FUNC_SUBTRACT;
            case REVERSE_SUBTRACT -> GL_FUNC_REVERSE_SUBTRACT;
            case MIN -> GL_MIN;
            case MAX -> GL_MAX;
        };
    }

    static int action(Stencil.Action action) {
        return switch (action) {
            case KEEP -> GL_KEEP;
            case ZERO -> GL_ZERO;
            case REPLACE -> GL_REPLACE;
            case INCREMENT -> GL_INCR;
            case DECREMENT -> GL_DECR;
            case INVERT -> GL_INVERT;
            case INCREMENT_WRAP -> GL_INCR_WRAP;
            case DECREMENT_WRAP -> GL_DECR_WRAP;
        };
    }

    static int primitive(Primitive primitive) {
        return switch (primitive) {
            case POINTS -> GL_POINTS;
            case LINES -> GL_LINES;
            case LINE_STRIP -> GL_LINE_STRIP;
            case TRIANGLES -> GL_TRIANGLES;
            case TRIANGLE_STRIP -> GL_TRIANGLE_STRIP;
        };
    }

    static int wrap(Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> GL_CLAMP_TO_EDGE;
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
        };
    }

    static int filter(Filter filter) {
        return filter == Filter.LINEAR ? GL_LINEAR : GL_NEAREST;
    }

    static int mipmapFilter(SamplerDesc desc) {
        boolean between = desc.mipmapFilter() == Filter.LINEAR;
        if (desc.filter() == Filter.LINEAR) {
            return between ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
        }
        return between ? GL_NEAREST_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    }

    static int target(ImageType type) {
        return switch (type) {
            case FLAT -> GL_TEXTURE_2D;
            case CUBE -> GL_TEXTURE_CUBE_MAP;
            case ARRAY -> GL_TEXTURE_2D_ARRAY;
            case VOLUME -> GL_TEXTURE_3D;
        };
    }

    static int componentType(VertexFormat format) {
        return switch (format) {
            case FLOAT, FLOAT2, FLOAT3, FLOAT4 -> GL_FLOAT;
            case UBYTE4_NORM, UBYTE4 -> GL_UNSIGNED_BYTE;
            case BYTE4_NORM -> GL_BYTE;
            case USHORT2_NORM, USHORT4_NORM, USHORT2, USHORT4 -> GL_UNSIGNED_SHORT;
            case SHORT2_NORM, SHORT4_NORM -> GL_SHORT;
            case UINT, UINT2, UINT3, UINT4 -> GL_UNSIGNED_INT;
            case INT, INT2, INT3, INT4 -> GL_INT;
        };
    }

    static int internalFormat(PixelFormat format, boolean es2) {
        return switch (format) {
            case R8 -> GL_R8;
            case RG8 -> GL_RG8;
            case RGBA8 -> es2 ? GL_RGBA : GL_RGBA8;
            case RGBA16F -> GL_RGBA16F;
            case R32F -> GL_R32F;
            case RGBA32F -> GL_RGBA32F;
            case DEPTH -> GL_DEPTH_COMPONENT32F;
            case BC1 -> GL_COMPRESSED_RGB_S3TC_DXT1;
            case BC3 -> GL_COMPRESSED_RGBA_S3TC_DXT5;
            case BC7 -> GL_COMPRESSED_RGBA_BPTC_UNORM;
            case ETC1 -> es2 ? GL_ETC1_RGB8 : GL_COMPRESSED_RGB8_ETC2;
            case ETC2 -> GL_COMPRESSED_RGBA8_ETC2_EAC;
            case ASTC -> GL_COMPRESSED_RGBA_ASTC_4X4;
            case R16 -> GL_R16;
            case RG16 -> GL_RG16;
            case RGBA16 -> GL_RGBA16;
            case R16F -> GL_R16F;
            case RG16F -> GL_RG16F;
            case BC1A -> GL_COMPRESSED_RGBA_S3TC_DXT1;
            case BC2 -> GL_COMPRESSED_RGBA_S3TC_DXT3;
            case BC4 -> GL_COMPRESSED_RED_RGTC1;
            case BC5 -> GL_COMPRESSED_RG_RGTC2;
            case BC6H -> GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT;
            case RGBA8_SRGB -> GL_SRGB8_ALPHA8;
            case BC1_SRGB -> GL_COMPRESSED_SRGB_S3TC_DXT1;
            case BC1A_SRGB -> GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1;
            case BC2_SRGB -> GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3;
            case BC3_SRGB -> GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5;
            case BC7_SRGB -> GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM;
            case ETC1_SRGB -> GL_COMPRESSED_SRGB8_ETC2;
            case ETC2_SRGB -> GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC;
            case ASTC_SRGB -> GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4X4;
        };
    }

    static int channels(PixelFormat format) {
        return switch (format) {
            case R8, R16, R16F, R32F -> GL_RED;
            case RG8, RG16, RG16F -> GL_RG;
            case DEPTH -> GL_DEPTH_COMPONENT;
            default -> GL_RGBA;
        };
    }

    static int channelType(PixelFormat format) {
        return switch (format) {
            case R16, RG16, RGBA16 -> GL_UNSIGNED_SHORT;
            case R16F, RG16F, RGBA16F -> GL_HALF_FLOAT;
            case R32F, RGBA32F, DEPTH -> GL_FLOAT;
            default -> GL_UNSIGNED_BYTE;
        };
    }
}
