package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.ImageType;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;
import dev.kiln.pack.internal.portable.Buffers;
import dev.kiln.pack.texture.Wrap;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A texture. Row 0 is the top of the picture. */
final class GlImage implements Backend.GpuImage {
    final int name;
    final int width;
    final int height;
    final int internalFormat;

    private final GlState state;
    private final Gl gl;
    private final ImageType type;
    private final PixelFormat format;
    private final int target;
    private final int levels;

    /** Whether the texture can repeat. On ES 2.0, both sides must be powers of two for that. */
    private final boolean repeats;

    /** On ES 2.0, the sampler whose parameters the texture has. */
    private @Nullable SamplerDesc sampledAs;

    GlImage(GlState state, ImageDesc desc) {
        this.state = state;
        gl = state.gl;
        type = desc.type();
        format = desc.format();
        width = desc.width();
        height = desc.height();
        target = GlEnums.target(type);
        boolean es2 = state.driver.es2;
        internalFormat = GlEnums.internalFormat(format, es2);
        repeats = !es2 || Integer.bitCount(width) == 1 && Integer.bitCount(height) == 1;
        boolean wholeChain = desc.width(desc.levels() - 1) == 1 && desc.height(desc.levels() - 1) == 1;
        levels = !es2 || repeats && wholeChain ? desc.levels() : 1;
        name = state.generate(ObjectType.TEXTURE);
        select();
        state.label(GL_TEXTURE, name, desc.label());
        // These filters apply to a fetch with no sampler, which can read beyond level 0 only with a mipmap filter.
        gl.texParameteri(target, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST);
        gl.texParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        if (!es2) {
            gl.texParameteri(target, GL_TEXTURE_MAX_LEVEL, levels - 1);
        }
        for (int level = 0; level < levels; level++) {
            specify(desc, level, desc.data().isEmpty() ? null : desc.data().get(level));
        }
        state.checkMade("an image of " + width + " x " + height, this::release);
        for (int level = 0; desc.data().isEmpty() && !state.driver.webGl && level < levels; level++) {
            zero(level, desc.layers(level), desc.width(level), desc.height(level));
        }
    }

    private void select() {
        state.selectTexture(state.spareUnit, target, name);
        state.invalidateBindings();
    }

    private void specify(ImageDesc desc, int level, @Nullable ByteBuffer data) {
        int levelWidth = desc.width(level);
        int levelHeight = desc.height(level);
        int channels = GlEnums.channels(format);
        int channelType = GlEnums.channelType(format);
        if (desc.isStorage()) {
            // ES binds only immutable textures to image units.
            gl.texStorage2D(target, 1, internalFormat, width, height);
            if (data != null) {
                upload(0, 0, 0, 0, width, height, data);
            }
        } else if (isLayered() && data != null && format.isCompressed()) {
            gl.compressedTexImage3D(
                    target, level, internalFormat, levelWidth, levelHeight, desc.layers(), 0, data.remaining(), data);
        } else if (isLayered()) {
            gl.texImage3D(
                    target,
                    level,
                    internalFormat,
                    levelWidth,
                    levelHeight,
                    desc.layers(level),
                    0,
                    channels,
                    channelType,
                    data);
        } else {
            int size = (int) format.size(levelWidth, levelHeight);
            for (int layer = 0; layer < desc.layers(); layer++) {
                ByteBuffer face = data == null ? null : data.duplicate().position(data.position() + layer * size);
                if (face != null && format.isCompressed()) {
                    gl.compressedTexImage2D(face(layer), level, internalFormat, levelWidth, levelHeight, 0, size, face);
                } else {
                    gl.texImage2D(
                            face(layer),
                            level,
                            internalFormat,
                            levelWidth,
                            levelHeight,
                            0,
                            channels,
                            channelType,
                            face);
                }
            }
        }
    }

    private void zero(int level, int layers, int levelWidth, int levelHeight) {
        int strip = (int) (GlState.ZERO_BYTES / format.size(levelWidth, 1));
        for (int layer = 0; layer < layers; layer++) {
            for (int y = 0; y < levelHeight; y += strip) {
                upload(level, layer, 0, y, levelWidth, Math.min(strip, levelHeight - y), state.zeros());
            }
        }
    }

