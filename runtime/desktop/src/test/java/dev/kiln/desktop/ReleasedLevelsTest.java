package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Blueprint;
import dev.kiln.pack.level.GridLayer;
import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.LevelObject.Shape;
import dev.kiln.pack.level.ObjectLayer;
import dev.kiln.pack.level.Properties;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.Tileset;
import dev.kiln.pack.level.Value;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the levels of the {@link Released} pack. Their tiles are the four quarters of one picture. */
class ReleasedLevelsTest {
    private final Pack pack = Released.pack("game.kpak");
    private final Level flat = level("flat.tmx");
    private final Level west = level("world.ldtk");

    @Test
    void aMapHasItsSizeAndProperties() {
        assertThat(flat)
                .extracting(
                        Level::name,
                        Level::kind,
                        Level::width,
                        Level::height,
                        Level::background,
                        Level::parallaxOriginX,
                        Level::parallaxOriginY)
                .containsExactly("flat", "Cave", 16, 16, 0x202040FF, 3f, 5f);
        Properties properties = flat.properties();
        assertThat(value(properties, "dark").asBoolean()).isTrue();
        assertThat(value(properties, "depth").asInt()).isEqualTo(-7);
        assertThat(value(properties, "wind").asDouble()).isEqualTo(1.5);
        assertThat(value(properties, "title").asString()).isEqualTo("Café");
        assertThat(value(properties, "fog").asColor()).isEqualTo(0x10203080);
        assertThat(value(properties, "music"))
                .extracting(Value::type, Value::asString)
                .containsExactly(Value.Type.ASSET, "opus.wav");
        assertThat(flat.object(value(properties, "door")).name()).isEqualTo("ball");
        assertThat(value(properties, "lock").typeName()).isEqualTo("Lock");
        assertThat(value(properties, "lock").asRecord().getInt("code", 0)).isEqualTo(42);
    }

    @Test
    void layersTakeWhatTheirGroupSets() {
        assertThat(flat.layers()).map(Layer::name).containsExactly("sky", "ground", "props", "things", "mist");
        ObjectLayer things = flat.layer("things", ObjectLayer.class);
        assertThat(things)
                .extracting(
                        Layer::offsetX,
                        Layer::offsetY,
                        Layer::opacity,
                        Layer::tint,
                        Layer::parallaxX,
                        Layer::parallaxY,
                        Layer::isVisible)
                .containsExactly(1f, 2f, 0.5f, 0xFF8000FF, 0.25f, 0.75f, false);
        assertThat(things.group().orElseThrow().kind()).isEqualTo("Folder");
        assertThat(things.properties().getBoolean("solid", false)).isTrue();
        assertThat(flat.layer("mist", ImageLayer.class))
                .extracting(
                        ImageLayer::image,
                        ImageLayer::sourceWidth,
                        ImageLayer::height,
                        ImageLayer::repeatX,
                        ImageLayer::repeatY)
                .containsExactly("glass.png", 4f, 4f, true, false);
    }

    @Test
    void objectsHaveEveryShape() {
        List<LevelObject> objects = flat.objects();
        assertThat(objects)
                .map(LevelObject::shape)
                .containsExactlyInAnyOrder(
                        Shape.RECTANGLE,
                        Shape.ELLIPSE,
                        Shape.POINT,
                        Shape.POLYGON,
                        Shape.POLYLINE,
                        Shape.TILE,
                        Shape.TEXT,
                        Shape.CAPSULE);
        assertThat(object(Shape.RECTANGLE))
                .extracting(
                        LevelObject::id,
                        LevelObject::kind,
                        LevelObject::x,
                        LevelObject::y,
                        LevelObject::width,
                        LevelObject::height,
                        LevelObject::rotationDegrees)
                .containsExactly("1", "Crate", 2f, 4f, 3f, 4f, 30f);
        assertThat(object(Shape.ELLIPSE).isVisible()).isFalse();
        assertThat(object(Shape.POLYGON))
                .extracting(LevelObject::pointCount, polygon -> polygon.pointX(2), polygon -> polygon.pointY(2))
                .containsExactly(3, 2f, 3f);
        assertThat(object(Shape.TILE))
                .extracting(tile -> tile.tile().orElseThrow().id(), LevelObject::flipX, LevelObject::flipY)
                .containsExactly(2, true, false);
        assertThat(object(Shape.TEXT).text()).isEqualTo("Hello");
    }

