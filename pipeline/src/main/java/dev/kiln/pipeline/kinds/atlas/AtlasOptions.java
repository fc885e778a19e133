package dev.kiln.pipeline.kinds.atlas;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.texture.Filter;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import java.util.List;

/**
 * The options that sprites must have in common to share a page.
 *
 * @param side the longest side of a page, which is a multiple of {@link #unit}
 * @param lastLevel the last mip level that keeps sprites apart; 0 without mipmaps
 */
public record AtlasOptions(int side, boolean rotate, int lastLevel, TextureOptions texture) {
    /** The atlas that an image belongs to; empty for none. */
    public static final Setting<String> NAME = new Setting<>("atlas.name", "", AtlasOptions::name);

    static final Setting<Integer> SIZE = Setting.integer("atlas.size", 2048, 1, MAX_SIDE);
    static final Setting<Integer> PADDING = Setting.integer("atlas.padding", 1, 0, 256);
    public static final Setting<Boolean> TRIM = Setting.flag("atlas.trim", true);

    private static final Setting<Boolean> ROTATE = Setting.flag("atlas.rotate", true);
    private static final Setting<Integer> MIP_LEVELS = Setting.integer("atlas.mip-levels", 3, 1, 8);

    /** The settings that this package reads, besides those of textures. */
    public static final List<Setting<?>> SETTINGS = List.of(NAME, SIZE, PADDING, TRIM, ROTATE, MIP_LEVELS);

    private static final int BLOCK_SIDE = 4;

    static AtlasOptions of(Settings settings) {
        TextureOptions texture = TextureOptions.of(settings).clamped();
        int lastLevel = texture.mipmaps() ? settings.get(MIP_LEVELS) : 0;
        return new AtlasOptions(0, settings.get(ROTATE), lastLevel, texture).upTo(settings.get(SIZE));
    }

    private static String name(Object value) {
        String name = Values.text(value);
        if (!name.isEmpty() && !List.of(name.split("/", -1)).stream().allMatch(AtlasOptions::isPlain)) {
            throw Values.refusal(value, "a name such as \"sprites\" or \"ui/icons\", or \"\" for no atlas");
        }
        return name;
    }

    private static boolean isPlain(String part) {
        return !part.isBlank() && !part.startsWith(".") && part.chars().noneMatch(c -> c < ' ' || c == '\\');
    }

    /**
     * Returns these options with the largest page whose sides are at most {@code longest}. That may be larger than now.
     */
    AtlasOptions upTo(int longest) {
        int allowed = texture.needsPowersOfTwo() ? Integer.highestOneBit(longest) : longest;
        return new AtlasOptions(Math.max(unit(), allowed & -unit()), rotate, lastLevel, texture);
    }

    /** Cells are aligned to this many texels, so that no texel or block of any sampled mip level mixes two of them. */
    int unit() {
        return (texture.isCompressed() ? BLOCK_SIDE : 1) << lastLevel;
    }

    /**
     * Returns the gutter on each side of a sprite. With mipmaps, half of it is drawn as the fringe and half is only
     * filtered.
     */
    int gutter(int padding) {
        return lastLevel == 0 ? padding : Math.max(padding, 1 << lastLevel);
    }

    /** How far a trimmed edge is drawn into its gutter, in half texels. */
    int fringe() {
        return lastLevel == 0 && texture.filter() == Filter.NEAREST ? 0 : 1 << lastLevel;
    }
}
