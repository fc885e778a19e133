package dev.kiln.pipeline.kinds.sprite;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import dev.kiln.pipeline.kinds.image.Artwork.Point;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The settings that say how an image file becomes sprites. */
public final class SpriteSettings {
    public static final Setting<Double> SVG_SCALE = Setting.number("svg.scale", 1, 0.001, 1000);

    /** In fractions of the width and the height. */
    public static final Setting<Optional<Point>> PIVOT = Setting.optional("sprite.pivot", SpriteSettings::pivot);

    static final Setting<Optional<Insets>> NINE_PATCH = Setting.optional("sprite.nine-patch", SpriteSettings::borders);

    public static final Setting<Optional<Size>> CELL = Setting.optional("sheet.cell", SpriteSettings::cell);
    static final Setting<Integer> MARGIN = Setting.integer("sheet.margin", 0, 0, MAX_SIDE);
    static final Setting<Integer> SPACING = Setting.integer("sheet.spacing", 0, 0, MAX_SIDE);
    static final Setting<Optional<Integer>> COUNT =
            Setting.optional("sheet.count", value -> Values.integer(value, 1, Artwork.MOST_FRAMES));

    static final Setting<Optional<Integer>> FRAME_TIME = Setting.optional("animation.fps", SpriteSettings::frameTime);
    public static final Setting<Direction> DIRECTION = Setting.choice("animation.direction", Direction.FORWARD);
    public static final Setting<Integer> REPEAT = new Setting<>("animation.repeat", 0, SpriteSettings::repeat);
    public static final Setting<Boolean> NUMBERED = Setting.flag("animation.numbered", false);
    static final Setting<SortedMap<String, ClipSetting>> CLIPS =
            new Setting<>("animation.clips", new TreeMap<>(), value -> Values.table(value, SpriteSettings::clip));

    public static final List<Setting<?>> ALL = List.of(
            SVG_SCALE, PIVOT, NINE_PATCH, CELL, MARGIN, SPACING, COUNT, FRAME_TIME, DIRECTION, REPEAT, NUMBERED, CLIPS);

    /** One entry of {@code animation.clips}. What it leaves out comes from the other settings. */
    record ClipSetting(
            int from, int to, Optional<Integer> frameTime, Optional<Direction> direction, Optional<Integer> repeat) {}

    private SpriteSettings() {}

    private static Point pivot(Object value) {
        if (value instanceof List<?> pair && pair.size() == 2) {
            return new Point(Values.number(pair.get(0), -16, 16), Values.number(pair.get(1), -16, 16));
        }
        throw Values.refusal(value, "fractions of the width and the height, such as [0.5, 1.0] for the feet");
    }

    private static Insets borders(Object value) {
        List<Integer> sides = Values.list(value, each -> Values.integer(each, 0, MAX_SIDE));
        return switch (sides.size()) {
            case 1 -> new Insets(sides.get(0), sides.get(0), sides.get(0), sides.get(0));
            case 4 -> new Insets(sides.get(0), sides.get(1), sides.get(2), sides.get(3));
            default -> throw Values.refusal(value, "one border for all sides, or [left, top, right, bottom]");
        };
    }

    private static Size cell(Object value) {
        List<Integer> sides = Values.list(value, each -> Values.integer(each, 1, MAX_SIDE));
        if (sides.isEmpty() || sides.size() > 2) {
            throw Values.refusal(value, "the side of a square cell, or [width, height]");
        }
        return new Size(sides.get(0), sides.get(sides.size() - 1));
    }

    private static int frameTime(Object framesPerSecond) {
        return (int) Math.round(1000 / Values.number(framesPerSecond, 0.02, 1000));
    }

    private static int repeat(Object value) {
        return Values.integer(value, 0, Character.MAX_VALUE);
    }

    private static ClipSetting clip(Object value) {
        if (!(value instanceof Map<?, ?> table) || table.get("from") == null || table.get("to") == null) {
            throw Values.refusal(value, "a table for each clip, such as walk = { from = 0, to = 3 }");
        }
        table.keySet().forEach(key -> Values.oneOf(key, List.of("from", "to", "fps", "direction", "repeat")));
        int from = Values.integer(table.get("from"), 0, Artwork.MOST_FRAMES);
        return new ClipSetting(
                from,
                Values.integer(table.get("to"), from, Artwork.MOST_FRAMES),
                Optional.ofNullable(table.get("fps")).map(SpriteSettings::frameTime),
                Optional.ofNullable(table.get("direction")).map(each -> Values.choice(each, Direction.class)),
                Optional.ofNullable(table.get("repeat")).map(SpriteSettings::repeat));
    }
}
