package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.internal.layout.TextureLayout.CUBE_FACES;
import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.texture.source.Storage.Direct;
import dev.kiln.pipeline.kinds.texture.source.Storage.Masks;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** DirectDraw Surface files, with the header of Direct3D 9 and the extension of Direct3D 10. */
final class Dds {
    static final String SIGNATURE = "DDS ";

    private static final int RESERVED_BYTES = 11 * Integer.BYTES;
    private static final int HAS_ALPHA = 0x1;
    private static final int ONLY_ALPHA = 0x2;
    private static final int HAS_CODE = 0x4;
    private static final int RGB = 0x40;
    private static final int LUMINANCE = 0x2_0000;
    private static final int CUBE = 0x200;
    private static final int FACES = 0xFC00;
    private static final int VOLUME = 0x20_0000;

    private static final int DX10_VOLUME = 4;
    private static final int DX10_CUBE = 0x4;
    private static final int DX10_ALPHA_MODE = 0x7;
    private static final int DX10_PREMULTIPLIED = 2;
    private static final Set<Integer> DXGI_SRGB = Set.of(29, 72, 75, 78, 91, 93, 99);

    private Dds() {}

    static Container read(byte[] file) {
        ByteReader input =
                new ByteReader("DDS", file, ByteOrder.LITTLE_ENDIAN).skip(SIGNATURE.length() + 2 * Integer.BYTES);
        long height = input.u32();
        Size size = Size.checked(input.u32(), height);
        long depth = Math.max(1, input.skip(Integer.BYTES).u32());
        long levels = Math.max(1, input.u32());
        int flags = input.skip(RESERVED_BYTES + Integer.BYTES).i32();
        int code = input.i32();
        Masks masks = new Masks(input.i32() / Byte.SIZE, List.of(input.i32(), input.i32(), input.i32(), input.i32()));
        int caps = input.skip(Integer.BYTES).i32();
        input.skip(3 * Integer.BYTES);

        String name = (flags & HAS_CODE) == 0 ? "" : nameOf(code);
        if (!name.equals("DX10")) {
            Extent extent = (caps & CUBE) != 0
                    ? Extent.checked(TextureShape.CUBE, size, Integer.bitCount(caps & FACES), levels)
                    : (caps & VOLUME) != 0
                            ? Extent.checked(TextureShape.VOLUME, size, depth, levels)
                            : Extent.checked(TextureShape.FLAT, size, 1, levels);
            Storage storage = name.isEmpty() ? ofMasks(flags, masks) : ofCode(name);
            return read(input, storage, extent, false, name.equals("DXT2") || name.equals("DXT4"));
        }
        int format = input.i32();
        boolean volume = input.i32() == DX10_VOLUME;
        boolean cube = (input.i32() & DX10_CUBE) != 0;
        long count = Math.max(1, input.u32());
        boolean premultiplied = (input.i32() & DX10_ALPHA_MODE) == DX10_PREMULTIPLIED;
        TextureShape unlessVolume = cube ? TextureShape.CUBE : count > 1 ? TextureShape.ARRAY : TextureShape.FLAT;
        Extent extent = volume
                ? Extent.checked(TextureShape.VOLUME, size, depth, levels)
                : Extent.checked(unlessVolume, size, cube ? count * CUBE_FACES : count, levels);
        return read(input, ofDxgi(format), extent, DXGI_SRGB.contains(format), premultiplied);
    }

    /** A volume lies level after level. Of the other shapes each layer has all its levels together. */
    private static Container read(
            ByteReader input, Storage storage, Extent extent, boolean srgb, boolean premultiplied) {
        int chains = extent.shape() == TextureShape.VOLUME ? 1 : extent.layers();
        if (extent.length(storage, 0) > input.remaining()) {
            throw input.damaged("it is cut off");
        }
        extent.checkRoom(storage);
        // Some programs pad rows to four bytes. The header's pitch is often wrong, so only the file's length tells.
        long padded = IntStream.range(0, extent.levels())
                .mapToLong(level -> extent.length(storage, level, Integer.BYTES))
                .sum();
        int alignment = input.remaining() == padded ? Integer.BYTES : 1;
        List<ByteBuffer> levels = new ArrayList<>();
        for (int level = 0; level < extent.levels(); level++) {
            levels.add(ByteBuffer.allocate((int) extent.length(storage, level)));
        }
        for (int chain = 0; chain < chains; chain++) {
            for (int level = 0; level < levels.size(); level++) {
                int length = levels.get(level).capacity() / chains;
                extent.copyRows(
                        input, storage, level, alignment, levels.get(level).slice(chain * length, length));
            }
        }
        levels.replaceAll(storage::convert);
        return new Container(storage.format(), extent, levels, srgb, premultiplied, false).narrowed();
    }

