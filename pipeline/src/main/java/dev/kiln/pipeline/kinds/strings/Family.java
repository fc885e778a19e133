package dev.kiln.pipeline.kinds.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import dev.kiln.pack.internal.layout.LocaleMatch;
import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The translations of one table.
 *
 * @param members the default first
 */
record Family(List<Translation> members) {
    private static final int KEYS_SHOWN = 20;

    /** Emits each member with its gaps filled: from its own language, then from the default, then from any. */
    void emit(BakeContext context) {
        for (Translation member : members) {
            SortedMap<String, String> strings = new TreeMap<>(Utf8::compare);
            strings.putAll(member.strings());
            for (Translation parent : parents(member)) {
                parent.strings().forEach(strings::putIfAbsent);
            }
            for (Translation other : members) {
                List<String> missing = new ArrayList<>(other.strings().keySet());
                missing.removeIf(strings::containsKey);
                if (!missing.isEmpty()) {
                    warn(member, missing, other, context);
                    other.strings().forEach(strings::putIfAbsent);
                }
            }
            context.emit(member.file().name(), Strings.KIND, payload(member, strings));
        }
    }

    /** The files of a member's language that name no country, to which it need only add its differences. */
    private List<Translation> parents(Translation member) {
        return members.stream()
                .filter(other -> LocaleMatch.of(member.locale(), other.locale()) == LocaleMatch.LANGUAGE)
                .sorted(Comparator.comparing(other -> other.locale().getScript().isEmpty()))
                .toList();
    }

    private static void warn(Translation member, List<String> missing, Translation other, BakeContext context) {
        boolean one = missing.size() == 1;
        List<String> shown = missing.subList(0, Math.min(missing.size(), KEYS_SHOWN));
        String keys = "'" + String.join("', '", shown) + "'"
                + (shown.size() < missing.size() ? " and " + (missing.size() - shown.size()) + " more" : "");
        context.warn(
                member.file().whole(),
                (one ? "the key " + keys + " is" : "the keys " + keys + " are") + " missing, so the text of "
                        + other.file().name() + " is used",
                "add " + (one ? "it" : "them") + ", or set strings.translated = false if these are no translations");
    }

    private ByteBuffer payload(Translation member, SortedMap<String, String> strings) {
        PayloadWriter payload = new PayloadWriter(SIZE);
        payload.root()
                .string(LOCALE, member.languageTag())
                .table(STRINGS, STRING_SIZE, strings.entrySet(), (row, string) -> row.string(
                                STRING_KEY, string.getKey())
                        .string(STRING_TEXT, string.getValue()))
                .table(TRANSLATIONS, TRANSLATION_SIZE, members, (row, other) -> row.string(
                                TRANSLATION_LOCALE, other.languageTag())
                        .string(TRANSLATION_NAME, other.file().name()));
        return payload.finish();
    }
}
