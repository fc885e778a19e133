package dev.kiln.pipeline.kinds.level.ldtk;

import dev.kiln.pipeline.kinds.level.document.Node;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Datum;
import dev.kiln.pipeline.kinds.level.draft.Point;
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

    Map<String, Datum> read(Node owner) {
        Map<String, Datum> fields = new LinkedHashMap<>();
        for (Node field : owner.get("fieldInstances").items()) {
            fields.put(field.get("__identifier").text(), field(field.get("__type"), field.get("__value")));
        }
        return fields;
    }

    private Datum field(Node declared, Node value) {
        String type = declared.text();
        if (!type.startsWith(LIST) || !type.endsWith(">")) {
            return value(declared, type, value);
        }
        String itemType = type.substring(LIST.length(), type.length() - 1);
        return new Datum.Items(value.items().stream()
                .map(item -> value(declared, itemType, item))
                .toList());
    }

    private Datum value(Node declared, String type, Node value) {
        asset.values().spend(1, value.where());
        if (!value.exists()) {
            return Datum.NULL;
        }
        return switch (type) {
            case "Int", "Integer" -> Datum.whole(value.whole());
            case "Float" -> Datum.real(value.number());
            case "Bool", "Boolean" -> Datum.flag(value.flag(false));
            case "String", "Multilines", "Text" -> Datum.text(value.text());
            case "Color" -> Datum.color(value.color(0));
            case "Point" -> {
                Point cell = Point.of(value.get("cx"), value.get("cy"));
                yield new Datum.Point(cell.x(), cell.y());
            }
            case "EntityRef" -> new Datum.Reference(value.get("entityIid").text(), true, value.where());
            case "Tile" -> {
                int tile = definitions.tile(value);
                yield tile == 0 ? Datum.NULL : Datum.tile(tile);
            }
            // A level in a file of its own still counts from the project.
            case "FilePath" -> asset.references().fileProperty(asset.source(), value.text(), value.where());
            default -> constant(declared, type, value);
        };
    }

    private static Datum constant(Node declared, String type, Node value) {
        if (!type.contains("Enum")) {
            throw declared.wrong("one of the types of field that LDtk 1.5 has");
        }
        return Datum.constant(type.substring(type.indexOf('.') + 1), value.text());
    }
}
