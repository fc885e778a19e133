package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.Sources.json;
import static dev.kiln.pipeline.kinds.level.Sources.tmx;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.Value;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;

/** LDtk's and Tiled's files, tile maps and archetypes, and their payloads. */
public final class LevelFuzzing extends BakerSubject {
    private static final String LAYERS = """
            <tileset firstgid="9" name="more"><tile id="0" x="1" width="4"><image source="tiles.png"/>
            <animation><frame tileid="0" duration="5"/></animation><objectgroup><object x="1"/></objectgroup></tile></tileset>
            <group opacity="1"><imagelayer><image source="tiles.png" trans="ff00ff"/></imagelayer>
            <layer x="0"><data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,9</chunk></data></layer></group></map>""";

    private static final String HEXAGONS = json("""
            {'orientation': 'hexagonal', 'hexsidelength': 4, 'staggeraxis': 'x', 'infinite': false, 'width': 2, 'height': 1,
             'tilewidth': 8, 'tileheight': 8, 'properties': {'a': {'b': [1, 2.5]}},
             'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 8, 'tileheight': 8, 'margin': 1, 'spacing': 1,
               'tilerendersize': 'grid', 'tiles': {'1': {'type': 'a'}}}],
             'layers': [{'type': 'tilelayer', 'data': [1, 2]},
               {'type': 'tilelayer', 'encoding': 'base64', 'compression': 'zlib', 'data': 'eJxjZGBgYAJiAAAYAAQ='}]}""");

    /** Cells as they are and in a stored Zstandard block, from a tileset whose image is a TGA file inside the map. */
    private static final String EMBEDDED = """
            <map orientation="staggered" staggeraxis="y" staggerindex="odd" width="2" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" tilewidth="1" tileheight="1"><image format="tga" trans="ff0000">
            <data encoding="base64">AAAKAAAAAAAAAAAAAgACACAIgwAA//8=</data></image></tileset>
            <layer><data encoding="base64">AQAAAAIAAAA=</data></layer>
            <layer><data encoding="base64" compression="zstd">KLUv/SAIQQAAAQAAAAIAAAA=</data></layer></map>""";

    private static final String LITERALS = "/* odd */ \"More\": [0xFF8800FF, -3, .5, 2e3, null, word, '\\u00e9\\n']";

    public LevelFuzzing() {
        super(new LevelBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        bakery.toml("java.package = 'game'\n" + TilemapTest.LEGEND)
                .put("tiles.png", Sources.png(32, 20))
                .put("a.ldtk", LdtkTest.PROJECT)
                .put("a/Cave.ldtkl", LdtkTest.CAVE)
                .put("objects.tmx", TiledObjectsTest.OBJECTS.replace("</map>", LAYERS))
                .put("hexagons.tmj", HEXAGONS)
                .put("embedded.tmx", EMBEDDED)
                .put("a.archetype", ArchetypeTest.SECTION.replace("art/new", "tiles") + LITERALS)
                .put("room.tilemap", "3 2 8\nP.c\n#~#\n");
        bakery.put("w/all.world", json("""
                        {'maps': [{'fileName': 'm_1_0.tmx', 'x': 0, 'y': 0}], 'type': 'world',
                         'patterns': [{'regexp': 'm_(\\\\d+)_(\\\\d+)', 'multiplierX': 24, 'offsetY': 16}]}"""))
                .put("w/m_1_0.tmx", tmx("<objectgroup><object id='1' template='hero.tx' x='50'/></objectgroup>"))
                .put("w/m_1_1.tmx", tmx("""
                        <tileset firstgid="1" source="set.tsj"/>
                        <layer width="3" height="2"><data encoding="csv">1,0,2147483650,3,0,4</data></layer>""").replace("orthogonal", "isometric"))
                .put("w/tiles.png", Sources.png(16, 16))
                .put("w/set.tsj", json("""
                        {'image': 'tiles.png', 'tilewidth': 8, 'tileheight': 8, 'objectalignment': 'center',
                         'tileoffset': {'x': 1, 'y': 2}, 'tiles': [{'id': 2, 'type': 'Hero'}]}"""))
                .put("w/hero.tx", """
                        <template><tileset firstgid="1" source="set.tsj"/><object name="hero" gid="3" width="20">
                         <properties><property name="mood" type="int" propertytype="Mood" value="3"/></properties>
                        </object></template>""")
                .put("w/game.tiled-project", json("""
                        {'propertyTypes': [
                          {'name': 'Mood', 'type': 'enum', 'storageType': 'int', 'valuesAsFlags': true, 'values': ['A', 'B']},
                          {'name': 'Hero', 'type': 'class', 'members': [
                            {'name': 'a', 'type': 'class', 'propertyType': 'Bag', 'value': {'b': 2}}]},
                          {'name': 'Bag', 'type': 'class', 'members': [{'name': 'b', 'type': 'float', 'value': 1}]}]}"""));
    }

    @Override
    protected List<String> assetsOf(String source) {
        if (source.endsWith(".png")) {
            return List.of();
        }
        return List.of(source.startsWith("w/") ? "w/all.world" : source.endsWith(".ldtkl") ? "a.ldtk" : source);
    }

    @Override
    protected boolean changes(Entry entry) {
        return (entry.is(Level.KIND) || entry.is(Archetype.KIND))
                && !entry.name().startsWith("w/m");
    }

    @Override
    protected void use(Object view, Pack pack) {
        if (view instanceof Level first) {
            first.tiles().forEach(tile -> tile.frameAt(1.5));
            first.levels().forEach(LevelFuzzing::use);
        }
    }

    private static void use(Level level) {
        for (Layer layer : level.layers()) {
            if (layer instanceof TileLayer tiles) {
                for (TileCursor at = new TileCursor(tiles).within(0, 0, 50, 50); at.next(); ) {
                    level.tile(at.tile());
                    tiles.value(at.column(), at.row());
                }
            }
        }
        for (LevelObject object : level.objects()) {
            for (Value value : object.properties()) {
                if (value.type() == Value.Type.REFERENCE) {
                    level.object(value);
                } else if (value.type() == Value.Type.TILE) {
                    level.tile(value);
                }
            }
        }
    }
}
