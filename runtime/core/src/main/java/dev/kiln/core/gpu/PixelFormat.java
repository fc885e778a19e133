package dev.kiln.core.gpu;

/**
 * How an image stores its pixels. Ask {@link Capabilities#canSample} and {@link Capabilities#canRender}. Only the
 * formats up to {@link #DEPTH} can be drawn into. An {@code _SRGB} format is decoded to linear light as it is sampled.
 */
public enum PixelFormat {
    R8(1, 1),
    RG8(1, 2),
    RGBA8(1, 4),
    RGBA16F(1, 8),
    /** Sampled with the nearest filter only. */
    R32F(1, 4),
    /** Sampled with the nearest filter only. */
    RGBA32F(1, 16),
    /** Depth that can be sampled after a pass, as for shadows. */
    DEPTH(1, 4),
    BC1(4, 8),
    BC3(4, 16),
    BC7(4, 16),
    ETC1(4, 8),
    /** With alpha. */
    ETC2(4, 16),
    /** In blocks of 4 by 4. */
    ASTC(4, 16),
    /** 16 bits that run from 0 to 1. */
    R16(1, 2),
    RG16(1, 4),
    RGBA16(1, 8),
    R16F(1, 2),
    RG16F(1, 4),
    /** With one bit of alpha. */
    BC1A(4, 8),
    BC2(4, 16),
    BC4(4, 8),
    BC5(4, 16),
    /** Unsigned. */
    BC6H(4, 16),
    RGBA8_SRGB(1, 4),
    BC1_SRGB(4, 8),
    BC1A_SRGB(4, 8),
    BC2_SRGB(4, 16),
    BC3_SRGB(4, 16),
    BC7_SRGB(4, 16),
    ETC1_SRGB(4, 8),
    ETC2_SRGB(4, 16),
    ASTC_SRGB(4, 16);

    private final int blockSide;
    private final int blockBytes;

    PixelFormat(int blockSide, int blockBytes) {
        this.blockSide = blockSide;
        this.blockBytes = blockBytes;
    }

    /** Whether pixels are stored in blocks of 4 by 4. */
    public boolean isCompressed() {
        return blockSide > 1;
    }

    /** The bytes that a rectangle takes, with no gaps between its rows. */
    public long size(int width, int height) {
        return (long) ((width + blockSide - 1) / blockSide) * ((height + blockSide - 1) / blockSide) * blockBytes;
    }
}
