package dev.kiln.core.gpu;

/** How an image stores its pixels. Ask {@link Capabilities#canSample} and {@link Capabilities#canRender}. */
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
    ASTC(4, 16);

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
