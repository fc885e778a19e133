package dev.kiln.ship.desktop;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.ship.ShipException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Changes the resources of a 64-bit Windows program, as Microsoft's "PE Format" lays them out. They are written into a
 * new last section, so no code or data moves. A signature no longer holds, and is dropped.
 *
 * <p>Resources are a tree of three levels: type, number and language. A table is a header and entries of an id and an
 * offset, which leads to a table or, on the last level, to the address and size of the data.
 */
final class WindowsExecutable {
    static final int ICON = 3;
    static final int ICON_GROUP = 14;
    static final int VERSION = 16;

    private static final byte[] RESOURCES = ".rsrc".getBytes(US_ASCII);
    private static final byte[] UNUSED = ".unused".getBytes(US_ASCII);

    private static final int HEADER_POINTER = 0x3C;

    // Offsets from the PE signature.
    private static final int SECTION_COUNT = 6;
    private static final int OPTIONAL_HEADER_SIZE = 20;
    private static final int OPTIONAL_HEADER = 24;

    // Offsets from the start of the optional header, and the magic number that it starts with.
    private static final short PE32_PLUS = 0x20B;
    private static final int SECTION_ALIGNMENT = 32;
    private static final int FILE_ALIGNMENT = 36;
    private static final int IMAGE_SIZE = 56;
    private static final int HEADERS_SIZE = 60;
    private static final int CHECKSUM = 64;
    private static final int RESOURCE_TABLE = 128;
    private static final int CERTIFICATE_TABLE = 144;

    // Offsets from the start of a section's header.
    private static final int VIRTUAL_SIZE = 8;
    private static final int ADDRESS = 12;
    private static final int RAW_SIZE = 16;
    private static final int RAW_POINTER = 20;
    private static final int CHARACTERISTICS = 36;
    private static final int SECTION_HEADER_SIZE = 40;
    private static final int READABLE_DATA = 0x40000040;

    // Offsets and sizes in a resource table.
    private static final int NAMED_COUNT = 12;
    private static final int NUMBERED_COUNT = 14;
    private static final int TABLE_SIZE = 16;
    private static final int ENTRY_SIZE = 8;
    private static final int LEAF_SIZE = 16;
    private static final int IS_TABLE = 0x80000000;
    private static final int ENGLISH = 0x409;

    private final ByteBuffer file;
    private final int header;
    private final int optional;
    private final int sections;
    private final int sectionCount;
    private final SortedMap<Integer, SortedMap<Integer, byte[]>> resources = new TreeMap<>();

    WindowsExecutable(byte[] bytes) throws ShipException {
        file = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        header = file.getInt(HEADER_POINTER);
        optional = header + OPTIONAL_HEADER;
        sections = optional + file.getChar(header + OPTIONAL_HEADER_SIZE);
        sectionCount = file.getChar(header + SECTION_COUNT);
        if (file.getShort(optional) != PE32_PLUS || section(sectionCount + 1) > file.getInt(optional + HEADERS_SIZE)) {
            throw new ShipException(
                    "the launcher in this Windows JDK cannot be given an icon; use another maker's JDK");
        }
        if (file.getInt(optional + RESOURCE_TABLE) != 0) {
            readResources(offsetOf(file.getInt(optional + RESOURCE_TABLE)));
        }
    }

    /** Replaces all resources of a type with these, numbered from 1. */
    void replace(int type, List<byte[]> contents) {
        SortedMap<Integer, byte[]> numbered = new TreeMap<>();
        contents.forEach(content -> numbered.put(numbered.size() + 1, content));
        resources.put(type, numbered);
    }

