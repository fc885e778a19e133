package dev.kiln.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kiln.gdx.BakedAtlas.Contents;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The assets of one pack as libGDX's own objects, which draw rightly with a plain {@code SpriteBatch}, survive a lost
 * context, and follow {@code kiln watch}.
 *
 * <pre>{@code
 * assets = new GdxAssets(Assets.pack());
 * rocket = assets.atlas(Assets.Atlases.SPRITES).findRegion("rocket");
 *
 * // In each frame.
 * assets.update();
 * batch.begin();
 * batch.draw(rocket, 100, 100);
 * batch.end();
 * }</pre>
 *
 * Use it on the thread that renders. A key gives the same object each time, until the game disposes of that object or of
 * this one. What cannot be drawn rightly is refused with a {@link PackException} that names the setting to change.
 */
public final class GdxAssets implements Disposable {
    static final String LOG_TAG = "kiln";

    private final Uploads uploads;
    private final LivePack pack;
    private final Alpha alpha;
    private final Map<String, PageTexture> textures = new HashMap<>();
    private final Map<String, BakedAtlas> atlases = new HashMap<>();
    private final Map<String, PagedFont> bitmapFonts = new HashMap<>();
    private final Map<String, GdxFont> fonts = new HashMap<>();
    private @Nullable ShaderProgram fieldShader;

    /** Takes over a pack, such as that of the generated {@code Assets.pack()}, for batches that blend as libGDX's do. */
    public GdxAssets(Pack pack) {
        this(pack, Alpha.STRAIGHT);
    }

    /** Takes over a pack, for batches that expect this form of colour. */
    public GdxAssets(Pack pack, Alpha alpha) {
        this.alpha = alpha;
        this.uploads = new Uploads(alpha);
        this.pack = new LivePack(pack);
    }

    /** Opens a pack, such as {@code Gdx.files.internal("game.kpak")}, for batches that blend as libGDX's do. */
    public GdxAssets(FileHandle pack) {
        this(pack, Alpha.STRAIGHT);
    }

    /** Opens a pack, for batches that expect this form of colour. */
    public GdxAssets(FileHandle pack, Alpha alpha) {
        this(PackHandles.open(pack), alpha);
    }

    /** A texture, with its baked filter, wrap and mipmaps, in the first of its formats that the device can draw. */
    public Texture texture(Key<dev.kiln.pack.texture.Texture> key) {
        return load(textures, key, () -> new PageTexture(pack, uploads, key.name())).texture;
    }

    /**
     * An atlas whose regions are upright and whole, so that {@code batch.draw(region, x, y)} draws each as its source
     * is. One that was baked from another packer's file has the offsets that the file gives.
     */
    public TextureAtlas atlas(Key<Atlas> key) {
        return atlas(key, isImported(key));
    }

    /** Only an imported atlas can be empty. Its sprites are named after it. */
    private boolean isImported(Key<Atlas> key) {
        List<Key<Sprite>> sprites = pack.get(key).sprites();
        return sprites.isEmpty() || sprites.get(0).name().startsWith(key.name() + "#");
    }

    /**
     * An atlas whose regions lack the margins that the bake trimmed, and have offsets instead. That saves memory, and is
     * right with {@code createSprite}, a {@code Skin}, or code of the game's that adds the offsets.
     */
    public TextureAtlas trimmedAtlas(Key<Atlas> key) {
        return atlas(key, true);
    }

    private BakedAtlas atlas(Key<Atlas> key, boolean trimmed) {
        BakedAtlas atlas = load(
                atlases,
                key,
                () -> new BakedAtlas(key.name(), () -> Contents.of(pack.get(key)), trimmed, pack, uploads));
        if (atlas.isTrimmed() != trimmed) {
            throw new IllegalStateException(key + " is in use " + (trimmed ? "whole" : "trimmed")
                    + "; call only one of atlas and trimmedAtlas for it, and do so before region");
        }
        return atlas;
    }

