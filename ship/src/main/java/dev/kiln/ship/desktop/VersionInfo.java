package dev.kiln.ship.desktop;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.kiln.ship.Shipment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The {@code VS_VERSIONINFO} resource, from which Windows takes the name that it shows for a program. It is a tree of
 * nodes, in which each part starts at a multiple of 4:
 *
 * <pre>
 * u16 length, u16 length of the value, u16 whether the value is text; the key in UTF-16; the value; the children
 * </pre>
 */
final class VersionInfo {
    private static final int FIXED_SIZE = 52;
    private static final int SIGNATURE = 0xFEEF04BD;
    private static final int STRUCTURE_VERSION = 0x10000;
    private static final int WINDOWS_NT = 0x40004;
    private static final int APPLICATION = 1;
    private static final int LARGEST_NUMBER = 0xFFFF;

    /** American English in UTF-16, as a key and as a value. */
    private static final String LANGUAGE_KEY = "040904B0";

    private static final byte[] LANGUAGE = {0x09, 0x04, (byte) 0xB0, 0x04};

    private VersionInfo() {}

    static byte[] of(Shipment game) {
        byte[] strings = group(
                LANGUAGE_KEY,
                text("FileDescription", game.title()),
                text("FileVersion", game.version()),
                text("OriginalFilename", game.name() + ".exe"),
                text("ProductName", game.title()),
                text("ProductVersion", game.version()));
        return node(
                "VS_VERSION_INFO",
                false,
                fixed(game.version()),
                group("StringFileInfo", strings),
                group("VarFileInfo", node("Translation", false, LANGUAGE)));
    }

    private static byte[] fixed(String version) {
        List<Integer> numbers = Versions.numbers(version, 4).stream()
                .map(number -> Math.min(number, LARGEST_NUMBER))
                .toList();
        int high = numbers.get(0) << Short.SIZE | numbers.get(1);
        int low = numbers.get(2) << Short.SIZE | numbers.get(3);
        ByteBuffer fixed = ByteBuffer.allocate(FIXED_SIZE).order(LITTLE_ENDIAN);
        // The file's version and then the product's, no flags, the system and the kind of file.
        fixed.asIntBuffer()
                .put(new int[] {SIGNATURE, STRUCTURE_VERSION, high, low, high, low, 0, 0, WINDOWS_NT, APPLICATION});
        return fixed.array();
    }

    private static byte[] text(String key, String value) {
        return node(key, true, utf16(value));
    }

    private static byte[] group(String key, byte[]... children) {
        return node(key, true, new byte[0], children);
    }

    private static byte[] node(String key, boolean isText, byte[] value, byte[]... children) {
        ByteBuffer node = ByteBuffer.allocate(1 << Short.SIZE).order(LITTLE_ENDIAN);
        node.putShort((short) 0)
                .putShort((short) (isText ? value.length / Character.BYTES : value.length))
                .putShort((short) (isText ? 1 : 0))
                .put(utf16(key));
        aligned(node).put(value);
        for (byte[] child : children) {
            aligned(node).put(child);
        }
        return Arrays.copyOf(node.putShort(0, (short) node.position()).array(), node.position());
    }

    private static ByteBuffer aligned(ByteBuffer buffer) {
        return buffer.position(WindowsExecutable.roundUp(buffer.position(), Integer.BYTES));
    }

    private static byte[] utf16(String text) {
        return (text + '\0').getBytes(UTF_16LE);
    }
}