    @Test
    void aTileHasItsSetAnimationAndShapes() {
        Tile lava = flat.tile(flat.grid("ground").value(0, 1));
        assertThat(lava)
                .extracting(Tile::id, Tile::kind, Tile::image, Tile::sourceX, Tile::sourceY, Tile::width, Tile::height)
                .containsExactly(1, "Lava", "tiles.png", 4, 0, 4, 4);
        assertThat(lava.properties().getInt("heat", 0)).isEqualTo(9);
        assertThat(lava.frames())
                .extracting(frame -> flat.tile(frame.tile()).id(), Tile.Frame::milliseconds)
                .containsExactly(tuple(1, 100), tuple(2, 300));
        assertThat(lava.shapes())
                .extracting(LevelObject::x, LevelObject::y, LevelObject::width)
                .containsExactly(tuple(1f, 2f, 3f));
        assertThat(lava.tileset())
                .extracting(
                        Tileset::name, Tileset::kind, set -> set.properties().getBoolean("rough", false))
                .containsExactly("quarters", "Set", true);
    }

    /** Each map has two cells by two, of four pixels, with the tiles in order. The last one of the hexagons is turned. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            isometric.tmx | ISOMETRIC | 0 at 2,0; 1 at 4,2; 2 at 0,2; 3 at 2,4
            staggered.tmx | STAGGERED | 0 at 0,0; 1 at 2,2; 2 at 0,4; 3 at 2,6
            hexagonal.tmx | HEXAGONAL | 0 at 0,2; 1 at 3,0; 2 at 0,6; 3 at 3,4 turned 60
            """)
    void tilesLieWhereTheirOrientationPutsThem(String name, TileLayer.Orientation orientation, String places) {
        Level level = level(name);
        assertThat(level.layer("ground", TileLayer.class).orientation()).isEqualTo(orientation);
        assertThat(tiles(level, "ground")).containsExactlyInAnyOrder(places.split("; "));
    }

    @Test
    void aWorldHasNeighboursGridsAndStackedTiles() {
        assertThat(west.neighbors())
                .extracting(Level.Neighbor::side, neighbor -> neighbor.level().name())
                .containsExactly(tuple(Level.Side.EAST, "East"));
        assertThat(west.level("East"))
                .extracting(Level::id, Level::worldX, Level::worldY, Level::worldDepth)
                .containsExactly("east-id", 8, 16, 1);
        GridLayer walls = west.layer("Walls", GridLayer.class);
        assertThat(List.of(walls.value(0, 0), walls.value(1, 0), walls.value(0, 1)))
                .containsExactly(0, 2, 0);
        assertThat(walls.legend().getInt("stone", 0)).isEqualTo(2);
        assertThat(tiles(west, "Moss")).containsExactly("0 at 0,0", "2 at 1,0 faded");
    }

    @Test
    void anEntityHasTheValuesThatOnlyLdtkHas() {
        LevelObject chest = west.objects("Chest").get(0);
        assertThat(chest)
                .extracting(LevelObject::tags, LevelObject::left, LevelObject::top)
                .containsExactly(List.of("loot"), 4f, 6f);
        Properties fields = chest.properties();
        assertThat(value(fields, "item"))
                .extracting(Value::type, Value::typeName, Value::asString)
                .containsExactly(Value.Type.ENUM, "Item", "Sword");
        assertThat(value(fields, "goal")).extracting(Value::x, Value::y).containsExactly(1f, 0f);
        assertThat(west.tile(value(fields, "icon")))
                .extracting(Tile::tags, Tile::data)
                .containsExactly(List.of("Sword"), "sharp");
        assertThat(value(fields, "prices").asList()).map(Value::asInt).containsExactly(3, 5);
        assertThat(fields.get(4)).extracting(Value::name, Value::type).containsExactly("owner", Value.Type.NULL);
    }

    @Test
    void anArchetypeHasEntitiesAndFieldsOfItsOwn() {
        Archetype gems = pack.get(Archetype.KIND.key("gems.archetype"));
        assertThat(gems.properties().getInt("Width", 0)).isEqualTo(12);
        assertThat(gems.entities()).map(Blueprint::kind).containsExactly("Gem");
        Properties gem = gems.entities().get(0).properties();
        assertThat(value(gem, "Position")).extracting(Value::x, Value::y).containsExactly(2f, 0.5f);
        assertThat(gem.getString("Look", "")).isEqualTo("glass.png");
        assertThat(value(gem, "Lock").asRecord().getBoolean("On", false)).isTrue();
    }

    private Level level(String name) {
        return pack.get(Level.KIND.key(name));
    }

    private LevelObject object(Shape shape) {
        return flat.objects().stream()
                .filter(object -> object.shape() == shape)
                .findFirst()
                .orElseThrow();
    }

    private static Value value(Properties properties, String name) {
        return properties.find(name).orElseThrow();
    }

    private static List<String> tiles(Level level, String layer) {
        List<String> tiles = new ArrayList<>();
        for (TileCursor at = new TileCursor(level.layer(layer, TileLayer.class)); at.next(); ) {
            tiles.add(level.tile(at.tile()).id() + " at " + (int) at.x() + "," + (int) at.y()
                    + (at.rotationDegrees() == 0 ? "" : " turned " + at.rotationDegrees())
                    + (at.opacity() == 1 ? "" : " faded"));
        }
        return tiles;
    }
}
