package dev.kiln.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;

/** Sources of textures, laid out as their specifications say. */
public final class TextureFiles {
    private TextureFiles() {}

    /** A PNG file of colours that are given as 0xRRGGBBAA. */
    public static byte[] png(int width, int height, IntBinaryOperator color) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, Integer.rotateRight(color.applyAsInt(i % width, i / width), 8));
        }
        return png(image);
    }

    /** A PNG file of 16 bits a channel. */
    public static byte[] png16(int width, int height, BiFunction<Integer, Integer, int[]> rgba) {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                true,
                false,
                Transparency.TRANSLUCENT,
                DataBuffer.TYPE_USHORT);
        WritableRaster raster = model.createCompatibleWritableRaster(width, height);
        for (int i = 0; i < width * height; i++) {
            raster.setPixel(i % width, i / width, rgba.apply(i % width, i / width));
        }
        return png(new BufferedImage(model, raster, false, null));
    }

    private static byte[] png(BufferedImage image) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** A Radiance file with no runs. */
    public static byte[] hdr(int width, int height, BiFunction<Integer, Integer, double[]> rgb) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(
                ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + height + " +X " + width + "\n").getBytes(ISO_8859_1));
        for (int i = 0; i < width * height; i++) {
            double[] color = rgb.apply(i % width, i / width);
            int exponent =
                    Math.max(-127, Math.getExponent(Arrays.stream(color).max().orElseThrow()) + 1);
            Arrays.stream(color).forEach(value -> file.write((int) Math.scalb(value, 8 - exponent)));
            file.write(exponent + 128);
        }
        return file.toByteArray();
    }

    /** A table that turns (r, g, b) into (g, b, r). */
    public static String cube(int steps) {
        StringBuilder text = new StringBuilder("TITLE \"turned #1\"\n# A comment\nLUT_3D_SIZE " + steps + "\n");
        text.append("DOMAIN_MIN 0 0 0\nDOMAIN_MAX 1.0 1.0 1.0\n");
        for (int i = 0; i < steps * steps * steps; i++) {
            int[] place = {i / steps % steps, i / steps / steps, i % steps};
            Arrays.stream(place)
                    .forEach(step -> text.append(step / (steps - 1.0)).append(' '));
            text.append('\n');
        }
        return text.toString();
    }

    public static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    /** A DDS file with a four-letter code. {@code depth} makes it a volume, and -1 a cube. */
    public static byte[] dds(String code, int width, int height, int depth, int levels, byte[] texels) {
        ByteBuffer file = ByteBuffer.allocate(128 + texels.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("DDS ".getBytes(ISO_8859_1)).putInt(124).putInt(0x2_1007);
        file.putInt(height).putInt(width).putInt(0).putInt(Math.max(0, depth)).putInt(levels);
        file.position(76).putInt(32).putInt(4).put(code.getBytes(ISO_8859_1));
        file.putInt(108, 0x1000).putInt(112, depth < 0 ? 0xFE00 : depth > 0 ? 0x20_0000 : 0);
        return file.put(128, texels).array();
    }

    /** A DDS file of flat layers, with the header of Direct3D 10. */
    public static byte[] dx10(int format, int side, int layers, int levels, int alphaMode, byte[] texels) {
        ByteBuffer rest = ByteBuffer.allocate(20 + texels.length).order(ByteOrder.LITTLE_ENDIAN);
        rest.putInt(format).putInt(3).putInt(0).putInt(layers).putInt(alphaMode).put(texels);
        return dds("DX10", side, side, 0, levels, rest.array());
    }

    /** A KTX2 file, whose data format descriptor has no samples. */
    public static final class Ktx2File {
        private final int[] header;
        private String pair = "KTXwriter\0test\0";
        private int transfer = 1;
        private int flags;
        private int scheme;
        private UnaryOperator<byte[]> packer = UnaryOperator.identity();

        public Ktx2File(int vkFormat, int width, int height) {
            header = new int[] {vkFormat, 1, width, height, 0, 0, 1};
        }

        public Ktx2File shape(int depth, int layers, int faces) {
            System.arraycopy(new int[] {depth, layers, faces}, 0, header, 4, 3);
            return this;
        }

        public Ktx2File with(String key, String value) {
            pair = key + "\0" + value + "\0";
            return this;
        }

        public Ktx2File premultipliedSrgb() {
            transfer = 2;
            flags = 1;
            return this;
        }

        public Ktx2File packed(int number, UnaryOperator<byte[]> pack) {
            scheme = number;
            packer = pack;
            return this;
        }

        public byte[] levels(byte[]... levels) {
            int descriptor = 80 + 24 * levels.length;
            int pairs = descriptor + 28;
            int start = pairs + 4 + pair.length() + 15 & -16;
            byte[][] packed = Arrays.stream(levels).map(packer).toArray(byte[][]::new);
            int end = start
                    + Arrays.stream(packed).mapToInt(level -> level.length).sum();
            ByteBuffer file = ByteBuffer.allocate(end).order(ByteOrder.LITTLE_ENDIAN);
            file.put("\u00ABKTX 20\u00BB\r\n\u001A\n".getBytes(ISO_8859_1));
            Arrays.stream(header).forEach(file::putInt);
            file.putInt(levels.length).putInt(scheme);
            file.putInt(descriptor).putInt(28).putInt(pairs).putInt(4 + pair.length() + 3 & -4);
            file.position(80);
            for (int level = 0; level < levels.length; level++) {
                end -= packed[level].length;
                file.putLong(end).putLong(packed[level].length).putLong(levels[level].length);
                file.put(end, packed[level]);
            }
            file.putInt(28).putInt(0).putShort((short) 2).putShort((short) 24);
            file.put(new byte[] {1, 1, (byte) transfer, (byte) flags});
            return file.position(pairs)
                    .putInt(pair.length())
                    .put(pair.getBytes(ISO_8859_1))
                    .array();
        }
    }
}
