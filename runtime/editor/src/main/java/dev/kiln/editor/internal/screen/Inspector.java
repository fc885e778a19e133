package dev.kiln.editor.internal.screen;

import dev.kiln.core.widget.Ui;
import dev.kiln.editor.internal.document.Literal;
import dev.kiln.editor.internal.document.LiteralParser;
import dev.kiln.editor.internal.document.LiteralSyntax;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.world.Body;
import dev.kiln.world.BooleanField;
import dev.kiln.world.Component;
import dev.kiln.world.EntityField;
import dev.kiln.world.EntityKind;
import dev.kiln.world.EnumField;
import dev.kiln.world.Field;
import dev.kiln.world.FloatField;
import dev.kiln.world.IntField;
import dev.kiln.world.TextField;
import dev.kiln.world.VectorField;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the first selected entity, or of the file, made from their descriptors alone. An edit goes to every
 * selected entity that has the field.
 */
final class Inspector {
    private static final String PROBABILITY = "SpawnProbability";
    private static final List<String> HANDLED = List.of("kind", "entities", Literal.plain(PROBABILITY));
    private static final float SMALL = 22;

    private final Ui ui;
    private final AssetPicker picker;
    private final Edits edits;
    private final World world;

    // A value that is being typed as it is written, and may not be one yet.
    private String rawName = "";
    private String rawText = "";

    Inspector(Ui ui, AssetPicker picker, Edits edits) {
        this.ui = ui;
        this.picker = picker;
        this.edits = edits;
        world = edits.preview.world();
    }

    void declare() {
        int first = edits.selected.nextSetBit(0);
        PreviewEntity item =
                first < 0 ? edits.preview.file() : edits.preview.items().get(first);
        int others = edits.selected.cardinality() - 1;
        ui.textScale(1.2f)
                .label(first < 0 ? "File" : item.source().kind() + (others > 0 ? " and " + others + " more" : ""));
        if (!item.problem().isEmpty()) {
            ui.color(Handles.PROBLEM).paragraph(item.problem());
        }
        rawName = ui.isEditing() ? rawName : "";
        ui.id(first).grow().gap(3).scroll();
        EntityKind kind = item.kind();
        // An edit may replace the entity, so it is made once all fields have been read.
        List<Runnable> changes = new ArrayList<>();
        List<Component> components = kind == null ? new ArrayList<>() : new ArrayList<>(kind.components());
        if (components.remove(Body.COMPONENT)) {
            components.add(Body.COMPONENT);
        }
        for (Component component : components) {
            declare(item, component, changes);
        }
        if (first >= 0) {
            ui.color(EditorScreen.FAINT).label("Spawning");
            raw(item, PROBABILITY, changes);
        }
        for (Literal field : item.source().root().children()) {
            if (!HANDLED.contains(Literal.plain(field.name()))
                    && (kind == null || kind.fieldNamed(field.name()).isEmpty())) {
                raw(item, field.name(), changes);
            }
        }
        ui.end();
        changes.forEach(Runnable::run);
    }

    private void declare(PreviewEntity item, Component component, List<Runnable> changes) {
        ui.color(EditorScreen.FAINT).label(component.name());
        // A component that the entity only may have shows its first values, and comes with the first that is set.
        boolean lacks = !world.has(item.entity(), component);
        world.add(item.entity(), component);
        for (Field field : component.fields()) {
            String written = item.source().written(field.name()).orElse("");
            if (field instanceof EntityField || field instanceof IntField && written.startsWith("0x")) {
                raw(item, field.name(), changes);
            } else {
                beginRow(field.name(), !written.isEmpty());
                control(item, field, changes);
                endRow(field.name(), !written.isEmpty(), changes);
            }
        }
        if (lacks) {
            world.remove(item.entity(), component);
        }
    }

    private void beginRow(String name, boolean isSet) {
        ui.id(name.hashCode()).gap(3).row();
        ui.width(108).color(isSet ? Handles.ACCENT : 0).tooltip(name).label(name);
    }

    private void endRow(String name, boolean isSet, List<Runnable> changes) {
        if (!isSet) {
            ui.width(SMALL).space();
        } else if (ui.width(SMALL)
                .tooltip("Remove it from the file, for its default")
                .button("×")) {
            changes.add(() -> apply(name, (item, block) -> block.without(name)));
        }
        ui.end();
    }

