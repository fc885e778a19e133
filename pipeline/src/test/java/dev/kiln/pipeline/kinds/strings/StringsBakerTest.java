package dev.kiln.pipeline.kinds.strings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pack.strings.Strings;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StringsBakerTest {
    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder);
    }

    @Test
    void readsAndExtractsWhatPropertiesWould() throws IOException {
        String text = "# a comment \\\nplain = value \r\n! another\nlong: one, \\\n   # two\\\\\nempty\n"
                + "key\\ with\\=signs \\ \\u00e9\\n\\t日本😀\n😀=a\n\uFFFD=b\npath=C:\\\\games\nlast=\\";
        bakery.put("config.properties", "\uFEFF" + text);
        assertThat(contents(table("config.properties"))).isEqualTo(properties(text));
        assertThat(bakery.warnings()).isEmpty();
        Path extracted = bakery.extract("config.properties").resolve("strings.properties");
        assertThat(properties(Files.readString(extracted))).isEqualTo(properties(text));
    }

    @Test
    void fillsGapsFromTheLanguageSilentlyAndFromTheDefaultWithAWarning() {
        bakery.put("ui.properties", "title=Title\nplay=Play\nquit=Quit")
                .put("ui_fr.properties", "title=Titre\nplay=Jouer")
                .put("ui_fr_CA.properties", "title=Titre!\nquit=Quitter");
        Pack pack = bakery.pack();
        Key<Strings> key = Strings.KIND.key("ui.properties");
        Strings text = pack.get(pack.get(key).translation(Locale.CANADA_FRENCH));
        String title = text.get("title");
        assertThat(title).isEqualTo("Titre!").isSameAs(text.get(new StringBuilder("title")));
        assertThat(text.get("play")).isEqualTo("Jouer");
        assertThat(text.locales()).containsExactly(Locale.ROOT, Locale.FRENCH, Locale.CANADA_FRENCH);
        assertThat(table("ui_fr.properties").get("quit")).isEqualTo("Quit");
        assertThat(bakery.warnings())
                .contains("ui_fr.properties: warning: the key 'quit' is missing")
                .doesNotContain("ui_fr_CA.properties: warning");
        assertThatThrownBy(() -> text.get("titel")).hasMessageContaining("did you mean 'title'");
    }

    @Test
    void warnsOfAKeyThatOnlyATranslationHas() {
        bakery.put("ui_en.properties", "a=A").put("ui_de.properties", "a=Ä\nb=B");
        assertThat(table("ui_en.properties").get("b")).isEqualTo("B");
        assertThat(bakery.warnings()).contains("ui_en.properties: warning: the key 'b'");
    }

    @Test
    void choosesTheNearestTranslation() {
        for (String locale : List.of("de", "en", "pt_BR", "zh", "zh_TW", "no", "iw", "es_419", "es")) {
            bakery.put("lang/" + locale + ".properties", "is=" + locale);
        }
        Pack pack = bakery.pack();
        Strings any = pack.get(Strings.KIND.key("lang/de.properties"));
        Map.of(
                        "de-AT",
                        "de",
                        "pt-PT",
                        "pt_BR",
                        "zh-HK",
                        "zh_TW",
                        "zh-Hant",
                        "zh_TW",
                        "zh-Hans-CN",
                        "zh",
                        "nb-NO",
                        "no",
                        "he-IL",
                        "iw",
                        "es-419",
                        "es_419",
                        "es-ES",
                        "es",
                        "ja",
                        "en")
                .forEach((wanted, found) -> assertThat(pack.get(any.translation(Locale.forLanguageTag(wanted)))
                                .get("is"))
                        .as(wanted)
                        .isEqualTo(found));
    }

    @Test
    void localesMatchInAnyLetterCase() {
        bakery.put("ui.properties", "is=default")
                .put("ui_ZH.properties", "is=simplified")
                .put("ui_zh-hant.properties", "is=traditional")
                .put("Ui_PT_br.properties", "is=Brazilian");
        Strings any = table("ui.properties");

        assertThat(List.of(
                        Locale.CHINA,
                        Locale.TAIWAN,
                        new Locale("zh-hant"),
                        new Locale("ZH", "hant"),
                        new Locale("pt_br")))
                .map(wanted -> bakery.pack().get(any.translation(wanted)).get("is"))
                .containsExactly("simplified", "traditional", "traditional", "traditional", "Brazilian");
    }

    @Test
    void refusesTwoFilesForOneLocale() {
        bakery.put("ui_pt_BR.properties", "a=1").put("ui-pt-br.properties", "a=2");

        assertThat(bakery.errors()).contains("ui_pt_BR.properties: error: this and ui-pt-br.properties", "pt-BR");
    }

    @Test
    void theDefaultLocaleNamesTheFileThatHasNone() {
        bakery.put("ui.properties", "a=color\nb=B")
                .put("ui_en_GB.properties", "a=colour")
                .set("strings.default-locale=en");
        assertThat(table("ui.properties").locale()).isEqualTo(Locale.ENGLISH);
        assertThat(contents(table("ui_en_GB.properties"))).isEqualTo(Map.of("a", "colour", "b", "B"));
        assertThat(bakery.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "text/ui_pt_BR.properties, text/ui, pt-BR",
        "ui-pt-br.properties, ui, pt-BR",
        "main_menu.fr.properties, main_menu, fr",
        "ui_zh_Hant_TW.properties, ui, zh-Hant-TW",
        "ui_zh-hant.properties, ui, zh-Hant",
        "UI_ZH_HANT_tw.properties, ui, zh-Hant-TW",
        "lang/FR/ui.properties, lang/ui, fr",
        "ui_en_UK.properties, ui, en-GB",
        "ui_tok.properties, ui, tok",
        "my_game.properties, my_game, und",
        "lang/fil.properties, lang/, fil",
        "lang/de/ui.properties, lang/ui, de",
        "ui/game_hd.properties, ui/game_hd, und",
        "server_dev.properties, server_dev, und"
    })
    void findsTheLocaleInAName(String name, String family, String tag) {
        assertThat(TableName.of(name)).isEqualTo(new TableName(family, Locale.forLanguageTag(tag)));
    }

    @Test
    void leavesConfigurationAlone() {
        bakery.put("game.properties", "width=640")
                .put("game_id.properties", "steam=480")
                .put("speed.properties", "run=1\nwalk=2")
                .put("speed_hi.properties", "run=3")
                .put("own.properties", "path=C:\\users")
                .toml("[[rule]]\nmatch = 'speed*'\nstrings.translated = false\n[[rule]]\nmatch = 'own*'\nkind = 'raw'");
        assertThat(contents(table("game.properties"))).isEqualTo(Map.of("width", "640"));
        assertThat(contents(table("game_id.properties"))).isEqualTo(Map.of("steam", "480"));
        assertThat(contents(table("speed_hi.properties"))).isEqualTo(Map.of("run", "3"));
        assertThat(bakery.pack().get(Raw.KIND.key("own.properties")).text()).isEqualTo("path=C:\\users");
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void warnsOfARepeatedKey() {
        bakery.put("ui.properties", "a=1\n\na=é");
        assertThat(table("ui.properties").get("a")).isEqualTo("é");
        assertThat(bakery.warnings()).contains("ui.properties:3", "already set on line 1");
    }

    @Test
    void refusesABadEscapeAtItsLine() {
        bakery.put("a.properties", "x=\\\n1\npath=C:\\users").put("b.properties", "x=\\uD83D");
        assertThat(bakery.errors()).contains("a.properties:3", "kind = \"raw\"", "b.properties:1", "surrogate");
    }

    private Strings table(String name) {
        return bakery.pack().get(Strings.KIND.key(name));
    }

    private static Map<String, String> contents(Strings strings) {
        Map<String, String> contents = new HashMap<>();
        strings.keys().forEach(key -> contents.put(key, strings.get(key)));
        return contents;
    }

    private static Properties properties(String text) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        return properties;
    }
}
