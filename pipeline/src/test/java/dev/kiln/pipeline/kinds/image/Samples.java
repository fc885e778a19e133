package dev.kiln.pipeline.kinds.image;

import static java.awt.image.BufferedImage.TYPE_INT_RGB;

import dev.kiln.lwjgl.Natives;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Small files in each format, written by its specification. */
final class Samples {
    private Samples() {}

    /** By file name. */
    static Map<String, byte[]> ofEachFormat() {
        Natives.prepare();
        RgbaImage image = Pictures.noise(20, 12, 1);
        return new TreeMap<>(Map.of(
                "a.png", Pictures.png(image),
                "animated.png", animatedPng(4),
                "a.jpg", jpeg(image, 6),
                "a.bmp", Pictures.encode(Pictures.buffered(image, TYPE_INT_RGB), "bmp"),
                "run-length.bmp", runLengthBmp(),
                "masked.bmp", maskedBmp(),
                "a.tga", runLengthTga(8),
                "a.gif", animatedGif(),
                "a.webp", webp(3, 2, Pictures.RED),
                "a.ase", aseprite()));
    }

    static byte[] png(int width, int height, int depth, int type, boolean interlaced, Bytes rows, byte[]... chunks) {
        Bytes file = new Bytes().u8(0x89).text("PNG\r\n\u001A\n");
        file.add(chunk(
                "IHDR",
                new Bytes()
                        .big32(width, height)
                        .u8(depth, type, 0, 0, interlaced ? 1 : 0)
                        .array()));
        Arrays.stream(chunks).forEach(file::add);
        return file.add(chunk("IDAT", rows.deflated()))
                .add(chunk("IEND", new byte[0]))
                .array();
    }

    /**
     * Two pixels, which are white to a viewer of stills. The frames: both red; half-clear blue over the second, then
     * restored; the same in place of the first, then cleared; green in place of the second.
     */
    static byte[] animatedPng(int statedFrames) {
        byte[] count = chunk("acTL", new Bytes().big32(statedFrames, 0).array());
        byte[] still = png(2, 1, 8, 6, false, new Bytes().u8(0).u32(-1, -1), count);
        Bytes file = new Bytes().add(Arrays.copyOf(still, still.length - 12));
        // The column, the disposal, the blending, and the pixels.
        int[][] frames = {
            {0, 0, 0, Pictures.RED, Pictures.RED},
            {1, 2, 1, 0x80FF0000},
            {0, 1, 0, 0x80FF0000},
            {1, 0, 0, Pictures.GREEN}
        };
        int sequence = 0;
        for (int[] frame : frames) {
            Bytes control = new Bytes().big32(sequence++, frame.length - 3, 1, frame[0], 0);
            file.add(chunk("fcTL", control.u8(0, 5, 0, 0, frame[1], frame[2]).array()));
            Bytes row = new Bytes().u8(0).u32(Arrays.copyOfRange(frame, 3, frame.length));
            file.add(chunk(
                    "fdAT", new Bytes().big32(sequence++).add(row.deflated()).array()));
        }
        return file.add(chunk("IEND", new byte[0])).array();
    }

    static byte[] chunk(String type, byte[] data) {
        byte[] body = new Bytes().text(type).add(data).array();
        CRC32 checksum = new CRC32();
        checksum.update(body);
        return new Bytes()
                .big32(data.length)
                .add(body)
                .big32((int) checksum.getValue())
                .array();
    }

    static byte[] jpeg(RgbaImage image, int orientation) {
        byte[] plain = Pictures.encode(Pictures.buffered(image, TYPE_INT_RGB), "jpeg");
        Bytes file = new Bytes()
                .u8(0xFF, 0xD8, 0xFF, 0xE1, 0, 34)
                .text("Exif\0\0II")
                .u16(42)
                .u32(8);
        file.u16(1, 0x0112, 3).u32(1, orientation, 0);
        return file.add(Arrays.copyOfRange(plain, 2, plain.length)).array();
    }

