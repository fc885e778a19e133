package dev.kiln.pack.texture;

import java.util.Locale;

/**
 * How texels are stored. Upload each as its plain (UNORM) form, unless the texture {@linkplain Texture#isSrgb is
 * sRGB}. Green and blue read as 0 where a format lacks them, and alpha as 1.
 */
public enum TextureFormat {
    /** Red, green, blue and alpha, a byte each. Every device has it. */
    RGBA8(1, 4),
    /** BC1 (DXT1), with no alpha. */
    BC1(4, 8),
    /** BC3 (DXT5). */
    BC3(4, 16),
    /** BC7 (BPTC). */
    BC7(4, 16),
    /** ETC1, with no alpha. Its blocks are also valid as ETC2 RGB8. */
    ETC1(4, 8),
    /** ETC2 RGBA8, with EAC alpha. */
    ETC2(4, 16),
    /** ASTC in blocks of 4 by 4, low dynamic range. */
    ASTC(4, 16),
    /** Red, in a byte. */
    R8(1, 1),
    /** Red and green, a byte each. */
    RG8(1, 2),
    /** Red, as 16 bits that run from 0 to 1. */
    R16(1, 2),
    /** Red and green, as {@link #R16}. */
    RG16(1, 4),
    /** Four channels, as {@link #R16}. */
    RGBA16(1, 8),
    /** Red, as a half float. */
    R16F(1, 2),
    /** Red and green, as half floats. */
    RG16F(1, 4),
    /** Four half floats. */
    RGBA16F(1, 8),
    /** Red, as a float. */
    R32F(1, 4),
    /** Four floats. */
    RGBA32F(1, 16),
    /** BC1 (DXT1) with one bit of alpha. */
    BC1A(4, 8),
    /** BC2 (DXT3). */
    BC2(4, 16),
    /** BC4 (RGTC1), unsigned: red. */
    BC4(4, 8),
    /** BC5 (RGTC2), unsigned: red and green. */
    BC5(4, 16),
    /** BC6H (BPTC float), unsigned: red, green and blue of high dynamic range. */
    BC6H(4, 16);

    private final int blockSide;
    private final int blockBytes;

    TextureFormat(int blockSide, int blockBytes) {
        this.blockSide = blockSide;
        this.blockBytes = blockBytes;
    }

    /** The side of a block in texels; 1 if the format is not compressed. */
    public int blockSide() {
        return blockSide;
    }

    /** The size of a block in bytes. */
    public int blockBytes() {
        return blockBytes;
    }

    /** Whether texels are stored in blocks. */
    public boolean isCompressed() {
        return blockSide > 1;
    }

    /** The bytes that a picture takes. Blocks at the right and bottom edges are whole. */
    public long size(int width, int height) {
        return (long) ((width + blockSide - 1) / blockSide) * ((height + blockSide - 1) / blockSide) * blockBytes;
    }

    /** The name as {@code texture.format} spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
