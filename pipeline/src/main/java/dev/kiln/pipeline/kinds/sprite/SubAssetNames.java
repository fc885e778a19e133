package dev.kiln.pipeline.kinds.sprite;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.SourceFile;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Names the assets inside one file, as {@code hero.aseprite#walk}, from labels that artists may type as they like. */
final class SubAssetNames {
    private static final int MOST_CHARACTERS = 60;
    private static final String NOT_IN_FILE_NAMES = "/\\:*?\"<>|#";

    private final SourceFile source;
    private final BakeContext context;
    private final Map<String, Integer> uses = new HashMap<>();

    SubAssetNames(SourceFile source, BakeContext context) {
        this.source = source;
        this.context = context;
    }

    /** A label cut to a length that a name can hold. */
    private static String shortened(String label) {
        int count = Math.min(MOST_CHARACTERS, label.codePointCount(0, label.length()));
        return label.substring(0, label.offsetByCodePoints(0, count));
    }

    String take(String label) {
        StringBuilder plain = new StringBuilder();
        for (char c : Normalizer.normalize(shortened(label.strip()), Normalizer.Form.NFC)
                .toCharArray()) {
            plain.append(Character.isISOControl(c) || NOT_IN_FILE_NAMES.indexOf(c) >= 0 ? '_' : c);
        }
        String wanted = plain.isEmpty() ? "unnamed" : plain.toString();
        String name = wanted;
        while (uses.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum) > 1) {
            name = wanted + " " + uses.get(wanted.toLowerCase(Locale.ROOT));
            if (uses.containsKey(name.toLowerCase(Locale.ROOT))) {
                name = wanted;
            }
        }
        if (!name.equals(wanted)) {
            context.warn(
                    source.whole(),
                    "several tags, slices or clips are called '" + wanted + "', so one becomes '" + name + "'",
                    "give each a name of its own");
        }
        return source.name() + "#" + name;
    }
}
