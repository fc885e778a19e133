package dev.kiln.pipeline.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.inspect.Json;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded damage to sources and to payloads. The long form makes thirty times as much. */
class DamageTest {
    private static final int ROUNDS = Soak.rounds(1, 30);

    private static final String[] ODD_WORDS = {
        "0",
        "-1",
        "1",
        "2147483647",
        "-2147483648",
        "4294967295",
        "1e99",
        "32768",
        "4194304",
        "0.5",
        "null",
        "true",
        "[]",
        "{}",
        "\"\"",
        "",
        "<!DOCTYPE a>",
        "<!",
        "&#0;",
        "\0",
        "/",
        "..",
        "\uD83D\uDE00"
    };

    private static final Map<String, String> SOURCES = new TreeMap<>(Map.of(
            "ldtk", LdtkTest.PROJECT,
            "tmx", TiledObjectsTest.OBJECTS.replace("</map>", """
                    <tileset firstgid="9" name="more"><tile id="0" x="1" width="4"><image source="tiles.png"/>
                    <animation><frame tileid="0" duration="5"/></animation><objectgroup><object x="1"/></objectgroup></tile></tileset>
                    <group opacity="1"><imagelayer><image source="tiles.png" trans="ff00ff"/></imagelayer>
                    <layer x="0"><data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,9</chunk></data></layer></group></map>"""),
            "tmj", Sources.json("""
                    {'orientation': 'hexagonal', 'hexsidelength': 4, 'staggeraxis': 'x', 'infinite': false, 'width': 2, 'height': 1,
                     'tilewidth': 8, 'tileheight': 8, 'properties': {'a': {'b': [1, 2.5]}},
                     'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 8, 'tileheight': 8, 'margin': 1, 'spacing': 1,
                       'tilerendersize': 'grid', 'tiles': {'1': {'type': 'a'}}}],
                     'layers': [{'type': 'tilelayer', 'data': [1, 2]},
                       {'type': 'tilelayer', 'encoding': 'base64', 'compression': 'zlib', 'data': 'eJxjZGBgYAJiAAAYAAQ='}]}"""),
            "archetype", ArchetypeTest.SECTION.replace("art/new", "tiles"),
            "tilemap", "3 2 8\nP.c\n#~#\n"));

    private final Random random = new Random(Soak.seed());
    private Bakery bakery;

    @BeforeEach
    void putWhatSourcesReferTo(@TempDir Path folder) {
        bakery = new Bakery(folder)
                .toml(TilemapTest.LEGEND)
                .put("tiles.png", Sources.png(32, 20))
                .put("a/Cave.ldtkl", LdtkTest.CAVE);
    }

    /** The bakery fails the test if a baker throws anything but its own exception. */
    @Test
    void aDamagedSourceIsRefusedOrBakesToSomethingThatReads() throws IOException {
        bakery.with(request -> request.keepGoing(true));
        for (int round = 0; round < ROUNDS; round++) {
            SOURCES.forEach((extension, text) -> {
                for (int i = 0; i < 100; i++) {
                    bakery.put(i + "." + extension, damaged(text).getBytes(UTF_8));
                }
            });
            bakery.bake();
            try (Pack pack = Pack.open(bakery.packFile())) {
                assertThat(pack.entries()).hasSizeBetween(50, 450);
                for (Entry entry : pack.entries()) {
                    read(entry, pack);
                }
            }
        }
    }

    private String damaged(String text) {
        List<String> pieces = new ArrayList<>(List.of(text.split("\\b")));
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(pieces.size());
            for (int tries = random.nextInt(12); tries > 0 && !pieces.get(at).matches("\\d+"); tries--) {
                at = random.nextInt(pieces.size());
            }
            boolean odd = random.nextInt(4) > 0;
            pieces.set(
                    at, odd ? ODD_WORDS[random.nextInt(ODD_WORDS.length)] : pieces.get(random.nextInt(pieces.size())));
        }
        return String.join("", pieces);
    }

    @Test
    void aDamagedPayloadGivesOnlyThePacksException() throws IOException {
        SOURCES.forEach((extension, text) -> bakery.put("a." + extension, text));
        Pack pack = bakery.pack();
        int refused = 0;
        for (String extension : SOURCES.keySet()) {
            Entry entry = pack.entry("a." + extension);
            Kind<?> kind = entry.is(Level.KIND) ? Level.KIND : Archetype.KIND;
            for (int i = 0; i < 400 * ROUNDS; i++) {
                ByteBuffer bytes =
                        ByteBuffer.allocate(entry.size()).put(entry.bytes()).flip();
                for (int edits = 0; edits < 4; edits++) {
                    bytes.put(random.nextInt(entry.size()), (byte)
                            (random.nextBoolean() ? random.nextInt() : random.nextInt(3)));
                }
                try {
                    read(Entry.of(entry.name(), kind, bytes), pack);
                } catch (PackException expected) {
                    refused++;
                }
            }
        }

        assertThat(refused).isGreaterThan(400 * ROUNDS);
    }

    private static void read(Entry entry, Pack pack) throws IOException {
        if (entry.is(Archetype.KIND)) {
            export(new ArchetypeExporter(), entry, pack);
        } else if (entry.is(Level.KIND)) {
            export(new LevelExporter(), entry, pack);
            Level level = entry.as(Level.KIND);
            level.tiles().forEach(tile -> tile.frameAt(1.5));
            for (var layer : level.layers()) {
                if (layer instanceof TileLayer tiles) {
                    for (TileCursor at = new TileCursor(tiles).within(0, 0, 50, 50); at.next(); ) {
                        tiles.value(at.column(), at.row());
                    }
                }
            }
        }
    }

    private static <T> void export(Exporter<T> exporter, Entry entry, Pack pack) throws IOException {
        T view = entry.as(exporter.kind());
        Json.text(exporter.describe(view, pack));
        exporter.extract(view, pack, name -> OutputStream.nullOutputStream());
    }
}
