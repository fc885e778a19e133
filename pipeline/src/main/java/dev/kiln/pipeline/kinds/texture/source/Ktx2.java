package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.NativeBytes;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.source.Storage.Direct;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.lwjgl.util.zstd.Zstd;

/** KTX 2.0 files. They are read here and not by libktx, so that no native code meets a damaged header. */
final class Ktx2 {
    static final String SIGNATURE = "\u00ABKTX 20\u00BB\r\n\u001A\n";

    private static final int PLAIN = 0;
    private static final int ZSTANDARD = 2;
    private static final int ZLIB = 3;

    /** Zstandard holds a block of 128 KiB in four bytes at best. */
    private static final int BEST_RATIO = 1 << 15;

    /** Where the data format descriptor has its transfer function, and behind that its flags. */
    private static final int TRANSFER_FIELD = 14;

    private static final int TRANSFER_SRGB = 2;
    private static final int FLAG_PREMULTIPLIED = 1;

    private final byte[] file;
    private final ByteReader header;

    private Ktx2(byte[] file) {
        this.file = file;
        header = from(SIGNATURE.length());
    }

    static Container read(byte[] file) {
        return new Ktx2(file).read();
    }

    private ByteReader from(long offset) {
        return new ByteReader("KTX2", file, ByteOrder.LITTLE_ENDIAN).skip(offset);
    }

    private long u64() {
        return header.u32() | header.u32() << Integer.SIZE;
    }

    private Container read() {
        Storage storage = storage(header.i32());
        Extent extent = extent(header.skip(Integer.BYTES));
        int scheme = header.i32();
        if (scheme != PLAIN && scheme != ZSTANDARD && scheme != ZLIB) {
            throw new BakeException(
                    "the file has supercompression scheme " + scheme, "export it with Zstandard, zlib or none");
        }
        ByteReader descriptor = from(header.u32()).part(header.u32()).skip(TRANSFER_FIELD);
        boolean srgb = descriptor.u8() == TRANSFER_SRGB && Sample.of(storage.format()) == Sample.BYTE;
        boolean premultiplied = (descriptor.u8() & FLAG_PREMULTIPLIED) != 0;
        Map<String, String> values = keyValues(from(header.u32()).part(header.u32()));
        checkSwizzle(values.getOrDefault("KTXswizzle", "rgba"), Sample.channels(storage.format()));
        boolean bottomUp = isBottomUp(values.getOrDefault("KTXorientation", "rd"), extent);
        header.skip(2 * Long.BYTES);
        extent.checkRoom(storage);

        List<ByteBuffer> levels = new ArrayList<>();
        for (int level = 0; level < extent.levels(); level++) {
            ByteBuffer stored = from(u64()).bytes(u64());
            header.skip(Long.BYTES);
            levels.add(storage.convert(unpack(stored, scheme, (int) extent.length(storage, level))));
        }
        return new Container(storage.format(), extent, levels, srgb, premultiplied, bottomUp).narrowed();
    }

    /** The six fields from the width on, which version 1 has too. */
    static Extent extent(ByteReader header) {
        Size size = Size.checked(header.u32(), Math.max(1, header.u32()));
        long depth = header.u32();
        long layers = header.u32();
        long faces = header.u32();
        long levels = Math.max(1, header.u32());
        if (depth > 0 && (layers > 0 || faces != 1)) {
            throw new BakeException("this is an array of volumes, which no device has", "export one volume");
        } else if (faces != 1) {
            return Extent.checked(TextureShape.CUBE, size, (faces & 0xFF) * Math.max(1, layers), levels);
        }
        TextureShape shape = depth > 0 ? TextureShape.VOLUME : layers > 0 ? TextureShape.ARRAY : TextureShape.FLAT;
        return Extent.checked(shape, size, Math.max(1, depth + layers), levels);
    }

    static Map<String, String> keyValues(ByteReader input) {
        Map<String, String> values = new HashMap<>();
        while (input.remaining() > 0) {
            int length = input.i32();
            String[] pair = input.text(length).split("\0", -1);
            values.put(pair[0], pair.length > 1 ? pair[1] : "");
            input.skip(Math.min(input.remaining(), -length & 3));
        }
        return values;
    }

