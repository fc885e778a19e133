package dev.kiln.pipeline.kinds.strings;

import dev.kiln.pipeline.baker.SourceFile;
import java.util.Locale;
import java.util.Map;

/** The strings that one file holds, in the file's order. */
record Translation(SourceFile file, Locale locale, Map<String, String> strings) {
    String languageTag() {
        return locale.equals(Locale.ROOT) ? "" : locale.toLanguageTag();
    }
}
