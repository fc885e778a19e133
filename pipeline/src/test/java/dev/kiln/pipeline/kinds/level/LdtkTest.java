package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.Sources.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.level.GridLayer;
import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.Properties;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.Value;
import dev.kiln.pipeline.kinds.image.AsepriteWriter;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LdtkTest {
    private static final String RULED =
            "{'px': [8, 0], 'src': [1, 1]}, {'px': [8, 0], 'src': [11, 11], 'f': 3, 'a': 0.5}";

    static final String PROJECT = json("""
            {'jsonVersion': '1.5.3', 'levels': [], 'defs': {
              'tilesets': [
                {'identifier': 'Set', 'uid': 1, 'relPath': 'tiles.png', 'pxWid': 30, 'tileGridSize': 8, 'spacing': 2, 'padding': 1,
                 'enumTags': [{'enumValueId': 'Sharp', 'tileIds': [4]}], 'customData': [{'tileId': 4, 'data': 'ouch'}]},
                {'identifier': 'Icons', 'uid': 2, 'relPath': null, 'embedAtlas': 'LdtkIcons', 'tileGridSize': 16}],
              'layers': [{'identifier': 'Walls', 'parallaxFactorX': 0.25, 'intGridValues': [{'value': 3, 'identifier': 'rock'}]}],
              'entities': [{'identifier': 'Chest'}, {'identifier': 'Unused'}],
              'enums': [{'identifier': 'Item', 'values': [{'id': 'Sword'}, {'id': 'Health_potion'}]}]},
             'worlds': [
              {'identifier': 'Over', 'worldLayout': 'Free', 'levels': [
                {'identifier': 'Start', 'iid': 's', 'pxWid': 16, 'pxHei': 8, 'worldX': 40, 'worldY': -8, '__bgColor': '#102030',
                 'bgRelPath': 'tiles.png', '__bgPos': {'topLeftPx': [1, 2], 'scale': [2, 3], 'cropRect': [4, 0, 5, 2]},
                 '__neighbours': [{'levelIid': 'c', 'dir': '<'}],
                 'layerInstances': [
                  {'__identifier': 'Things', '__type': 'Entities', '__gridSize': 8, '__cWid': 2, '__cHei': 1, '__pxTotalOffsetX': 100,
                   'entityInstances': [
                    {'__identifier': 'Chest', 'iid': 'chest', 'px': [4, 8], '__pivot': [0.5, 1], 'width': 8, 'height': 6, '__tags': ['loot'],
                     '__tile': {'tilesetUid': 2, 'x': 16, 'y': 0, 'w': 16, 'h': 16}, 'fieldInstances': [
                      {'__identifier': 'gold', '__type': 'Int', '__value': 7},
                      {'__identifier': 'weight', '__type': 'Float', '__value': 2},
                      {'__identifier': 'open', '__type': 'Bool', '__value': true},
                      {'__identifier': 'note', '__type': 'Multilines', '__value': null},
                      {'__identifier': 'glow', '__type': 'Color', '__value': '#FF8800'},
                      {'__identifier': 'items', '__type': 'Array<LocalEnum.Item>', '__value': ['Sword', null]},
                      {'__identifier': 'goal', '__type': 'Point', '__value': {'cx': 1, 'cy': 2}},
                      {'__identifier': 'key', '__type': 'EntityRef', '__value': {'entityIid': 'key'}},
                      {'__identifier': 'icon', '__type': 'Tile', '__value': {'tilesetUid': 1, 'x': 1, 'y': 1, 'w': 18, 'h': 8}}]}]},
                  {'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 8, '__cWid': 2, '__cHei': 1, '__opacity': 0.75,
                   '__tilesetDefUid': 1, 'intGridCsv': [0, 3], 'autoLayerTiles': [%s]}]},
                {'identifier': 'Cave', 'iid': 'c', 'worldDepth': -1, 'layerInstances': null, 'externalRelPath': 'a/Cave.ldtkl'}]},
              {'identifier': 'Row', 'worldLayout': 'LinearHorizontal', 'levels': [
                {'identifier': 'Start', 'iid': 'r1', 'pxWid': 24, 'pxHei': 8, 'worldX': -1, 'layerInstances': []},
                {'identifier': 'End', 'iid': 'r2', 'pxWid': 8, 'pxHei': 8, 'worldX': -1, 'layerInstances': []}]}]}
            """.formatted(RULED));

    static final String CAVE = json("""
            {'pxWid': 8, 'pxHei': 8, 'fieldInstances': [{'__identifier': 'map', '__type': 'FilePath', '__value': 'tiles.png'}],
             'layerInstances': [
              {'__identifier': 'Things', '__type': 'Entities', '__gridSize': 8, '__cWid': 1, '__cHei': 1,
               'entityInstances': [{'__identifier': 'Key', 'iid': 'key', 'px': [0, 0]}]},
              {'__identifier': 'Old', '__type': 'IntGrid', '__gridSize': 8, '__cWid': 1, '__cHei': 1, 'intGrid': [{'coordId': 0, 'v': 0}]}]}
            """);

    private Bakery bakery;

    @BeforeEach
    void putProject(@TempDir Path folder) {
        bakery = new Bakery(folder)
                .put("tiles.png", png(30, 20))
                .put("a.ldtk", PROJECT)
                .put("a/Cave.ldtkl", CAVE);
    }

    @Test
    void worldsHoldPlacedLevelsThatKnowTheirNeighbors() {
        Level start = level(bakery, "a.ldtk");

        assertThat(start.levels())
                .map(it -> it.world() + "/" + it.name() + " " + it.worldX() + " " + it.worldY() + " " + it.worldDepth())
                .containsExactly("Over/Start 40 -8 0", "Over/Cave 0 0 -1", "Row/Start 0 0 0", "Row/End 24 0 0");
        assertThat(start.neighbors())
                .map(it -> it.side() + " " + it.level().name())
                .containsExactly("BELOW Cave");
        assertThat(start.level("Row/Start").neighbors())
                .map(it -> it.side() + " " + it.level().name())
                .containsExactly("EAST End");
        assertThat(start.level("Cave").grid("Old").value(0, 0)).isEqualTo(1);
        assertThat(start.level("c").properties().getString("map", "")).isEqualTo("tiles.png");
        assertThatThrownBy(() -> start.level("Cav")).hasMessageContaining("did you mean 'Cave'");
    }

    @Test
    void layersComeFromBackToFrontOverTheBackground() {
        Level start = level(bakery, "a.ldtk");
        ImageLayer image = start.layer("background", ImageLayer.class);
        GridLayer walls = start.layer("Walls", GridLayer.class);

        assertThat(start.background()).isEqualTo(0x102030FF);
        assertThat(start.layers()).extracting(Layer::name).containsExactly("background", "Walls", "Walls", "Things");
        assertThat(List.of(image.offsetY(), image.sourceX(), image.width(), image.height()))
                .containsExactly(2f, 4f, 10f, 6f);
        assertThat(walls.value(1, 0))
                .isEqualTo(walls.legend().getInt("rock", 0))
                .isEqualTo(3);
        assertThat(List.of(walls.opacity(), walls.parallaxX(), walls.parallaxY()))
                .containsExactly(.75f, .75f, 1f);
    }

    @Test
    void aRepeatedBackgroundEndsWithTheLevel() {
        bakery.put(
                "a.ldtk", PROJECT.replace(json("'bgRelPath'"), json("'bgPos': 'Repeat', 'bgPivotX': 1, 'bgRelPath'")));
        ImageLayer image = level(bakery, "a.ldtk").layer("background", ImageLayer.class);

        assertThat(List.of(image.offsetX(), image.width(), image.repeatY(), image.isClipped()))
                .containsExactly(16f - 30, 30f, true, true);
    }

    @Test
    void stackedTilesKeepTheirOrderTagsAndData() {
        Level start = level(bakery, "a.ldtk");
        Tile top = start.tile(start.layer("Walls", TileLayer.class).value(1, 0));

        assertThat(drawn(start, "Walls")).containsExactly("0@8,0", "4@8,0 X Y");
        assertThat(List.of(top.tags(), top.data())).containsExactly(List.of("Sharp"), "ouch");
    }

    @Test
    void shiftedTilesKeepTheirOrderWhereverTheyOverlap() {
        Random random = new Random(8);
        List<List<Integer>> given = new ArrayList<>();
        while (given.size() < 300) {
            List<Integer> place = List.of(random.nextInt(80) - 10, random.nextInt(80) - 10);
            if (!given.contains(place)) {
                given.add(place);
            }
        }
        String tiles = String.join(
                ",",
                given.stream().map(px -> "{'px': " + px + ", 'src': [1, 1]}").toList());
        Level start = level(bakery.put("a.ldtk", PROJECT.replace(json(RULED), json(tiles))), "a.ldtk");
        List<List<Integer>> drawn = new ArrayList<>();
        for (TileCursor at = new TileCursor(start.layer("Walls", TileLayer.class)); at.next(); ) {
            List<Integer> place = List.of((int) at.x(), (int) at.y());
            assertThat(given.subList(0, given.indexOf(place)))
                    .filteredOn(it -> Math.abs(it.get(0) - at.x()) < 8 && Math.abs(it.get(1) - at.y()) < 8)
                    .allMatch(drawn::contains);
            drawn.add(place);
        }

        assertThat(drawn).hasSize(300);
    }

    @Test
    void entitiesHaveEveryTypeOfField() {
        Level start = level(bakery, "a.ldtk");
        LevelObject chest = start.objects("Chest").get(0);
        Properties fields = chest.properties();

        assertThat(List.of(chest.x(), chest.left(), chest.top())).containsExactly(104f, 100f, 2f);
        assertThat(chest.tags()).containsExactly("loot");
        assertThat(chest.tile().get().image()).isEmpty();
        assertThat(fields)
                .map(value -> value.type().name())
                .containsExactly("INT", "FLOAT", "BOOLEAN", "NULL", "COLOR", "LIST", "POINT", "REFERENCE", "TILE");
        assertThat(fields.getString("note", "none")).isEqualTo("none");
        assertThat(fields.find("glow").get().asColor()).isEqualTo(0xFF8800FF);
        assertThat(fields.find("items").get().asList())
                .extracting(Value::typeName)
                .containsExactly("Item", "");
        assertThat(fields.find("goal").get().y()).isEqualTo(2);
        assertThat(start.object(fields.find("key").get()).level().name()).isEqualTo("Cave");
        assertThat(start.tile(fields.find("icon").get()).width()).isEqualTo(18);
    }

    @Test
    void aTilesetMayBeAnAsepriteFile() {
        AsepriteWriter art = new AsepriteWriter(30, 20, 32).frame(100).layer().cel(0, new RgbaImage(30, 20));
        bakery.put("tiles.aseprite", art.bytes()).put("a.ldtk", PROJECT.replace("tiles.png", "tiles.aseprite"));
        Level start = level(bakery, "a.ldtk");

        assertThat(drawn(start, "Walls")).containsExactly("0@8,0", "4@8,0 X Y");
        assertThat(start.tile(1).image()).isEqualTo("tiles.aseprite");
    }

    @Test
    void backupsAndSeparateLevelsAreNoAssets() {
        bakery.put("a/backups/a_2024-01-02_10-11-12/a.ldtk", PROJECT).put("a.backup.ldtk", PROJECT);

        assertThat(bakery.pack().entries()).map(entry -> entry.name()).containsExactly("a.ldtk", "tiles.png");
        assertThat(bakery.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'src': [11, 11] | 'src': [91, 11] | 91, 11
            'x': 1, 'y': 1  | 'x': 1, 'y': 91 | 1, 91
            """)
    void aTileOutsideItsImageIsRefused(String inside, String outside, String place) {
        bakery.put("a.ldtk", PROJECT.replace(json(inside), json(outside)));

        assertThat(bakery.errors()).contains("a.ldtk:", "the tile at " + place + " lies outside 'tiles.png'");
    }

    @Test
    void aDeletedLevelThatIsStillListedAsANeighborIsLeftOut() {
        bakery.put("a.ldtk", PROJECT.replace(json("'levelIid': 'c', 'dir'"), json("'levelIid': 'gone', 'dir'")));

        assertThat(level(bakery, "a.ldtk").neighbors()).isEmpty();
        assertThat(bakery.warnings()).contains("the neighbour 'gone'");
    }

    @Test
    void brokenReferencesNameBothEnds() {
        assertThat(bakery.put("a/Cave.ldtkl", CAVE.replace("\"key\"", "\"other\""))
                        .errors())
                .contains("a.ldtk:", "the object 'key', which does not exist");
        assertThat(bakery.remove("a/Cave.ldtkl").errors()).contains("'a/Cave.ldtkl', which a.ldtk uses, is missing");
        assertThat(bakery.remove("tiles.png").errors()).contains("a.ldtk:3:", "'tiles.png'");
    }

    @Test
    void aLayerThatIsScaledWithItsParallaxIsRefused() {
        bakery.put("a.ldtk", PROJECT.replace("0.25,", "0.25, \"parallaxScaling\": true,"));

        assertThat(bakery.errors()).contains("a.ldtk", "Walls", "parallax scaling");
    }

    /** A tile of 16 by 16 in a box of 24 by 8, whose pivot is in the middle of its bottom edge. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Stretch           | 0 0 16 16 at -12 -8 24 8
            FitInside         | 0 0 16 16 at -4 -8 8 8
            Cover             | 0 11 16 5 at -12 -8 24 8
            FullSizeCropped   | 0 8 16 8 at -8 -8 16 8
            FullSizeUncropped | 0 0 16 16 at -8 -16 16 16
            Repeat            | 0 0 16 8 at -12 -8 16 8; 0 0 8 8 at 4 -8 8 8
            NineSlice         | 0 0 2 8 at -12 -8 2 8; 2 0 11 8 at -10 -8 11 8; 2 0 8 8 at 1 -8 8 8; 13 0 3 8 at 9 -8 3 8
            """)
    void anEntitysTileIsLaidOutByItsRenderMode(String mode, String quads) {
        String chest = "{'identifier': 'Chest', 'tileRenderMode': '%s', 'nineSliceBorders': [0, 3, 0, 2]}";
        bakery.put(
                "a.ldtk",
                PROJECT.replace(json("{'identifier': 'Chest'}"), json(chest.formatted(mode)))
                        .replace(json("'width': 8, 'height': 6"), json("'width': 24, 'height': 8")));

        assertThat(level(bakery, "a.ldtk").objects("Chest").get(0).quads())
                .map(it -> "%.0f %.0f %.0f %.0f at %.0f %.0f %.0f %.0f"
                        .formatted(
                                it.sourceX(),
                                it.sourceY(),
                                it.sourceWidth(),
                                it.sourceHeight(),
                                it.x(),
                                it.y(),
                                it.width(),
                                it.height()))
                .containsExactly(quads.split("; "));
    }

    @Test
    void anEntityWhoseTileRepeatsTooOftenIsRefused() {
        String repeated = "{'identifier': 'Chest', 'tileRenderMode': 'Repeat'}";
        // 2,048 by 1,024 tiles of 16 pixels leave no room for the project's other values.
        bakery.put(
                "a.ldtk",
                PROJECT.replace(json("{'identifier': 'Chest'}"), json(repeated))
                        .replace(json("'width': 8, 'height': 6"), json("'width': 32768, 'height': 16384")));

        assertThat(bakery.errors()).startsWith("a.ldtk:").contains("2097152", "quads");
    }
}
