package dev.kiln.pipeline.kinds.strings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.strings.Strings;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;
import java.util.Locale;

/** {@code .properties} files and their tables. */
public final class StringsFuzzing extends BakerSubject {
    private static final List<String> FAMILY = List.of("ui.properties", "ui_fr_CA.properties");

    public StringsFuzzing() {
        super(new StringsBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        bakery.put(FAMILY.get(0), "# note\na=1 {0}\nb : two \\\n  lines\nc\\ d \\u00e9\\uD83D\\uDE00\r\n")
                .put(FAMILY.get(1), "a={0, plural, one {un} other {# {0}}}\ne=é");
    }

    @Override
    protected List<String> assetsOf(String source) {
        return FAMILY;
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.name().equals(FAMILY.get(1));
    }

    @Override
    protected void use(Object view, Pack pack) {
        Strings strings = (Strings) view;
        strings.keys().stream().filter(strings::has).forEach(strings::get);
        try {
            if (strings.has("a")) {
                strings.format("a", 2.5);
            }
        } catch (IllegalArgumentException | IllegalStateException otherArguments) {
            assertThat(otherArguments).hasMessageContaining("'a' of");
        }
        strings.translation(Locale.FRENCH);
    }
}
