package dev.kiln.world.internal.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The strings lately read from text fields, so that reading one again allocates nothing. */
public final class TextCache {
    private static final int SLOTS = 2048;

    private final @Nullable String[] known = new String[SLOTS];
    private int count;

    public String read(int[] words, int at) {
        for (int probe = PackedText.hash(words, at); ; probe++) {
            String text = known[probe & SLOTS - 1];
            if (text == null && count == SLOTS / 2) {
                Arrays.fill(known, null);
                count = 0;
                return read(words, at);
            }
            if (text == null) {
                text = PackedText.decode(words, at);
                known[probe & SLOTS - 1] = text;
                count++;
                return text;
            }
            if (PackedText.holds(words, at, text)) {
                return text;
            }
        }
    }
}
