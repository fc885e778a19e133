package dev.kiln.core.internal.level;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.Loader;
import dev.kiln.core.asset.Scope;
import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.texture.Picture;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tiles of a level asset, and handles on all the pictures that its levels show. */
public final class PreparedLevel {
    /** The loader of levels. A level only refers to its pictures, so it has nothing to refill after a lost device. */
    public static final Loader<Level> LOADER = new Loader<>() {
        @Override
        public Object prepare(Level level, Scope scope) {
            return new PreparedLevel(level, scope);
        }

        @Override
        public boolean restore(Asset<Level> asset) {
            return true;
        }
    };

    private final Map<String, Asset<? extends Picture>> pictures = new HashMap<>();
    private final List<Tile> tiles;
    private final List<@Nullable Asset<? extends Picture>> tilePictures = new ArrayList<>();

    private PreparedLevel(Level first, Scope scope) {
        tiles = List.copyOf(first.tiles());
        for (Tile tile : tiles) {
            tilePictures.add(load(tile.image(), scope));
        }
        for (Level level : first.levels()) {
            for (Layer layer : level.layers()) {
                if (layer instanceof ImageLayer picture) {
                    load(picture.image(), scope);
                }
            }
        }
    }

    private @Nullable Asset<? extends Picture> load(String image, Scope scope) {
        if (!image.isEmpty() && !pictures.containsKey(image)) {
            boolean isSprite = scope.kindOf(image).equals(Sprite.KIND.name());
            pictures.put(image, isSprite ? scope.load(Sprite.KIND, image) : scope.load(Texture.KIND, image));
        }
        return picture(image);
    }

    /** A picture by its name; null for the empty name. */
    public @Nullable Asset<? extends Picture> picture(String image) {
        return pictures.get(image);
    }

    public Tile tile(int number) {
        return tiles.get(number - 1);
    }

    /** The picture that a tile is cut from; null if it has none in the pack. */
    public @Nullable Asset<? extends Picture> picture(Tile tile) {
        return tilePictures.get(tile.number() - 1);
    }
}
