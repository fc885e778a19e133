package dev.kiln.pipeline.kinds.strings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.I18NBundle;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import dev.kiln.pack.Pack;
import dev.kiln.pack.strings.Message;
import dev.kiln.pack.strings.Strings;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageTest {
    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder);
    }

    @Test
    void pluralsOrdinalsAndNumbersAreIcusInEachKindOfLanguage() {
        String forms = "zero {z #} one {o #} two {t #} few {f} many {m} other {x #}";
        String text = "{n} {n, plural, " + forms + "} {n, selectordinal, " + forms + "} {n, number, integer}"
                + " {n, plural, offset:2 =1 {just} " + forms + "}";
        List<String> locales =
                List.of(("en ru pl cs sl lt lv ro fr es pt_PT de_CH sv is ga cy br mt he ar ar_EG fa hi bn"
                                + " mr my ja fil mk it ka")
                        .split(" "));
        locales.forEach(locale -> bakery.put("ui_" + locale + ".properties", "a=" + text));
        Pack pack = bakery.pack();
        List<Number> numbers = Stream.<Number>concat(
                        IntStream.rangeClosed(-3, 125).boxed(),
                        Stream.of(
                                20_000,
                                20_001,
                                12345,
                                1_000_000,
                                1234567890123L,
                                0.75,
                                1.5,
                                2.1,
                                11.01,
                                3.14159,
                                12345.5))
                .toList();
        for (String locale : locales) {
            Message message =
                    pack.get(Strings.KIND.key("ui_" + locale + ".properties")).message("a");
            MessageFormat icu = new MessageFormat(text, new ULocale(locale));
            for (Number n : numbers) {
                assertThat(n instanceof Double real ? message.with("n", real) : message.with("n", n.longValue()))
                        .as("%s in %s", n, locale)
                        .hasToString(icu.format(Map.of("n", n)));
            }
        }
        // ICU's MessageFormat passes over this rule of CLDR.
        assertThat(pack.get(Strings.KIND.key("ui_pl.properties")).message("a").with("n", 1000))
                .startsWith("1000 m");
    }

    @Test
    void selectsByTextAndTakesAnApostropheAsOne() {
        Strings strings = table("a={who, select, she {Elle a} other {Il a}} l'{item}, ''{item}'' '{'x'}'\nb={1}'s {0}");
        assertThat(strings.message("a").with("who", "she").with("item", "or").with("unused", 1))
                .hasToString("Elle a l'or, 'or' {x}");
        assertThat(strings.format("b", 1500, "Al")).isEqualTo("Al's 1,500");
        assertThat(strings.format("b", 1, "\u2069דן")).isEqualTo("\u2068דן\u2069's 1");
    }

    @Test
    void theTextsOfALibGdxBundleAreFormattedAsItFormatsThem() {
        List<String> texts = List.of(
                "{0,choice,0#no gems|1#one gem|1<{0,number,integer} gems|100<heaps} of {1}",
                "{0,choice,-1#debt|0#none|0.5#half|2#{1}}",
                "{0,choice,0#'none'|1#it's}",
                "{0,choice,0#none|1#'all'}",
                "{{ it's {0} } and {{{1}} '{{{{",
                "{0,number,#} {0,number,00} {0,number,#.##} {0,number,0.0} {0,number,#.00} {0,number,#,##0.0##}");
        List<Number> numbers = List.of(-7, 0, 1, 2, 100, 101, 1234567, 0.26, 0.5, 1.0004, 2.5, 9.996, -12345.678);
        for (Locale locale : List.of(Locale.US, Locale.GERMANY)) {
            String name = "ui_" + locale + ".properties";
            bakery.put(
                    name,
                    IntStream.range(0, texts.size())
                            .mapToObj(i -> i + "=" + texts.get(i))
                            .collect(Collectors.joining("\n")));
            Strings strings = bakery.pack().get(Strings.KIND.key(name));
            I18NBundle bundle =
                    I18NBundle.createBundle(new FileHandle(bakery.source("ui").toFile()), locale);
            for (String key : strings.keys()) {
                for (Number n : numbers) {
                    assertThat(strings.format(key, n, 8)).as("%s of %s", n, key).isEqualTo(bundle.format(key, n, 8));
                }
            }
        }
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void whatAGameCannotFormatIsReportedOnceAtTheBake() {
        bakery.put("ui_fr.properties", "a={0,date}\nb={{name}}");
        Strings strings = table("a={0,date}\nb={{name}}");
        assertThat(bakery.warnings())
                .contains("ui.properties:1", "{0,date}", "cannot format")
                .doesNotContain("ui_fr");
        assertThatThrownBy(() -> strings.message("b")).hasMessageContaining("not baked as a message");
    }

    @Test
    void aCharIsALetterAndNoNumber() {
        Message message = table("a=Press {key}").message("a");
        assertThat(message.with("key", 'W')).hasToString("Press W");
        assertThat(message.with("key", 'E')).hasToString("Press E");
        assertThat(message.with("key", 87)).hasToString("Press 87");
    }

    @Test
    void textsStillReadAsTheyWereWritten() {
        Strings strings = table("a={0} it''s\nb={\"json\": 1}\nc=${user.home}\nd={0,date}\ne=it's");
        assertThat(strings.keys().stream().map(strings::get))
                .containsExactly("{0} it''s", "{\"json\": 1}", "${user.home}", "{0,date}", "it's");
        assertThat(strings.format("e")).isEqualTo("it's");
        assertThatThrownBy(() -> strings.message("d")).hasMessageContaining("'d' of 'ui.properties'");
        assertThatThrownBy(() -> strings.format("a"))
                .hasMessageContaining("{0} in 'a' of 'ui.properties' has no value");
    }

    @Test
    void aTextThatFillsAGapKeepsItsOwnPlurals() {
        bakery.put("ui_ja.properties", "b=x");
        table("a={0, plural, one {# coin} other {# coins}}\nb=x");
        assertThat(bakery.pack().get(Strings.KIND.key("ui_ja.properties")).format("a", 1))
                .isEqualTo("1 coin");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "{n}; loses {name}",
                "{имя} {n}; loses {name}, which ui.properties shows, and has {имя}",
                "{name} {n} {extra}; has {extra}",
                "{name} {n; no well-formed message",
                "{name} {n, plural, one {#} few {#} many {#} othe {#}}; 'n' has no case 'other'",
                "{name} {n, select, a {{n}} o {{n}}}; 'n' has no case 'other'",
                "{name} {n, plural, one {#} other {#}}; 'many' (as for 0), 'few' (as for 2)",
                "{name} {n, plural, один {#} few {#} many {#} other {#}}; the plural form 'один'",
                "{n, plural, one {{name} #} few {#} many {{name} #} other {{name} #}}; loses {name}"
            })
    void aTranslationThatLosesSomethingIsAnErrorAtItsLine(String russian, String message) {
        bakery.put("ui.properties", "a={name}: {n, plural, =1 {a coin} other {# coins}}")
                .put("ui_ru.properties", "# note\na=" + russian);
        assertThat(bakery.errors()).contains("ui_ru.properties:2", "'a'", message);
        assertThat(bakery.set("strings.arguments=false").result().succeeded()).isTrue();
    }

    @Test
    void aTranslationNeedsOnlyTheFormsThatItsCountsTake() {
        bakery.put("ui_fr.properties", "a={n, plural, one {# pièce} other {# pièces}}")
                .put("ui_ja.properties", "a={n}枚");
        table("a={n, plural, one {a coin} other {# coins}}");
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void aFormThatStandsForManyCountsMustShowTheCount() {
        bakery.put("ui.properties", "a={n, plural, one {a coin} other {# coins}}")
                .put("ui_ru.properties", "a={n, plural, one {монета} few {# монеты} many {# монет} other {# монеты}}");
        assertThat(bakery.errors()).contains("ui_ru.properties:1", "'one'", "for 21 too");
    }

    @Test
    void aSelectTakesAWholeNumberAndAQuotedBraceNeedsNoArgument() {
        Strings strings = table("a={level, select, 2 {cave} other {field}}\nb=x'}'");
        assertThat(strings.message("a").with("level", 2)).hasToString("cave");
        assertThat(strings.message("a").with("level", 3)).hasToString("field");
        assertThat(strings.format("b")).isEqualTo("x}");
    }

    @Test
    void aNumberIsWhatALongHolds() {
        Message message = table("a={n} {n, selectordinal, one {st} two {nd} few {rd} other {th}}")
                .message("a");
        assertThat(message.with("n", Long.MAX_VALUE)).hasToString("9,223,372,036,854,775,807 th");
        assertThat(message.with("n", Long.MIN_VALUE)).hasToString("-9,223,372,036,854,775,808 th");
        assertThat(message.with("n", Math.nextDown(0x1p63))).hasToString("9,223,372,036,854,774,784 th");
        assertThatThrownBy(() -> message.with("n", 0x1p63)).hasMessageContaining("a number that a long could hold");
    }

    @Test
    void bracesLie32Deep() {
        String nested = "a=" + "{n, select, other {".repeat(16) + "%s" + "}}".repeat(16);
        assertThat(table(nested.formatted("x")).message("a").with("n", 1)).hasToString("x");
        assertThat(bakery.put("ui.properties", nested.formatted("{n}")).errors())
                .contains("ui.properties:1", "more than 32 deep");
    }

    private Strings table(String text) {
        return bakery.put("ui.properties", text).pack().get(Strings.KIND.key("ui.properties"));
    }
}
