package dev.kiln.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Raw;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text is read as its file says, or refused at its line. No encoding is guessed. */
class EncodingsTest {
    private static final String MAP = """
            <?xml version="1.0" encoding="%s"?>
            <map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
            <properties><property name="title" value="%s"/></properties></map>""";
    private static final String JSON_MAP = """
            {"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
             "layers": [], "tilesets": [],
             "properties": [{"name": "title", "type": "string", "value": "%s"}]}""";
    private static final String SHADER = """
            #version 450
            layout(location = 0) out vec4 colour;
            void main() {
                colour = vec4(0.25); // %s
                colour *= 3.0; /* %<s */
            }
            """;

    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).set("shader.targets=vulkan");
    }

    @ParameterizedTest
    @CsvSource({
        "'', windows-1251, windows-1251, Привет",
        "'', Shift_JIS, Shift_JIS, 地図表",
        "'', ISO-8859-1, ISO-8859-1, Café",
        "'', UTF-16, UTF-16, 地図",
        "'\n ', KOI8-R, KOI8-R, Привет",
        "'\uFEFF', UTF-8, UTF-16LE, 地図",
        "'\uFEFF\n', windows-1252, UTF-8, Café"
    })
    void xmlIsReadAsItsMarkOrElseItsDeclarationSays(String start, String declared, String saved, String title)
            throws IOException {
        byte[] map = (start + MAP.formatted(declared, title)).getBytes(saved);
        bakery.put("a.tmx", map).put("b.xml", map);

        assertThat(bakery.extract("a.tmx").resolve("level.json")).content(UTF_8).contains('"' + title + '"');
        assertThat(bakery.extract("b.xml").resolve("level.json")).content(UTF_8).contains('"' + title + '"');
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void jsonAndPlainTextAreReadAsTheirMarkSays(String encoding) throws IOException {
        bakery.put("a.json", ("\uFEFF" + JSON_MAP.formatted("地図😀")).getBytes(encoding))
                .put("a.archetype", "\uFEFFTitle: \"地図😀\"\r\nEntities: []".getBytes(encoding));

        assertThat(bakery.extract("a.json").resolve("level.json"))
                .content(UTF_8)
                .contains("地図😀");
        assertThat(bakery.extract("a.archetype").resolve("archetype.json"))
                .content(UTF_8)
                .contains("地図😀");
    }

    @Test
    void whatDoesNotDecodeIsAnErrorAtItsLine() {
        bakery.put("a.archetype", "Entities: []\r\n# café".getBytes(ISO_8859_1))
                .put("a.properties", "a=1\r\rb=é".getBytes(ISO_8859_1))
                .put("a.tmj", JSON_MAP.formatted("Café").getBytes(ISO_8859_1))
                .put("a.tmx", MAP.formatted("UTF-8", "Café").getBytes(ISO_8859_1))
                .put("b.properties", "a=1".getBytes(UTF_16LE))
                .put("b.tmx", MAP.formatted("Shift_JIS", "\u00FF").getBytes(ISO_8859_1))
                .put("c.tmx", MAP.formatted("martian", "a"))
                .put("d.tmx", MAP.formatted("UTF-16", "a"))
                .put("e.tmx", "<!DOCTYPE map [<!ELEMENT ");

        assertThat(bakery.errors())
                .contains(
                        "a.archetype:2:6: error: this is not UTF-8 text; save the file as UTF-8",
                        "a.properties:3:3: error: this is not UTF-8 text",
                        "a.tmj:3:66: error: this is not UTF-8 text",
                        "a.tmx:3:46: error: this is not UTF-8 text",
                        "b.properties:1:2: error: this is not UTF-8 text",
                        "b.tmx:3:43: error: this is not Shift_JIS text",
                        "c.tmx:1: error: the encoding that this declares is not known",
                        "d.tmx:1:101: error: this is not UTF-16 text",
                        "e.tmx:1: error: this is not well-formed XML, since no element begins it");
    }

    @Test
    void settingsThatDoNotDecodeAreAnErrorAtTheirLine() throws IOException {
        Files.write(bakery.put("a.txt", "a").folder().resolve("kiln.toml"), "\nexclude = 'é'".getBytes(ISO_8859_1));

        assertThat(bakery.errors()).startsWith("kiln.toml:2:12: error: this is not UTF-8 text");
    }

    /** The second byte of each last character but é is that of a backslash. */
    @ParameterizedTest
    @CsvSource({"Shift_JIS, 影の表", "Shift_JIS, 影ﾂ表", "Big5, 成功", "GBK, 乗", "ISO-8859-1, café"})
    void aShadersCommentsMayBeInAnyEncoding(String encoding, String comment) throws IOException {
        Object plain = bakery.put("a.frag", SHADER.formatted("")).pack().contentHash();

        bakery.put("a.frag", SHADER.formatted(comment).getBytes(encoding));
        assertThat(bakery.pack().contentHash()).isEqualTo(plain);
    }

    @Test
    void aStrayByteInAShadersCodeIsAnErrorAtItsLine() {
        bakery.put("a.frag", SHADER.formatted("").replace("*= ", "*=\u00A0").getBytes(ISO_8859_1));

        assertThat(bakery.errors()).startsWith("a.frag:5:");
    }

    @Test
    void aRawFileKeepsItsBytesAndGivesOnlyTheTextThatItHolds() {
        bakery.put("wide.txt", "\uFEFF地図\r\n".getBytes(UTF_16LE)).put("old.txt", "one\ncafé".getBytes(ISO_8859_1));
        Raw old = bakery.pack().get(Raw.KIND.key("old.txt"));

        assertThat(bakery.pack().get(Raw.KIND.key("wide.txt")).text()).isEqualTo("地図\r\n");
        assertThat(old.stream()).hasBinaryContent("one\ncafé".getBytes(ISO_8859_1));
        assertThatThrownBy(old::text).hasMessageContaining("'old.txt' is not UTF-8 text at line 2");
    }
}
