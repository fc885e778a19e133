package dev.kiln.editor.internal.screen;

import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.widget.Drawing;
import dev.kiln.core.widget.Ui;
import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.document.ArchetypeText;
import dev.kiln.editor.internal.document.LiteralSyntax;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.editor.internal.preview.PreviewWorld;
import dev.kiln.world.EntityKind;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The palette of kinds, and the list of entities with its search. */
final class Sidebar {
    private static final List<String> TABS = List.of("Kinds", "Entities");

    private final Ui ui;
    private final Handles handles;
    private final List<EntityKind> kinds;
    private final List<Drawing> thumbnails;
    private int tab;
    private String search = "";
    private int[] found = {};
    private @Nullable Edits searched;
    private int searchedVersion;
    private int revealed = -1;

    Sidebar(Ui ui, Editable game, Handles handles) {
        this.ui = ui;
        this.handles = handles;
        kinds = game.palette();
        thumbnails = kinds.stream().map(kind -> thumbnail(game, kind)).toList();
    }

    /** The game draws a world that has just one of the kind. A joint is nothing without its bodies, and gets a sign. */
    private static Drawing thumbnail(Editable game, EntityKind kind) {
        if (PreviewEntity.isJoint(kind)) {
            return (canvas, x, y, width, height) -> {
                canvas.shape(EditorScreen.BACKDROP).rounded(4).rect(x, y, width, height);
                canvas.shape(Handles.ACCENT).stroke(2).circle(x + width / 2, y + height / 2, Handles.REACH);
            };
        }
        Edits alone = new Edits(
                new ArchetypeText("Entities: []"), new PreviewWorld(game, kind.name(), text -> Optional.empty()));
        alone.create(kind, 0, 0);
        PreviewEntity item = alone.preview.items().get(0);
        float reach = 1.3f * Math.max(Math.max(item.halfWidth(), item.halfHeight()), game.grid() / 2);
        return (canvas, x, y, width, height) -> {
            canvas.shape(EditorScreen.BACKDROP).rounded(4).rect(x, y, width, height);
            canvas.clip(x, y, width, height).translate(x + width / 2, y + height / 2);
            game.draw(alone.preview.world(), canvas.scale(width / (2 * reach), width / (2 * reach)));
        };
    }

    void declare(Edits edits, Input input) {
        tab = ui.tabs(TABS, tab);
        if (tab == 0) {
            ui.id(0).grow().list(kinds.size(), 38);
            for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
                EntityKind kind = kinds.get(row);
                if (ui.icon(thumbnails.get(row)).item(kind.name(), kind == handles.placing)) {
                    handles.placing = kind == handles.placing ? null : kind;
                }
            }
            ui.end();
        } else {
            entities(edits, Handles.either(input, KeyCode.LEFT_SHIFT, KeyCode.RIGHT_SHIFT));
        }
    }

    private void entities(Edits edits, boolean adds) {
        String typed = ui.hint("Search").textField("", search);
        if (!typed.equals(search) || edits != searched || edits.document.version() != searchedVersion) {
            search = typed;
            searched = edits;
            searchedVersion = edits.document.version();
            String wanted = typed.strip().toLowerCase(Locale.ROOT);
            found = IntStream.range(0, edits.document.size())
                    .filter(i -> wanted.isEmpty()
                            || edits.document
                                    .entity(i)
                                    .text()
                                    .toLowerCase(Locale.ROOT)
                                    .contains(wanted))
                    .toArray();
        }
        ui.id(1).grow().list(found.length);
        int first = edits.selected.nextSetBit(0);
        if (first != revealed && Arrays.binarySearch(found, first) >= 0) {
            ui.reveal(Arrays.binarySearch(found, first));
        }
        revealed = first;
        for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
            int index = found[row];
            PreviewEntity item = edits.preview.items().get(index);
            String label = item.source().kind() + "  " + LiteralSyntax.number(item.x()) + ", "
                    + LiteralSyntax.number(item.y());
            boolean chosen = ui.id(0)
                    .color(item.problem().isEmpty() ? 0 : Handles.PROBLEM)
                    .item(label, edits.selected.get(index));
            if (chosen && adds) {
                edits.selected.flip(index);
            } else if (chosen) {
                edits.selectOnly(index);
            }
        }
        ui.end();
    }
}
