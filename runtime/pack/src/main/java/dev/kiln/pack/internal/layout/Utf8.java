package dev.kiln.pack.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.portable.Buffers;
import java.nio.ByteBuffer;

/** Compares and searches text in place in a pack. Everything that is searched by name is sorted by its UTF-8 bytes. */
public final class Utf8 {
    private Utf8() {}

    public static String decode(ByteBuffer bytes, int offset, int length) {
        return new String(Buffers.toArray(bytes, offset, length), UTF_8);
    }

    /** The order of stored names. It differs from {@link String#compareTo} for characters beyond 16 bits. */
    public static int compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    /** Compares text with stored bytes by encoding it on the way, so nothing is allocated. */
    public static int compare(CharSequence text, ByteBuffer bytes, int offset, int length) {
        return compare(text, bytes, offset, length, sharedAscii(text, bytes, offset, length, 0));
    }

    /**
     * Returns the length of the ASCII prefix that text and stored bytes share, given that the first {@code known} chars
     * match.
     */
    public static int sharedAscii(CharSequence text, ByteBuffer bytes, int offset, int length, int known) {
        int same = Math.min(known, length);
        // Any other byte is negative, and so equals no character.
        while (same < length && same < text.length() && text.charAt(same) == bytes.get(offset + same)) {
            same++;
        }
        return same;
    }

    /** Compares what follows the {@link #sharedAscii} characters. */
    public static int compare(CharSequence text, ByteBuffer bytes, int offset, int length, int same) {
        int at = offset + same;
        int end = offset + length;
        for (int i = same; i < text.length(); ) {
            int codePoint = Character.codePointAt(text, i);
            i += Character.charCount(codePoint);
            int trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
            for (int left = trailing; left >= 0; left--) {
                if (at == end) {
                    return 1;
                }
                int difference = encodedByte(codePoint, trailing, left) - (bytes.get(at++) & 0xFF);
                if (difference != 0) {
                    return difference;
                }
            }
        }
        return at == end ? 0 : -1;
    }

    /** The byte of a code point's encoding that has {@code left} of its {@code trailing} bytes after it. */
    private static int encodedByte(int codePoint, int trailing, int left) {
        int bits = codePoint >> (6 * left);
        if (left < trailing) {
            return 0x80 | (bits & 0x3F);
        }
        return trailing == 0 ? bits : (0xFF80 >> trailing & 0xFF) | bits;
    }
}
