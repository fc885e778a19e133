package dev.kiln.pipeline.kinds.texture;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferUShort;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;

/** Writes texels of 16 bits a channel as a PNG file that keeps every bit. */
final class Png16 {
    private static final short OPAQUE = (short) 0xFFFF;

    private Png16() {}

    /** A height map comes out as a grey file, which is the form that terrain and image tools read in full. */
    static void write(Texels texels, OutputStream file) throws IOException {
        ShortBuffer from = texels.bytes().slice().order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        int channels = Sample.channels(texels.format());
        boolean isGrey = channels == 1 || channels == 4 && isOpaqueGrey(from);
        ImageTypeSpecifier type = isGrey
                ? ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_USHORT_GRAY)
                : ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        channels == 4 ? new int[] {0, 1, 2, 3} : new int[] {0, 1, 2},
                        DataBuffer.TYPE_USHORT,
                        channels == 4,
                        false);
        BufferedImage image =
                type.createBufferedImage(texels.size().width(), texels.size().height());
        short[] into = ((DataBufferUShort) image.getRaster().getDataBuffer()).getData();
        int bands = type.getNumBands();
        for (int texel = 0; texel < into.length / bands; texel++) {
            from.get(texel * channels, into, texel * bands, Math.min(channels, bands));
        }
        try (file) {
            ImageIO.write(image, "png", file);
        }
    }

    private static boolean isOpaqueGrey(ShortBuffer rgba) {
        for (int at = 0; at < rgba.limit(); at += 4) {
            if (rgba.get(at + 1) != rgba.get(at) || rgba.get(at + 2) != rgba.get(at) || rgba.get(at + 3) != OPAQUE) {
                return false;
            }
        }
        return true;
    }
}
