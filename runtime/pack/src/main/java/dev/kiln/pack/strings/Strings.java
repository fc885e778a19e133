package dev.kiln.pack.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.LocaleMatch;
import dev.kiln.pack.internal.spelling.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The strings of one {@code .properties} file. What a translation lacks was filled in by the bake, so a key that works
 * in one language works in all.
 *
 * <pre>{@code
 * Strings text = pack.get(pack.get(Assets.Strings.UI).translation(Locale.getDefault()));
 * String title = text.get("menu.title");
 * }</pre>
 */
public final class Strings {
    /** The kind of {@code .properties} files. */
    public static final Kind<Strings> KIND = new Kind<>("strings", 2, Strings.class, Strings::new);

    private final String name;
    private final Locale locale;
    private final Table strings;
    private final Table translations;
    private final @Nullable Table messages;
    private final @Nullable String[] decoded;

    private Strings(Entry entry) {
        boolean compiled = entry.kindVersion() > 1;
        Struct root = Struct.root(entry, compiled ? SIZE : VERSION_1_SIZE);
        name = entry.name();
        locale = Locale.forLanguageTag(root.string(LOCALE));
        strings = root.table(STRINGS, STRING_SIZE).ofDistinct(STRING_KEY);
        translations = root.table(TRANSLATIONS, TRANSLATION_SIZE).ofDistinct(TRANSLATION_NAME);
        if (translations.count() == 0) {
            throw root.damaged("the list of translations is empty");
        }
        for (int row = 0; row < strings.count(); row++) {
            strings.get(row).bytes(STRING_TEXT);
        }
        // Two tags may be equal, which ofDistinct does not expect. But none is longer than its record and its table's
        // name, so together they still fit the payload.
        translations.ofDistinct(TRANSLATION_LOCALE);
        messages = compiled ? root.table(MESSAGES, MESSAGE_SIZE).ofDistinct(MESSAGE_KEY) : null;
        decoded = new String[strings.count()];
    }

    /**
     * The text for a key, as it was written. Only the first call for each key allocates.
     *
     * @throws NoSuchElementException if there is none; the message suggests the nearest keys
     */
    public String get(CharSequence key) {
        int row = strings.search(key, STRING_KEY);
        if (row < 0) {
            throw new NoSuchElementException("'" + name + "' has no key '" + key + "'; "
                    + Spelling.suggest(key.toString(), keys(), "add it to the file"));
        }
        String text = decoded[row];
        if (text == null) {
            // Threads that race here store equal strings.
            text = strings.get(row).string(STRING_TEXT);
            decoded[row] = text;
        }
        return text;
    }

    /**
     * The text for a key, ready to take its arguments. Keep it to show changing values with no allocation.
     *
     * @throws NoSuchElementException if there is none
     * @throws IllegalArgumentException if its braces hold something else than the arguments that Kiln formats
     */
    public Message message(CharSequence key) {
        String text = get(key);
        String title = "'" + key + "' of '" + name + "'";
        int row = messages == null ? -1 : messages.search(key, MESSAGE_KEY);
        if (messages != null && row >= 0) {
            return new Message(title, new Template(messages.get(row)));
        } else if (text.indexOf('{') >= 0) {
            throw new IllegalArgumentException(
                    title + " was not baked as a message: " + text + "; "
                            + (messages == null
                                    ? "bake it again with this release"
                                    : "write {name}, or a number, plural, selectordinal, select or choice, with strings.arguments on"));
        }
        return new Message(title, new Template(text));
    }

    /** The text for a key, with these in place of {@code {0}}, {@code {1}} and so on. Names need {@link #message}. */
    public String format(CharSequence key, Object... arguments) {
        Message message = message(key);
        for (int i = 0; i < arguments.length; i++) {
            String position = Integer.toString(i);
            Object argument = arguments[i];
            if (argument instanceof Float || argument instanceof Double) {
                message.with(position, ((Number) argument).doubleValue());
            } else if (argument instanceof Long || argument instanceof Integer || argument instanceof Short) {
                message.with(position, ((Number) argument).longValue());
            } else {
                message.with(position, String.valueOf(argument));
            }
        }
        return message.toString();
    }

    /** Whether there is text for a key. Allocates nothing. */
    public boolean has(CharSequence key) {
        return strings.search(key, STRING_KEY) >= 0;
    }

    /** All keys, sorted. */
    public List<String> keys() {
        return strings.list(string -> string.string(STRING_KEY));
    }

    /** The locale of this table, or {@link Locale#ROOT} if its file's name gives none. */
    public Locale locale() {
        return locale;
    }

    /** The locales that this table exists in, for a language menu. The default is first. */
    public List<Locale> locales() {
        return translations.list(translation -> Locale.forLanguageTag(translation.string(TRANSLATION_LOCALE)));
    }

    /**
     * The translation of this table that best suits a locale: the one for its language and country, or for its language,
     * or for its language elsewhere, or else the default.
     */
    public Key<Strings> translation(Locale locale) {
        Locale wanted = LocaleMatch.wellFormed(locale);
        List<Locale> locales = locales();
        int best = 0;
        for (int row = 1; row < locales.size(); row++) {
            if (LocaleMatch.of(wanted, locales.get(row)).compareTo(LocaleMatch.of(wanted, locales.get(best))) > 0) {
                best = row;
            }
        }
        int exact = locales.indexOf(wanted);
        return KIND.key(translations.get(exact >= 0 ? exact : best).string(TRANSLATION_NAME));
    }
}
