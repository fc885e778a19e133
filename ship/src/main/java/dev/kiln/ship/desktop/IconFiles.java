package dev.kiln.ship.desktop;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.kiln.ship.Icon;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An icon in the containers of macOS and Windows, both of which hold a PNG of each size. */
final class IconFiles {
    private static final List<Map.Entry<String, Integer>> ICNS_TYPES = List.of(
            Map.entry("ic11", 32),
            Map.entry("ic12", 64),
            Map.entry("ic07", 128),
            Map.entry("ic08", 256),
            Map.entry("ic09", 512),
            Map.entry("ic10", 1024));

    private static final List<Integer> WINDOWS_SIDES = List.of(16, 24, 32, 48, 64, 256);
    private static final int GROUP_HEADER_SIZE = 6;
    private static final int GROUP_ENTRY_SIZE = 14;
    private static final short BITS_PER_PIXEL = 32;

    private IconFiles() {}

    /**
     * Returns an ICNS file. It is a chunk that holds one chunk for each size. A chunk starts with a type and a length,
     * and the length includes those two fields.
     */
    static byte[] icns(Icon icon) throws IOException {
        ByteArrayOutputStream chunks = new ByteArrayOutputStream();
        for (var type : ICNS_TYPES) {
            chunks.write(chunk(type.getKey(), icon.png(type.getValue())));
        }
        return chunk("icns", chunks.toByteArray());
    }

    /** The images of a program's icon resources, which are numbered from 1. */
    static List<byte[]> windowsImages(Icon icon) throws IOException {
        List<byte[]> images = new ArrayList<>();
        for (int side : WINDOWS_SIDES) {
            images.add(icon.png(side));
        }
        return images;
    }

    /** Returns the {@code GRPICONDIR} resource that lists the images. */
    static byte[] windowsGroup(List<byte[]> images) {
        ByteBuffer group = ByteBuffer.allocate(GROUP_HEADER_SIZE + GROUP_ENTRY_SIZE * images.size())
                .order(LITTLE_ENDIAN);
        group.putShort((short) 0).putShort((short) 1).putShort((short) images.size());
        for (int i = 0; i < images.size(); i++) {
            byte side = WINDOWS_SIDES.get(i).byteValue(); // 256 is written as 0.
            group.put(side).put(side).putShort((short) 0).putShort((short) 1).putShort(BITS_PER_PIXEL);
            group.putInt(images.get(i).length).putShort((short) (i + 1));
        }
        return group.array();
    }

    private static byte[] chunk(String type, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBytes(type);
        out.writeInt(type.length() + Integer.BYTES + content.length);
        out.write(content);
        return bytes.toByteArray();
    }
}
