package dev.kiln.pipeline.kinds.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Names the assets inside one file, such as {@code hero.aseprite#walk}, from the free-form labels that artists type.
 */
public final class SubAssetNames {
    private static final int MOST_CHARACTERS = 60;
    private static final String NOT_IN_FILE_NAMES = "/\\:*?\"<>|#";

    private final SourceFile source;
    private final BakeContext context;
    private final Map<String, Integer> uses = new HashMap<>();

    public SubAssetNames(SourceFile source, BakeContext context) {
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
        return unique(plain.toString(), "tags, slices or clips", source.whole());
    }

    /** Reserves the name of a sheet's region. It is kept unchanged, because games look the region up by it. */
    public String takeRegion(String name, Location where) {
        return unique(tidy(name), "regions or animations", where);
    }

    public boolean isTaken(String region) {
        return uses.containsKey(tidy(region).toLowerCase(Locale.ROOT));
    }

    private static String tidy(String region) {
        return Normalizer.normalize(region, Normalizer.Form.NFC)
                .replace('\\', '/')
                .replaceAll("\\p{Cc}", "_");
    }

    private String unique(String label, String what, Location where) {
        if (!UTF_8.newEncoder().canEncode(label)) {
            throw new BakeException(
                    where,
                    "a name of one of the " + what + " has half of a surrogate pair",
                    "write both escapes of the character, or rename it");
        }
        String wanted = label.isEmpty() ? "unnamed" : label;
        String name = wanted;
        while (uses.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum) > 1) {
            name = wanted + " " + uses.get(wanted.toLowerCase(Locale.ROOT));
            if (uses.containsKey(name.toLowerCase(Locale.ROOT))) {
                name = wanted;
            }
        }
        if (!name.equals(wanted)) {
            context.warn(
                    where,
                    "several " + what + " are called '" + wanted + "', so one becomes '" + name + "'",
                    "give each a name of its own");
        }
        return source.name() + "#" + name;
    }
}
