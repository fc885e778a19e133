package dev.kiln.pipeline.kinds.level.ldtk;

import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the fields of levels and entities. */
final class FieldReader {
    private static final String LIST = "Array<";

    private final AssetDraft asset;
    private final Definitions definitions;

    FieldReader(AssetDraft asset, Definitions definitions) {
        this.asset = asset;
        this.definitions = definitions;
    }

    Map<String, ValueDraft> read(DocumentNode owner) {
        Map<String, ValueDraft> fields = new LinkedHashMap<>();
        for (DocumentNode field : owner.get("fieldInstances").items()) {
            fields.put(field.get("__identifier").text(), field(field.get("__type"), field.get("__value")));
        }
        return fields;
    }

    private ValueDraft field(DocumentNode declared, DocumentNode value) {
        String type = declared.text();
        if (!type.startsWith(LIST) || !type.endsWith(">")) {
            return value(declared, type, value);
        }
        String itemType = type.substring(LIST.length(), type.length() - 1);
        return new ValueDraft.Items(value.items().stream()
                .map(item -> value(declared, itemType, item))
                .toList());
    }

    private ValueDraft value(DocumentNode declared, String type, DocumentNode value) {
        asset.values().spend(1, value.where());
        if (!value.exists()) {
            return ValueDraft.NULL;
        }
        return switch (type) {
            case "Int", "Integer" -> ValueDraft.whole(value.whole());
            case "Float" -> ValueDraft.real(value.number());
            case "Bool", "Boolean" -> ValueDraft.flag(value.flag(false));
            case "String", "Multilines", "Text" -> ValueDraft.text(value.text());
            case "Color" -> ValueDraft.color(value.color(0));
            case "Point" -> {
                Point cell = Point.of(value.get("cx"), value.get("cy"));
                yield new ValueDraft.Point(cell.x(), cell.y());
            }
            case "EntityRef" -> new ValueDraft.Reference(value.get("entityIid").text(), true, value.where());
            case "Tile" -> {
                int tile = definitions.tile(value);
                yield tile == 0 ? ValueDraft.NULL : ValueDraft.tile(tile);
            }
            // Paths are relative to the project, even in a level that has a file of its own.
            case "FilePath" -> asset.references().fileProperty(asset.source(), value.text(), value.where());
            default -> constant(declared, type, value);
        };
    }

    private static ValueDraft constant(DocumentNode declared, String type, DocumentNode value) {
        if (!type.contains("Enum")) {
            throw declared.wrong("one of the types of field that LDtk 1.5 has");
        }
        return ValueDraft.constant(type.substring(type.indexOf('.') + 1), value.text());
    }
}
