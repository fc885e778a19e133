package dev.kiln.pipeline.kinds.strings;

import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.strings.PropertiesFile.Property;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The strings that one file holds. */
final class Translation {
    private final SourceFile file;
    private final Locale locale;
    private final Map<String, Property> strings;
    private final boolean hasArguments;
    private @Nullable Language language;

    Translation(SourceFile file, Locale locale, Map<String, Property> strings, boolean hasArguments) {
        this.file = file;
        this.locale = locale;
        this.strings = strings;
        this.hasArguments = hasArguments;
    }

    SourceFile file() {
        return file;
    }

    Locale locale() {
        return locale;
    }

    /** By key, in the file's order. */
    Map<String, Property> strings() {
        return strings;
    }

    /** Whether its texts are read as messages. */
    boolean hasArguments() {
        return hasArguments;
    }

    /** Made on demand, since ICU takes a while to load and many tables have no message. */
    Language language() {
        if (language == null) {
            language = new Language(locale);
        }
        return language;
    }

    String languageTag() {
        return locale.equals(Locale.ROOT) ? "" : locale.toLanguageTag();
    }
}
