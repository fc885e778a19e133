package dev.kiln.pipeline.kinds.font.woff2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pipeline.baker.BakeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.brotli.dec.BrotliInputStream;

/** The container, as the W3C's "WOFF File Format 2.0" gives it. LWJGL builds FreeType without Brotli, and so without this. */
public final class Woff2 {
    static final int MAX_SIZE = 256 << 20;

    private static final int SIGNATURE = 0x774F4632; // wOF2
    private static final int COLLECTION = 0x74746366; // ttcf
    private static final int HEADER_SIZE = 48;
    private static final int HEADER_FLAVOR = 4;
    private static final int HEADER_TABLE_COUNT = 12;
    private static final int HEADER_COMPRESSED_SIZE = 20;
    private static final int HEAD_INDEX_FORMAT = 50;
    private static final int HHEA_ADVANCE_COUNT = 34;

    /** The tags that a table's flags can stand for. The last index means that the tag follows. */
    private static final String KNOWN_TAGS = "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDT"
            + "EBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOSGSUBEBSCJSTFMATH"
            + "CBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvar"
            + "gvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill";

    private static final int OTHER_TAG = 63;

    private record Table(String tag, boolean transformed, int size) {}

    private Woff2() {}

    /** The TrueType or OpenType font in a WOFF2 file. Any other file is returned as it is. */
    public static byte[] unpack(byte[] file) {
        if (file.length < Integer.BYTES || ByteBuffer.wrap(file).getInt() != SIGNATURE) {
            return file;
        }
        try {
            Woff2Input input = new Woff2Input(ByteBuffer.wrap(file));
            ByteBuffer header = input.take(HEADER_SIZE).bytes();
            if (header.getInt(HEADER_FLAVOR) == COLLECTION) {
                throw new BakeException(
                        "this WOFF2 file holds a collection, which Kiln does not unpack",
                        "use the .ttc file, which woff2_decompress can make from it");
            }
            List<Table> directory = directory(input, header.getChar(HEADER_TABLE_COUNT));
            byte[] compressed = input.array(header.getInt(HEADER_COMPRESSED_SIZE));
            return font(header.getInt(HEADER_FLAVOR), tables(directory, compressed));
        } catch (BufferUnderflowException e) {
            throw damaged("it ends too soon");
        } catch (IOException e) {
            throw damaged("its Brotli data does not unpack");
        }
    }

    static BakeException damaged(String problem) {
        return new BakeException("this WOFF2 file is damaged: " + problem, "get it again, or use its TTF or OTF form");
    }

    private static List<Table> directory(Woff2Input input, int count) {
        List<Table> directory = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < count; i++) {
            int flags = input.u8();
            int known = flags & OTHER_TAG;
            String tag = known == OTHER_TAG
                    ? new String(input.array(4), ISO_8859_1)
                    : KNOWN_TAGS.substring(4 * known, 4 * known + 4);
            int plainVersion = tag.equals("glyf") || tag.equals("loca") ? 3 : 0;
            boolean transformed = flags >> 6 != plainVersion;
            int originalSize = input.base128();
            int size = transformed ? input.base128() : originalSize;
            directory.add(new Table(tag, transformed, size));
            total += size;
        }
        if (total > MAX_SIZE) {
            throw damaged("it unpacks to more than 256 MiB");
        }
        return directory;
    }

    private static SortedMap<String, byte[]> tables(List<Table> directory, byte[] compressed) throws IOException {
        SortedMap<String, byte[]> tables = new TreeMap<>();
        Set<String> transformed = new HashSet<>();
        try (InputStream stream = new BrotliInputStream(new ByteArrayInputStream(compressed))) {
            for (Table table : directory) {
                byte[] bytes = stream.readNBytes(table.size());
                if (bytes.length < table.size()) {
                    throw new BufferUnderflowException();
                }
                tables.put(table.tag(), bytes);
                if (table.transformed()) {
                    transformed.add(table.tag());
                }
            }
        } catch (IndexOutOfBoundsException | IllegalStateException e) {
            throw new IOException("the decoder lets some damage out unchecked", e);
        }
        if (transformed.contains("glyf")) {
            Glyf glyf = new Glyf(input(tables, "glyf", 0));
            tables.put("glyf", glyf.glyf());
            tables.put("loca", glyf.loca());
            input(tables, "head", HEAD_INDEX_FORMAT).take(Short.BYTES).bytes().putShort((short) 1);
            if (transformed.contains("hmtx")) {
                int advanceCount = input(tables, "hhea", HHEA_ADVANCE_COUNT).u16();
                tables.put("hmtx", glyf.hmtx(input(tables, "hmtx", 0), advanceCount));
            }
        }
        return tables;
    }

    private static Woff2Input input(Map<String, byte[]> tables, String tag, int offset) {
        Woff2Input input = new Woff2Input(ByteBuffer.wrap(tables.getOrDefault(tag, new byte[0])));
        input.take(offset);
        return input;
    }

    /** Leaves the checksums and the search hints zero, which FreeType does not read. */
    private static byte[] font(int flavor, SortedMap<String, byte[]> tables) {
        SfntOutput font = new SfntOutput();
        font.write32(flavor);
        font.write16(tables.size(), 0, 0, 0);
        int offset = font.size() + 4 * Integer.BYTES * tables.size();
        for (Map.Entry<String, byte[]> table : tables.entrySet()) {
            font.writeBytes(table.getKey().getBytes(ISO_8859_1));
            font.write32(0);
            font.write32(offset);
            font.write32(table.getValue().length);
            offset += table.getValue().length + 3 & ~3;
        }
        for (byte[] table : tables.values()) {
            font.writeBytes(table);
            font.align();
        }
        return font.toByteArray();
    }
}