    /** A sprite's region in its atlas, or if it is in none, on a texture of its own. */
    public AtlasRegion region(Key<Sprite> key) {
        return region(key, 0);
    }

    /** The region of one frame of a sprite, counted from 0 as {@code SpriteFrame.index} is. */
    public AtlasRegion region(Key<Sprite> key, int frame) {
        AtlasRegion region = atlasWith(key).frame(key.name(), frame);
        if (region == null) {
            int frames = pack.get(key).frames().size();
            throw new IndexOutOfBoundsException(key + " has " + frames + " frames, so there is no frame " + frame);
        }
        return region;
    }

    private BakedAtlas atlasWith(Key<Sprite> sprite) {
        Key<Atlas> key = pack.atlasOf(sprite);
        if (key == null) {
            Contents alone = new Contents(List.of(sprite), List.of());
            return load(atlases, sprite, () -> new BakedAtlas(sprite.name(), () -> alone, false, pack, uploads));
        }
        BakedAtlas inUse = atlases.get(key.name());
        return inUse != null && !inUse.isDisposed() ? inUse : atlas(key, isImported(key));
    }

    /** A font that draws shaped text. */
    public GdxFont font(Key<Font> key) {
        return fonts.computeIfAbsent(key.name(), name -> new GdxFont(this, key));
    }

    /**
     * A font that was baked as a bitmap, for Scene2D and other code that needs libGDX's class. That class does not shape
     * text, so right-to-left letters and combining marks are drawn as the placeholder, unless the font was imported.
     */
    public BitmapFont bitmapFont(Key<Font> key) {
        return load(bitmapFonts, key, () -> new PagedFont(pack, uploads, key.name())).font;
    }

    /** The latest view of any asset, such as a string table or a level. */
    public <T> T get(Key<T> key) {
        return pack.get(key);
    }

    /**
     * Swaps in what {@code kiln watch} has baked since the last call. Call it in each frame, before drawing. When there
     * is nothing new it allocates nothing. An asset whose new version is refused stays as it was, and the log says why.
     *
     * @return whether an asset that the game has asked for changed
     */
    public boolean update() {
        List<String> changed = pack.poll();
        if (changed.isEmpty()) {
            return false;
        }
        Gdx.app.log(LOG_TAG, "reloaded " + firstOf(changed));
        loaded().forEach(each -> keepingTheLast(each::refresh));
        fonts.values().forEach(font -> keepingTheLast(font::refresh));
        return true;
    }

    /** The first of some names, and how many follow it. */
    private static String firstOf(List<String> names) {
        return names.get(0) + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "");
    }

    private static void keepingTheLast(Runnable refresh) {
        try {
            refresh.run();
        } catch (PackException refused) {
            Gdx.app.error(LOG_TAG, refused.getMessage() + "; the last good version stays");
        }
    }

    /** Disposes of all that this gave out, and closes the pack. */
    @Override
    public void dispose() {
        loaded().forEach(Loaded::dispose);
        fonts.clear();
        if (fieldShader != null) {
            fieldShader.dispose();
            fieldShader = null;
        }
        pack.close();
    }

    Alpha alpha() {
        return alpha;
    }

    ShaderProgram fieldShader() {
        if (fieldShader == null) {
            fieldShader = FieldShader.create(alpha);
        }
        return fieldShader;
    }

    private static <T extends Loaded> T load(Map<String, T> known, Key<?> key, Supplier<T> loader) {
        T loaded = known.get(key.name());
        if (loaded == null || loaded.isDisposed()) {
            loaded = loader.get();
            known.put(key.name(), loaded);
        }
        return loaded;
    }

    private List<Loaded> loaded() {
        List<Loaded> all = new ArrayList<>(textures.values());
        all.addAll(atlases.values());
        all.addAll(bitmapFonts.values());
        all.removeIf(Loaded::isDisposed);
        return all;
    }
}
