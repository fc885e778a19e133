package dev.kiln.pipeline.kinds.texture;

import static org.lwjgl.util.ktx.KTX.*;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Quality;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.ktxAstcParams;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/**
 * One picture in libktx's memory, which changes its form in place. ASTC is encoded directly, and the other formats are
 * transcoded from UASTC. All runs on the caller's thread and encodes each block by itself, so the result is the same
 * however a picture is split into strips.
 */
final class Libktx implements AutoCloseable {
    private static final int VK_FORMAT_R8G8B8A8_UNORM = 37;
    private static final int VK_FORMAT_ASTC_4X4_UNORM_BLOCK = 157;

    static {
        // libktx fills its encoder's and its transcoder's tables at their first use, with no lock.
        try (Libktx first = of(new RgbaImage(4, 4))) {
            first.encodeUastc(Quality.FAST, false);
            first.transcode(TextureFormat.BC7);
        }
    }

    private final ktxTexture2 texture;

    private Libktx(long address) {
        texture = ktxTexture2.create(address);
    }

    static Libktx of(RgbaImage image) {
        Libktx picture = create(VK_FORMAT_R8G8B8A8_UNORM, image.width(), image.height());
        picture.bytes().asIntBuffer().put(image.pixels());
        return picture;
    }

    static RgbaImage decodeAstc(int width, int height, ByteBuffer blocks) {
        try (Libktx picture = create(VK_FORMAT_ASTC_4X4_UNORM_BLOCK, width, height)) {
            picture.bytes().put(blocks);
            check(ktxTexture2_DecodeAstc(picture.texture));
            return RgbaImage.of(width, height, picture.bytes());
        }
    }

    private static Libktx create(int vulkanFormat, int width, int height) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(vulkanFormat)
                    .baseWidth(width)
                    .baseHeight(height)
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(1)
                    .numLayers(1)
                    .numFaces(1);
            PointerBuffer address = stack.mallocPointer(1);
            check(ktxTexture2_Create(info, KTX_TEXTURE_CREATE_ALLOC_STORAGE, address));
            return new Libktx(address.get(0));
        }
    }

    Libktx copy() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer address = stack.mallocPointer(1);
            check(ktxTexture2_CreateCopy(texture, address));
            return new Libktx(address.get(0));
        }
    }

    void encodeAstc(Quality quality) {
        int level =
                switch (quality) {
                    case FAST -> KTX_PACK_ASTC_QUALITY_LEVEL_FAST;
                    case NORMAL -> KTX_PACK_ASTC_QUALITY_LEVEL_MEDIUM;
                    case BEST -> KTX_PACK_ASTC_QUALITY_LEVEL_THOROUGH;
                };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxAstcParams parameters = ktxAstcParams
                    .calloc(stack)
                    .structSize(ktxAstcParams.SIZEOF)
                    .threadCount(1)
                    .blockDimension(KTX_PACK_ASTC_BLOCK_DIMENSION_4x4)
                    .mode(KTX_PACK_ASTC_ENCODER_MODE_LDR)
                    .qualityLevel(level);
            check(ktxTexture2_CompressAstcEx(texture, parameters));
        }
    }

    /** @param forEtc whether the search for good ETC blocks, which takes much of the time, is worth making */
    void encodeUastc(Quality quality, boolean forEtc) {
        int level =
                switch (quality) {
                    case FAST -> KTX_PACK_UASTC_LEVEL_FASTEST;
                    case NORMAL -> KTX_PACK_UASTC_LEVEL_FASTER;
                    case BEST -> KTX_PACK_UASTC_LEVEL_DEFAULT;
                };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxBasisParams parameters = ktxBasisParams
                    .calloc(stack)
                    .structSize(ktxBasisParams.SIZEOF)
                    .codec(KTX_BASIS_CODEC_UASTC_LDR_4x4)
                    .threadCount(1)
                    .uastcFlags(forEtc ? level : level | KTX_PACK_UASTC_ETC1_FASTEST_HINTS);
            check(ktxTexture2_CompressBasisEx(texture, parameters));
        }
    }

    void transcode(TextureFormat format) {
        int target =
                switch (format) {
                    case BC1 -> KTX_TTF_BC1_RGB;
                    case BC3 -> KTX_TTF_BC3_RGBA;
                    case BC7 -> KTX_TTF_BC7_RGBA;
                    case ETC1 -> KTX_TTF_ETC1_RGB;
                    case ETC2 -> KTX_TTF_ETC2_RGBA;
                    default -> throw new IllegalArgumentException(format + " is not made from UASTC");
                };
        check(ktxTexture2_TranscodeBasis(texture, target, KTX_TF_HIGH_QUALITY));
    }

    /** The texels or blocks, until the next change of form. */
    ByteBuffer bytes() {
        return Objects.requireNonNull(ktxTexture_GetData(ktxTexture.create(texture.address())))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void check(int status) {
        if (status != KTX_SUCCESS) {
            throw new BakeException(
                    "libktx failed: " + ktxErrorString(status), "try another texture.format, or a smaller image");
        }
    }

    @Override
    public void close() {
        ktxTexture2_Destroy(texture);
    }
}
