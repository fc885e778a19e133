package dev.kiln.pipeline.kinds.atlas;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes baked frames and recovers their images, for exporters. */
final class Frames {
    private Frames() {}

    static List<Map<String, @Nullable Object>> describe(List<SpriteFrame> frames) {
        return frames.stream()
                .map(frame -> Json.object(
                        "index", frame.index(),
                        "page", frame.page().name(),
                        "x", frame.x(),
                        "y", frame.y(),
                        "rotated", frame.isRotated(),
                        "trimmed",
                                List.of(frame.trimLeft(), frame.trimTop(), frame.trimmedWidth(), frame.trimmedHeight()),
                        "pivot", List.of(frame.pivotX(), frame.pivotY()),
                        "milliseconds", frame.milliseconds()))
                .toList();
    }

    /** A frame cut from its page, with trimming and rotation undone. */
    static RgbaImage restore(SpriteFrame frame, Pack pack) {
        Entry entry = pack.entry(frame.page().name());
        Texture page = entry.as(Texture.KIND);
        Area area = area(frame);
        if (area.x() + area.width() > page.width()
                || area.y() + area.height() > page.height()
                || Math.max(frame.width(), frame.height()) > MAX_SIDE) {
            throw entry.damaged("a frame reaches beyond the page");
        }
        RgbaImage trimmed = TextureReader.read(page, 0, area);
        try {
            RgbaImage image = new RgbaImage(frame.width(), frame.height());
            image.paste(
                    frame.isRotated() ? trimmed.flipped(true, false, true) : trimmed,
                    frame.trimLeft(),
                    frame.trimTop());
            return image;
        } catch (BakeException e) {
            throw new PackException(pack.name(), e.problem() + "; " + e.remedy());
        }
    }

    /** What a frame covers on its page. */
    private static Area area(SpriteFrame frame) {
        return frame.isRotated()
                ? new Area(frame.x(), frame.y(), frame.trimmedHeight(), frame.trimmedWidth())
                : new Area(frame.x(), frame.y(), frame.trimmedWidth(), frame.trimmedHeight());
    }
}
