package dev.kiln.gdx;

import static dev.kiln.pack.texture.TextureFormat.ASTC;
import static dev.kiln.pack.texture.TextureFormat.BC1;
import static dev.kiln.pack.texture.TextureFormat.BC1A;
import static dev.kiln.pack.texture.TextureFormat.BC2;
import static dev.kiln.pack.texture.TextureFormat.BC3;
import static dev.kiln.pack.texture.TextureFormat.BC7;
import static dev.kiln.pack.texture.TextureFormat.ETC1;
import static dev.kiln.pack.texture.TextureFormat.ETC2;
import static dev.kiln.pack.texture.TextureFormat.RGBA8;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.BufferUtils;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.TextureFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What libGDX's GL context can sample, and the calls that fill the bound texture. */
final class Driver {
    /** The formats that are uploaded, where the device has them. */
    static final Set<TextureFormat> PICTURE_FORMATS = EnumSet.of(RGBA8, BC1, BC1A, BC2, BC3, BC7, ETC1, ETC2, ASTC);

    private static final int RGB_S3TC_DXT1 = 0x83F0;
    private static final int RGBA_S3TC_DXT1 = 0x83F1;
    private static final int RGBA_S3TC_DXT3 = 0x83F2;
    private static final int RGBA_S3TC_DXT5 = 0x83F3;
    private static final int RGBA_BPTC_UNORM = 0x8E8C;
    private static final int ETC1_RGB8 = 0x8D64;
    private static final int RGBA_ASTC_4X4 = 0x93B0;

    private final Map<TextureFormat, Integer> formats = new EnumMap<>(TextureFormat.class);
    private final boolean isEs2;
    private final boolean needsPowersOfTwo;
    private final int longestSide;

    Driver() {
        // libGDX's GLVersion goes by the platform, and so takes ANGLE on a desktop for OpenGL.
        String version = Gdx.gl.glGetString(GL20.GL_VERSION);
        boolean isEs = version.contains("OpenGL ES");
        isEs2 = version.contains("OpenGL ES 2.");
        needsPowersOfTwo = isEs2 && !has("OES_texture_npot");
        IntBuffer answer = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, answer);
        longestSide = answer.get(0);

        formats.put(RGBA8, GL20.GL_RGBA);
        if (has("EXT_texture_compression_s3tc")) {
            formats.put(BC1, RGB_S3TC_DXT1);
            formats.put(BC1A, RGBA_S3TC_DXT1);
            formats.put(BC2, RGBA_S3TC_DXT3);
            formats.put(BC3, RGBA_S3TC_DXT5);
        }
        if (has("ARB_texture_compression_bptc", "EXT_texture_compression_bptc")) {
            formats.put(BC7, RGBA_BPTC_UNORM);
        }
        if (isEs ? !isEs2 : has("ARB_ES3_compatibility")) {
            formats.put(ETC1, GL30.GL_COMPRESSED_RGB8_ETC2);
            formats.put(ETC2, GL30.GL_COMPRESSED_RGBA8_ETC2_EAC);
        } else if (has("OES_compressed_ETC1_RGB8_texture")) {
            formats.put(ETC1, ETC1_RGB8);
        }
        if (has("KHR_texture_compression_astc_ldr")) {
            formats.put(ASTC, RGBA_ASTC_4X4);
        }
    }

    private static boolean has(String... extensions) {
        return Stream.of(extensions).anyMatch(name -> Gdx.graphics.supportsExtension("GL_" + name));
    }

    boolean samples(TextureFormat format) {
        return formats.containsKey(format);
    }

    /** Refuses a texture that the driver would take without a word, and then sample as black. */
    void check(String name, int width, int height, int levels, Sampling sampling) {
        int side = Math.max(width, height);
        if (side > longestSide) {
            throw new PackException(
                    name,
                    "it is " + width + " x " + height + " and this device's textures end at " + longestSide
                            + "; lower texture.max-size or atlas.size");
        }
        boolean isMipmapped = sampling.maxLevel() > 0;
        boolean isOdd = !MathUtils.isPowerOfTwo(width) || !MathUtils.isPowerOfTwo(height);
        if (isEs2 && isMipmapped && side >> levels > 0
                || needsPowersOfTwo && isOdd && (isMipmapped || !sampling.isClamped())) {
            throw new PackException(
                    name,
                    "OpenGL ES 2.0 needs all mip levels, and sides that are powers of two for those or to repeat;"
                            + " add gles20 to shader.targets and bake again");
        }
    }

    void send(int level, int width, int height, TextureFormat format, ByteBuffer bytes) {
        int glFormat = formats.getOrDefault(format, GL20.GL_RGBA);
        if (format.isCompressed()) {
            Gdx.gl.glCompressedTexImage2D(
                    GL20.GL_TEXTURE_2D, level, glFormat, width, height, 0, bytes.remaining(), bytes);
        } else {
            Gdx.gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, 1);
            Gdx.gl.glTexImage2D(
                    GL20.GL_TEXTURE_2D, level, glFormat, width, height, 0, glFormat, GL20.GL_UNSIGNED_BYTE, bytes);
        }
    }

    void send(int level, Texels texels) {
        ByteBuffer bytes = BufferUtils.newUnsafeByteBuffer(texels.values().length * Integer.BYTES);
        try {
            bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(texels.values());
            send(level, texels.width(), texels.height(), RGBA8, bytes);
        } finally {
            BufferUtils.disposeUnsafeByteBuffer(bytes);
        }
    }

    void endLevelsAt(int maxLevel) {
        if (!isEs2) {
            Gdx.gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_MAX_LEVEL, maxLevel);
        }
    }
}
