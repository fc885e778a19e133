package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.Sources.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import dev.kiln.testing.Bakery;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
    private static final String CELLS = "1,0,2147483650,\n1073741827,536870916,8";
    private static final List<String> DRAWN = List.of("0@0,0", "1@16,0 X", "2@0,8 Y", "3@8,8 Y 90", "7@16,8");
    private static final String JSON_MAP = json("""
            {'height': 2, 'layers': [{'data': %s, 'height': 2, 'name': 'ground', 'type': 'tilelayer', 'width': 3}],
             'orientation': 'orthogonal', 'tileheight': 8, 'tilewidth': 8, 'width': 3,
             'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'name': 'set', 'tileheight': 8, 'tilewidth': 8}]}
            """);

    private Bakery bakery;

    @BeforeEach
    void putImage(@TempDir Path folder) {
        bakery = new Bakery(folder).put("tiles.png", png(32, 16));
    }

    private static String base64(String compression, byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (compression.equals("zstd")) {
            // A frame of one stored block (RFC 8878).
            bytes.write(new byte[] {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD, 0x20, 24, (byte) (24 << 3 | 1), 0, 0});
        }
        try (OutputStream out =
                switch (compression) {
                    case "gzip" -> new GZIPOutputStream(bytes);
                    case "zlib" -> new DeflaterOutputStream(bytes);
                    default -> bytes;
                }) {
            out.write(plain);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String encoded(String compression, String data) {
        return layer(data).replace("'csv'", "'base64' compression='" + compression + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void base64ReadsInXmlAndJson(String compression) throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        List.of(CELLS.split(",\\s*")).forEach(cell -> cells.putInt(Integer.parseUnsignedInt(cell)));
        String data = base64(compression, cells.array());
        bakery.put("a.tmx", tmx(TILESET + encoded(compression, "\n  " + data + "\n")));
        bakery.put(
                "b.tmj",
                JSON_MAP.formatted(json("'" + data + "', 'encoding': 'base64', 'compression': '" + compression + "'")));

        assertThat(drawn(level(bakery, "a.tmx"), "ground")).isEqualTo(DRAWN);
        assertThat(drawn(level(bakery, "b.tmj"), "ground")).isEqualTo(DRAWN);
    }

    @Test
    void csvElementsAndPlainJsonReadAlike() {
        String elements = CELLS.replaceAll("(\\d+),?", "<tile gid='$1'/>");
        bakery.put("a.tmx", "\uFEFF\n" + tmx(TILESET + layer(CELLS)).replace("\n", "\r\n"))
                .put("b.xml", tmx(TILESET + layer(elements).replace(" encoding='csv'", "")))
                .put("c.json", JSON_MAP.formatted("[" + CELLS + "]"));

        for (String name : List.of("a.tmx", "b.xml", "c.json")) {
            assertThat(drawn(level(bakery, name), "ground")).isEqualTo(DRAWN);
        }
    }

    @Test
    void filesThatAreNotTiledsStayRawAndItsOwnPartsAreNoAssets() {
        bakery.put("app.tsx", "export const App = () => <tileset tilewidth='1'/>;")
                .put("net.json", json("{'layers': [1, 2], 'type': 'map'}"))
                .put("memory.tmx", "<tmx version='1.4'/>")
                .put("robot.world", "<sdf/>")
                .put("set.tsx", TILESET)
                .put("set.json", json("{'tileheight': 8, 'tilewidth': 8, 'type': 'tileset'}"));

        assertThat(bakery.pack().entries().stream()
                        .filter(entry -> entry.kind().equals("raw"))
                        .map(entry -> entry.name()))
                .containsExactly("app.tsx", "memory.tmx", "net.json", "robot.world");
        assertThat(bakery.pack().entries()).hasSize(5);
    }

    @Test
    void aDocumentTypeIsAcceptedAndItsEntitiesAreNeverRead() throws IOException {
        Path secret = Files.writeString(bakery.folder().resolve("secret.txt"), "1,1,1,1,1,1");
        String type = "?>\n<!DOCTYPE map SYSTEM 'absent/map.dtd' [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>";
        bakery.put("a.tmx", tmx(TILESET + layer(CELLS)).replace("?>", type));
        assertThat(drawn(level(bakery, "a.tmx"), "ground")).isEqualTo(DRAWN);

        bakery.put("a.tmx", tmx(TILESET + layer("&e;")).replace("?>", type));
        assertThat(bakery.errors()).startsWith("a.tmx:4:").contains("entity");
    }

    @Test
    void anExternalTilesetHasMarginSpacingOffsetAnimationAndShapes() {
        bakery.put("art/sheet.png", png(21, 21)).put("sets/set.tsx", """
                <tileset name="set" tilewidth="8" tileheight="8" margin="1" spacing="2">
                 <tileoffset x="3" y="-4"/><image source="..\\art\\sheet.png"/>
                 <tile id="3" type="Lava">
                  <objectgroup><object id="1" x="1" y="2"><polygon points="0,0 4,0 0,5.5"/></object></objectgroup>
                  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation>
                 </tile>
                </tileset>""");
        bakery.put("a.tmx", tmx("<tileset firstgid='10' source='sets/set.tsx'/>" + layer("0,13,0,0,0,0")));
        Level level = level(bakery, "a.tmx");
        Tile lava = level.tile(level.grid("ground").value(1, 0));

        assertThat(drawn(level, "ground")).containsExactly("3@11,-4");
        assertThat(List.of(lava.image(), lava.kind(), lava.sourceX(), lava.sourceY()))
                .containsExactly("art/sheet.png", "Lava", 11, 11);
        assertThat(lava.shapes().get(0).pointY(2)).isEqualTo(5.5f);
        assertThat(lava.frames()).extracting(Tile.Frame::milliseconds).containsExactly(100, 300);
        assertThat(List.of(0.0, 0.099, 0.1, 0.399, 0.41, -0.01))
                .map(seconds -> level.tile(lava.frameAt(seconds)).id())
                .containsExactly(1, 1, 2, 2, 1, 2);
    }

    @Test
    void aCollectionsTilesStandOnTheirCells() {
        bakery.put("a.tmx", tmx("""
                <tileset firstgid="1" name="things">
                 <tile id="0"><image source="tiles.png"/></tile>
                 <tile id="7" x="4" y="2" width="5" height="3"><image source="tiles.png"/></tile>
                </tileset>""" + layer("0,0,0,1,8,0")));

        assertThat(drawn(level(bakery, "a.tmx"), "ground")).containsExactly("0@0,0", "7@8,13");
    }

    @Test
    void theEditorsOwnTilesetIsNoError() {
        bakery.put("rule.tmx", tmx("<tileset firstgid='1' source=':/automap-tiles.tsx'/>" + layer("0,0,0,0,0,4")));

        assertThat(level(bakery, "rule.tmx").tile(1).image()).isEmpty();
    }

    @Test
    void aGroupPassesItsLookToItsLayers() {
        Level level = level(bakery.put("a.tmx", tmx("""
                <group name="far" offsetx="4" opacity="0.5" parallaxx="0.5" tintcolor="#80ff0000" visible="0">
                 <imagelayer name="sky" offsetx="1" opacity="0.5" parallaxx="0.5" repeatx="1"><image source="tiles.png"/></imagelayer>
                </group>""")), "a.tmx");
        ImageLayer sky = level.layer("sky", ImageLayer.class);

        assertThat(List.of(sky.offsetX(), sky.opacity(), sky.parallaxX(), sky.width()))
                .containsExactly(5f, .25f, .25f, 32f);
        assertThat(List.of(sky.isVisible(), sky.repeatX(), sky.repeatY())).containsExactly(false, true, false);
        assertThat(sky.tint()).isEqualTo(0xFF000080);
        assertThat(sky.group().get().name()).isEqualTo("far");
    }

    @Test
    void anInfiniteMapStoresOnlyItsChunks() {
        String chunks =
                "<chunk x='-16' y='-1' width='2' height='1'>0,2</chunk><chunk x='500000' y='9' width='1' height='1'>3</chunk>";
        bakery.put("a.tmx", tmx(TILESET + layer(chunks)).replace("<map", "<map infinite='1'"));
        Level level = level(bakery, "a.tmx");

        assertThat(drawn(level, "ground")).containsExactly("1@-120,-8", "2@4000000,72");
        assertThat(List.of(level.left(), level.top(), level.height())).containsExactly(-128, -128, 256);
        assertThat(level.tile(level.layer("ground", TileLayer.class).value(-15, -1))
                        .id())
                .isEqualTo(1);
        assertThat(bakery.pack().entry("a.tmx").size()).isLessThan(1000);
    }

    @Test
    void mapsShareOneCopyOfAnImageWithoutItsTransparentColour() {
        String map = tmx(TILESET.replace("<image", "<image trans='FF00ff'") + layer(CELLS));
        bakery.put("a.tmx", map).put("b.tmx", map);
        String name = level(bakery, "b.tmx").tile(1).image();
        RgbaImage image = TextureReader.read(bakery.pack().get(Texture.KIND.key(name)), 0);

        assertThat(name).isEqualTo("tiles.png@ff00ff");
        assertThat(List.of(image.get(0, 0), image.get(1, 0))).containsExactly(RgbaImage.pixel(10, 20, 30, 255), 0);
    }

    @Test
    void anImageInsideTheMapBecomesATexture() {
        String data = "><data encoding='base64'>" + Base64.getEncoder().encodeToString(png(32, 16)) + "</data></image>";
        bakery.put("a.tmx", tmx(TILESET.replace("source='tiles.png'/>", data) + layer(CELLS)));
        String name = level(bakery, "a.tmx").tile(1).image();

        assertThat(bakery.pack().get(Texture.KIND.key(name)).width()).isEqualTo(32);
    }

    @Test
    void aWorldPlacesListedAndMatchedMaps() {
        String map = tmx(TILESET.replace("tiles.png", "../tiles.png") + layer(CELLS));
        bakery.put("w/start.tmx", map)
                .put("w/m_1_0.tmx", map)
                .put("w/m_1_1.tmx", map)
                .put("w/all.world", json("""
                {'maps': [{'fileName': 'start.tmx', 'x': 0, 'y': 0}], 'type': 'world',
                 'patterns': [{'regexp': 'm_(\\\\d+)_(\\\\d+)\\\\.tmx', 'multiplierX': 24, 'multiplierY': 16}]}"""));
        Level start = level(bakery, "w/all.world");

        assertThat(start.levels())
                .map(level -> level.name() + " " + level.worldX() + " " + level.worldY())
                .containsExactly("start 0 0", "m_1_0 24 0", "m_1_1 24 16");
        assertThat(start.neighbors())
                .map(next -> next.side() + " " + next.level().name())
                .containsExactly("EAST m_1_0", "SOUTH_EAST m_1_1");
        assertThat(drawn(start.level("m_1_1"), "ground")).isEqualTo(DRAWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tiles.png | gone.png       | the image 'gone.png', which a.tmx uses, is missing
            tiles.png | ../art/far.png | add "art" to 'sources'
            ,8<       | ,9<            | the tileset 'set' has no tile 8: tiles.png holds 8
            ,8<       | <              | calls for 6 cells, and its data has 5
            ,8<       | ,x<            | 'x' is no tile's id
            name='ground' width='3' height='2' | width='900000' height='900000' | one asset may have 33554432
            name='set' | source='gone.tsx' | the tileset 'gone.tsx'
            orthogonal | spherical     | 'orientation' is 'spherical'
            </layer>  | </lair>        | not well-formed XML
            """)
    void faultsAreNamed(String from, String to, String words) {
        bakery.put("a.tmx", tmx(TILESET + layer(CELLS)).replace(from, to));

        assertThat(bakery.errors()).matches("a\\.tmx:\\d.*").contains(words);
    }

    @Test
    void aBombAndDeepNestingAreRefused() throws IOException {
        bakery.put("a.tmx", tmx(TILESET + encoded("zlib", base64("zlib", new byte[1 << 24]))))
                .put("b.tmx", tmx("<group>".repeat(100_000)))
                .put("c.tmj", "{\"layers\":" + "[".repeat(100_000));

        assertThat(bakery.errors().lines())
                .satisfiesExactly(
                        a -> assertThat(a).contains("its data has more"),
                        b -> assertThat(b).contains("nested more than 60"),
                        c -> assertThat(c).contains("nested more than 60"));
    }

    @Test
    void aCachedBakeFollowsItsImage() {
        bakery.cached().put("a.tmx", tmx(TILESET + layer("0,0,0,0,0,3"))).pack();

        assertThat(level(bakery.put("tiles.png", png(16, 16)), "a.tmx").tile(1).sourceY())
                .isEqualTo(8);
    }

    /** A step is (length - side) / 2 + side, rounded down, and a tile of 8 pixels stands on the bottom of its cell. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hexagonal | y | 14 | 15 | 7 | 49 x 26 | 0@0,7 0@14,7 0@28,7 0@7,18 0@21,18 0@35,18
            hexagonal | y | 15 | 16 | 7 | 49 x 26 | 0@0,7 0@14,7 0@28,7 0@7,18 0@21,18 0@35,18
            hexagonal | y | 14 | 15 | 8 | 49 x 25 | 0@0,6 0@14,6 0@28,6 0@7,17 0@21,17 0@35,17
            hexagonal | x | 15 | 13 | 7 | 37 x 30 | 0@0,4 0@22,4 0@11,10 0@0,16 0@22,16 0@11,22
            staggered | y | 15 | 9  | 7 | 49 x 12 | 0@0,0 0@14,0 0@28,0 0@7,4 0@21,4 0@35,4
            """)
    void cellsOfOddSizesLieAsInCurrentTiled(
            String orientation, String axis, int width, int height, int side, String size, String tiles) {
        String map =
                "<map orientation='%s' staggeraxis='%s' width='3' height='2' tilewidth='%d' tileheight='%d' hexsidelength='%d'>"
                        .formatted(orientation, axis, width, height, side);
        Level level = level(bakery.put("a.tmx", map + TILESET + layer("1,1,1,1,1,1") + "</map>"), "a.tmx");

        assertThat(level.width() + " x " + level.height()).isEqualTo(size);
        assertThat(drawn(level, "ground")).containsExactly(tiles.split(" "));
    }

    @Test
    void anImageWithOtherColumnsThanTheTilesetWasSavedWithIsReported() {
        String xml = """
                <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="tiles.png" width="%d"/></tileset>
                </map>""";
        String json = JSON_MAP.formatted("[1, 1, 1, 1, 1, 1]").replace("\"image\"", "\"imagewidth\": %d, \"image\"");
        for (String map : List.of(xml, json)) {
            assertThat(bakery.put("a.tmx", map.formatted(24)).warnings())
                    .contains("'set' was saved with 3 columns and tiles.png now has 4", "Tiled");
            assertThat(bakery.put("a.tmx", map.formatted(39)).warnings()).isEmpty();
        }
        // The tiles of a single row keep their numbers when it grows.
        String strip = xml.formatted(24).replace("/></tileset>", " height=\"8\"/></tileset>");
        assertThat(bakery.put("a.tmx", strip).warnings()).isEmpty();
    }

    @Test
    void aBlendModeIsRefused() {
        String layer = layer(CELLS).replace("<layer", "<layer mode='multiply'");

        assertThat(bakery.put("a.tmx", tmx(TILESET + layer)).errors()).contains("a.tmx", "blend mode", "multiply");
    }
}
