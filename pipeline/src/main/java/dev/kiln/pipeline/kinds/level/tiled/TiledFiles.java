package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.document.JsonDocument;
import dev.kiln.pipeline.kinds.document.XmlProlog;
import java.util.List;
import java.util.Map;

/** Tells Tiled's files from others with the same extensions: TypeScript, translation memories, any JSON or XML. */
public final class TiledFiles {
    private static final int HEAD_SIZE = 1 << 14;

    /**
     * Keys that appear early in Tiled's JSON. It sorts its keys, so the ones that identify the file for certain come
     * last.
     */
    private static final List<String> HINTS = List.of(
            "\"layers\"",
            "\"tilesets\"",
            "\"tilewidth\"",
            "\"tileheight\"",
            "\"tilecount\"",
            "\"compressionlevel\"",
            "\"tiledversion\"",
            "\"template\"");

    private TiledFiles() {}

    /** Maps and worlds are assets; tilesets, templates and the editor's own files are not. */
    public static Claim claim(SourceFile file) {
        return switch (file.extension()) {
            case "tmj" -> Claim.ASSET;
            case "tsj", "tj", "tiled-project", "tiled-session" -> Claim.SUPPORT;
            case "tmx" -> XmlProlog.rootName(head(file)).equals("tmx") ? Claim.NONE : Claim.ASSET;
            case "tsx", "tx", "xml" -> xml(file.extension(), head(file));
            case "world" -> isWorld(head(file)) ? Claim.ASSET : Claim.NONE;
            case "json" -> json(file);
            default -> Claim.NONE;
        };
    }

    static boolean isMap(SourceFile file) {
        return claim(file) == Claim.ASSET && !file.extension().equals("world");
    }

    private static Claim xml(String extension, String head) {
        boolean hasTiles = head.contains("tilewidth");
        return switch (XmlProlog.rootName(head)) {
            case "map" -> hasTiles && head.contains("orientation") ? Claim.ASSET : Claim.NONE;
            case "tileset" -> hasTiles || extension.equals("tsx") ? Claim.SUPPORT : Claim.NONE;
            case "template" -> extension.equals("tx") ? Claim.SUPPORT : Claim.NONE;
            default -> Claim.NONE;
        };
    }

    private static boolean isWorld(String head) {
        Map<String, String> keys = JsonDocument.outline(head);
        return "world".equals(keys.get("type"))
                || keys.containsKey("maps") && head.contains("\"fileName\"")
                || keys.containsKey("patterns") && head.contains("\"regexp\"");
    }

    private static Claim json(SourceFile file) {
        if (HINTS.stream().noneMatch(head(file)::contains)) {
            return Claim.NONE;
        }
        Map<String, String> keys =
                JsonDocument.outline(Text.decodeLeniently(file.head((int) Math.min(file.size(), Documents.MAX_SIZE))));
        String type = keys.getOrDefault("type", "");
        boolean hasTiles = keys.containsKey("tilewidth") && keys.containsKey("tileheight");
        if (keys.containsKey("layers")) {
            // The last two tests also recognise a map that is cut short.
            boolean isMap =
                    hasTiles && (type.equals("map") || keys.containsKey("tilesets") && keys.containsKey("orientation"))
                            || keys.containsKey("tiledversion")
                            || keys.containsKey("compressionlevel") && keys.containsKey("infinite");
            return isMap ? Claim.ASSET : Claim.NONE;
        }
        boolean isTileset = hasTiles && (type.equals("tileset") || keys.containsKey("tilecount"));
        return isTileset || type.equals("template") && keys.containsKey("object") ? Claim.SUPPORT : Claim.NONE;
    }

    private static String head(SourceFile file) {
        return Text.decodeLeniently(file.head(HEAD_SIZE));
    }
}
