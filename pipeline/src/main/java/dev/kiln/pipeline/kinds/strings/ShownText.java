package dev.kiln.pipeline.kinds.strings;

import com.ibm.icu.text.MessagePattern.ArgType;
import dev.kiln.pack.internal.text.Unicode;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.strings.PropertiesFile.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The texts that a game may show for one string of a table, which a font needs to choose its glyphs and runs.
 *
 * @param language a language tag, or empty
 * @param texts each way that it reads as a message and as markup, with U+FFFC in place of a value
 * @param possible what it may also need: itself as it is written, and digits for an argument that may be a number
 */
public record ShownText(Location where, String key, String language, List<String> texts, List<String> possible) {
    /** The setting that a baker must list in order to call {@link #of}. */
    public static final Setting<?> SETTING = StringsBaker.DEFAULT_LOCALE;

    private static final Pattern TAG = Pattern.compile("\\[(/?[\\w-]+|/#?|#\\p{XDigit}+)]");

    /** Returns the shown texts of a {@code .properties} file, in the file's order. */
    public static List<ShownText> of(SourceFile file, Settings settings) {
        Translation table = new Translation(file, StringsBaker.localeOf(file, settings), Map.of(), true);
        return PropertiesFile.read(file).stream()
                .map(property -> of(property, table))
                .toList();
    }

    private static ShownText of(Property property, Translation table) {
        String written = property.text();
        List<String> texts = new ArrayList<>();
        List<String> possible = new ArrayList<>();
        Optional<MessageSyntax> message =
                MessageSyntax.mayDiffer(written) ? MessageSyntax.tryParse(written) : Optional.empty();
        for (String text : message.map(each -> each.expansions(String.valueOf(Unicode.OBJECT)))
                .orElse(List.of(written))) {
            texts.add(TAG.matcher(text).replaceAll(""));
        }
        if (!texts.contains(written)) {
            possible.add(written);
        }
        List<ArgType> types = message.stream()
                .flatMap(MessageSyntax::arguments)
                .map(argument -> argument.getArgType())
                .toList();
        if (types.stream().anyMatch(ArgType::hasPluralStyle) || types.contains(ArgType.SIMPLE)) {
            texts.add(table.language().numerals());
        } else if (types.contains(ArgType.NONE)) {
            possible.add(table.language().numerals());
        }
        return new ShownText(table.file().at(property.line(), 0), property.key(), table.languageTag(), texts, possible);
    }
}
