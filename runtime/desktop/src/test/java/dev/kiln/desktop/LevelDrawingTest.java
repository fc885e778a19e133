package dev.kiln.desktop;

import static dev.kiln.core.testing.Easel.GREEN;
import static dev.kiln.core.testing.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.level.Level;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelDrawingTest {
    private static final int BLACK = 0x000000FF;

    /** Oblong tiles that overlap their neighbours, so that any fault of order, place or flip shows. */
    private static final String NOISE = """
            <tileset firstgid="1" name="noise" tilewidth="20" tileheight="14" margin="1" spacing="2">
             <tileoffset x="-3" y="2"/><image source="%s"/></tileset>""";

    /** A green tile between two red ones; the last is animated. */
    private static final String FLAT = """
            <tileset firstgid="1" name="flat" tilewidth="8" tileheight="8"><image source="%s"/>
             <tile id="2"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
            </tileset>""";

    /** All lengths are even, since Debian's Tiled rounds odd ones as Tiled no longer does. */
    private static final Map<String, String> ORIENTATIONS = new TreeMap<>(Map.of(
            "right-down", "'orthogonal'",
            "left-up", "'orthogonal' renderorder='left-up'",
            "isometric", "'isometric'",
            "staggered-y", "'staggered' staggeraxis='y' staggerindex='even'",
            "staggered-x", "'staggered' staggeraxis='x' staggerindex='odd'",
            "hexagonal-y", "'hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='odd'",
            "hexagonal-x", "'hexagonal' hexsidelength='6' staggeraxis='x' staggerindex='even'"));

    private static Bakery bakery;
    private static Easel easel;

    @BeforeAll
    static void bakeMaps(@TempDir Path folder) throws IOException {
        Random random = new Random(8);
        byte[] noise = png(44, 32, (x, y) -> x < 3 || y < 2 || random.nextInt(5) == 0 ? 0 : random.nextInt() | 0xFF);
        byte[] flat = png(24, 8, (x, y) -> x / 8 == 1 ? GREEN : RED);
        bakery = new Bakery(folder).toml("[[rule]]\nmatch = 'packed/*'\natlas.name = 'all'\n");
        bakery.put("noise.png", noise)
                .put("packed/noise.png", noise)
                .put("flat.png", flat)
                .put("packed/flat.png", flat);
        ORIENTATIONS.forEach((name, orientation) -> {
            int flips = name.startsWith("hexagonal") ? 4 : 8;
            String cells = random.ints(35, 0, 5)
                    .mapToObj(id -> Integer.toUnsignedString(id == 0 ? 0 : id | Integer.reverse(random.nextInt(flips))))
                    .collect(Collectors.joining(","));
            String image = name.endsWith("y") ? "packed/noise.png" : "noise.png";
            bakery.put(name + ".tmx", map(orientation, 7, 5, 16, 10, NOISE.formatted(image) + layer("", 7, 5, cells)));
        });
        bakery.put("objects.tmx", map("'orthogonal'", 7, 5, 16, 10, NOISE.formatted("noise.png") + """
                <objectgroup><object gid="1" x="30" y="10" rotation="90"/><object gid="2147483650" x="60" y="40"/>
                <object gid="3" x="65" y="35"/><object gid="4" x="10" y="40" visible="0"/></objectgroup>"""));
        for (String image : List.of("flat.png", "packed/flat.png")) {
            String green = layer("offsetx='0.3' offsety='-0.7'", 500, 500, "2,536870914,".repeat(500 * 250));
            bakery.put(image.replace('/', '-') + ".tmx", flat(500, image, green));
        }
        bakery.put(
                "a.tmx",
                flat(2, "flat.png", layer("", 2, 2, "3,0,0,0")).replace("<map", "<map backgroundcolor='#0000ff'"));
        bakery.put("far.tmx", flat(2, "flat.png", layer("parallaxx='0.5' parallaxy='0'", 2, 2, "2,0,0,0")));
        bakery.put(
                "sky.tmx",
                flat(
                        2,
                        "flat.png",
                        "<imagelayer name='sky' visible='0' offsetx='5' repeatx='1' opacity='0.6'><image source='flat.png'/></imagelayer>"));
        bakery.put("fence.ldtk", """
                {'jsonVersion': '1.5.3', 'defs': {
                  'tilesets': [{'identifier': 'Set', 'uid': 1, 'relPath': 'flat.png', 'tileGridSize': 8}],
                  'entities': [{'identifier': 'Fence', 'tileRenderMode': 'Repeat'}]},
                 'levels': [{'identifier': 'A', 'iid': 'a', 'pxWid': 64, 'pxHei': 8, '__bgColor': '#000000', 'layerInstances': [
                  {'__identifier': 'Things', '__type': 'Entities', '__gridSize': 8, '__cWid': 8, '__cHei': 1, 'entityInstances': [
                   {'__identifier': 'Fence', 'iid': 'f', 'px': [0, 0], 'width': 44, 'height': 8,
                    '__tile': {'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 16, 'h': 8}}]}]}]}""".replace('\'', '"'));
        easel = Easels.of(bakery.pack());
    }

    @BeforeEach
    void reset() {
        easel.reset();
    }

    @AfterAll
    static void close() {
        if (easel != null) {
            easel.close();
        }
    }

    private static byte[] png(int width, int height, IntBinaryOperator rgba) throws IOException {
        RgbaImage image = new RgbaImage(width, height);
        for (int i = 0; i < width * height; i++) {
            image.pixels()[i] = Integer.reverseBytes(rgba.applyAsInt(i % width, i / width));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Png.write(image, bytes);
        return bytes.toByteArray();
    }

    private static String map(String orientation, int columns, int rows, int width, int height, String body) {
        return "<map orientation=%s width='%s' height='%s' tilewidth='%s' tileheight='%s'>%s</map>"
                .formatted(orientation, columns, rows, width, height, body);
    }

    private static String flat(int side, String image, String layers) {
        return map("'orthogonal'", side, side, 8, 8, FLAT.formatted(image) + layers);
    }

    private static String layer(String attributes, int columns, int rows, String cells) {
        return "<layer name='ground' %s width='%s' height='%s'><data encoding='csv'>%s</data></layer>"
                .formatted(attributes, columns, rows, cells);
    }

    private static LevelRenderer renderer(String name) {
        return new LevelRenderer(easel.assets.load(Level.KIND, name));
    }

    static Stream<String> maps() {
        return Stream.concat(ORIENTATIONS.keySet().stream(), Stream.of("objects"));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aMapLooksAsTiledDrawsIt(String name) throws IOException {
        Path file = bakery.folder().resolve(name + ".png");
        Command.of(Needs.program("tmxrasterizer"), "--no-smoothing", bakery.source(name + ".tmx"), file)
                .env("QT_QPA_PLATFORM", "offscreen")
                .run()
                .ok();
        var wanted = ImageIO.read(file.toFile());
        LevelRenderer renderer = renderer(name + ".tmx").objects(true);
        Level level = renderer.level();
        easel.player.resize(level.width(), level.height(), 1);

        assertThat(List.of(level.width(), level.height())).containsExactly(wanted.getWidth(), wanted.getHeight());
        Easel.expectAll(easel.draw(canvas -> renderer.draw(canvas, 0)), (x, y) -> wanted.getRGB(x, y) << 8 | 0xFF);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat.png.tmx", "packed-flat.png.tmx"})
    void noSeamShowsAtAnyZoomOffsetOrAngle(String name) {
        LevelRenderer renderer = renderer(name);
        Random random = new Random(8);
        for (int i = 0; i < 40; i++) {
            float zoom = (float) Math.pow(40, random.nextFloat()) / 5;
            float angle = i % 4 == 0 ? random.nextFloat() * 6 : 0;
            float x = 1000 + 2000 * random.nextFloat();
            float y = 1000 + 2000 * random.nextFloat();
            Shot shot = easel.draw(canvas ->
                    renderer.draw(canvas.rotate(angle).scale(zoom, zoom).translate(-x, -y), 0));

            Easel.expectAll(shot, (column, row) -> GREEN);
        }
    }

    @Test
    void aFrameCostsWhatIsVisibleAndAllocatesNothing() {
        LevelRenderer renderer = renderer("flat.png.tmx");
        Allocations allocations = new Allocations();

        allocations.assertNoneInParts(() -> easel.draw(canvas -> {
            allocations.begin();
            renderer.draw(canvas.translate(-2000, -2000), 0);
            allocations.end();
        }));

        assertThat(easel.canvas.quadCount()).isBetween(8 * 8, 12 * 12);
    }

    private static void show(AssetStore assets, Canvas canvas, double seconds) {
        LevelRenderer renderer = new LevelRenderer(assets.load(Level.KIND, "a.tmx"));
        renderer.draw(canvas, seconds);
    }

    @Test
    void tilesAreAnimatedOverTheBackground() {
        for (double seconds : new double[] {0.05, 0.15, 0.25}) {
            int tile = seconds == 0.15 ? GREEN : RED;

            Easel.expectAll(
                    easel.draw(canvas -> show(easel.assets, canvas, seconds)),
                    (x, y) -> Math.max(x, y) < 8 ? tile : Math.max(x, y) < 16 ? 0x0000FFFF : BLACK);
        }
    }

    @Test
    void anEntitysTileIsDrawnQuadByQuad() {
        LevelRenderer renderer = renderer("fence.ldtk").objects(true);

        Easel.expectAll(
                easel.draw(canvas -> renderer.draw(canvas, 0)),
                (x, y) -> x >= 44 || y >= 8 ? BLACK : x % 16 < 8 ? GREEN : RED);
    }

    @Test
    void parallaxFollowsTheCentreOfTheView() {
        LevelRenderer renderer = renderer("far.tmx");

        // The centre is at 52, 42, so the tile moves by 26, 42.
        Easel.expectAll(
                easel.draw(canvas -> renderer.draw(canvas.translate(-20, -10), 0)),
                (x, y) -> Easel.within(x, y, 6, 32, 8, 8) ? GREEN : BLACK);
        Easel.expect(easel.draw(canvas -> renderer.parallax(false).draw(canvas, 0)), 0, 0, GREEN);
    }

    @Test
    void aHiddenLayerShowsOnlyWhenAskedForAndAnImageRepeats() {
        LevelRenderer renderer = renderer("sky.tmx");

        Easel.expectAll(easel.draw(canvas -> renderer.draw(canvas, 0)), (x, y) -> BLACK);
        Easel.expectAll(
                easel.draw(canvas -> renderer.drawLayer(canvas, "sky", 0)),
                (x, y) -> y >= 8 ? BLACK : Math.floorMod(x - 5, 24) / 8 == 1 ? 0x009900FF : 0x990000FF);
        assertThatThrownBy(() -> renderer.drawLayer(easel.canvas, "ski", 0)).hasMessageContaining("it has sky");
    }

    @Test
    void aRendererFollowsASwappedLevel(@TempDir Path folder) throws IOException {
        LevelRenderer renderer = renderer("far.tmx").parallax(false);
        var patch = new Bakery(folder)
                .put("white.png", png(24, 8, (x, y) -> -1))
                .put("far.tmx", flat(2, "white.png", layer("", 2, 2, "1,0,0,0")))
                .pack();
        Easel.expect(easel.draw(canvas -> renderer.draw(canvas, 0)), 0, 0, GREEN);

        easel.assets.mount(patch);
        Easel.expect(easel.draw(canvas -> renderer.draw(canvas, 0)), 0, 0, -1);
        easel.assets.unmount(patch);
    }
}
