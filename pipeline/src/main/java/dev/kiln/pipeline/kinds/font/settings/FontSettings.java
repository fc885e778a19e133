package dev.kiln.pipeline.kinds.font.settings;

import dev.kiln.pack.font.Font;
import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.strings.ShownText;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** The {@code font.*} keys. */
public final class FontSettings {
    /** The pattern of the files that a font takes its texts from by default. */
    public static final String ALL_TABLES = "**/*.properties";

    private static final String PREFIX = "font.";

    public static final Setting<Optional<Font.Mode>> MODE =
            Setting.optional("font.mode", value -> Values.choice(value, Font.Mode.class));
    public static final Setting<Optional<Integer>> SIZE =
            Setting.optional("font.size", value -> Values.integer(value, 4, 512));
    public static final Setting<Double> REACH = Setting.number("font.reach", 0.125, 0.02, 0.5);
    public static final Setting<Boolean> ANTIALIAS = Setting.flag("font.antialias", false);
    public static final Setting<Integer> PAGE_SIZE = Setting.integer("font.page-size", 2048, 64, 8192);
    public static final Setting<List<String>> RANGES =
            Setting.list("font.ranges", UnicodeRanges.DEFAULT, UnicodeRanges::checked);
    public static final Setting<List<String>> CHARACTERS = Setting.list("font.characters", List.of(), Values::text);
    public static final Setting<List<String>> STRINGS = Setting.list("font.strings", List.of(ALL_TABLES), Values::text);
    public static final Setting<List<String>> FEATURES =
            Setting.list("font.features", List.of(), FontSettings::feature);
    public static final Setting<List<Fallback>> FALLBACK =
            Setting.list("font.fallback", List.of(), FontSettings::fallback);
    public static final Setting<Optional<String>> FACE = Setting.optional("font.face", FontSettings::face);
    public static final Setting<SortedMap<String, Double>> AXES =
            new Setting<>("font.axes", Collections.emptySortedMap(), FontSettings::axes);

    private static final List<Setting<?>> OF_ONE_FONT = List.of(
            MODE, SIZE, REACH, ANTIALIAS, PAGE_SIZE, RANGES, CHARACTERS, STRINGS, FEATURES, FALLBACK, FACE, AXES);

    /** The further fonts to bake from the same file, each with the settings that it overrides, not yet parsed. */
    public static final Setting<SortedMap<String, SortedMap<String, Object>>> VARIANTS =
            new Setting<>("font.variants", Collections.emptySortedMap(), FontSettings::variants);

    public static final List<Setting<?>> ALL = Stream.concat(
                    OF_ONE_FONT.stream(), Stream.of(VARIANTS, ShownText.SETTING))
            .toList();

    /** A font that gives the characters that those before it lack. */
    public record Fallback(String file, Optional<String> face) {}

    private FontSettings() {}

    /** The settings of a variant: its own keys over the file's. */
    public static Settings overlay(Settings base, Map<String, Object> variant) {
        return new Settings() {
            @Override
            public <T> T get(Setting<T> setting) {
                Object value = variant.get(shortKey(setting));
                return value == null ? base.get(setting) : setting.reader().apply(value);
            }

            @Override
            public boolean isSet(Setting<?> setting) {
                return variant.containsKey(shortKey(setting)) || base.isSet(setting);
            }
        };
    }

    private static SortedMap<String, SortedMap<String, Object>> variants(Object value) {
        SortedMap<String, SortedMap<String, Object>> variants = Values.table(value, FontSettings::variant);
        for (String name : variants.keySet()) {
            if (!name.matches("[a-z0-9_-]+")) {
                throw new BakeException("cannot call a variant '" + name + "'", "use a-z, 0-9, '-' and '_'");
            }
        }
        return variants;
    }

    private static SortedMap<String, Object> variant(Object value) {
        SortedMap<String, Object> variant =
                table(value, OF_ONE_FONT.stream().map(FontSettings::shortKey).toList());
        for (Setting<?> setting : OF_ONE_FONT) {
            Object written = variant.get(shortKey(setting));
            try {
                if (written != null) {
                    setting.reader().apply(written);
                }
            } catch (BakeException e) {
                throw new BakeException("has a '" + shortKey(setting) + "' that " + e.problem(), e.remedy());
            }
        }
        return variant;
    }

    private static Fallback fallback(Object value) {
        if (value instanceof String file) {
            return new Fallback(file, Optional.empty());
        }
        Map<String, Object> table = value instanceof Map ? table(value, List.of("file", "face")) : Map.of();
        Object file = table.get("file");
        if (file == null) {
            throw Values.refusal(value, "a font's name, or { file = \"cjk.ttc\", face = 2 }");
        }
        return new Fallback(
                Values.text(file), Optional.ofNullable(table.get("face")).map(FontSettings::face));
    }

    private static String feature(Object value) {
        String feature = Values.text(value);
        if (!feature.matches("-[A-Za-z0-9]{4}|[A-Za-z0-9]{4}(=[1-9][0-9]?)?")) {
            throw Values.refusal(value, "an OpenType tag such as \"tnum\", \"-liga\" to turn one off, or \"salt=2\"");
        }
        return feature;
    }

    private static String face(Object value) {
        return value instanceof String name ? name : String.valueOf(Values.integer(value, 0, 0xFFFF));
    }

    private static SortedMap<String, Double> axes(Object value) {
        return Values.table(value, axis -> Values.number(axis, Short.MIN_VALUE, Short.MAX_VALUE));
    }

    private static SortedMap<String, Object> table(Object value, List<String> keys) {
        SortedMap<String, Object> table = Values.table(value, each -> each);
        for (String key : table.keySet()) {
            if (!keys.contains(key)) {
                throw new BakeException(
                        "cannot hold '" + key + "'", Spelling.suggest(key, keys, "use " + String.join(", ", keys)));
            }
        }
        return table;
    }

    private static String shortKey(Setting<?> setting) {
        return setting.key().startsWith(PREFIX) ? setting.key().substring(PREFIX.length()) : setting.key();
    }
}
