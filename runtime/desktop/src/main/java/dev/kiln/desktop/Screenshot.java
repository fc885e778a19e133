package dev.kiln.desktop;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.pack.internal.host.FileFaults;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** The screen's pixels at one moment. */
public final class Screenshot {
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte PNG_DEPTH = 8;
    private static final byte PNG_RGB = 2;
    private static final int PNG_HEADER_BYTES = 13;

    private final int width;
    private final int height;
    private final int[] pixels;

    private Screenshot(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Waits for the GPU and takes what the last frame drew. In a game, call it from an update. */
    public static Screenshot of(Device device) {
        ImageDesc screen = device.describe(device.screenImage());
        int[] pixels = new int[screen.width() * screen.height()];
        device.read(device.screenImage())
                .duplicate()
                .order(ByteOrder.BIG_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        return new Screenshot(screen.width(), screen.height(), pixels);
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** A pixel, counted from the top left, as {@code 0xRRGGBBAA}. */
    public int pixel(int x, int y) {
        return pixels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Writes a PNG file, opaque as a window shows it. The file is never seen half written. */
    public void save(Path file) {
        Path whole = file.toAbsolutePath();
        Path partial = whole.resolveSibling(".kiln-" + UUID.randomUUID() + ".part");
        try {
            Path folder = whole.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (DataOutputStream png = new DataOutputStream(Files.newOutputStream(partial))) {
                png.writeLong(PNG_SIGNATURE);
                chunk(png, "IHDR", header());
                // kiln preview overwrites only files that have this chunk, and so never someone's own picture.
                chunk(png, "tEXt", "Software\0Kiln".getBytes(US_ASCII));
                chunk(png, "IDAT", rows());
                chunk(png, "IEND", new byte[0]);
            }
            Files.move(partial, whole, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            partial.toFile().delete();
            throw new UncheckedIOException(file + ": cannot be written: " + FileFaults.cause(e), e);
        }
    }

    private byte[] header() {
        return ByteBuffer.allocate(PNG_HEADER_BYTES)
                .putInt(width)
                .putInt(height)
                .put(PNG_DEPTH)
                .put(PNG_RGB)
                .array();
    }

    private byte[] rows() throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream stream = new DeflaterOutputStream(deflated)) {
            // Each row begins with its filter, and 0 is none.
            ByteBuffer row = ByteBuffer.allocate(1 + 3 * width);
            for (int y = 0; y < height; y++) {
                row.position(1);
                for (int x = 0; x < width; x++) {
                    int pixel = pixels[y * width + x];
                    row.putShort((short) (pixel >>> 16)).put((byte) (pixel >>> 8));
                }
                stream.write(row.array());
            }
        }
        return deflated.toByteArray();
    }

    private static void chunk(DataOutputStream png, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(US_ASCII));
        checksum.update(data);
        png.writeInt(data.length);
        png.writeBytes(type);
        png.write(data);
        png.writeInt((int) checksum.getValue());
    }
}
