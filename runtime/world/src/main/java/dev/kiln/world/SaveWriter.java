package dev.kiln.world;

import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.text.FloatText;
import dev.kiln.world.internal.text.SaveSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes a world as text; {@code docs/formats/save.md} gives the format. */
final class SaveWriter {
    private final WorldState state;
    private final StringBuilder text = new StringBuilder();

    private SaveWriter(WorldState state) {
        this.state = state;
    }

    /** Works on a copy, where dead rows can be reclaimed without changing the world's course. */
    static String save(WorldState original) {
        var state = new WorldState(original.schema);
        state.copyFrom(original.block.words());
        state.engine.reclaim();
        var writer = new SaveWriter(state);
        writer.line(SaveSyntax.SIGNATURE, SaveSyntax.VERSION);
        writer.settings();
        writer.entities();
        writer.contacts();
        writer.line("end");
        return writer.text.toString();
    }

    static String describe(WorldState state, long entity) {
        var writer = new SaveWriter(state);
        writer.entity(entity);
        return writer.text.toString();
    }

    private void settings() {
        Block block = state.block;
        line("steps", block.getLong(BlockHeader.STEPS));
        line("random", block.getLong(BlockHeader.RANDOM));
        line("gravity", number(BlockHeader.GRAVITY_X), number(BlockHeader.GRAVITY_Y));
        line("units-per-meter", number(BlockHeader.UNITS_PER_METER));
        line(
                "iterations",
                block.getInt(BlockHeader.VELOCITY_ITERATIONS),
                block.getInt(BlockHeader.POSITION_ITERATIONS));
        line("sleeping", block.getInt(BlockHeader.SLEEPING));
    }

    private void entities() {
        BlockTable all = state.entities.all();
        for (int row = 0; row < all.count(); row++) {
            entity(owner(all, row));
        }
        BlockTable free = state.entities.free();
        for (int row = 0; row < free.count(); row++) {
            line("free", SaveSyntax.id(owner(free, row)));
        }
    }

    private void entity(long entity) {
        EntityKind kind = state.kind(entity);
        line("entity", SaveSyntax.id(entity), kind);
        for (Component component : kind.components()) {
            if (state.row(entity, component) != Entities.ABSENT) {
                text.append("  with ").append(component);
                for (Field field : component.fields()) {
                    text.append(' ').append(field.name()).append('=');
                    text.append(field.format(state.block.words(), state.at(entity, field)));
                }
                text.append('\n');
            } else if (kind.startsWith(component)) {
                line("  without", component);
            }
        }
        if (state.row(entity, Body.COMPONENT) != Entities.ABSENT) {
            shape(Shape.ofWords(state.engine.shapes().get(state.bodyRow(entity))), kind);
        }
    }

    private void shape(Shape shape, EntityKind kind) {
        if (shape.partCount() == 0 && kind.shape.partCount() > 0) {
            line("  shape", "none");
        }
        for (int part = 0; part < shape.partCount(); part++) {
            text.append("  shape ").append(FloatText.format(shape.radius(part)));
            for (float value : shape.points(part)) {
                text.append(' ').append(FloatText.format(value));
            }
            text.append('\n');
        }
    }

    private void contacts() {
        BlockTable contacts = state.engine.contacts();
        List<Integer> rows = new ArrayList<>();
        for (int row = 0; row < contacts.count(); row++) {
            rows.add(row);
        }
        rows.sort(Comparator.<Integer>comparingInt(row -> state.entities.ageAt(contacts.get(row, FIRST_SLOT)))
                .thenComparingInt(row -> state.entities.ageAt(contacts.get(row, SECOND_SLOT)))
                .thenComparingInt(row -> contacts.get(row, FIRST_PART))
                .thenComparingInt(row -> contacts.get(row, SECOND_PART)));
        for (int row : rows) {
            int impulses = contacts.at(row) + IMPULSES;
            line(
                    "contact",
                    SaveSyntax.id(state.entities.idAt(contacts.get(row, FIRST_SLOT))),
                    SaveSyntax.id(state.entities.idAt(contacts.get(row, SECOND_SLOT))),
                    contacts.get(row, FLAGS),
                    number(impulses),
                    number(impulses + 1),
                    number(impulses + 2),
                    number(impulses + 3),
                    contacts.get(row, FIRST_PART),
                    contacts.get(row, SECOND_PART));
        }
    }

    private long owner(BlockTable table, int row) {
        return state.entities.idAt(table.get(row, Entities.SLOT));
    }

    private String number(int at) {
        return FloatText.format(state.block.getFloat(at));
    }

    private void line(String keyword, Object... words) {
        text.append(keyword);
        for (Object word : words) {
            text.append(' ').append(word);
        }
        text.append('\n');
    }
}