    private boolean isLayered() {
        return type == ImageType.ARRAY || type == ImageType.VOLUME;
    }

    private int face(int layer) {
        return type == ImageType.CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
    }

    @Override
    public void update(int level, int layer, int x, int y, int columns, int rows, ByteBuffer pixels) {
        if (level < levels) {
            select();
            upload(level, layer, x, y, columns, rows, pixels);
        }
    }

    private void upload(int level, int layer, int x, int y, int columns, int rows, ByteBuffer pixels) {
        int channels = GlEnums.channels(format);
        int channelType = GlEnums.channelType(format);
        if (isLayered()) {
            gl.texSubImage3D(target, level, x, y, layer, columns, rows, 1, channels, channelType, pixels);
        } else {
            gl.texSubImage2D(face(layer), level, x, y, columns, rows, channels, channelType, pixels);
        }
    }

    /** Binds the texture to a unit, with a sampler or, for fetches, with none. */
    void bind(int unit, @Nullable GlSampler sampler) {
        state.bindTexture(unit, target, name);
        if (!state.driver.es2) {
            state.bindSampler(unit, sampler == null ? 0 : sampler.name());
        } else if (sampler != null && sampledAs != sampler.desc()) {
            SamplerDesc desc = sampler.desc();
            sampledAs = desc;
            state.selectTexture(unit, target, name);
            gl.texParameteri(
                    target,
                    GL_TEXTURE_MIN_FILTER,
                    levels > 1 ? GlEnums.mipmapFilter(desc) : GlEnums.filter(desc.filter()));
            gl.texParameteri(target, GL_TEXTURE_MAG_FILTER, GlEnums.filter(desc.filter()));
            gl.texParameteri(target, GL_TEXTURE_WRAP_S, GlEnums.wrap(repeats ? desc.wrapX() : Wrap.CLAMP));
            gl.texParameteri(target, GL_TEXTURE_WRAP_T, GlEnums.wrap(repeats ? desc.wrapY() : Wrap.CLAMP));
            int most = state.driver.profile.limit(Limit.ANISOTROPY);
            if (most > 1) {
                gl.texParameteri(target, GL_TEXTURE_MAX_ANISOTROPY, Math.min(most, desc.anisotropy()));
            }
        }
    }

    /**
     * Reads the pixels back. ES guarantees only RGBA, as bytes or floats, so other formats are read as that and
     * narrowed.
     */
    @Override
    public void read(ByteBuffer into) {
        boolean floats = GlEnums.channelType(format) != GL_UNSIGNED_BYTE;
        PixelFormat wide = floats ? PixelFormat.RGBA32F : PixelFormat.RGBA8;
        ByteBuffer pixels = format == wide
                ? into
                : ByteBuffer.allocateDirect(Math.toIntExact(wide.size(width, height)))
                        .order(into.order());
        int framebuffer = state.generate(ObjectType.FRAMEBUFFER);
        state.bindFramebuffer(framebuffer);
        gl.framebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
        gl.readPixels(0, 0, width, height, GL_RGBA, GlEnums.channelType(wide), pixels);
        state.delete(ObjectType.FRAMEBUFFER, framebuffer);
        if (format == PixelFormat.RGBA16F) {
            for (int i = 0; i < 4 * width * height; i++) {
                into.putShort(i * Short.BYTES, half(pixels.getFloat(i * Float.BYTES)));
            }
        } else if (format != wide) {
            int kept = (int) format.size(1, 1);
            int stride = (int) wide.size(1, 1);
            for (int i = 0; i < width * height; i++) {
                Buffers.copy(pixels, i * stride, into, i * kept, kept);
            }
        }
    }

    /** Converts a float back to the half that it was widened from, which needs no rounding. */
    private static short half(float value) {
        int sign = Float.floatToRawIntBits(value) >>> 16 & 0x8000;
        if (!Float.isFinite(value)) {
            return (short) (sign | (Float.isNaN(value) ? 0x7E00 : 0x7C00));
        }
        // Scaling moves the exponent's bias from 127 to 15, and makes subnormal what is subnormal as a half.
        return (short) (sign | Float.floatToRawIntBits(Math.abs(value) * 0x1p-112f) >>> 13);
    }

    @Override
    public void release() {
        state.delete(ObjectType.TEXTURE, name);
    }
}
