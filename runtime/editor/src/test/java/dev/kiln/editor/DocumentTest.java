package dev.kiln.editor;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.editor.internal.document.ArchetypeText;
import dev.kiln.editor.internal.document.Literal;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.editing.JointEdits;
import dev.kiln.editor.internal.editing.Workspace;
import dev.kiln.editor.internal.preview.PointList;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.pack.level.Archetype;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private static final List<String> STYLES = List.of(
            Toys.FILE,
            "\uFEFF" + Toys.FILE.replace("\n", "\r\n"),
            "{\"Entities\": [{\"Kind\": \"Box\", \"Position\": [1,2]},{\"Kind\": \"Box\"}], \"Width\": 3}",
            "entities = [ /* a\nb */ {\n  kind: box // c\n  position: [ 1.50 2f ] # d\n}\n# e\n]",
            "Entities: []");

    @TempDir
    Path folder;

    private Workspace open(String text) throws IOException {
        Files.writeString(folder.resolve("a.archetype"), text);
        return new Workspace(new Toys(), folder, "a.archetype");
    }

    @Test
    void aMoveChangesOneNumberAndARemovalKeepsTheCommentsAbove() throws IOException {
        Edits edits = open(Toys.FILE).edits;
        edits.selectOnly(0);
        edits.grab().move(0.1f, 0);
        assertThat(edits.document.text()).isEqualTo(Toys.FILE.replace("[ 0 2.0 ]", "[ 0.1 2.0 ]"));
        edits.delete();
        assertThat(edits.document.text()).isEqualTo(Toys.FILE.replaceFirst(".*2\\.0.*\n", ""));
    }

    @Test
    void aJointThatIsFurtherOffThanTheGameAllowsCanStillBeTurned() throws IOException {
        String box = "{ Kind: Box  Id: a }";
        Edits edits = open("Entities: [ " + box + " { Kind: Hinge  BodyB: a  Pivot: [ 3e38 -3e38 ] } ]").edits;
        edits.selected.set(0, 2);
        edits.grab().turn(1);
        assertThat(edits.document.entity(1).root().field("Pivot").orElseThrow().children())
                .hasSize(2)
                .allMatch(number -> Float.isFinite(number.number()));
    }

    @Test
    void aFileKeepsItsEncoding() throws IOException {
        Path file = Files.writeString(folder.resolve("a.archetype"), "\uFEFF" + Toys.FILE, UTF_16LE);
        byte[] before = Files.readAllBytes(file);
        new Workspace(new Toys(), folder, "a.archetype").save();
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void randomEditsBakeAsTheyWereShownAndUndoToTheFirstBytes() throws IOException {
        Bakery bakery = new Bakery(folder.resolve("game"));
        long[] hashes = new long[50];
        for (int seed = 0; seed < hashes.length; seed++) {
            String first = STYLES.get(seed % STYLES.size());
            Edits edits = open(first).edits;
            Random random = new Random(seed);
            for (int step = 0; step < 40; step++) {
                edit(edits, random);
                edits.document.commit();
                assertThat(new ArchetypeText(edits.document.text()).size()).isEqualTo(edits.document.size());
            }
            bakery.put(seed + ".archetype", edits.document.text());
            hashes[seed] =
                    new Toys().play(edits.preview.archetype(edits.document)).hash();
            while (edits.document.canUndo()) {
                edits.travel(true);
            }
            assertThat(edits.document.text()).as("seed %d", seed).isEqualTo(first);
            assertThat(edits.document.isModified()).isFalse();
        }
        var pack = bakery.pack();
        for (int seed = 0; seed < hashes.length; seed++) {
            assertThat(new Toys()
                            .play(pack.get(Archetype.KIND.key(seed + ".archetype")))
                            .hash())
                    .as("seed %d", seed)
                    .isEqualTo(hashes[seed]);
        }
    }

    /** By so little that no polygon comes to cross itself. */
    private static SourceBlock editPoint(PreviewEntity item, Random random) {
        if (item.isPlain()) {
            return item.source();
        }
        PointList outline = item.outlines().get(0);
        return outline.isFreeForm() && random.nextBoolean()
                ? outline.split(item.source(), random.nextInt(outline.edges()))
                : outline.moved(item.source(), random.nextInt(outline.size()), 0.001, -0.002);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [ 0 0  1 0  2 0 ]          | 0 | [ 1 0  2 0 ]           | [ 0 0  7 8  1 0  2 0 ]
            [0, 0, 1, 0, 2, 0]         | 2 | [0, 0, 1, 0]           | [0, 0, 1, 0, 2, 0, 7, 8]
            [ 0 0 1 /* a */ 0 2.0 0 ]  | 1 | [ 0 0  /* a */ 2.0 0 ] | [ 0 0 1 /* a */ 0 7 8 2.0 0 ]
            """)
    void pointsComeAndGoInTheMannerOfTheirList(String list, int point, String without, String withOneAfter) {
        SourceBlock block = SourceBlock.of("A: " + list);
        Literal numbers = block.root().field("A").orElseThrow();
        assertThat(block.withoutPoint(numbers, point).text()).isEqualTo("A: " + without);
        assertThat(block.withNewPoint(numbers, point + 1, 7, 8).text()).isEqualTo("A: " + withOneAfter);
    }

    private static void edit(Edits edits, Random random) {
        edits.selected.clear();
        random.ints(2, 0, Math.max(1, edits.document.size())).forEach(edits.selected::set);
        edits.grab();
        switch (random.nextInt(15)) {
            case 0 -> edits.create(Toys.BOX, random.nextFloat(), 1);
            case 1 -> edits.move(random.nextFloat(), -1);
            case 2 -> edits.turn(random.nextDouble());
            case 3 -> edits.resize(random.nextFloat(), -2, 1, -1, 0.1f);
            case 4 -> edits.duplicate(1, 0);
            case 5 -> edits.delete();
            case 6 -> edits.paste(edits.copy());
            case 7 ->
                edits.change(item -> item.kind() != Toys.BOX
                        ? item.source()
                        : item.source().without("Position").with("Label", "\"a \\\" #\""));
            case 8 ->
                edits.document.properties(
                        edits.document.properties().without("Width").with("From", "7"));
            case 9 -> edits.makeOutline(random.nextBoolean());
            case 10, 11 -> edits.change(item -> editPoint(item, random));
            case 12 -> {
                int body = JointEdits.bodyAt(edits, 0, 0, 100, -1);
                JointEdits.End a = new JointEdits.End(JointEdits.bodyAt(edits, 0, 0, 100, body), 0, random.nextFloat());
                JointEdits.create(
                        edits, random.nextBoolean() ? Toys.ROD : Toys.HINGE, a, new JointEdits.End(body, 1, 2));
            }
            default -> edits.travel(random.nextBoolean());
        }
    }
}
