package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pipeline.kinds.font.WholeLine.SIZE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.kiln.pack.font.Carets;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pipeline.kinds.font.WholeLine.Box;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real fonts and real languages, beside HarfBuzz's own shaping of whole lines. */
class ShapingTest {
    private static final String DEJAVU = "dejavu/DejaVuSans";

    private final TextLayout layout = new TextLayout();

    @TempDir
    Path folder;

    private Path file;
    private Bakery bakery;

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "ar; noto/NotoSansArabic-Regular; السَّلَامُ عليكم، لا إله إلا الله ١٢٣ مرحبا",
                "fa; noto/NotoNaskhArabic-Regular; می\u200Cخواهم بازی کنم، گزینه\u200Cها ۴۵۶ پژوهش",
                "ur; noto/NotoNastaliqUrdu-Regular; نیا کھیل شروع کریں، ترتیبات محفوظ ہیں",
                "he; noto/NotoSansHebrew-Regular; בְּרֵאשִׁית בָּרָא שָׁלוֹם עולם",
                "ar; noto/NotoSansSyriac-Regular; ܫܠܡܐ ܥܠܡܐ ܕܐܠܗܐ",
                "hi; noto/NotoSansDevanagari-Regular; क्षत्रिय की स्थिति, कार्यक्रम 12 हिंदी। र्\u200Dय",
                "bn; noto/NotoSansBengali-Regular; কেমন ছেলে, শ্রেষ্ঠ কৌতুক বিজ্ঞান",
                "ta; noto/NotoSansTamil-Regular; புதிய விளையாட்டு கொண்டு ஸ்ரீ லக்ஷ்மி",
                "kn; noto/NotoSansKannada-Regular; ಹೊಸ ಆಟ ಪ್ರಾರಂಭಿಸಿ ಕನ್ನಡ",
                "ml; noto/NotoSansMalayalam-Regular; പുതിയ കളി ക്രമീകരണങ്ങൾ അവന്\u200D",
                "si; noto/NotoSansSinhala-Regular; ශ්\u200Dරී ලංකාව කොළඹ",
                "th; noto/NotoSansThai-Regular; ที่นี่มีน้ำปั่น เริ่มเกมใหม่ ญู่ปี่",
                "lo; noto/NotoSansLao-Regular; ເລີ່ມເກມໃໝ່ ນ້ຳ",
                "km; noto/NotoSansKhmer-Regular; ចាប់ផ្តើមហ្គេមថ្មី ភាសាខ្មែរ",
                "my; noto/NotoSansMyanmar-Regular; ဂိမ်းအသစ်စတင်ပါ မင်္ဂလာပါ ကြောင့်",
                "bo; noto/NotoSerifTibetan-Regular; བཀྲ་ཤིས་བདེ་ལེགས། སྒྲུབ",
                "vi; noto/NotoSans-Regular; Tie\u0302\u0301ng Vie\u0323\u0302t q\u0323\u0307 office AVATAR T. Wąsy"
            })
    void theWordsOfATableAreSetAsHarfBuzzSetsThemInAnyOrder(String language, String name, String text)
            throws IOException {
        List<String> lines = shuffled(text, 6);
        Font font = bake(name, language, lines);
        assertThat(bakery.warnings()).isEmpty();
        try (WholeLine reference = new WholeLine(file)) {
            assertThat(lines).allMatch(line -> reference.matches(layout.set(font, line, SIZE), line, language));
            assertThat(text.split(" "))
                    .allMatch(word -> reference.matches(layout.set(font, word, SIZE), word, language));
        }
    }

    @Test
    void mixedTextIsInIcusOrderWithMirroredBrackets() throws IOException {
        List<String> lines =
                shuffled("שלום (חדש) Kiln [fit] مرحبا «لا» 12 -3.5% ٤٥ To, AVA! <בית> (a) \u2067כן!\u2069 ?", 150);
        Font font = bake(DEJAVU, "he", lines.subList(0, 100));
        try (WholeLine reference = new WholeLine(file)) {
            assertThat(lines).allMatch(line -> reference.matches(layout.set(font, line, SIZE), line, "he"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "dejavu/DejaVuSans; arabic; عبدالسلام ليلى فاطمة للاعب مُحمد",
                "noto/NotoSansArabic-Regular; arabic; عبدالسلام ليلى فاطمة للاعب زهراء",
                "noto/NotoSansHebrew-Regular; hebrew; אברהם רות דוד",
                "noto/NotoSansThai-Regular; thai; สมชาย มาลี ปิยะ",
                "noto/NotoSansDevanagari-Regular; U+905-94D; अमित सीता राहुल",
                "noto/NotoSansBengali-Regular; U+985-9CD; রমেশ কেশব সোমা",
                "noto/NotoSans-Regular; latin1; Sofia Griffin Rene\u0301e AVA"
            })
    void namesThatTheBakeNeverSawAreSetFromTheirLetters(String name, String range, String names) throws IOException {
        Font font = start(name).set("font.ranges=" + range).pack().get(Font.KIND.key("font.ttf"));
        try (WholeLine reference = new WholeLine(file)) {
            assertThat(names.split(" ")).allMatch(word -> reference.matches(layout.set(font, word, SIZE), word, "und"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "noto/NotoSansDevanagari-Regular, क् त ति, क्ति, 1",
        "noto/NotoSansThai-Regular, ที ก่, ที่, 1",
        "noto/NotoNastaliqUrdu-Regular, کھیل, لیک, 3",
        "noto/NotoSansSyriac-Regular, ܫܠܡܐ, ܡܠܐ, 3",
        "dejavu/DejaVuSans, لا بَ, لَا, 1",
        "dejavu/DejaVuSans, 😀 😺, 😀\u200D😺, 1"
    })
    void whatCannotBeSetRightlyIsThePlaceholder(String name, String seen, String unseen, int count) throws IOException {
        Font font = bake(name, "en", List.of(seen));
        Box placeholder = WholeLine.boxes(layout.set(font, "\uE000", SIZE)).get(0);
        float u = layout.u0(0);
        assertThat(WholeLine.boxes(layout.set(font, unseen, SIZE)))
                .hasSize(count)
                .allMatch(box -> Math.abs(box.width() - placeholder.width()) < 0.01f);
        assertThat(IntStream.range(0, count)).allMatch(quad -> layout.u0(quad) == u);
    }

    @Test
    void eachTableIsShapedInItsLanguage() throws IOException {
        start("noto/NotoSerif-Italic")
                .put("ui_ru.properties", "a=бар открыт\nb=бар")
                .put("ui_sr.properties", "a=бар је отворен\nb=бар");
        Font font = bakery.pack().get(Font.KIND.key("font.ttf"));
        try (WholeLine reference = new WholeLine(file)) {
            assertThat(reference.set("бар", "sr")).isNotEqualTo(reference.set("бар", "ru"));
            assertThat(reference.matches(layout.set(font, "бар открыт", SIZE), "бар открыт", "ru"))
                    .isTrue();
            assertThat(reference.matches(layout.set(font, "је бар тебе", SIZE), "је бар тебе", "sr"))
                    .isTrue();
            layout.language(Locale.forLanguageTag("sr-RS")).set(font, "бар", SIZE);
            assertThat(reference.matches(layout, "бар", "sr")).isTrue();
        }
    }

    @Test
    void chosenFeaturesAlsoHoldForTextThatTheBakeNeverSaw() throws IOException {
        start("noto/NotoSans-Regular")
                .toml("font.characters = 'ATfio17'\nfont.features = ['smcp', 'onum', '-liga', 'zzzz']");
        Font font = bakery.pack().get(Font.KIND.key("font.ttf"));
        assertThat(bakery.warnings()).hasLineCount(1).contains("'zzzz'");
        try (WholeLine reference = new WholeLine(file)) {
            layout.set(font, "Tofi71", SIZE);
            assertThat(reference.matches(layout, "Tofi71", "en", "smcp", "onum", "-liga"))
                    .isTrue();
            assertThat(reference.matches(layout, "Tofi71", "en")).isFalse();
        }
    }

    @Test
    void anEmojiSequenceIsOnePictureAndOneCluster() throws IOException {
        String text = "👨‍👩‍👧👍🏽🇯🇵1️⃣❤️";
        Font font = new Bakery(folder)
                .put("font.ttf", Files.readAllBytes(Needs.file("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")))
                .put("ui.properties", "a=" + text)
                .pack()
                .get(Font.KIND.key("font.ttf"));
        layout.set(font, text, 109);
        assertThat(IntStream.range(0, layout.quadCount()).map(layout::textIndex))
                .containsExactly(0, 8, 12, 16, 19);
        assertThat(layout.width()).as("a placeholder would be narrower").isCloseTo(5 * 136, within(1f));
    }

    @ParameterizedTest
    @CsvSource({
        "th, noto/NotoSansThai-Regular, ผู้เล่นสามารถเริ่มเกมใหม่ได้ทุกเวลา",
        "lo, noto/NotoSansLao-Regular, ພາສາລາວເປັນພາສາທີ່ມີວັນນະຍຸດ",
        "km, noto/NotoSansKhmer-Regular, ខ្ញុំចង់លេងហ្គេមថ្មីនៅថ្ងៃនេះ",
        "my, noto/NotoSansMyanmar-Regular, ကျွန်တော်ဂိမ်းကစားချင်ပါတယ်"
    })
    void linesWithNoSpacesBreakBetweenIcusWords(String language, String name, String text) throws IOException {
        Font font = bake(name, language, List.of(text));
        BreakIterator words = BreakIterator.getLineInstance(ULocale.ROOT);
        words.setText(text);
        for (int ems = 5; ems < 9; ems++) {
            Carets carets = layout.wrap(ems * SIZE).set(font, text, SIZE).carets();
            assertThat(IntStream.range(1, layout.lineCount()).map(carets::lineStart))
                    .isNotEmpty()
                    .allMatch(words::isBoundary);
        }
    }

    @Test
    void aMessageIsSetWithEachPluralFormAndANameOfAnotherDirection() throws IOException {
        start(DEJAVU)
                .set("font.ranges=ascii")
                .put("ui_he.properties", "a={name} מצא {n, plural, one {מטבע} two {שניים} other {# מטבעות}}.");
        Font font = bakery.pack().get(Font.KIND.key("font.ttf"));
        Strings hebrew = bakery.pack().get(Strings.KIND.key("ui_he.properties"));
        try (WholeLine reference = new WholeLine(file)) {
            for (int n : new int[] {1, 2, 1234}) {
                String text =
                        hebrew.message("a").with("name", "Bob!").with("n", n).toString();
                assertThat(reference.matches(layout.set(font, text, SIZE), text, "he"))
                        .isTrue();
                assertThat(layout.carets().isRightToLeft(0)).isTrue();
                assertThat(layout.right(3)).as("the ! of the name").isGreaterThan(layout.width() - SIZE / 2f);
            }
        }
    }

    @Test
    void aCaretStandsInsideALigature() throws IOException {
        Font font = bake(DEJAVU, "en", List.of("fi"));
        Carets carets = layout.set(font, "fi", SIZE).carets();
        assertThat(layout.quadCount()).isEqualTo(1);
        assertThat(carets.x(1)).isCloseTo(layout.width() / 2, within(0.01f));
    }

    @Test
    void aWordOfMoreThan4096CharactersIsSetAsIfTheBakeNeverSawIt() throws IOException {
        String longest = "کھیل".repeat(1024);
        Font font = bake("noto/NotoNastaliqUrdu-Regular", "ur", List.of(longest, "ب" + longest));
        List<Float> placeholder = List.of(layout.set(font, "\uE000", SIZE).u0(0), layout.v0(0));
        IntPredicate isPlaceholder = quad -> placeholder.equals(List.of(layout.u0(quad), layout.v0(quad)));
        try (WholeLine reference = new WholeLine(file)) {
            assertThat(layout.set(font, longest, SIZE).quadCount())
                    .isEqualTo(reference.set(longest, "ur").size());
        }
        assertThat(IntStream.range(0, layout.quadCount()).filter(isPlaceholder).count())
                .isZero();
        layout.set(font, "ب" + longest, SIZE);
        assertThat(IntStream.range(0, layout.quadCount()).filter(isPlaceholder).count())
                .isEqualTo(4097);
    }

    @Test
    void aFontHasShapesFor255Languages() throws IOException {
        start("noto/NotoSerif-Italic");
        IntStream.rangeClosed(1, 255).forEach(region -> bakery.put("ui_sr_%03d.properties".formatted(region), "a=б"));
        Font font = bakery.pack().get(Font.KIND.key("font.ttf"));
        try (WholeLine reference = new WholeLine(file)) {
            layout.language(Locale.forLanguageTag("sr-255")).set(font, "б", SIZE);
            assertThat(reference.matches(layout, "б", "sr")).isTrue();
        }
        assertThat(bakery.put("ui_sr_256.properties", "a=б").errors()).contains("for 256 languages, and holds 255");
    }

    private static List<String> shuffled(String text, int count) {
        Random random = new Random(Soak.seed());
        String[] words = text.split(" ");
        return IntStream.range(0, count)
                .mapToObj(line -> line == 0
                        ? text
                        : random.ints(2 + random.nextInt(6), 0, words.length)
                                .mapToObj(i -> words[i])
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    private Font bake(String name, String language, List<String> lines) throws IOException {
        String table = IntStream.range(0, lines.size())
                .mapToObj(i -> i + "=" + lines.get(i))
                .collect(Collectors.joining("\n"));
        return start(name).put("ui_" + language + ".properties", table).pack().get(Font.KIND.key("font.ttf"));
    }

    private Bakery start(String name) throws IOException {
        file = Needs.file("/usr/share/fonts/truetype/" + name + ".ttf");
        bakery =
                new Bakery(folder).put("font.ttf", Files.readAllBytes(file)).set("font.ranges=[]", "font.size=" + SIZE);
        return bakery;
    }
}
