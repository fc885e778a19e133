package dev.kiln.pipeline.kinds.level.write;

import dev.kiln.pack.internal.layout.ValueLayout;
import dev.kiln.pack.level.Value;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Quota;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.util.Map;
import java.util.function.BiConsumer;

/** Writes properties, in the one form that levels and archetypes share. */
public final class ValueWriter {
    private final Location file;
    private final BiConsumer<Row, ValueDraft.Reference> linker;

    /**
     * Drafts share the defaults of their classes, so the total number of properties is known only when they are
     * written.
     */
    private final Quota written = new Quota("properties", AssetDraft.MAX_VALUES);

    /** @param linker writes the target of a reference */
    ValueWriter(Location file, BiConsumer<Row, ValueDraft.Reference> linker) {
        this.file = file;
        this.linker = linker;
    }

    /** A writer for a file that has no objects to refer to. */
    public ValueWriter(Location file) {
        this(file, (row, reference) -> {
            throw new IllegalArgumentException(reference + " has no level to be looked up in");
        });
    }

    /** Points a span of {@code owner} at the properties. */
    public void write(Row owner, int field, Map<String, ValueDraft> properties) {
        fields(owner, field, properties, 0);
    }

    private void fields(Row owner, int field, Map<String, ValueDraft> fields, int depth) {
        checkLimits(fields.size(), depth);
        owner.table(
                field,
                ValueLayout.SIZE,
                fields.entrySet(),
                (row, each) -> value(row.string(ValueLayout.NAME, each.getKey()), each.getValue(), depth));
    }

    private void value(Row row, ValueDraft datum, int depth) {
        if (datum instanceof ValueDraft.Bits bits) {
            row.choice(ValueLayout.TYPE, bits.type()).i64(ValueLayout.NUMBER, bits.bits());
        } else if (datum instanceof ValueDraft.Words words) {
            row.choice(ValueLayout.TYPE, words.type())
                    .string(ValueLayout.TYPE_NAME, words.typeName())
                    .string(ValueLayout.CONTENT, words.text());
        } else if (datum instanceof ValueDraft.Point point) {
            row.choice(ValueLayout.TYPE, Value.Type.POINT)
                    .f32(ValueLayout.POINT_X, point.x())
                    .f32(ValueLayout.POINT_Y, point.y());
        } else if (datum instanceof ValueDraft.Reference reference) {
            row.choice(ValueLayout.TYPE, Value.Type.REFERENCE).string(ValueLayout.CONTENT, reference.id());
            linker.accept(row, reference);
        } else if (datum instanceof ValueDraft.Items list) {
            checkLimits(list.items().size(), depth + 1);
            row.choice(ValueLayout.TYPE, Value.Type.LIST)
                    .table(
                            ValueLayout.CONTENT,
                            ValueLayout.SIZE,
                            list.items(),
                            (at, item) -> value(at, item, depth + 1));
        } else if (datum instanceof ValueDraft.Fields record) {
            row.choice(ValueLayout.TYPE, Value.Type.RECORD).string(ValueLayout.TYPE_NAME, record.typeName());
            fields(row, ValueLayout.CONTENT, record.fields(), depth + 1);
        }
    }

    private void checkLimits(int count, int depth) {
        written.spend(count, file);
        if (depth > ValueLayout.MAX_DEPTH) {
            throw new BakeException(
                    file, "properties nest more than " + ValueLayout.MAX_DEPTH + " deep", "flatten them");
        }
    }
}
