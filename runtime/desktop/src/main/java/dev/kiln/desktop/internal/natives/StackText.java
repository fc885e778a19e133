package dev.kiln.desktop.internal.natives;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** C strings for calls that a frame makes. LWJGL's own encoder allocates a buffer object each time. */
public final class StackText {
    private StackText() {}

    /** The address of {@code text} on the stack, as UTF-8 with a terminator. Surrogates become question marks. */
    public static long of(MemoryStack stack, String text) {
        long start = stack.nmalloc(1, 3 * text.length() + 1);
        long at = start;
        for (int i = 0; i < text.length(); i++) {
            char c = Character.isSurrogate(text.charAt(i)) ? '?' : text.charAt(i);
            int following = c < 0x80 ? 0 : c < 0x800 ? 1 : 2;
            int lead = following == 0 ? 0 : following == 1 ? 0xC0 : 0xE0;
            MemoryUtil.memPutByte(at++, (byte) (lead | c >> 6 * following));
            while (following-- > 0) {
                MemoryUtil.memPutByte(at++, (byte) (0x80 | c >> 6 * following & 0x3F));
            }
        }
        MemoryUtil.memPutByte(at, (byte) 0);
        return start;
    }
}
