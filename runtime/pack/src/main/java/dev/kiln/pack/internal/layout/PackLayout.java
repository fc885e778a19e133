package dev.kiln.pack.internal.layout;

/**
 * The container: a header, an index, then aligned payloads. All numbers are little-endian.
 *
 * <pre>
 * header                              index record, sorted by the bytes of the name
 *   0  "KPAK"                           0  u64  payload offset in the file
 *   4  u32     format version           8  u32  stored size
 *   8  u64     file size               12  u32  size once inflated
 *  16  u8[32]  content hash            16  u32  CRC-32 of the stored bytes
 *  48  u8[32]  base hash, or zeros     20  u32  name offset in the index
 *  80  u32     shader targets          24  u32  kind name offset in the index
 *  84  u32     entry count             28  u16  name length
 *  88  u32     index size              30  u16  kind version
 *  92  u32     CRC-32 of the index     32  u8   kind name length
 *  96  u8[12]  zeros                   33  u8   storage
 * 108  u32     CRC-32 of bytes 0..107  34  u8[6] zeros
 * </pre>
 *
 * The index holds the records, then the UTF-8 text that they point to.
 */
public final class PackLayout {
    public static final int MAGIC_VALUE = 'K' | 'P' << 8 | 'A' << 16 | 'K' << 24;

    /** Version 2 adds the storage {@link #TEXELS}. A pack that has no use for it is written as version 1. */
    public static final int CURRENT_VERSION = 2;

    public static final int FIRST_VERSION = 1;
    public static final int HASH_BYTES = 32;
    public static final int PAYLOAD_ALIGNMENT = 16;

    public static final int MAGIC = 0;
    public static final int VERSION = 4;
    public static final int FILE_SIZE = 8;
    public static final int CONTENT_HASH = 16;
    public static final int BASE_HASH = 48;
    public static final int TARGETS = 80;
    public static final int ENTRY_COUNT = 84;
    public static final int INDEX_SIZE = 88;
    public static final int INDEX_CHECKSUM = 92;
    public static final int HEADER_CHECKSUM = 108;
    public static final int HEADER_SIZE = 112;

    public static final int RECORD_PAYLOAD = 0;
    public static final int RECORD_STORED_SIZE = 8;
    public static final int RECORD_INFLATED_SIZE = 12;
    public static final int RECORD_CHECKSUM = 16;
    public static final int RECORD_NAME = 20;
    public static final int RECORD_KIND = 24;
    public static final int RECORD_NAME_LENGTH = 28;
    public static final int RECORD_KIND_VERSION = 30;
    public static final int RECORD_KIND_LENGTH = 32;
    public static final int RECORD_STORAGE = 33;
    public static final int RECORD_SIZE = 40;

    public static final int STORED = 0;
    public static final int DEFLATED = 1;

    /** Deflated as {@link StripLayout} says. */
    public static final int TEXELS = 2;

    /** The kind of the empty entry by which a patch takes a name out of its base. */
    public static final String REMOVED_KIND = "removed";

    /**
     * One mapping holds under 2 GiB, so a larger pack is mapped as overlapping windows that start this far apart.
     * Whatever starts in a window's first stride then ends inside that window, and no padding is needed.
     */
    public static final int WINDOW_STRIDE = 256 << 20;

    /** The largest payload, and the largest index: 1,792 MiB less one byte. */
    public static final int MAX_PAYLOAD_SIZE = Integer.MAX_VALUE - WINDOW_STRIDE;

    private PackLayout() {}
}
