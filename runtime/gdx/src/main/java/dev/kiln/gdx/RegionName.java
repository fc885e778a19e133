package dev.kiln.gdx;

import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What libGDX finds a region by: that which an imported file gave it, or which TexturePacker would give its picture. */
record RegionName(String name, int index) {
    private static final int NO_INDEX = -1;
    private static final Pattern NUMBERED = Pattern.compile("(.+)_(\\d{1,9})");
    private static final Pattern EXTENSION = Pattern.compile("\\.[^./#]*(?=#|$)");

    /** Whether an atlas was baked from another packer's file, after which its sprites are named. */
    static boolean isImported(Atlas atlas) {
        return !atlas.sprites().isEmpty() && atlas.sprites().get(0).name().startsWith(atlas.name() + "#");
    }

    static RegionName of(String atlas, Sprite sprite, int frame, LivePack pack) {
        if (sprite.name().startsWith(atlas + "#")) {
            return imported(atlas + "#", sprite.name().substring(atlas.length() + 1), pack);
        }
        String path =
                sprite.name().startsWith(atlas + "/") ? sprite.name().substring(atlas.length() + 1) : sprite.name();
        String name = EXTENSION.matcher(path).replaceFirst("");
        if (name.endsWith(".9") && sprite.ninePatch().isPresent()) {
            name = name.substring(0, name.length() - ".9".length());
        }
        return sprite.frames().size() > 1 ? new RegionName(name, frame) : numbered(name);
    }

    /** The bake appends an index to the name. Only then does it also make an animation, so {@code tile_1} may have none. */
    private static RegionName imported(String prefix, String name, LivePack pack) {
        RegionName split = numbered(name);
        boolean hasIndex = name.equals(split.name + "_" + split.index)
                && (pack.has(Animation.KIND.key(prefix + split.name))
                        || pack.has(Animation.KIND.key(prefix + split.name + "_all")));
        return hasIndex ? split : new RegionName(name, NO_INDEX);
    }

    private static RegionName numbered(String name) {
        Matcher parts = NUMBERED.matcher(name);
        return parts.matches()
                ? new RegionName(parts.group(1), Integer.parseInt(parts.group(2)))
                : new RegionName(name, NO_INDEX);
    }
}
