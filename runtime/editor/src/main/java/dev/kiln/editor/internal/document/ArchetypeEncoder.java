package dev.kiln.editor.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Entry;
import dev.kiln.pack.internal.layout.ArchetypeLayout;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.internal.layout.ValueLayout;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Encodes unsaved text as the {@link Archetype} that a bake would give, so that the game's own code spawns and checks it. */
public final class ArchetypeEncoder {
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,18}");
    private static final Pattern HEXADECIMAL = Pattern.compile("0x\\p{XDigit}{1,15}");
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?f?");

    /** An entity's kind, and the fields to give it. */
    public record Entity(String kind, List<Literal> fields) {
        /** With all of a block's fields but these, which are given as {@link Literal#plain} names. */
        public static Entity of(String kind, SourceBlock block, List<String> leftOut) {
            return new Entity(
                    kind,
                    block.root().children().stream()
                            .filter(field -> !leftOut.contains(Literal.plain(field.name())))
                            .toList());
        }
    }

    private final Function<String, Optional<String>> assets;
    private ByteBuffer bytes = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
    private int used = ArchetypeLayout.SIZE;

    private ArchetypeEncoder(Function<String, Optional<String>> assets) {
        this.assets = assets;
    }

    /** @param assets gives the name of the asset that a text stands for, if any */
    public static Archetype of(
            String name, List<Literal> properties, List<Entity> entities, Function<String, Optional<String>> assets) {
        ArchetypeEncoder payload = new ArchetypeEncoder(assets);
        payload.values(ArchetypeLayout.PROPERTIES, properties);
        int row = payload.reserve(ArchetypeLayout.ENTITIES, entities.size(), ArchetypeLayout.ENTITY_SIZE);
        for (Entity entity : entities) {
            payload.string(row + ArchetypeLayout.ENTITY_KIND, entity.kind());
            payload.values(row + ArchetypeLayout.ENTITY_PROPERTIES, entity.fields());
            row += ArchetypeLayout.ENTITY_SIZE;
        }
        return Entry.of(name, Archetype.KIND, payload.bytes.limit(payload.used)).as(Archetype.KIND);
    }

    /** Points a span at new room for some records, and gives their offset. */
    private int reserve(int span, int count, int size) {
        int offset = used;
        used += count * size + Long.BYTES - 1 & -Long.BYTES;
        if (used > bytes.capacity()) {
            bytes = ByteBuffer.allocate(2 * used).order(ByteOrder.LITTLE_ENDIAN).put(0, bytes.array());
        }
        bytes.putInt(span + Span.OFFSET, offset).putInt(span + Span.COUNT, count);
        return offset;
    }

    private void string(int span, String text) {
        byte[] encoded = text.getBytes(UTF_8);
        int offset = reserve(span, encoded.length, 1);
        bytes.put(offset, encoded);
    }

    private void values(int span, List<Literal> values) {
        int row = reserve(span, values.size(), ValueLayout.SIZE);
        for (Literal value : values) {
            string(row + ValueLayout.NAME, value.name());
            Value.Type type = content(row, value);
            bytes.put(row + ValueLayout.TYPE, (byte) type.ordinal());
            row += ValueLayout.SIZE;
        }
    }

    private Value.Type content(int row, Literal value) {
        String word = value.type() == Literal.Type.WORD
                ? value.text().toLowerCase(Locale.ROOT).replace('\u2212', '-')
                : "";
        if (value.type() == Literal.Type.LIST || value.type() == Literal.Type.RECORD) {
            values(row + ValueLayout.CONTENT, value.children());
            return value.type() == Literal.Type.LIST ? Value.Type.LIST : Value.Type.RECORD;
        } else if (word.equals("null")) {
            return Value.Type.NULL;
        } else if (word.equals("true") || word.equals("false")) {
            return number(row, word.equals("true") ? 1 : 0, Value.Type.BOOLEAN);
        } else if (WHOLE.matcher(word).matches()) {
            return number(row, Long.parseLong(word), Value.Type.INT);
        } else if (HEXADECIMAL.matcher(word).matches()) {
            return number(row, Long.parseLong(word.substring(2), 16), Value.Type.INT);
        } else if (REAL.matcher(word).matches()) {
            return number(row, Double.doubleToLongBits(Double.parseDouble(word)), Value.Type.FLOAT);
        }
        Optional<String> asset = assets.apply(value.text());
        string(row + ValueLayout.CONTENT, asset.orElse(value.text()));
        return asset.isPresent() ? Value.Type.ASSET : Value.Type.STRING;
    }

    private Value.Type number(int row, long bits, Value.Type type) {
        bytes.putLong(row + ValueLayout.NUMBER, bits);
        return type;
    }
}
