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
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The translations of one table.
 *
 * @param members the default first
 */
record TranslationFamily(List<Translation> members) {
    private static final int KEYS_SHOWN = 20;

    /**
     * A text with the table that it came from, whose plural rules and number format it keeps when it fills another
     * table's gap.
     */
    private record Text(String written, Translation origin) {
        Optional<MessageSyntax> message() {
            return origin.hasArguments() && MessageSyntax.mayDiffer(written)
                    ? MessageSyntax.tryParse(written)
                            .filter(message -> message.unsupported().isEmpty())
                    : Optional.empty();
        }
    }

    /**
     * Emits each member, filling its missing keys from its own language first, then from the default, and then from any
     * other.
     */
    void emit(BakeContext context) {
        for (Translation member : members) {
            if (member.hasArguments()) {
                new MessageChecks(member, context).check(members.get(0));
            }
            SortedMap<String, Text> strings = new TreeMap<>(Utf8::compare);
            fill(strings, member);
            parents(member).forEach(parent -> fill(strings, parent));
            for (Translation other : members) {
                List<String> missing = new ArrayList<>(other.strings().keySet());
                missing.removeIf(strings::containsKey);
                if (!missing.isEmpty()) {
                    warn(member, missing, other, context);
                    fill(strings, other);
                }
            }
            context.emit(member.file().name(), Strings.KIND, payload(member, strings));
        }
    }

    private static void fill(SortedMap<String, Text> strings, Translation from) {
        from.strings().forEach((key, property) -> strings.putIfAbsent(key, new Text(property.text(), from)));
    }

    /**
     * Returns the files of a member's language that name no country. The member inherits the keys that it lacks from
     * them.
     */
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

    private ByteBuffer payload(Translation member, SortedMap<String, Text> strings) {
        SortedMap<String, MessageSyntax> messages = new TreeMap<>(Utf8::compare);
        strings.forEach((key, text) -> text.message().ifPresent(message -> messages.put(key, message)));
        PayloadWriter payload = new PayloadWriter(SIZE);
        payload.root()
                .string(LOCALE, member.languageTag())
                .table(STRINGS, STRING_SIZE, strings.entrySet(), (row, string) -> row.string(
                                STRING_KEY, string.getKey())
                        .string(STRING_TEXT, string.getValue().written()))
                .table(TRANSLATIONS, TRANSLATION_SIZE, members, (row, other) -> row.string(
                                TRANSLATION_LOCALE, other.languageTag())
                        .string(TRANSLATION_NAME, other.file().name()))
                .table(
                        MESSAGES,
                        MESSAGE_SIZE,
                        messages.entrySet(),
                        (row, message) -> MessageCompiler.write(
                                message.getValue(),
                                Objects.requireNonNull(strings.get(message.getKey()))
                                        .origin()
                                        .language(),
                                row.string(MESSAGE_KEY, message.getKey())));
        return payload.finish();
    }
}
