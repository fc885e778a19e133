package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.internal.layout.TextureLayout.CUBE_FACES;
import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.texture.source.Storage.Direct;
import dev.kiln.pipeline.kinds.texture.source.Storage.Masks;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** KTX 1.1 files, which name their format as OpenGL does, and libGDX's zipped form of them. */
final class Ktx1 {
    static final String SIGNATURE = "\u00ABKTX 11\u00BB\r\n\u001A\n";
    static final String ZIPPED_SIGNATURE = "\u001F\u008B";

    private static final String FORMAT = "KTX";
    private static final int BYTE_ORDER_MARK = 0x0403_0201;
    private static final int ROW_ALIGNMENT = 4;

    private static final int GL_UNSIGNED_BYTE = 0x1401;
    private static final int GL_UNSIGNED_SHORT = 0x1403;
    private static final int GL_FLOAT = 0x1406;
    private static final int GL_HALF_FLOAT = 0x140B;
    private static final int GL_UNSIGNED_SHORT_5_6_5 = 0x8363;

    private static final int GL_RED = 0x1903;
    private static final int GL_ALPHA = 0x1906;
    private static final int GL_RGB = 0x1907;
    private static final int GL_RGBA = 0x1908;
    private static final int GL_LUMINANCE = 0x1909;
    private static final int GL_LUMINANCE_ALPHA = 0x190A;
    private static final int GL_BGRA = 0x80E1;
    private static final int GL_RG = 0x8227;

    /** By {@code glType}, and then by {@code glFormat}. */
    private static final Map<Integer, Map<Integer, Storage>> PLAIN = Map.of(
            GL_UNSIGNED_BYTE,
            Map.of(
                    GL_RED, new Direct(R8),
                    GL_RG, new Direct(RG8),
                    GL_RGB, Storage.RGB8,
                    GL_RGBA, new Direct(RGBA8),
                    GL_BGRA, Storage.BGRA8,
                    GL_ALPHA, Storage.A8,
                    GL_LUMINANCE, new Masks(1, List.of(0xFF, 0xFF, 0xFF, 0)),
                    GL_LUMINANCE_ALPHA, new Masks(2, List.of(0xFF, 0xFF, 0xFF, 0xFF00))),
            GL_UNSIGNED_SHORT_5_6_5,
            Map.of(GL_RGB, Storage.R5G6B5),
            GL_UNSIGNED_SHORT,
            Map.of(GL_RED, new Direct(R16), GL_RG, new Direct(RG16), GL_RGBA, new Direct(RGBA16)),
            GL_HALF_FLOAT,
            Map.of(GL_RED, new Direct(R16F), GL_RG, new Direct(RG16F), GL_RGBA, new Direct(RGBA16F)),
            GL_FLOAT,
            Map.of(GL_RED, new Direct(R32F), GL_RGBA, new Direct(RGBA32F)));

    private Ktx1() {}

    /** A {@code .zktx} file is gzip of a length and a KTX file. */
    static Container readZipped(byte[] file) {
        try (DataInputStream input = new DataInputStream(new GZIPInputStream(new ByteArrayInputStream(file)))) {
            int length = Math.max(0, input.readInt());
            Heap.require(2L * length, "this zipped KTX file");
            byte[] inner = input.readNBytes(length);
            // Reading on to the end has gzip compare its checksum.
            if (input.read() >= 0 || !ByteReader.spells(inner, 0, SIGNATURE)) {
                throw ByteReader.damaged("ZKTX", "it holds no KTX file of the length that it states");
            }
            return read(inner);
        } catch (IOException e) {
            throw ByteReader.damaged("ZKTX", "it does not unzip");
        }
    }

    static Container read(byte[] file) {
        ByteReader mark = new ByteReader(FORMAT, file, ByteOrder.BIG_ENDIAN).skip(SIGNATURE.length());
        ByteOrder order = mark.i32() == BYTE_ORDER_MARK ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        ByteReader input = new ByteReader(FORMAT, file, order).skip(mark.position());
        int type = input.i32();
        if (input.i32() > 1 && order == ByteOrder.BIG_ENDIAN) {
            throw new BakeException("this KTX file has big-endian texels", "convert it with ktx2ktx2");
        }
        int channels = input.i32();
        int internalFormat = input.i32();
        Storage storage = type == 0 ? new Direct(blocks(internalFormat)) : plain(type, channels);
        Extent extent = Ktx2.extent(input.skip(Integer.BYTES));
        // "S=r,T=d" is what version 2 writes as "rd". Some programs spell the key with a capital O.
        Map<String, String> values = Ktx2.keyValues(input.part(input.u32()));
        String orientation = values.getOrDefault("KTXorientation", values.getOrDefault("KTXOrientation", "rd"));
        boolean bottomUp = Ktx2.isBottomUp(orientation.replaceAll("[STR]=|[, ]", ""), extent);
        extent.checkRoom(storage);

        List<ByteBuffer> levels = new ArrayList<>();
        for (int level = 0; level < extent.levels(); level++) {
            long stated = input.u32();
            long needed = extent.length(storage, level, ROW_ALIGNMENT);
            // For a cube, the size is that of one face.
            if (stated != needed && stated * CUBE_FACES != needed) {
                throw input.damaged("a level has " + stated + " bytes and needs " + needed);
            }
            ByteReader rows = input.part(needed);
            ByteBuffer texels = ByteBuffer.allocate((int) extent.length(storage, level));
            extent.copyRows(rows, storage, level, ROW_ALIGNMENT, texels);
            levels.add(storage.convert(texels.flip()));
        }
        return new Container(storage.format(), extent, levels, false, false, bottomUp).narrowed();
    }

    private static Storage plain(int type, int channels) {
        Storage storage = PLAIN.getOrDefault(type, Map.of()).get(channels);
        if (storage == null) {
            throw Container.unknownFormat("OpenGL's format 0x%X of type 0x%X".formatted(channels, type));
        }
        return storage;
    }

    /** By {@code glInternalFormat}. The last number of a pair is the sRGB form. */
    private static TextureFormat blocks(int format) {
        return switch (format) {
            case 0x83F0, 0x8C4C -> BC1;
            case 0x83F1, 0x8C4D -> BC1A;
            case 0x83F2, 0x8C4E -> BC2;
            case 0x83F3, 0x8C4F -> BC3;
            case 0x8DBB -> BC4;
            case 0x8DBD -> BC5;
            case 0x8E8F -> BC6H;
            case 0x8E8C, 0x8E8D -> BC7;
            case 0x8D64, 0x9274, 0x9275 -> ETC1;
            case 0x9278, 0x9279 -> ETC2;
            case 0x93B0, 0x93D0 -> ASTC;
            default -> throw Container.unknownFormat("OpenGL's format 0x%X".formatted(format));
        };
    }
}
