package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.Area;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where an atlas's frames lie on its pages. Frames that share their texels count once. */
final class FrameOutlines {
    private FrameOutlines() {}

    static Map<String, @Nullable Object> of(Atlas atlas, Pack pack) {
        Map<String, Map<Area, String>> pages = new LinkedHashMap<>();
        atlas.pages().forEach(page -> pages.put(page.name(), new LinkedHashMap<>()));
        for (Key<Sprite> sprite : atlas.sprites()) {
            for (SpriteFrame frame : framesOf(sprite, pack)) {
                Map<Area, String> page = pages.get(frame.page().name());
                if (page != null) {
                    page.putIfAbsent(area(frame), sprite.name());
                }
            }
        }
        return Json.object(
                "pages", pages.entrySet().stream().map(FrameOutlines::describe).toList(),
                "spriteCount", atlas.sprites().size());
    }

    /** Returns no frames for a sprite that a patch lacks, or for a damaged one, whose own card reports the damage. */
    private static List<SpriteFrame> framesOf(Key<Sprite> sprite, Pack pack) {
        try {
            return pack.contains(sprite.name()) ? pack.get(sprite).frames() : List.of();
        } catch (PackException damaged) {
            return List.of();
        }
    }

    private static Area area(SpriteFrame frame) {
        return frame.isRotated()
                ? new Area(frame.x(), frame.y(), frame.trimmedHeight(), frame.trimmedWidth())
                : new Area(frame.x(), frame.y(), frame.trimmedWidth(), frame.trimmedHeight());
    }

    private static Object describe(Map.Entry<String, Map<Area, String>> page) {
        List<List<Object>> outlines = page.getValue().entrySet().stream()
                .map(each -> {
                    Area area = each.getKey();
                    return List.<Object>of(each.getValue(), area.x(), area.y(), area.width(), area.height());
                })
                .toList();
        return Json.object("name", page.getKey(), "outlines", outlines);
    }
}
