package dev.kiln.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The strings lately read from text fields, so that reading one again allocates nothing. */
final class Texts {
    private static final int SLOTS = 2048;

    private final @Nullable String[] known = new String[SLOTS];
    private int count;

    String read(int[] words, int at) {
        for (int probe = words[at + TextField.HASH]; ; probe++) {
            String text = known[probe & SLOTS - 1];
            if (text == null && count == SLOTS / 2) {
                Arrays.fill(known, null);
                count = 0;
                return read(words, at);
            }
            if (text == null) {
                text = TextField.decode(words, at);
                known[probe & SLOTS - 1] = text;
                count++;
                return text;
            }
            if (TextField.holds(words, at, text)) {
                return text;
            }
        }
    }
}
