package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.Sources.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.LevelObject.Shape;
import dev.kiln.pack.level.Properties;
import dev.kiln.pack.level.Value;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledObjectsTest {
    static final String OBJECTS = tmx(TILESET + """
            <objectgroup name="things" offsetx="100">
             <object id="1" name="door" class="Door" x="1" y="9" width="3" height="4" rotation="30">
              <properties>
               <property name="locked" type="bool" value="true"/>
               <property name="keys" type="int" value="-3"/>
               <property name="weight" type="float" value="2.5"/>
               <property name="glow" type="color" value="#80112233"/>
               <property name="icon" type="file" value="tiles.png"/>
               <property name="switch" type="object" value="2"/>
               <property name="wood" propertytype="Wood" value="oak"/>
               <property name="sign">two
            lines</property>
               <property name="lock" type="class" propertytype="Lock">
                <properties><property name="pins" type="int" value="5"/></properties>
               </property>
               <property name="codes" type="list"><item type="int" value="4"/><item value="x"/></property>
              </properties>
             </object>
             <object id="2" y="1"><point/></object>
             <object id="3" y="2"><ellipse/></object>
             <object id="4" y="3"><polyline points="0,0 1,2"/></object>
             <object id="5" y="4"><text bold="1">Hi &amp; bye</text></object>
             <object id="6" y="8" gid="2147483650"/>
            </objectgroup>""");

    private Bakery bakery;

    @BeforeEach
    void putImage(@TempDir Path folder) {
        bakery = new Bakery(folder).put("tiles.png", png(32, 16));
    }

    @Test
    void objectsHaveShapesAndComeFromTheTopDown() {
        List<LevelObject> all = level(bakery.put("a.tmx", OBJECTS), "a.tmx").objects();
        LevelObject tile = all.get(4);

        assertThat(all)
                .extracting(LevelObject::shape)
                .containsExactly(Shape.POINT, Shape.ELLIPSE, Shape.POLYLINE, Shape.TEXT, Shape.TILE, Shape.RECTANGLE);
        assertThat(all.get(3).text()).isEqualTo("Hi & bye");
        assertThat(List.of(tile.left(), tile.top(), tile.width())).containsExactly(100f, 0f, 8f);
        assertThat(List.of(tile.flipX(), tile.flipY(), tile.tile().get().id())).containsExactly(true, false, 1);
        assertThat(all.get(5).rotationDegrees()).isEqualTo(30);
    }

    @Test
    void propertiesKeepTheirTypes() {
        Level level = level(bakery.put("a.tmx", OBJECTS), "a.tmx");
        Properties door = level.objects("Door").get(0).properties();

        assertThat(door.getBoolean("locked", false)).isTrue();
        assertThat(door.getInt("keys", 0)).isEqualTo(-3);
        assertThat(door.getFloat("weight", 0)).isEqualTo(2.5f);
        assertThat(door.find("glow").get().asColor()).isEqualTo(0x11223380);
        assertThat(door.find("icon").get().type()).isEqualTo(Value.Type.ASSET);
        assertThat(level.object(door.find("switch").get()).shape()).isEqualTo(Shape.POINT);
        assertThat(door.find("wood").get().typeName()).isEqualTo("Wood");
        assertThat(door.getString("sign", "")).isEqualTo("two\nlines");
        assertThat(door.find("lock").get().asRecord().getInt("pins", 0)).isEqualTo(5);
        assertThat(door.find("codes").get().asList())
                .extracting(Value::type)
                .containsExactly(Value.Type.INT, Value.Type.STRING);
    }

    @Test
    void anObjectInheritsFromItsClassTileAndTemplateInThatOrder() {
        bakery.put("game.tiled-project", json("""
                {'propertyTypes': [{'name': 'Hero', 'type': 'class', 'members': [
                  {'name': 'a', 'type': 'int', 'value': 1}, {'name': 'b', 'type': 'int', 'value': 1}]}]}"""));
        bakery.put("set.tsj", json("""
                {'image': 'tiles.png', 'tilewidth': 8, 'tileheight': 8, 'objectalignment': 'center',
                 'tiles': {'2': {'type': 'Hero'}}, 'tileproperties': {'2': {'b': 2, 'c': 2}}}"""));
        bakery.put("parts/hero.tx", """
                <template><tileset firstgid="1" source="../set.tsj"/><object name="hero" gid="3" width="20">
                 <properties><property name="c" type="int" value="3"/><property name="d" type="int" value="3"/></properties>
                </object></template>""");
        bakery.put("a.tmx", tmx("""
                <objectgroup><object id="1" template="parts/hero.tx" x="50">
                 <properties><property name="d" type="int" value="4"/></properties>
                </object></objectgroup>"""));
        LevelObject hero = level(bakery, "a.tmx").objects("Hero").get(0);

        assertThat(hero.properties()).extracting(Value::asInt).containsExactly(1, 2, 3, 4);
        assertThat(List.of(hero.name(), hero.left(), hero.height())).containsExactly("hero", 40f, 8f);
    }

    @Test
    void anOlderProjectsObjectTypesGiveTheirDefaults() {
        bakery.put("a.tmx", tmx("<objectgroup><object id='1' type='Slime'/></objectgroup>"))
                .put("types.xml", """
                        <objecttypes><objecttype name="Slime"><property name="health" type="int" default="3"/></objecttype>
                        </objecttypes>""")
                .put(
                        "types.json",
                        json("[{'name': 'Slime', 'properties': [{'name': 'health', 'type': 'int', 'value': 3}]}]"));

        bakery.put("game.tiled-project", json("{'objectTypesFile': 'types.xml'}"));
        assertThat(level(bakery, "a.tmx").objects("Slime").get(0).properties().getInt("health", 0))
                .isEqualTo(3);
        bakery.put("game.tiled-project", json("{'objectTypesFile': 'types.json'}"));
        assertThat(bakery.errors()).contains("types.json", "only from XML");
    }

    @Test
    void aTilesetKeepsTheIdsOfObjectsAsNumbersAtAnyDepth() {
        String properties = """
                <properties>
                 <property name="door" type="object" value="7"/>
                 <property name="lock" type="class"><properties>
                  <property name="keys" type="list"><item type="object" value="8"/></property>
                 </properties></property>
                </properties>""";
        String described = properties + "<tile id='0'>" + properties + "</tile></tileset>";
        Level level = level(bakery.put("a.tmx", tmx(TILESET.replace("</tileset>", described))), "a.tmx");

        for (Properties each :
                List.of(level.tilesets().get(0).properties(), level.tile(1).properties())) {
            assertThat(each.getInt("door", 0)).isEqualTo(7);
            assertThat(each.find("lock").get().asRecord().find("keys").get().asList())
                    .extracting(Value::asInt)
                    .containsExactly(8);
        }
    }

    @Test
    void thePropertiesOfATilesGroupOfShapesLieUnderItsOwn() {
        bakery.put("a.tmx", tmx(TILESET.replace("</tileset>", """
                <tile id="0">
                 <properties><property name="b" value="own"/></properties>
                 <objectgroup><properties>
                  <property name="a" value="group"/><property name="b" value="group"/>
                 </properties></objectgroup>
                </tile></tileset>""")));

        assertThat(level(bakery, "a.tmx").tile(1).properties())
                .extracting(Value::asString)
                .containsExactly("group", "own");
    }

    @Test
    void anIsometricRectangleIsTheDiamondThatShows() {
        String map = tmx("<objectgroup><object x='8' y='0' width='8' height='8'/></objectgroup>");
        bakery.put("a.tmx", map.replace("orthogonal", "isometric").replace("tilewidth='8'", "tilewidth='16'"));
        LevelObject cell = level(bakery, "a.tmx").objects().get(0);

        assertThat(List.of(cell.x(), cell.y(), cell.pointX(1), cell.pointY(1), cell.pointX(2), cell.pointY(2)))
                .containsExactly(24f, 4f, 8f, 4f, 0f, 8f);
    }

    @Test
    void brokenReferencesFailAndAMissingScriptWarns() {
        assertThat(bakery.put("a.tmx", OBJECTS.replace("\"object\" value=\"2\"", "\"object\" value=\"77\""))
                        .errors())
                .contains("a.tmx:11", "the object '77', which does not exist");
        assertThat(bakery.put("a.tmx", OBJECTS.replace("\"tiles.png", "\"gone.png"))
                        .errors())
                .contains("gone.png");

        bakery.put("a.tmx", OBJECTS.replace("\"tiles.png", "\"open.lua")).pack();
        assertThat(bakery.warnings()).contains("open.lua");
    }

    @Test
    void extractWritesJson() {
        assertThat(bakery.put("a.tmx", OBJECTS.replace("</map>", layer("0,0,0,0,0,2") + "</map>"))
                        .extract("a.tmx")
                        .resolve("level.json"))
                .content()
                .contains(
                        "\"kind\": \"Door\"", "\"color\": \"#11223380\"", "\"column\": 2", "\"image\": \"tiles.png\"");
    }
}
