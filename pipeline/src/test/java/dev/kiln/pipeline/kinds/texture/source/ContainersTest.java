package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.texture.TextureFormat.*;
import static dev.kiln.testing.TextureFiles.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.util.ktx.KTX.*;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Raw;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import dev.kiln.testing.Bakery;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** DDS and KTX files. What their blocks mean is held against the drivers, in the device's scenes. */
class ContainersTest {
    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).toml("kind = 'texture'");
    }

    static byte[] zlib(byte[] plain) {
        Deflater deflater = new Deflater();
        deflater.setInput(plain);
        deflater.finish();
        byte[] packed = new byte[plain.length + 64];
        return Arrays.copyOf(packed, deflater.deflate(packed));
    }

    /** One pixel, with channel masks. */
    static byte[] masked(int flags, int bits, int red, int green, int blue, int alpha, byte[] pixel) {
        ByteBuffer file = ByteBuffer.wrap(dds("\0\0\0\0", 1, 1, 0, 1, pixel)).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(80, flags).position(88).asIntBuffer().put(new int[] {bits, red, green, blue, alpha});
        return file.array();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private Texture texture(String name) {
        return bakery.pack().get(Texture.KIND.key(name));
    }

    private String level(String name, TextureFormat format, int level) {
        ByteBuffer stored = texture(name).level(format, level);
        byte[] bytes = new byte[stored.remaining()];
        stored.get(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    @Test
    void withNoRuleTheFilesStayRaw() {
        bakery.toml("").put("a.dds", "1").put("a.ktx2", "2").put("a.hdr", "3").put("a.cube", "4");
        assertThat(bakery.pack().entries()).hasSize(4).allMatch(entry -> entry.is(Raw.KIND));
    }

    @Test
    void theLayersOfADdsFileAreGatheredByLevel() {
        bakery.put("array.dds", dx10(61, 2, 2, 2, 0, hex("0102030405060708090a")))
                .put("volume.dds", dds("o\0\0\0", 1, 1, 2, 2, hex("003c00400042")))
                .put("cube.dds", dds("ATI1", 4, 4, -1, 1, noise(48)));

        assertThat(texture("array.dds").shape()).isEqualTo(TextureShape.ARRAY);
        assertThat(level("array.dds", R8, 0) + " " + level("array.dds", R8, 1)).isEqualTo("0102030406070809 050a");
        assertThat(texture("volume.dds").shape()).isEqualTo(TextureShape.VOLUME);
        assertThat(level("volume.dds", R16F, 1)).isEqualTo("0042");
        assertThat(texture("cube.dds").shape()).isEqualTo(TextureShape.CUBE);
        assertThat(texture("cube.dds").isData()).isTrue();
        assertThat(hex(level("cube.dds", BC4, 0))).isEqualTo(noise(48));
    }

    @Test
    void channelsAreFoundByTheirMasks() {
        bakery.put("bgra.dds", masked(0x41, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000, hex("10203040")))
                .put("bgrx.dds", masked(0x40, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000, hex("10203000")))
                .put("565.dds", masked(0x40, 16, 0xF800, 0x7E0, 0x1F, 0, hex("1f80")))
                .put("grey.dds", masked(0x2_0001, 16, 0xFF, 0, 0, 0xFF00, hex("1122")))
                .put("bgr.ktx2", new Ktx2File(30, 1, 1).levels(hex("102030")));

        assertThat(level("bgra.dds", RGBA8, 0)).isEqualTo("30201040");
        assertThat(level("bgrx.dds", RGBA8, 0)).isEqualTo("302010ff");
        assertThat(level("565.dds", RGBA8, 0)).isEqualTo("8400ffff");
        assertThat(level("grey.dds", RGBA8, 0)).isEqualTo("11111122");
        assertThat(level("bgr.ktx2", RGBA8, 0)).isEqualTo("302010ff");
    }

    @Test
    void alphaStaysAsTheFileHasItUnlessASettingAsksForAnother() {
        bakery.put("straight.dds", dx10(28, 1, 1, 1, 1, hex("ff000080")))
                .put("multiplied.dds", dx10(28, 1, 1, 1, 2, hex("80000080")))
                .put("light.ktx2", new Ktx2File(43, 1, 1).premultipliedSrgb().levels(hex("bc000080")))
                .put("holes.dds", dds("DXT1", 4, 4, 0, 1, hex("0000ffff03000000")))
                .put("solid.dds", dds("DXT1", 4, 4, 0, 1, hex("ffff000003000000")));

        assertThat(texture("straight.dds").isPremultiplied()).isFalse();
        assertThat(level("straight.dds", RGBA8, 0)).isEqualTo("ff000080");
        assertThat(texture("multiplied.dds").isPremultiplied()).isTrue();
        assertThat(level("light.ktx2", RGBA8, 0))
                .as("multiplied anew, as it is sampled")
                .isEqualTo("80000080");
        assertThat(texture("holes.dds").formats()).containsExactly(BC1A);
        assertThat(texture("solid.dds").formats()).containsExactly(BC1);

        bakery.set("texture.premultiply=true", "texture.srgb=true");
        assertThat(level("straight.dds", RGBA8, 0)).isEqualTo("bc000080");
        assertThat(level("multiplied.dds", RGBA8, 0)).isEqualTo("bc000080");
        assertThat(level("light.ktx2", RGBA8, 0)).isEqualTo("bc000080");
        assertThat(texture("holes.dds").formats()).containsExactly(BC1A);
    }

    @Test
    void theBlackHolesOfBc1ArePremultipliedSoThatFilteringLeavesNoDarkRim() {
        bakery.put("a.dds", dds("DXT1", 4, 4, 0, 1, hex("0000ffff03000000")));
        assertThat(texture("a.dds").isPremultiplied()).isTrue();
        bakery.set("texture.premultiply=false");
        assertThat(texture("a.dds").isPremultiplied()).isFalse();
        assertThat(level("a.dds", BC1A, 0)).isEqualTo("0000ffff03000000");
    }

    @Test
    void straightAlphaStaysSoWhenMipmapsAreMade() {
        bakery.put("a.dds", dx10(28, 2, 1, 1, 1, hex("ff000080".repeat(4)))).set("texture.mipmaps=true");
        assertThat(texture("a.dds").isPremultiplied()).isFalse();
        assertThat(level("a.dds", RGBA8, 1)).isEqualTo("ff000080");
    }

    @Test
    void aFilesMipmapsGoWhenTheSettingSaysSoAsTheMessageForGles20Advises() {
        bakery.put("a.dds", dds("DXT1", 12, 4, 0, 2, new byte[40])).set("shader.targets=gles20");
        assertThat(bakery.errors()).contains("set texture.mipmaps = false");
        bakery.set("texture.mipmaps=false");
        assertThat(texture("a.dds").levels()).isOne();
        bakery.set("texture.exposure=-1");
        assertThat(texture("a.dds").levels()).isOne();
    }

    @Test
    void theRowsOfADdsFileMayBePadded() {
        for (String rows : new String[] {"010203040506", "0102030004050600"}) {
            byte[] file = masked(0x40, 24, 0xFF, 0xFF00, 0xFF0000, 0, hex(rows));
            file[12] = 2;
            bakery.put("a.dds", file);
            assertThat(level("a.dds", RGBA8, 0)).isEqualTo("010203ff040506ff");
        }
    }

    /** A KTX 1 file of one level. The fields run from {@code glType} to the number of faces. */
    static byte[] ktx1(ByteOrder order, String pair, int imageSize, byte[] texels, int... fields) {
        int pairs = pair.isEmpty() ? 0 : 4 + pair.length() + 3 & -4;
        ByteBuffer file = ByteBuffer.allocate(68 + pairs + texels.length).order(order);
        file.put(Ktx1.SIGNATURE.getBytes(ISO_8859_1)).putInt(0x04030201);
        Arrays.stream(fields).forEach(file::putInt);
        file.putInt(1).putInt(pairs).putInt(pair.length()).put(pair.getBytes(ISO_8859_1));
        return file.position(64 + pairs).putInt(imageSize).put(texels).array();
    }

    /** A cube of ETC1 as libGDX's KTXProcessor writes it. */
    static byte[] gdxCube() {
        byte[] faces = hex("101010020000000020202002000000003030300200000000".repeat(2));
        return ktx1(ByteOrder.BIG_ENDIAN, "", 8, faces, 0, 1, 0, 0x8D64, 0x1907, 4, 4, 0, 0, 6);
    }

    @Test
    void libgdxsKtxFilesKeepTheirBlocksZippedOrNot() throws IOException {
        byte[] file = gdxCube();
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(zipped))) {
            out.writeInt(file.length);
            out.write(file);
        }
        bakery.put("a.ktx", file).put("a.zktx", zipped.toByteArray());
        for (String name : new String[] {"a.ktx", "a.zktx"}) {
            assertThat(texture(name).shape()).isEqualTo(TextureShape.CUBE);
            assertThat(hex(level(name, ETC1, 0))).isEqualTo(Arrays.copyOfRange(file, 68, file.length));
        }

        bakery.put("a.ktx", Arrays.copyOf(file, 99)).put("a.zktx", Arrays.copyOf(zipped.toByteArray(), 40));
        assertThat(bakery.errors()).containsPattern("a.ktx.*cut off").containsPattern("a.zktx.*does not unzip");
    }

    @Test
    void theRowsOfKtx1ArePaddedAndMayRunFromTheBottom() {
        int[] rgb = {0x1401, 1, 0x1907, 0x8051, 0x1907, 1, 2, 0, 0, 1};
        bakery.put(
                "a.ktx", ktx1(ByteOrder.LITTLE_ENDIAN, "KTXorientation\0S=r,T=u\0", 8, hex("0102030004050600"), rgb));
        assertThat(level("a.ktx", RGBA8, 0)).isEqualTo("040506ff010203ff");
    }

    @Test
    void otherFormatsAreMadeFromTheFilesOwnLevels() {
        String red = "00f8000000000000";
        String blue = "1f00000000000000";
        bakery.put("a.dds", dds("DXT1", 4, 4, 0, 2, hex(red + blue))).set("texture.format=['bc1', 'rgba8']");
        assertThat(level("a.dds", BC1, 1)).isEqualTo(blue);
        assertThat(level("a.dds", RGBA8, 1)).isEqualTo("0000ffff".repeat(4));

        bakery.set("texture.max-size=2");
        assertThat(level("a.dds", BC1, 0)).isEqualTo(blue);
        assertThat(texture("a.dds").originalWidth()).isEqualTo(4);
        bakery.set("texture.max-size=1");
        assertThat(level("a.dds", RGBA8, 0)).isEqualTo("ff0000ff");
    }

    @Test
    void rowsFromTheBottomAreTurnedAndZlibIsUnpacked() {
        Ktx2File file = new Ktx2File(9, 1, 2).with("KTXorientation", "ru").packed(3, ContainersTest::zlib);
        bakery.put("a.ktx2", file.levels(hex("0102"), hex("07")));
        assertThat(level("a.ktx2", R8, 0) + " " + level("a.ktx2", R8, 1)).isEqualTo("0201 07");
    }

    @Test
    void etc2WithNoAlphaIsEtc1OnlyIfItsBlocksAre() {
        String planar = "0000040200000000";
        bakery.put("old.ktx2", new Ktx2File(147, 4, 4).levels(new byte[8]))
                .put("new.ktx2", new Ktx2File(147, 4, 4).levels(hex(planar)));
        assertThat(texture("old.ktx2").formats()).containsExactly(ETC1);
        assertThat(level("new.ktx2", ETC2, 0)).endsWith(planar);
        assertThat(TextureReader.read(texture("new.ktx2"), 0).pixels()).containsOnly(RgbaImage.ALPHA);
    }

    @Test
    void aCubeThatLibktxPackedWithZstandardKeepsItsFacesAndLevels() {
        Natives.prepare();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo info =
                    ktxTextureCreateInfo.calloc(stack).vkFormat(146).numDimensions(2);
            info.baseWidth(8)
                    .baseHeight(8)
                    .baseDepth(1)
                    .numLevels(2)
                    .numLayers(1)
                    .numFaces(6);
            PointerBuffer address = stack.mallocPointer(1);
            PointerBuffer size = stack.mallocPointer(1);
            assertThat(ktxTexture2_Create(info, KTX_TEXTURE_CREATE_ALLOC_STORAGE, address))
                    .isZero();
            ktxTexture2 cube = ktxTexture2.create(address.get(0));
            ktxTexture base = ktxTexture.create(cube.address());
            for (int level = 0; level < 2; level++) {
                ktxTexture2_GetImageOffset(cube, level, 0, 0, size);
                ktxTexture_GetData(base).put((int) size.get(0), noise(6 * 64 >> 2 * level));
            }
            assertThat(ktxTexture2_DeflateZstd(cube, 3)).isZero();
            assertThat(ktxTexture_WriteToMemory(base, address, size)).isZero();
            byte[] file = new byte[(int) size.get(0)];
            address.getByteBuffer(0, file.length).get(file);
            ktxTexture2_Destroy(cube);
            bakery.put("a.ktx2", file);
        }
        assertThat(texture("a.ktx2").shape()).isEqualTo(TextureShape.CUBE);
        assertThat(hex(level("a.ktx2", BC7, 0))).isEqualTo(noise(6 * 64));
        assertThat(hex(level("a.ktx2", BC7, 1))).isEqualTo(noise(6 * 16));
    }

    @Test
    void whatCannotBeTakenIsRefusedByName() {
        bakery.put("basis.ktx2", new Ktx2File(0, 4, 4).levels(new byte[16]))
                .put("astc.ktx2", new Ktx2File(165, 6, 6).levels(new byte[16]))
                .put("cubes.ktx2", new Ktx2File(9, 1, 1).shape(0, 2, 6).levels(new byte[12]))
                .put(
                        "swizzled.ktx2",
                        new Ktx2File(9, 1, 1).with("KTXswizzle", "rrr1").levels(new byte[1]))
                .put(
                        "mirrored.ktx2",
                        new Ktx2File(9, 1, 1).with("KTXorientation", "ld").levels(new byte[1]))
                .put(
                        "short.ktx2",
                        new Ktx2File(9, 2, 2).packed(3, ContainersTest::zlib).levels(new byte[3]))
                .put("signed.dds", dx10(84, 4, 1, 1, 0, new byte[16]))
                .put("cut.dds", dds("DXT5", 16_384, 16_384, 0, 1, new byte[16]))
                .put("blocks.dds", dds("DXT1", 4, 4, 2, 1, new byte[16]))
                .put("layers.dds", dx10(61, 1, 2049, 1, 0, new byte[2049]))
                .put("wide.ktx2", new Ktx2File(9, 2049, 1).shape(1, 0, 1).levels(new byte[2049]))
                .put("text.dds", "no texture");

        assertThat(bakery.errors())
                .containsPattern("basis.ktx2.*Basis Universal")
                .containsPattern("astc.ktx2.*over 4 x 4")
                .containsPattern("cubes.ktx2.*arrays of cubes")
                .containsPattern("swizzled.ktx2.*KTXswizzle")
                .containsPattern("mirrored.ktx2.*KTXorientation")
                .containsPattern("short.ktx2.*the 4 bytes")
                .containsPattern("signed.dds.*signed")
                .containsPattern("cut.dds.*cut off")
                .containsPattern("blocks.dds.*volume cannot be stored as bc1")
                .containsPattern("layers.dds.*2049 layers.*2048")
                .containsPattern("wide.ktx2.*2049 x 1.*2048")
                .containsPattern("text.dds.*no DDS");
    }
}