    /** Two pixels by two: red and red at the bottom, and above them green and half-transparent blue. */
    static byte[] runLengthTga(int descriptor) {
        Bytes file = new Bytes().u8(0, 0, 10).zeros(9).u16(2, 2).u8(32, descriptor);
        return file.u8(0x81).u32(0xFFFF0000).u8(1).u32(0xFF00FF00, 0x800000FF).array();
    }

    /** Four pixels by two: a run of blue at the bottom, and above it red, blue, red and one that is left out. */
    static byte[] runLengthBmp() {
        Bytes file = new Bytes().text("BM").u32(74, 0, 62, 40, 4, 2).u16(1, 8).u32(1, 12, 0, 0, 2, 0);
        return file.u32(0xFF0000, 0xFF).u8(4, 1, 0, 0, 0, 3, 0, 1, 0, 0, 0, 1).array();
    }

    /** @param extra what lies between the first 40 bytes of the header and the rows: masks, or a palette */
    static byte[] bmp(int headerSize, int width, int height, int depth, int compression, Bytes extra, Bytes rows) {
        int start = 54 + extra.array().length;
        Bytes file = new Bytes().text("BM").u32(start + rows.array().length, 0, start, headerSize, width, height);
        file.u16(1, depth).u32(compression, 0, 0, 0, 0, 0);
        return file.add(extra.array()).add(rows.array()).array();
    }

    /** Red and half-transparent blue, in the 56-byte header of Photoshop and GIMP, with alpha in the low byte. */
    static byte[] maskedBmp() {
        Bytes masks = new Bytes().u32(0xFF000000, 0xFF0000, 0xFF00, 0xFF);
        return bmp(56, 2, 1, 32, 3, masks, new Bytes().u32(0xFF0000FF, 0x0000FF80));
    }

    /**
     * Two pixels, in frames that each paint one: red and kept, green and restored, then blue and cleared, then nothing.
     */
    static byte[] animatedGif() {
        Bytes file = new Bytes().text("GIF89a").u16(2, 1).u8(0x81, 0, 0).u8(0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255);
        int[][] frames = {{1, 0, 1}, {3, 0, 2}, {2, 1, 3}, {1, 0, 0}};
        for (int[] frame : frames) {
            file.u8(0x21, 0xF9, 4, frame[0] << 2 | 1).u16(5).u8(0, 0);
            file.u8(0x2C)
                    .u16(frame[1], 0, 1, 1)
                    .u8(0, 2, 2)
                    .u16(4 | frame[2] << 3 | 5 << 6)
                    .u8(0);
        }
        return file.u8(0x3B).array();
    }

    /** Lossless, with one symbol in each prefix code, so that all pixels are the same and take no bits. */
    static byte[] webp(int width, int height, int pixel) {
        long bits = 1;
        for (int symbol :
                new int[] {RgbaImage.alpha(pixel), RgbaImage.blue(pixel), RgbaImage.red(pixel), RgbaImage.green(pixel)
                }) {
            bits = bits << 11 | symbol << 3 | 0b101;
        }
        long stream = bits << 3;
        Bytes file = new Bytes().text("RIFF").u32(30).text("WEBPVP8L").u32(18).u8(0x2F);
        return file.u32(width - 1 | height - 1 << 14 | 1 << 28, (int) stream, (int) (stream >> 32))
                .zeros(5)
                .array();
    }

    static byte[] aseprite() {
        return new AsepriteWriter(8, 8, 32)
                .blendingGroups()
                .frame(100)
                .palette(Pictures.RED, Pictures.BLUE)
                .group(AsepriteWriter.VISIBLE, 200)
                .layer(AsepriteWriter.VISIBLE, 1, 13, 200)
                .tilemapLayer(Pictures.gradient(2, 4), 2)
                .cel(1, Pictures.gradient(4, 4))
                .tiles(2, 1, 0, 1 | 1 << 29)
                .tag("walk", 0, 1, 2, 3)
                .slice("box", 3, new int[] {0, 1, 1, 6, 6, 2, 2, 2, 2, 3, 3})
                .frame(50)
                .link(1, 0)
                .bytes();
    }
}
