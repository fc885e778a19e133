package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.document.Element;
import dev.kiln.pipeline.kinds.document.JsonDocument;
import dev.kiln.pipeline.kinds.document.XmlDocument;
import dev.kiln.pipeline.kinds.document.XmlProlog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Opens Tiled's files, and converts those in XML to the structure of its JSON. */
final class Tmx {
    private static final Set<String> IGNORED = Set.of("wangsets", "editorsettings");

    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    /** The JSON fields of one element, which start as its attributes and its properties. */
    private final Map<String, Object> fields;

    private final Element element;

    private Tmx(Element element) {
        this.element = element;
        fields = new LinkedHashMap<>(element.attributes());
        List<DocumentNode> properties = new ArrayList<>();
        for (Element list : element.all("properties")) {
            list.all("property").forEach(property -> properties.add(property(property)));
        }
        fields.put("properties", properties);
    }

    /** A map, a tileset or a template, in either form. */
    static DocumentNode open(SourceFile file) {
        byte[] bytes = Documents.bytes(file);
        if (!XmlProlog.begins(bytes)) {
            return JsonDocument.parse(file, bytes, IGNORED);
        }
        Element root = XmlDocument.parse(file, bytes);
        return switch (root.name()) {
            case "tileset" -> tileset(root);
            case "objecttypes" ->
                new Tmx(root).all("objecttypes", "objecttype", Tmx::objectType).node();
            case "template" ->
                new Tmx(root)
                        .one("tileset", Tmx::tileset)
                        .one("object", Tmx::object)
                        .node();
            default ->
                new Tmx(root).all("tilesets", "tileset", Tmx::tileset).layers().node();
        };
    }

    private static DocumentNode tileset(Element tileset) {
        return new Tmx(tileset)
                .image()
                .one("tileoffset", Tmx::plain)
                .all("tiles", "tile", Tmx::tile)
                .node();
    }

    private static DocumentNode tile(Element tile) {
        Tmx shaped = new Tmx(tile).image().one("objectgroup", Tmx::layer);
        tile.first("animation")
                .ifPresent(frames -> shaped.put(
                        "animation",
                        frames.all("frame").stream().map(Tmx::plain).toList()));
        return shaped.node();
    }

    private static DocumentNode layer(Element layer) {
        Tmx shaped = new Tmx(layer)
                .put("type", LAYER_TYPES.getOrDefault(layer.name(), ""))
                .image()
                .all("objects", "object", Tmx::object)
                .layers();
        layer.first("data").ifPresent(data -> {
            shaped.fields.putAll(data.attributes());
            List<Element> chunks = data.all("chunk");
            if (chunks.isEmpty()) {
                shaped.put("data", cells(data));
            } else {
                shaped.put(
                        "chunks",
                        chunks.stream()
                                .map(chunk ->
                                        new Tmx(chunk).put("data", cells(chunk)).node())
                                .toList());
            }
        });
        return shaped.node();
    }

    private static Object cells(Element data) {
        if (data.children().isEmpty()) {
            return data.text();
        }
        return data.all("tile").stream()
                .map(tile -> tile.attributes().getOrDefault("gid", "0"))
                .toList();
    }

    private static DocumentNode object(Element object) {
        Tmx shaped = new Tmx(object);
        for (Element child : object.children()) {
            switch (child.name()) {
                case "ellipse", "point", "capsule" -> shaped.put(child.name(), true);
                case "polygon", "polyline" -> shaped.put(child.name(), points(child));
                case "text" ->
                    shaped.put("text", new Tmx(child).put("text", child.text()).node());
                default -> {}
            }
        }
        return shaped.node();
    }

    private static List<DocumentNode> points(Element outline) {
        List<DocumentNode> points = new ArrayList<>();
        for (String pair : outline.attributes().getOrDefault("points", "").split("\\s+")) {
            if (!pair.isEmpty()) {
                String[] both = pair.split(",", 2);
                points.add(DocumentNode.object(
                        outline.where(), Map.of("x", both[0], "y", both.length > 1 ? both[1] : "")));
            }
        }
        return points;
    }

    private static DocumentNode property(Element property) {
        Tmx shaped = new Tmx(property);
        return switch (property.attributes().getOrDefault("type", "")) {
            case "class" -> shaped.put("value", shaped.node().get("properties")).node();
            case "list" -> shaped.all("value", "item", Tmx::property).node();
            default ->
                shaped.put("value", property.attributes().getOrDefault("value", property.text()))
                        .node();
        };
    }

    private static DocumentNode objectType(Element type) {
        Function<Element, DocumentNode> member = property -> new Tmx(property)
                .put("value", property.attributes().getOrDefault("default", ""))
                .node();
        return new Tmx(type).all("members", "property", member).node();
    }

    private static DocumentNode plain(Element element) {
        return DocumentNode.object(element.where(), element.attributes());
    }

    private Tmx layers() {
        return put(
                "layers",
                element.children().stream()
                        .filter(child -> LAYER_TYPES.containsKey(child.name()))
                        .map(Tmx::layer)
                        .toList());
    }

    /** JSON has no images inside the file, so {@code imagedata} is a name of our own. */
    private Tmx image() {
        element.first("image").ifPresent(image -> {
            put("image", image.attributes().getOrDefault("source", ""));
            put("transparentcolor", image.attributes().getOrDefault("trans", ""));
            put("imagetag", plain(image));
            image.first("data").ifPresent(data -> put("imagedata", data.text()));
        });
        return this;
    }

    private Tmx one(String name, Function<Element, DocumentNode> shape) {
        element.first(name).ifPresent(child -> put(name, shape.apply(child)));
        return this;
    }

    private Tmx all(String key, String name, Function<Element, DocumentNode> shape) {
        return put(key, element.all(name).stream().map(shape).toList());
    }

    private Tmx put(String key, Object value) {
        fields.put(key, value);
        return this;
    }

    private DocumentNode node() {
        return DocumentNode.object(element.where(), fields);
    }
}
