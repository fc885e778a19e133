package dev.kiln.pipeline.kinds.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.strings.Strings;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.raw.Secrets;
import dev.kiln.pipeline.kinds.strings.PropertiesFile.Property;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Bakes every {@code .properties} file to a string table under its own name, so a file that is no translation still
 * works. Files whose names differ only by a locale are linked as a {@link TranslationFamily}.
 */
public final class StringsBaker implements Baker {
    private static final Setting<Boolean> TRANSLATED = Setting.flag("strings.translated", true);
    private static final Setting<Boolean> ARGUMENTS = Setting.flag("strings.arguments", true);
    static final Setting<Optional<Locale>> DEFAULT_LOCALE =
            Setting.optional("strings.default-locale", value -> TableName.locale(Values.text(value))
                    .orElseThrow(() -> Values.refusal(value, "a locale, such as \"en\" or \"pt_BR\"")));

    /** Read to learn whether the user asked for the file to ship. If not, it is checked for secrets. */
    private static final Setting<Optional<String>> KIND = Setting.optional("kind", Values::text);

    @Override
    public String kind() {
        return Strings.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(TRANSLATED, ARGUMENTS, DEFAULT_LOCALE, KIND);
    }

    @Override
    public Claim claim(SourceFile file) {
        return file.extension().equals(PropertiesFile.EXTENSION) ? Claim.ASSET : Claim.NONE;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        List<Property> properties = PropertiesFile.read(source);
        if (settings.get(KIND).isEmpty()) {
            Secrets.checkContent(source);
            properties.forEach(property -> Secrets.checkProperty(property.key()));
        }
        Map<String, Property> strings = new LinkedHashMap<>();
        for (Property property : properties) {
            Property earlier = strings.put(property.key(), property);
            if (earlier != null) {
                context.warn(
                        source.at(property.line(), 0),
                        "'" + property.key() + "' is already set on line " + earlier.line() + ", and this one wins",
                        "remove one of them");
            }
        }
        if (settings.get(TRANSLATED)) {
            context.contribute(TableName.of(source.name()).family() + "*.properties", encode(strings));
        } else {
            new TranslationFamily(List.of(new Translation(source, Locale.ROOT, strings, settings.get(ARGUMENTS))))
                    .emit(context);
        }
    }

    @Override
    public void link(String group, List<Part> parts, BakeContext context) {
        List<Part> defaultFirst = new ArrayList<>(parts);
        defaultFirst.sort(Comparator.comparingInt(StringsBaker::rank));
        List<Translation> members = new ArrayList<>();
        Map<Locale, SourceFile> taken = new HashMap<>();
        for (Part part : defaultFirst) {
            Locale named = TableName.of(part.source().name()).locale();
            Translation translation = new Translation(
                    part.source(),
                    localeOf(part.source(), part.settings()),
                    decode(part.bytes()),
                    part.settings().get(ARGUMENTS));
            if (members.stream().allMatch(member -> member.strings().isEmpty())
                    || members.stream().anyMatch(member -> mayTranslate(translation, member))) {
                members.add(translation);
                SourceFile rival = named.equals(Locale.ROOT) ? null : taken.putIfAbsent(named, part.source());
                if (rival != null) {
                    context.error(
                            part.source().whole(),
                            "this and " + rival.name() + " are both the table for " + named.toLanguageTag(),
                            "merge them, or set strings.translated = false for one");
                }
            } else {
                new TranslationFamily(List.of(translation)).emit(context);
            }
        }
        new TranslationFamily(members).emit(context);
    }

    static Locale localeOf(SourceFile file, Settings settings) {
        Locale named = TableName.of(file.name()).locale();
        return named.equals(Locale.ROOT) ? settings.get(DEFAULT_LOCALE).orElse(named) : named;
    }

    /** The default is the file with no locale, or else the one for the default locale, or else the English one. */
    private static int rank(Part part) {
        Locale locale = TableName.of(part.source().name()).locale();
        Locale preferred = part.settings().get(DEFAULT_LOCALE).orElse(Locale.ENGLISH);
        if (locale.equals(Locale.ROOT)) {
            return 0;
        }
        return locale.equals(preferred) ? 1 : locale.getLanguage().equals(preferred.getLanguage()) ? 2 : 3;
    }

    /**
     * Whether {@code one} is empty or shares a key with {@code other}. Many words are also language codes, so similar
     * names alone do not make a translation.
     */
    private static boolean mayTranslate(Translation one, Translation other) {
        return one.strings().isEmpty()
                || !Collections.disjoint(one.strings().keySet(), other.strings().keySet());
    }

    private static ByteBuffer encode(Map<String, Property> strings) {
        List<byte[]> texts = new ArrayList<>();
        for (Property property : strings.values()) {
            Stream.of(property.key(), property.text(), String.valueOf(property.line()))
                    .forEach(text -> texts.add(text.getBytes(UTF_8)));
        }
        ByteBuffer bytes = ByteBuffer.allocate(texts.stream()
                        .mapToInt(text -> Integer.BYTES + text.length)
                        .sum())
                .order(ByteOrder.LITTLE_ENDIAN);
        texts.forEach(text -> bytes.putInt(text.length).put(text));
        return bytes.flip();
    }

    private static Map<String, Property> decode(ByteBuffer bytes) {
        Map<String, Property> strings = new LinkedHashMap<>();
        while (bytes.hasRemaining()) {
            Property property = new Property(nextText(bytes), nextText(bytes), Integer.parseInt(nextText(bytes)));
            strings.put(property.key(), property);
        }
        return strings;
    }

    private static String nextText(ByteBuffer bytes) {
        byte[] text = new byte[bytes.getInt()];
        bytes.get(text);
        return new String(text, UTF_8);
    }
}
