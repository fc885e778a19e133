package dev.kiln.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.editor.internal.document.ArchetypeText;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.editing.Workspace;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Archetypes as the editor reads them. One that opens can be edited, opens again, and is undone to its first text. */
public final class EditorFuzzing implements Subject {
    private static final String FILE = """
            # Toys.
            Width: 12
            Entities: [
              { Kind: Box  Id: a  Position: [ 0 2.0 ]  Size: [ 2 2 ]  Angle: 0.5  Label: "b.png"  Charm: 2 } // Big.
              /* Small. */ { Kind: Box  Id: b  Position: [ 4 0 ]  Shape: { Polygon: [ 0 0  1 0  1 1  0 2 ] } }
              { Kind: Rod  BodyA: a  BodyB: b  Pivot: [ 1 0  4 0 ] }
            ]
            """;

    private static final String JSON = """
            {"Entities": [{"Kind": "Box", "Id": "a", "Position": [1,2], "Note": {"a": ["\\u00e9\\n"]}},
            {"Kind": "Hinge", "BodyB": "a", "Pivot": [0, 1]}], "Width": 3}""";

    private Path folder;

    @Override
    public Map<String, byte[]> samples(Path folder) {
        return Map.of("a.archetype", FILE.getBytes(UTF_8), "json.archetype", JSON.getBytes(UTF_8));
    }

    @Override
    public void start(Path folder) {
        this.folder = folder;
    }

    @Override
    public boolean accepts(String name, byte[] bytes) throws IOException {
        String text = new String(bytes, UTF_8);
        try {
            new ArchetypeText(text);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageContaining("; ");
            return false;
        }
        Files.writeString(folder.resolve(name), text);
        Edits edits = new Workspace(new Toys(), folder, name).edits;
        for (Runnable edit : List.<Runnable>of(
                () -> edits.move(1, -0.5f),
                () -> edits.turn(1),
                () -> edits.resize(1, 1, 1, 1, 0.1f),
                () -> edits.duplicate(1, 0),
                () -> edits.create(Toys.BOX, 0, 0),
                edits::delete)) {
            edits.selected.set(0, edits.document.size());
            edits.grab();
            edit.run();
            edits.document.commit();
            assertThat(new ArchetypeText(edits.document.text()).size()).isEqualTo(edits.document.size());
        }
        while (edits.document.canUndo()) {
            edits.travel(true);
        }
        assertThat(edits.document.text()).isEqualTo(text);
        return true;
    }
}
