package dev.kiln.pipeline.kinds.level;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Properties;
import dev.kiln.pack.level.Value;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchetypeTest {
    static final String SECTION = """
            # A jump, and its prize.
            Width: 12
            Entities: [
              { Kind: "Spring"  Position: [ 2.0 0.5 ]  Bounce: 1.8  Texture: "art/new.png" } // bouncy
              { Kind: "Gem"  Position: [ 2.0 3.0 ]  SpawnProbability: 60  Glow: { On: true  Text: "a\\tb # c" } }
            ]
            """;

    private Bakery bakery;

    @BeforeEach
    void putImage(@TempDir Path folder) {
        bakery = new Bakery(folder).put("art/new.png", Sources.png(2, 2));
    }

    private Archetype baked(String name) {
        return bakery.pack().get(Archetype.KIND.key(name));
    }

    @Test
    void fieldsKeepTheirTypesAndOrder() {
        bakery.put("a.archetype", SECTION);
        Archetype section = baked("a.archetype");
        Properties spring = section.entities().get(0).properties();
        Properties glow =
                section.entities().get(1).properties().find("Glow").get().asRecord();

        assertThat(section.entities()).extracting(Archetype.Entity::kind).containsExactly("Spring", "Gem");
        assertThat(section.properties().getInt("Width", 0)).isEqualTo(12);
        assertThat(spring).extracting(Value::name).containsExactly("Position", "Bounce", "Texture");
        assertThat(spring).extracting(Value::type).containsExactly(Value.Type.LIST, Value.Type.FLOAT, Value.Type.ASSET);
        assertThat(spring.get(0).y()).isEqualTo(0.5f);
        assertThat(spring.getFloat("Bounce", 0)).isEqualTo(1.8f);
        assertThat(glow.getBoolean("On", false)).isTrue();
        assertThat(glow.getString("Text", "")).isEqualTo("a\tb # c");
        assertThatIllegalStateException()
                .isThrownBy(() -> spring.getInt("Bounce", 0))
                .withMessageContainingAll("'Bounce'", "a.archetype", "float");
    }

    @Test
    void theWayThatItIsSavedMakesNoDifference() {
        String windows = SECTION.replace("  ", "\t").replace("\n", " \r\n\r\n").replace("art/", "art\\");
        bakery.put("a.archetype", SECTION)
                .put("b.archetype", "\uFEFF" + windows)
                .put("c.archetype", windows.getBytes(UTF_16))
                .put("deep/d.archetype", "{" + SECTION.replace("]  ", "], ").replace("Kind", "\"Kind\"") + "}");

        for (String other : new String[] {"b.archetype", "c.archetype", "deep/d.archetype"}) {
            assertThat(bakery.pack().entry(other).bytes())
                    .isEqualTo(bakery.pack().entry("a.archetype").bytes());
        }
    }

    @Test
    void commasThatCannotBeDecimalOnesSeparate() {
        bakery.put("a.archetype", "A: [1,5] B: [1,5, 2,0] C: [1,2,3\n4,5,6] D: [0.5,1 2.5,3] Entities: []");

        assertThat(baked("a.archetype").properties())
                .extracting(list -> list.asList().size())
                .containsExactly(2, 4, 6, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Entities: [~  { Kind: "Gem ]           | 2:11 | not closed on its line
            Entities: [~  { Kind: "Gem"            | 2:3  | '{' is not closed
            Entities: [ { A: 1.2.3 } ]             | 1:18 | '1.2.3' is not a number
            Entities: [ { A: 1,5 } ]               | 1:20 | write fractions with a point
            Entities: [ { A: 1 A: 2 } ]            | 1:20 | 'A' is given twice
            Entities: [ { A: B: 2 } ]              | 1:18 | where a value should be
            Entities: [ { A: 99999999999999999999 } ] | 1:18 | does not fit
            Entities: [ { A: [ 1,5 2,0 ] } ]       | 1:20 | '1,5' may be one number or two
            Entities: [ { A: [ 3; -1,5 ] } ]       | 1:23 | '-1,5' may be one number or two
            Entities: [ { A: [ 1,05 ] } ]          | 1:20 | '1,05' may be one number or two
            Entities: [ { A: [~ #FF8800~ ] } ]     | 3:2  | '#FF8800' before this starts a comment
            Entities: [ { A: "\\uD83D" } ]         | 1:18 | half of a surrogate pair
            Entities: [ 4 ]                        | 1:13 | not an entity
            Entities: [ { Kind: 4 } ]              | 1:21 | 'Kind' is not a name
            Entites: []                            | 1:1  | is 'Entites' meant?
            Entities: [ { A: "gone.png" } ]        | 1:18 | the image 'gone.png', which a.archetype uses, is missing
            """)
    void errorsHaveALineAndAColumn(String text, String place, String words) {
        assertThat(bakery.put("a.archetype", text.replace('~', '\n')).errors())
                .startsWith("a.archetype:" + place + ": error")
                .contains(words);
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(bakery.put("a.archetype", "A: " + "[".repeat(100_000)).errors())
                .contains("nested more than 60 deep");
    }

    @Test
    void anImageIsADependencyOfACachedBake() {
        bakery.cached().put("a.archetype", SECTION).pack();

        assertThat(bakery.remove("art/new.png").errors()).contains("a.archetype:4:", "art/new.png");
    }

    @Test
    void extractWritesJson() {
        bakery.put("a.archetype", SECTION);

        assertThat(bakery.extract("a.archetype").resolve("archetype.json"))
                .content()
                .contains("\"kind\": \"Spring\"", "\"Bounce\": 1.8", "\"asset\": \"art/new.png\"");
    }
}