    private static void checkSwizzle(String swizzle, int channels) {
        String sampled = "rgba".substring(0, channels) + "0001".substring(channels);
        if (!swizzle.equals("rgba") && !swizzle.equals(sampled)) {
            throw new BakeException(
                    "the file asks for its channels to be swizzled, which WebGL cannot do",
                    "export it with no KTXswizzle, and choose the channels in the shader");
        }
    }

    static boolean isBottomUp(String orientation, Extent extent) {
        boolean plain = orientation.matches("r|rdi?");
        if (!plain && (!orientation.matches("rui?") || extent.shape() == TextureShape.CUBE)) {
            throw new BakeException(
                    "the file's KTXorientation mirrors its texels", "export it with the orientation 'rd' or 'rdi'");
        }
        return !plain;
    }

    private ByteBuffer unpack(ByteBuffer stored, int scheme, int length) {
        if (scheme == PLAIN ? stored.remaining() != length : length / BEST_RATIO > stored.remaining()) {
            throw header.damaged("a level has " + stored.remaining() + " bytes and needs " + length);
        } else if (scheme == PLAIN) {
            return stored;
        }
        ByteBuffer level = ByteBuffer.allocate(length);
        if ((scheme == ZLIB ? inflate(stored, level) : unzstd(stored, level)) != length) {
            throw header.damaged("a level does not unpack to the " + length + " bytes that it needs");
        }
        return level.clear();
    }

    /** The number of bytes, or -1 if there are too many or the stream is damaged. */
    private static long inflate(ByteBuffer stored, ByteBuffer level) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(stored);
            int length = inflater.inflate(level);
            return inflater.inflate(new byte[1]) == 0 && inflater.finished() ? length : -1;
        } catch (DataFormatException e) {
            return -1;
        } finally {
            inflater.end();
        }
    }

    private static long unzstd(ByteBuffer stored, ByteBuffer level) {
        try (NativeBytes packed = new NativeBytes(stored.remaining());
                NativeBytes plain = new NativeBytes(level.capacity())) {
            long length = Zstd.ZSTD_decompress(plain.buffer(), packed.buffer().put(0, stored, 0, stored.remaining()));
            level.put(0, plain.buffer(), 0, level.capacity());
            return Zstd.ZSTD_isError(length) ? -1 : length;
        }
    }

    /** By its number in {@code VkFormat}, where an sRGB form comes after the plain one. */
    private static Storage storage(int format) {
        return switch (format) {
            case 0 ->
                throw new BakeException(
                        "the texels are in a Basis Universal format, which no GPU samples",
                        "bake the image that it was made from, or turn it into bc7 or rgba8 with 'ktx transcode'");
            case 4 -> Storage.R5G6B5;
            case 9, 15 -> new Direct(R8);
            case 16, 22 -> new Direct(RG8);
            case 23, 29 -> Storage.RGB8;
            case 30, 36 -> Storage.BGR8;
            case 37, 43 -> new Direct(RGBA8);
            case 44, 50 -> Storage.BGRA8;
            case 64 -> Storage.RGB10A2;
            case 70 -> new Direct(R16);
            case 76 -> new Direct(R16F);
            case 77 -> new Direct(RG16);
            case 83 -> new Direct(RG16F);
            case 91 -> new Direct(RGBA16);
            case 97 -> new Direct(RGBA16F);
            case 100 -> new Direct(R32F);
            case 109 -> new Direct(RGBA32F);
            case 131, 132 -> new Direct(BC1);
            case 133, 134 -> new Direct(BC1A);
            case 135, 136 -> new Direct(BC2);
            case 137, 138 -> new Direct(BC3);
            case 139 -> new Direct(BC4);
            case 141 -> new Direct(BC5);
            case 143 -> new Direct(BC6H);
            case 145, 146 -> new Direct(BC7);
            case 147, 148 -> new Direct(ETC1);
            case 151, 152 -> new Direct(ETC2);
            case 157, 158 -> new Direct(ASTC);
            case 140, 142, 144 -> throw Container.unknownFormat("signed BC4, BC5 or BC6H");
            default ->
                throw Container.unknownFormat(
                        format > 158 && format <= 184 ? "ASTC with blocks over 4 x 4" : "VkFormat " + format);
        };
    }
}
