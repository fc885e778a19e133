package dev.kiln.pipeline.kinds.font.shaping;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import dev.kiln.pipeline.kinds.strings.PropertiesFile;
import dev.kiln.pipeline.kinds.strings.ShownText;
import java.util.ArrayList;
import java.util.List;

/**
 * The texts that a font must be able to show: those of the string tables or {@code font.strings}, and its named
 * characters.
 */
public final class FontTexts {
    /**
     * @param language a language tag, or empty
     * @param certain whether it is shown as it is, or only may be
     */
    public record Text(String text, String language, boolean certain) {}

    private final List<ShownText> strings = new ArrayList<>();
    private final List<String> others = new ArrayList<>();

    public FontTexts(SourceFile font, Settings settings, BakeContext context) {
        others.addAll(settings.get(FontSettings.CHARACTERS));
        if (!settings.isSet(FontSettings.STRINGS)) {
            strings.addAll(ofAllTables(settings, context));
            return;
        }
        for (String pattern : settings.get(FontSettings.STRINGS)) {
            List<SourceFile> files = context.findAll(pattern);
            if (files.isEmpty()) {
                context.warn(
                        font.whole(),
                        "\"" + pattern + "\" in font.strings matches no file",
                        "write it as assets are named, below their source folder");
            }
            for (SourceFile file : files) {
                if (file.extension().equals(PropertiesFile.EXTENSION)) {
                    strings.addAll(ShownText.of(file, settings));
                } else {
                    others.addAll(file.text().lines().toList());
                }
            }
        }
    }

    public static List<ShownText> ofAllTables(Settings settings, BakeContext context) {
        List<ShownText> strings = new ArrayList<>();
        for (SourceFile file : context.findAll(FontSettings.ALL_TABLES)) {
            try {
                strings.addAll(ShownText.of(file, settings));
            } catch (BakeException unreadable) {
                // Either the file's own step reports the error, or the file is raw and no string table.
            }
        }
        return strings;
    }

    public List<ShownText> strings() {
        return strings;
    }

    /** What the settings name that is in no table. */
    public List<String> others() {
        return others;
    }

    public List<Text> all() {
        List<Text> all = new ArrayList<>();
        others.forEach(text -> all.add(new Text(text, RunTable.ANY_LANGUAGE, true)));
        for (ShownText string : strings) {
            string.texts().forEach(text -> all.add(new Text(text, string.language(), true)));
            string.possible().forEach(text -> all.add(new Text(text, string.language(), false)));
        }
        return all;
    }
}
