package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pack.internal.layout.ArchetypeLayout;
import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pack.level.Value;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.References;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import dev.kiln.pipeline.kinds.level.text.ArchetypeScanner.Token;
import dev.kiln.pipeline.kinds.level.text.ArchetypeScanner.Type;
import dev.kiln.pipeline.kinds.level.write.ValueWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads an {@code .archetype} file into its payload. */
public final class ArchetypeReader {
    private static final String ENTITIES = "Entities";
    private static final String KIND = "Kind";

    private record Entity(String kind, Map<String, ValueDraft> properties) {}

    private final AssetDraft asset;
    private final ArchetypeScanner scanner;
    private final Map<ValueDraft, Location> places = new IdentityHashMap<>();
    private Token token;

    private ArchetypeReader(AssetDraft asset) {
        this.asset = asset;
        scanner = new ArchetypeScanner(asset.source());
        token = scanner.next();
    }

    /** The payload of the asset's source. */
    public static ByteBuffer read(AssetDraft asset) {
        ArchetypeReader reader = new ArchetypeReader(asset);
        Map<String, ValueDraft> properties = reader.file();
        List<Entity> entities = reader.takeEntities(properties);
        PayloadWriter payload = new PayloadWriter(ArchetypeLayout.SIZE);
        ValueWriter values = new ValueWriter(asset.source().whole());
        values.write(payload.root(), ArchetypeLayout.PROPERTIES, properties);
        payload.root().table(ArchetypeLayout.ENTITIES, ArchetypeLayout.ENTITY_SIZE, entities, (row, entity) -> {
            row.string(ArchetypeLayout.ENTITY_KIND, entity.kind());
            values.write(row, ArchetypeLayout.ENTITY_PROPERTIES, entity.properties());
        });
        return payload.finish();
    }

    private List<Entity> takeEntities(Map<String, ValueDraft> properties) {
        ValueDraft given = take(properties, ENTITIES).orElseThrow(() -> noEntities(properties));
        if (!(given instanceof ValueDraft.Items list)) {
            throw new BakeException(places.get(given), "'Entities' is not a list", "put the entities between [ and ]");
        }
        List<Entity> entities = new ArrayList<>();
        for (ValueDraft item : list.items()) {
            if (!(item instanceof ValueDraft.Fields entity)) {
                throw new BakeException(places.get(item), "this is not an entity", "put its fields between { and }");
            }
            ValueDraft kind = take(entity.fields(), KIND).orElse(ValueDraft.text(""));
            if (!(kind instanceof ValueDraft.Words words) || words.type() != Value.Type.STRING) {
                throw new BakeException(places.get(kind), "'Kind' is not a name", "write it as Kind: \"Gem\"");
            }
            asset.symbols().addKind(words.text());
            entities.add(new Entity(words.text(), entity.fields()));
        }
        return entities;
    }

    private BakeException noEntities(Map<String, ValueDraft> properties) {
        List<String> near = Spelling.nearest(ENTITIES, properties.keySet());
        return new BakeException(
                asset.source().at(1, 1),
                "the file has no 'Entities'",
                near.isEmpty() ? "add Entities: [ { Kind: \"Gem\" } ]" : "is '" + near.get(0) + "' meant?");
    }

    /** Removes a field, in whatever case it is written. */
    private static Optional<ValueDraft> take(Map<String, ValueDraft> fields, String name) {
        return (fields.containsKey(name)
                        ? Optional.of(name)
                        : fields.keySet().stream()
                                .filter(name::equalsIgnoreCase)
                                .findFirst())
                .map(fields::remove);
    }

    /** The outermost braces may be left out. */
    private Map<String, ValueDraft> file() {
        Map<String, ValueDraft> fields = token.is("{") ? braces(0) : fields(0);
        if (token.type() != Type.END) {
            throw unexpected("a field's name");
        }
        return fields;
    }

    private Map<String, ValueDraft> braces(int depth) {
        Token open = advance();
        Map<String, ValueDraft> fields = fields(depth);
        close(open, "}", "a field's name or '}'");
        return fields;
    }

    private Map<String, ValueDraft> fields(int depth) {
        Map<String, ValueDraft> fields = new LinkedHashMap<>();
        while (token.type() == Type.WORD || token.type() == Type.STRING) {
            Token name = advance();
            if (!token.is(":") && !token.is("=")) {
                boolean number =
                        !name.text().isEmpty() && Character.isDigit(name.text().charAt(0));
                throw new BakeException(
                        name.where(),
                        name.shown() + " is not followed by ':'",
                        number
                                ? "write fractions with a point, and put several numbers between [ and ]"
                                : "write fields as Name: value, and put text with spaces in quotes");
            }
            advance();
            if (fields.put(ArchetypeLiterals.unescaped(name), value(depth)) != null) {
                throw new BakeException(name.where(), name.shown() + " is given twice", "remove one of them");
            }
        }
        return fields;
    }

    private ValueDraft list(int depth) {
        Token open = advance();
        List<ValueDraft> items = new ArrayList<>();
        List<Token> starts = new ArrayList<>(List.of(token));
        while (token.type() != Type.END && !token.is("]") && !token.is("}")) {
            items.add(value(depth));
            starts.add(token);
        }
        ListCheck.run(starts);
        close(open, "]", "a value or ']'");
        return new ValueDraft.Items(items);
    }

    private ValueDraft value(int depth) {
        Location where = token.where();
        Documents.checkDepth(depth, where);
        asset.values().spend(1, where);
        ValueDraft value;
        if (token.is("{")) {
            value = new ValueDraft.Fields("", braces(depth + 1));
        } else if (token.is("[")) {
            value = list(depth + 1);
        } else if (token.type() == Type.WORD || token.type() == Type.STRING) {
            value = scalar(advance());
        } else {
            throw unexpected("a value");
        }
        if (depth <= 2) {
            places.put(value, where);
        }
        return value;
    }

    private ValueDraft scalar(Token written) {
        if (written.type() == Type.WORD && token.is(":")) {
            throw new BakeException(
                    written.where(),
                    "the field " + written.shown() + " starts where a value should be",
                    "give the field before it a value, or close the list with ']'");
        } else if (References.namesAsset(written.text())) {
            return file(written);
        } else if (written.type() == Type.STRING) {
            return ValueDraft.text(ArchetypeLiterals.unescaped(written));
        }
        return ArchetypeLiterals.of(written).orElseGet(() -> ValueDraft.text(written.text()));
    }

    /** Reads a path. Escapes are not processed, so that {@code tiles\new.png} works as written. */
    private ValueDraft file(Token written) {
        try {
            return asset.references().namedAsset(written.text().replaceAll("[\\\\/]+", "/"), written.where());
        } catch (BakeException fault) {
            asset.context().error(fault.location().orElse(written.where()), fault.problem(), fault.remedy());
            return ValueDraft.asset(written.text());
        }
    }

    private void close(Token open, String sign, String expected) {
        if (token.type() == Type.END) {
            throw new BakeException(open.where(), "this " + open.shown() + " is not closed", "add '" + sign + "'");
        } else if (!token.is(sign)) {
            throw unexpected(expected);
        }
        advance();
    }

    private BakeException unexpected(String expected) {
        return new BakeException(token.where(), "found " + token.shown(), "expected " + expected);
    }

    private Token advance() {
        Token passed = token;
        token = scanner.next();
        return passed;
    }
}
