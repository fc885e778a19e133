package dev.kiln.net.internal.wire;

import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * What lets somebody into a match: 20 symbols of Crockford's base 32, such as {@code K7QM-2XHD-9RTB-W4NE-5ZA7}.
 *
 * @param identity the first 4, by which the server finds the rest. They travel in the clear
 * @param key the other 16, of which 15 are 75 secret bits. The last is a check, which shows any one slip in typing
 */
public record AccessCode(String identity, String key) {
    private static final String SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int GROUP = 4;
    private static final int LENGTH = 20;

    public static AccessCode random(Random random) {
        var symbols = new StringBuilder();
        while (symbols.length() < LENGTH - 1) {
            symbols.append(SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
        }
        symbols.append(checkOf(symbols));
        return new AccessCode(symbols.substring(0, GROUP), symbols.substring(GROUP));
    }

    /** Reads a code as people type it, in any case and grouping and with O for 0 and I or L for 1, or gives null. */
    public static @Nullable AccessCode parse(String text) {
        var symbols = new StringBuilder();
        for (char typed : text.toUpperCase(Locale.ROOT).toCharArray()) {
            char symbol = typed == 'O' ? '0' : typed == 'I' || typed == 'L' ? '1' : typed;
            if (SYMBOLS.indexOf(symbol) >= 0) {
                symbols.append(symbol);
            } else if (Character.isLetterOrDigit(symbol)) {
                return null;
            }
        }
        boolean right = symbols.length() == LENGTH && symbols.charAt(LENGTH - 1) == checkOf(symbols);
        return right ? new AccessCode(symbols.substring(0, GROUP), symbols.substring(GROUP)) : null;
    }

    /** The weights are odd, so that no change of one symbol is a multiple of 32. */
    private static char checkOf(CharSequence symbols) {
        int sum = 0;
        for (int i = 0; i < LENGTH - 1; i++) {
            sum += (2 * i + 1) * SYMBOLS.indexOf(symbols.charAt(i));
        }
        return SYMBOLS.charAt(sum % SYMBOLS.length());
    }

    /** Takes the same time wherever two keys differ. */
    public boolean hasKeyOf(AccessCode other) {
        int differences = 0;
        for (int i = 0; i < key.length(); i++) {
            differences |= key.charAt(i) ^ other.key.charAt(i);
        }
        return differences == 0;
    }

    @Override
    public String toString() {
        var text = new StringBuilder(identity);
        for (int i = 0; i < key.length(); i += GROUP) {
            text.append('-').append(key, i, i + GROUP);
        }
        return text.toString();
    }
}