    private void control(PreviewEntity item, Field field, List<Runnable> changes) {
        long entity = item.entity();
        String name = field.name();
        String written = null;
        if (field instanceof FloatField number) {
            float value = number(entity, number);
            written = value == world.get(entity, number) ? null : LiteralSyntax.number(value);
        } else if (field instanceof VectorField vector) {
            vector(entity, vector, changes);
        } else if (field instanceof IntField whole) {
            int value = ui.grow().numberField("", world.get(entity, whole), Integer.MIN_VALUE, Integer.MAX_VALUE);
            written = value == world.get(entity, whole) ? null : String.valueOf(value);
        } else if (field instanceof BooleanField flag) {
            boolean value = ui.grow().toggle("", world.get(entity, flag));
            written = value == world.get(entity, flag) ? null : String.valueOf(value);
        } else if (field instanceof EnumField<?> choice) {
            List<String> names = choice.constants().stream().map(Enum::name).toList();
            int old = world.get(entity, choice).ordinal();
            int value = ui.grow().dropDown("", names, old);
            written = value == old ? null : LiteralSyntax.name(names.get(value));
        } else if (field instanceof TextField text) {
            String value = ui.grow().limit(text.longest()).textField("", world.get(entity, text));
            written = value.equals(world.get(entity, text)) ? null : LiteralSyntax.text(value);
            if (ui.width(SMALL).tooltip("Pick an asset").button("…")) {
                picker.open(asset -> apply(name, (each, block) -> block.with(name, LiteralSyntax.text(asset))));
            }
        } else {
            written = rawField(item, name);
        }
        set(name, written, changes);
    }

    private void set(String name, @Nullable String written, List<Runnable> changes) {
        if (written != null) {
            changes.add(() -> apply(name, (item, block) -> block.with(name, written)));
        }
    }

    private float number(long entity, FloatField field) {
        if (field.most() - field.least() < Float.MAX_VALUE) {
            ui.tooltip("From " + LiteralSyntax.number(field.least()) + " to " + LiteralSyntax.number(field.most()));
        }
        return ui.grow().numberField("", world.get(entity, field), field.least(), field.most(), 0.1f);
    }

    /** Each entity keeps its own value of the number that was not edited. */
    private void vector(long entity, VectorField field, List<Runnable> changes) {
        float x = number(entity, field.x());
        float y = number(entity, field.y());
        boolean newX = x != world.get(entity, field.x());
        boolean newY = y != world.get(entity, field.y());
        if (newX || newY) {
            changes.add(() -> apply(field.name(), (item, block) -> {
                boolean has = item.kind() != null && world.has(item.entity(), field.component());
                return block.with(
                        field.name(),
                        newX || !has ? x : world.get(item.entity(), field.x()),
                        newY || !has ? y : world.get(item.entity(), field.y()));
            }));
        }
    }

    /** A row for a value that is edited as it is written. */
    private void raw(PreviewEntity item, String name, List<Runnable> changes) {
        boolean isSet = item.source().written(name).isPresent();
        beginRow(name, isSet);
        set(name, rawField(item, name), changes);
        endRow(name, isSet, changes);
    }

    private @Nullable String rawField(PreviewEntity item, String name) {
        String shown =
                name.equals(rawName) ? rawText : item.source().written(name).orElse("");
        String typed = ui.grow().limit(100_000).textField("", shown);
        if (typed.equals(shown)) {
            return null;
        }
        rawName = name;
        rawText = typed;
        return LiteralParser.isValue(typed.strip()) ? typed.strip() : null;
    }

    private void apply(String name, BiFunction<PreviewEntity, SourceBlock, SourceBlock> change) {
        if (edits.selected.isEmpty()) {
            edits.document.properties(change.apply(edits.preview.file(), edits.document.properties()));
            edits.refresh();
            return;
        }
        edits.grab().change(item -> {
            boolean has = name.equals(PROBABILITY)
                    || item.source().written(name).isPresent()
                    || item.kind() != null && item.kind().fieldNamed(name).isPresent();
            return has ? change.apply(item, item.source()) : item.source();
        });
    }
}
