package dev.kiln.gdx;

import dev.kiln.pack.texture.Sprite;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What libGDX finds a region by: that which an imported file gave it, or which TexturePacker would give its picture. */
record RegionName(String name, int index) {
    private static final int NO_INDEX = -1;
    private static final Pattern NUMBERED = Pattern.compile("(.+)_(\\d{1,9})");
    private static final Pattern EXTENSION = Pattern.compile("\\.[^./#]*(?=#|$)");

    /** For a sprite that no imported file names, such as the slice of an Aseprite sheet or a picture of its own. */
    static RegionName of(String atlas, Sprite sprite, int frame) {
        if (sprite.name().startsWith(atlas + "#")) {
            return new RegionName(
                    sprite.name().substring(atlas.length() + 1), sprite.frames().size() > 1 ? frame : NO_INDEX);
        }
        String path =
                sprite.name().startsWith(atlas + "/") ? sprite.name().substring(atlas.length() + 1) : sprite.name();
        String name = EXTENSION.matcher(path).replaceFirst("");
        if (name.endsWith(".9") && sprite.ninePatch().isPresent()) {
            name = name.substring(0, name.length() - ".9".length());
        }
        return sprite.frames().size() > 1 ? new RegionName(name, frame) : numbered(name);
    }

    private static RegionName numbered(String name) {
        Matcher parts = NUMBERED.matcher(name);
        return parts.matches()
                ? new RegionName(parts.group(1), Integer.parseInt(parts.group(2)))
                : new RegionName(name, NO_INDEX);
    }
}
