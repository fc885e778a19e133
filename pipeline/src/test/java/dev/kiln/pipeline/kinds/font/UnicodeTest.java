package dev.kiln.pipeline.kinds.font;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import dev.kiln.pack.internal.text.Bidi;
import dev.kiln.pack.internal.text.Clusters;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The runtime's own rules of Unicode, beside ICU's. */
class UnicodeTest {
    private static final Path TABLE =
            Path.of("../runtime/pack/src/main/java/dev/kiln/pack/internal/text/UnicodeData.java");

    @Test
    void everyCharacterHasTheUnicodeDatabasesProperties() throws IOException {
        if (Boolean.getBoolean("kiln.unicode.write")) {
            Files.writeString(TABLE, UnicodeTables.source());
            return;
        }
        assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .filter(UnicodeTables::matters)
                        .filter(c -> dev.kiln.pack.internal.text.Unicode.properties(c) != UnicodeTables.of(c))
                        .limit(10))
                .as("after an update of ICU, run this test with -Dkiln.unicode.write, and then format")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aאب1٢ -+$,.:!\u0301",
                "aאب1٢ ()[]!",
                "aאب1 (),\u2066\u2067\u2068\u2069\u200F",
                "aאب1٢ -$,\u202A\u202B\u202C\u2066\u2067\u2068\u2069\u00AD\t",
                "aא1 !\u202A\u202B\u202C\u202D\u202E",
                "a𞤀😀1 !"
            })
    void theOrderOfMixedTextIsIcus(String alphabet) {
        Random random = new Random(Soak.seed());
        int[] characters = alphabet.codePoints().toArray();
        Bidi bidi = new Bidi(64);
        for (int round = 0; round < Soak.rounds(5_000, 500_000); round++) {
            int[] drawn = random.ints(1 + random.nextInt(16), 0, characters.length)
                    .map(i -> characters[i])
                    .toArray();
            String text = new String(drawn, 0, drawn.length);
            int base = random.nextInt(3) - 1;
            bidi.resolve(text.toCharArray(), text.length(), base);
            if (bidi.isMixed()) {
                bidi.endLine(0, text.length());
            }
            com.ibm.icu.text.Bidi icu = new com.ibm.icu.text.Bidi();
            icu.setPara(text, base == Bidi.BY_TEXT ? com.ibm.icu.text.Bidi.LEVEL_DEFAULT_LTR : (byte) base, null);
            assertThat(order(text, IntStream.range(0, text.length()).map(bidi::level)))
                    .as(
                            "%s at level %d",
                            text.chars().mapToObj(Integer::toHexString).toList(), base)
                    .isEqualTo(order(text, IntStream.range(0, text.length()).map(icu::getLevelAt)));
        }
    }

    /** The visible characters from left to right, and which run backwards. ICU's levels may differ where order does not. */
    private static List<String> order(String text, IntStream levels) {
        int[] all = levels.toArray();
        byte[] bytes = new byte[all.length];
        for (int at = 0; at < all.length; at++) {
            bytes[at] = (byte) all[at];
        }
        return IntStream.of(com.ibm.icu.text.Bidi.reorderVisual(bytes))
                .filter(at -> Character.getType(text.charAt(at)) != Character.FORMAT)
                .mapToObj(at -> at + (all[at] % 2 == 1 ? "r" : ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "e\u0301\u0323a\r\n\r\u0300",
                "👨‍👩‍👧👍🏽🇯🇵🇫🇷🇩❤️1️⃣a‍😀",
                "क्षत्रिय की स्थिति",
                "ที่นี่มีน้ำปั่น",
                "தமிழ்மொழி",
                "السَّلَامُ می‌خواهم",
                "\u1112\u1161\u11AB\u1100\u1173\u11AF"
            })
    void clustersAreIcusGraphemes(String text) {
        byte[] flags = new byte[text.length() + 1];
        Clusters.find(text.toCharArray(), text.length(), flags);
        BreakIterator graphemes = BreakIterator.getCharacterInstance();
        graphemes.setText(text);
        assertThat(IntStream.rangeClosed(0, text.length()).filter(at -> (flags[at] & Clusters.START) != 0))
                .isEqualTo(IntStream.rangeClosed(0, text.length())
                        .filter(graphemes::isBoundary)
                        .boxed()
                        .toList());
    }
}
