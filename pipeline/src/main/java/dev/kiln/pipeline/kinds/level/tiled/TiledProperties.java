package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads custom properties, with the defaults and types that the nearest {@code .tiled-project} gives to classes. */
final class TiledProperties {
    private final AssetDraft asset;
    private final Map<String, Map<String, DocumentNode>> classes = new HashMap<>();
    private final Map<String, Map<String, ValueDraft>> defaults = new HashMap<>();
    private int depth;

    TiledProperties(AssetDraft asset) {
        this.asset = asset;
        String map = asset.source().name();
        asset.context().findAll("**/*.tiled-project").stream()
                .max(Comparator.comparingInt(project -> closeness(project, map)))
                .ifPresent(this::readProject);
    }

    /** Before Tiled 1.9, the classes of objects were in a file of their own, which the project names. */
    private void readProject(SourceFile file) {
        DocumentNode project = Tmx.open(file);
        String older = project.get("objectTypesFile").text("");
        if (!older.isEmpty()) {
            asset.context().findBeside(file, older).ifPresent(this::readObjectTypes);
        }
        project.get("propertyTypes").items().forEach(this::declare);
    }

    private void readObjectTypes(SourceFile file) {
        if (file.extension().equals("json")) {
            throw new BakeException(
                    file.whole(),
                    "object types are read only from XML",
                    "import them in Tiled's Custom Types Editor, and take objectTypesFile out of the project");
        }
        Tmx.open(file).get("objecttypes").items().forEach(this::declare);
    }

    /**
     * Returns the length of the project's folder name if the map is inside it, so that the nearest project can be
     * chosen.
     */
    private static int closeness(SourceFile project, String map) {
        String folder = project.name().substring(0, project.name().lastIndexOf('/') + 1);
        return map.startsWith(folder) ? folder.length() : -1;
    }

    private void declare(DocumentNode type) {
        String name = type.get("name").text();
        type.get("values").items().forEach(value -> asset.symbols().addConstant(name, value.text()));
        Map<String, DocumentNode> members = classes.computeIfAbsent(name, unseen -> new LinkedHashMap<>());
        type.get("members")
                .items()
                .forEach(member -> members.put(member.get("name").text(), member));
    }

    /** The properties of a map, a layer or a tileset, over those of its class. */
    Map<String, ValueDraft> of(DocumentNode owner) {
        return merge(defaults(owner.get("class").text("")), own(owner), owner.where());
    }

    /** The properties that stand in the file. */
    Map<String, ValueDraft> own(DocumentNode owner) {
        return read(owner.get("properties"), owner.get("propertytypes"));
    }

    /** @param types before Tiled 1.2, JSON had values in one object and their types in another */
    Map<String, ValueDraft> read(DocumentNode properties, DocumentNode types) {
        if (!properties.isObject()) {
            return listed(properties.items());
        }
        Map<String, ValueDraft> all = new LinkedHashMap<>();
        Map<String, DocumentNode> declared = types.fields();
        properties.fields().forEach((name, value) -> {
            DocumentNode type = declared.get(name);
            all.put(name, value(type == null ? "" : type.text(), "", value));
        });
        return all;
    }

    /** The members of a class, as its project sets them. */
    Map<String, ValueDraft> defaults(String className) {
        Map<String, DocumentNode> members = classes.get(className);
        // The empty map ends the recursion for a class that contains itself.
        if (members != null && defaults.putIfAbsent(className, Map.of()) == null) {
            defaults.put(className, listed(members.values()));
        }
        return defaults.getOrDefault(className, Map.of());
    }

    /** Returns the properties of {@code under}, overridden and extended by those of {@code over}. */
    Map<String, ValueDraft> merge(Map<String, ValueDraft> under, Map<String, ValueDraft> over, Location where) {
        if (under.isEmpty() || over.isEmpty()) {
            return under.isEmpty() ? over : under;
        }
        asset.values().spend(under.size(), where);
        Map<String, ValueDraft> both = new LinkedHashMap<>(under);
        both.putAll(over);
        return both;
    }

    private Map<String, ValueDraft> listed(Iterable<DocumentNode> properties) {
        Map<String, ValueDraft> all = new LinkedHashMap<>();
        for (DocumentNode property : properties) {
            all.put(property.get("name").text(""), value(property, property.get("value")));
        }
        return all;
    }

    private ValueDraft value(DocumentNode declaration, DocumentNode value) {
        DocumentNode typeName = declaration.get("propertytype").or(declaration.get("propertyType"));
        try {
            return value(declaration.get("type").text(""), typeName.text(""), value);
        } catch (BakeException fault) {
            String name = declaration.get("name").text("");
            if (!fault.problem().startsWith("'value'") || name.isEmpty()) {
                throw fault;
            }
            throw new BakeException(
                    value.where(), fault.problem().replace("'value'", Documents.quote(name)), fault.remedy());
        }
    }

    private ValueDraft value(String type, String typeName, DocumentNode value) {
        asset.values().spend(1, value.where());
        Documents.checkDepth(++depth, value.where());
        boolean blank = !value.exists() || value.isText() && value.text().isEmpty();
        ValueDraft datum =
                switch (type) {
                    case "int" -> ValueDraft.whole(blank ? 0 : value.whole());
                    case "float" -> ValueDraft.real(blank ? 0 : value.number());
                    case "bool" -> ValueDraft.flag(value.flag(false));
                    case "color" -> blank ? ValueDraft.NULL : ValueDraft.color(value.color(0));
                    case "file" -> asset.references().fileProperty(value.file(), value.text(""), value.where());
                    case "object" ->
                        blank || value.whole() == 0
                                ? ValueDraft.NULL
                                : new ValueDraft.Reference(String.valueOf(value.whole()), false, value.where());
                    case "class" -> record(typeName, value);
                    case "list" -> list(value);
                    case "string" -> text(typeName, value.text(""));
                    default -> untyped(typeName, value);
                };
        depth--;
        return datum;
    }

    private ValueDraft text(String enumName, String text) {
        if (enumName.isEmpty()) {
            return ValueDraft.text(text);
        }
        for (String flag : text.split(",")) {
            asset.symbols().addConstant(enumName, flag);
        }
        return ValueDraft.constant(enumName, text);
    }

    /** XML states the type of each member; in JSON only the project knows it. */
    private ValueDraft record(String className, DocumentNode value) {
        Map<String, ValueDraft> given = value.isArray() ? listed(value.items()) : new LinkedHashMap<>();
        if (value.isObject()) {
            Map<String, DocumentNode> members = classes.getOrDefault(className, Map.of());
            value.fields().forEach((name, field) -> {
                DocumentNode member = members.get(name);
                given.put(name, member == null ? value("", "", field) : value(member, field));
            });
        }
        return new ValueDraft.Fields(className, merge(defaults(className), given, value.where()));
    }

    private ValueDraft list(DocumentNode value) {
        List<ValueDraft> items = new ArrayList<>();
        for (DocumentNode item : value.items()) {
            items.add(item.isObject() && item.has("value") ? value(item, item.get("value")) : value("", "", item));
        }
        return new ValueDraft.Items(items);
    }

    private ValueDraft untyped(String typeName, DocumentNode value) {
        if (value.isObject()) {
            return record(typeName, value);
        } else if (value.isArray()) {
            return list(value);
        } else if (value.isText() || !value.exists()) {
            return text(typeName, value.text(""));
        } else if (value.isFlag()) {
            return ValueDraft.flag(value.flag(false));
        }
        return value.isWhole() ? ValueDraft.whole(value.whole()) : ValueDraft.real(value.number());
    }
}