    byte[] toBytes() {
        int fileAlignment = file.getInt(optional + FILE_ALIGNMENT);
        int sectionAlignment = file.getInt(optional + SECTION_ALIGNMENT);
        int end = 0;
        for (int i = 0; i < sectionCount; i++) {
            end = Math.max(end, file.getInt(section(i) + RAW_POINTER) + file.getInt(section(i) + RAW_SIZE));
        }
        int pointer = roundUp(end, fileAlignment);
        int address = roundUp(file.getInt(optional + IMAGE_SIZE), sectionAlignment);
        byte[] tree = writeResources(address);
        int rawSize = roundUp(tree.length, fileAlignment);

        ByteBuffer out = ByteBuffer.allocate(pointer + rawSize).order(LITTLE_ENDIAN);
        out.put(file.array(), 0, end).put(pointer, tree);
        // The old section is renamed, because tools find resources by the section's name.
        for (int i = 0; i < sectionCount; i++) {
            if (file.slice(section(i), RESOURCES.length).equals(ByteBuffer.wrap(RESOURCES))) {
                out.put(section(i), UNUSED);
            }
        }
        int added = section(sectionCount);
        out.put(added, Arrays.copyOf(RESOURCES, SECTION_HEADER_SIZE))
                .putInt(added + VIRTUAL_SIZE, tree.length)
                .putInt(added + ADDRESS, address)
                .putInt(added + RAW_SIZE, rawSize)
                .putInt(added + RAW_POINTER, pointer)
                .putInt(added + CHARACTERISTICS, READABLE_DATA);
        return out.putShort(header + SECTION_COUNT, (short) (sectionCount + 1))
                .putInt(optional + IMAGE_SIZE, roundUp(address + tree.length, sectionAlignment))
                .putInt(optional + CHECKSUM, 0)
                .putInt(optional + RESOURCE_TABLE, address)
                .putInt(optional + RESOURCE_TABLE + Integer.BYTES, tree.length)
                .putLong(optional + CERTIFICATE_TABLE, 0)
                .array();
    }

    static int roundUp(int size, int multiple) {
        return (size + multiple - 1) / multiple * multiple;
    }

    /** Reads each numbered resource in its first language. That keeps the launcher's manifest, among others. */
    private void readResources(int root) {
        entries(root, root).forEach((type, numbers) -> entries(root, numbers).forEach((number, languages) -> {
            int leaf = entries(root, languages).values().iterator().next();
            int start = offsetOf(file.getInt(leaf));
            resources
                    .computeIfAbsent(type, key -> new TreeMap<>())
                    .put(number, Arrays.copyOfRange(file.array(), start, start + file.getInt(leaf + Integer.BYTES)));
        }));
    }

    /** Returns the file offset that each id in a table points to. */
    private SortedMap<Integer, Integer> entries(int root, int table) {
        SortedMap<Integer, Integer> entries = new TreeMap<>();
        int entry = table + TABLE_SIZE + ENTRY_SIZE * file.getChar(table + NAMED_COUNT);
        for (int left = file.getChar(table + NUMBERED_COUNT); left > 0; left--, entry += ENTRY_SIZE) {
            entries.put(file.getInt(entry), root + (file.getInt(entry + Integer.BYTES) & ~IS_TABLE));
        }
        return entries;
    }

    private byte[] writeResources(int address) {
        int room = TABLE_SIZE;
        for (var numbered : resources.values()) {
            for (byte[] content : numbered.values()) {
                room += 2 * TABLE_SIZE + 4 * ENTRY_SIZE + LEAF_SIZE + content.length;
            }
        }
        ByteBuffer tree = ByteBuffer.allocate(room).order(LITTLE_ENDIAN);
        int typeEntry = addTable(tree, resources.size());
        for (var type : resources.entrySet()) {
            typeEntry = link(tree, typeEntry, type.getKey(), IS_TABLE);
            int numberEntry = addTable(tree, type.getValue().size());
            for (var resource : type.getValue().entrySet()) {
                numberEntry = link(tree, numberEntry, resource.getKey(), IS_TABLE);
                link(tree, addTable(tree, 1), ENGLISH, 0);
                byte[] content = resource.getValue();
                tree.putInt(address + tree.position() + LEAF_SIZE)
                        .putInt(content.length)
                        .putLong(0)
                        .put(content);
                tree.position(roundUp(tree.position(), Long.BYTES));
            }
        }
        return Arrays.copyOf(tree.array(), tree.position());
    }

    /** Adds a table whose entries are yet to be linked, and returns the place of the first. */
    private static int addTable(ByteBuffer tree, int count) {
        int table = tree.position();
        tree.putShort(table + NUMBERED_COUNT, (short) count).position(table + TABLE_SIZE + ENTRY_SIZE * count);
        return table + TABLE_SIZE;
    }

    /** Points an entry at what is added next, and returns the place of the entry after it. */
    private static int link(ByteBuffer tree, int entry, int id, int flag) {
        tree.putInt(entry, id).putInt(entry + Integer.BYTES, tree.position() | flag);
        return entry + ENTRY_SIZE;
    }

    private int section(int index) {
        return sections + SECTION_HEADER_SIZE * index;
    }

    /**
     * Converts an address in the loaded program to an offset in the file. Sections are in the order of their addresses.
     */
    private int offsetOf(int address) {
        int index = sectionCount - 1;
        while (file.getInt(section(index) + ADDRESS) > address) {
            index--;
        }
        return address - file.getInt(section(index) + ADDRESS) + file.getInt(section(index) + RAW_POINTER);
    }
}
