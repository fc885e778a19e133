package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The state that the levels of one asset share while they are read: tiles, limits, referenced files, and entity kinds
 * and enums.
 */
public final class AssetDraft {
    /** The longest side of a cell or a tile, in pixels. */
    public static final int MAX_TILE = 1 << 15;

    public static final int MAX_VALUES = 1 << 21;

    private final SourceFile source;
    private final BakeContext context;
    private final References references;
    private final SymbolTable symbols = new SymbolTable();
    private final Quota cells = new Quota("cells", 1 << 25);
    private final Quota values = new Quota("properties, points and quads", MAX_VALUES);
    private final Quota objects = new Quota("objects and layers", 1 << 20);
    private final Quota tileCount = new Quota("different tiles", 1 << 19);
    private final List<TileDraft.Tileset> tilesets = new ArrayList<>();
    private final List<TileDraft> tiles = new ArrayList<>();

    public AssetDraft(SourceFile source, BakeContext context) {
        this.source = source;
        this.context = context;
        references = new References(source, context);
    }

    public SourceFile source() {
        return source;
    }

    public BakeContext context() {
        return context;
    }

    public References references() {
        return references;
    }

    public SymbolTable symbols() {
        return symbols;
    }

    /** The quota for the cells of all layers. */
    public Quota cells() {
        return cells;
    }

    /** The quota for properties and points. An inherited one counts each time. */
    public Quota values() {
        return values;
    }

    /** Layers count against this quota too. */
    public Quota objects() {
        return objects;
    }

    /** Adds a tileset and returns its position. */
    public int add(TileDraft.Tileset tileset) {
        tilesets.add(tileset);
        return tilesets.size() - 1;
    }

    /** Adds a tile and returns its number. */
    public int add(TileDraft tile, Location where) {
        tileCount.spend(1, where);
        tiles.add(tile);
        return tiles.size();
    }

    public TileDraft tile(int number) {
        return tiles.get(number - 1);
    }

    /** Sets a tile's notes. They are added after the tile, because an animation needs the numbers of other tiles. */
    public void annotate(int number, TileDraft.Notes notes) {
        tiles.set(number - 1, tile(number).with(notes));
    }

    public List<TileDraft.Tileset> tilesets() {
        return tilesets;
    }

    public List<TileDraft> tiles() {
        return tiles;
    }
}