    /** Four letters, or the number of a format of Direct3D 9. */
    private static String nameOf(int code) {
        StringBuilder letters = new StringBuilder();
        for (int rest = code; rest != 0; rest >>>= Byte.SIZE) {
            letters.append((char) (rest & 0xFF));
        }
        return letters.toString().matches("[\\w ]{4}") ? letters.toString() : "D3DFORMAT " + code;
    }

    private static Storage ofMasks(int flags, Masks stated) {
        List<Integer> masks = stated.masks();
        int alpha = (flags & (HAS_ALPHA | ONLY_ALPHA)) == 0 ? 0 : masks.get(3);
        if (stated.bytes() < 1 || stated.bytes() > Integer.BYTES || (flags & (RGB | LUMINANCE | ONLY_ALPHA)) == 0) {
            throw Container.unknownFormat("indexed, signed or YUV");
        } else if ((flags & LUMINANCE) != 0) {
            return new Masks(stated.bytes(), List.of(masks.get(0), masks.get(0), masks.get(0), alpha));
        } else if (masks.stream().anyMatch(mask -> Integer.bitCount(mask) == 10)) {
            throw new BakeException(
                    "programs disagree on which is red in a DDS file of 10 bits with masks",
                    "export it with a DX10 header");
        }
        return new Masks(stated.bytes(), List.of(masks.get(0), masks.get(1), masks.get(2), alpha));
    }

    private static Storage ofCode(String name) {
        return new Direct(
                switch (name) {
                    case "DXT1" -> BC1A;
                    case "DXT2", "DXT3" -> BC2;
                    case "DXT4", "DXT5" -> BC3;
                    case "ATI1", "BC4U" -> BC4;
                    case "ATI2", "BC5U" -> BC5;
                    case "D3DFORMAT 36" -> RGBA16;
                    case "D3DFORMAT 111" -> R16F;
                    case "D3DFORMAT 112" -> RG16F;
                    case "D3DFORMAT 113" -> RGBA16F;
                    case "D3DFORMAT 114" -> R32F;
                    case "D3DFORMAT 116" -> RGBA32F;
                    default -> throw Container.unknownFormat(name);
                });
    }

    /** By its number in {@code DXGI_FORMAT}, where a typeless form comes before the plain one, and sRGB after. */
    private static Storage ofDxgi(int format) {
        return switch (format) {
            case 2 -> new Direct(RGBA32F);
            case 10 -> new Direct(RGBA16F);
            case 11 -> new Direct(RGBA16);
            case 24 -> Storage.RGB10A2;
            case 27, 28, 29 -> new Direct(RGBA8);
            case 34 -> new Direct(RG16F);
            case 35 -> new Direct(RG16);
            case 41 -> new Direct(R32F);
            case 49 -> new Direct(RG8);
            case 54 -> new Direct(R16F);
            case 56 -> new Direct(R16);
            case 61 -> new Direct(R8);
            case 65 -> Storage.A8;
            case 70, 71, 72 -> new Direct(BC1A);
            case 73, 74, 75 -> new Direct(BC2);
            case 76, 77, 78 -> new Direct(BC3);
            case 79, 80 -> new Direct(BC4);
            case 82, 83 -> new Direct(BC5);
            case 85 -> Storage.R5G6B5;
            case 87, 90, 91 -> Storage.BGRA8;
            case 88, 92, 93 -> new Masks(4, List.of(0xFF_0000, 0xFF00, 0xFF, 0));
            case 95 -> new Direct(BC6H);
            case 97, 98, 99 -> new Direct(BC7);
            case 81, 84, 96 -> throw Container.unknownFormat("signed BC4, BC5 or BC6H");
            default -> throw Container.unknownFormat("DXGI_FORMAT " + format);
        };
    }
}
