package dev.kiln.desktop;

import static dev.kiln.testing.TextureFiles.png;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.kiln.core.input.Controls;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.jvm.FileStore;
import dev.kiln.core.storage.Storage;
import dev.kiln.pipeline.engine.diff.PackDiff;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import dev.kiln.testing.TextureFiles;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The sources of the files that are kept from release 0.2.0, which {@link Release02Test} reads. No build runs this.
 * Running it by name writes those files, which only that release may do. The shaped font has glyphs of DejaVu Sans, from
 * the DejaVu project, under the Bitstream Vera licence.
 */
class Release02Sources {
    /** Pictures that the compact coding treats in different ways, as 0xRRGGBBAA. */
    static final Map<String, IntBinaryOperator> PICTURES = Map.of(
            "pixel-art.png", (x, y) -> Released.COLORS[(x / 3 + y / 5 * (x / 16)) % 4],
            "smooth.png", (x, y) -> 3 * x << 24 | y / 20 << 16 | (x + y) / 40 << 8 | 0xFF,
            "rough.png", (x, y) -> y < 8 ? (x * 31 + y) * (x + 77) * 0x9E3779B9 | 0xFF : x / 8 * 0x100 | 0xFF,
            "data.png", (x, y) -> 0xC8643200 | x + y / 32);

    static final int WIDTH = 64;

    /** Enough for a second strip. */
    static final int HEIGHT = 4200;

    private static final Path KEPT = Path.of("src/test/resources/releases/0.2.0");

    private static final String SETTINGS = """
            pack.compression = "compact"
            sound.format = "compact"
            shader.targets = ["vulkan", "gl43", "gles32"]
            rule = [
              { match = "*.{hdr,dds,ktx2,cube}", kind = "texture" },
              { match = "*.atlas", kind = "atlas" },
              { match = "*.fnt", kind = "font" },
              { match = "data.png", texture = { content = "data" } },
              { match = "cube.png", texture = { shape = "cube", srgb = true } },
              { match = "array.png", texture = { shape = "array", mipmaps = true } },
              { match = "volume.png", texture = { shape = "volume", channels = "rg" } },
              { match = "height.png", texture = { channels = "r" } },
              { match = "sans.ttf", font = { size = 16, ranges = [] } },
              { match = "streamed.wav", sound = { format = "opus", bitrate = 96 } },
            ]
            """;

    @Test
    void write(@TempDir Path folder) throws IOException {
        Bakery bakery = new Bakery(folder).toml(SETTINGS);
        textures(bakery);
        imports(bakery);
        text(bakery);
        sounds(bakery);
        levels(bakery);
        bakery.put("copy.comp", """
                #version 450
                layout(local_size_x = 1) in;
                layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D target;
                layout(set = 0, binding = 1) uniform texture2D source;
                layout(set = 0, binding = 2) uniform sampler nearest;
                void main() { imageStore(target, ivec2(0), textureLod(sampler2D(source, nearest), vec2(0), 0)); }
                """);
        bakery.put("lights.comp", """
                #version 450
                layout(local_size_x = 1) in;
                layout(constant_id = 0) const int COUNT = 4;
                layout(constant_id = 1) const int CHOSEN = 1;
                layout(set = 0, binding = 0) buffer Lights { vec4 lights[COUNT]; };
                void main() { lights[CHOSEN] = vec4(1); }
                """);
        bakery.pack();
        Path game = Files.copy(bakery.packFile(), Files.createDirectories(KEPT).resolve("game.kpak"), REPLACE_EXISTING);

        bakery.put("pixel-art.png", png(WIDTH, HEIGHT, PICTURES.get("smooth.png")))
                .put("added.properties", "a={0, number} new")
                .remove("rough.png")
                .pack();
        PackDiff.between(game, bakery.packFile()).writePatch(KEPT.resolve("patch.kpak"));
        store(new Storage(new FileStore(KEPT.resolve("stored"))));
    }

    private static void textures(Bakery bakery) {
        PICTURES.forEach((name, colors) -> bakery.put(name, png(WIDTH, HEIGHT, colors)));
        bakery.put("cube.png", png(24, 4, (x, y) -> x / 4 * 40 << 24 | 0xFF))
                .put("array.png", png(4, 16, (x, y) -> Released.COLORS[y / 4]))
                .put("volume.png", png(2, 4, (x, y) -> x << 24 | y << 16 | 0xFF))
                .put("height.png", TextureFiles.png16(2, 1, (x, y) -> new int[] {0x1234 + x, 0, 0, 0xFFFF}))
                .put("sky.hdr", TextureFiles.hdr(1, 1, (x, y) -> new double[] {8, 4, 2}))
                .put("grade.cube", TextureFiles.cube(2))
                .put("blocks.dds", TextureFiles.dds("ATI2", 8, 8, 0, 2, counting(64 + 16)));
    }

    static byte[] counting(int length) {
        byte[] bytes = new byte[length];
        for (int at = 0; at < length; at++) {
            bytes[at] = (byte) at;
        }
        return bytes;
    }

    private static void imports(Bakery bakery) {
        bakery.put("page.png", png(8, 8, Released::quarters))
                .put("sheet.atlas", """
                        page.png
                        size: 8, 8
                        run
                        bounds: 0, 0, 4, 3
                        offsets: 1, 2, 6, 7
                        index: 0
                        run
                        bounds: 4, 0, 4, 4
                        index: 1
                        origin: 3, -2
                        panel
                        bounds: 0, 4, 8, 4
                        split: 2, 3, 1, 2
                        """)
                .put("glyphs.png", png(8, 8, (x, y) -> 0xFFFFFFFF))
                .put("pixel.fnt", """
                        info face="Pixel" size=8
                        common lineHeight=10 base=7 scaleW=8 scaleH=8 pages=1
                        page id=0 file="glyphs.png"
                        char id=65 x=0 y=0 width=4 height=6 xoffset=1 yoffset=1 xadvance=6 page=0 chnl=15
                        char id=86 x=4 y=0 width=3 height=7 xoffset=0 yoffset=0 xadvance=5 page=0 chnl=15
                        kerning first=65 second=86 amount=-2
                        """);
    }

    private static void text(Bakery bakery) throws IOException {
        bakery.put("sans.ttf", Files.readAllBytes(Needs.file("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")))
                .put("ui.properties", """
                        word=fi AV
                        lap={0, choice, 0#none|0.5<{0, number, 0,000.0#}}
                        found={who, select, she {She} other {{who}}} found {n, plural, =0 {none} one {# coin} other {# coins}}
                        """)
                .put("ui_ru.properties", """
                        word=б
                        lap={0, choice, 0#none|0.5<{0}}
                        found={who}: {n, plural, one {# монета} few {# монеты} many {# монет} other {# монеты}}
                        """)
                .put("ui_ar_EG.properties", "word=لا\nlap={0}\nfound={who} {n, number, integer}");
    }

    private static void sounds(Bakery bakery) {
        byte[] stereo = Waves.wave(48_000, sine(440), sine(660));
        bakery.put("effect.wav", stereo)
                .put("streamed.wav", stereo)
                .put("effect.ogg", Waves.ffmpeg(stereo, "-c:a libvorbis -q:a 6 -fflags +bitexact -f ogg"));
    }

    private static float[] sine(int hertz) {
        return Waves.signal(24_000, frame -> Math.sin(2 * Math.PI * hertz * frame / 48_000) / 4);
    }

    private static void levels(Bakery bakery) {
        bakery.put("tiles.png", png(8, 8, Released::quarters))
                .put("shapes.tmx", """
                        <map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
                         <tileset firstgid="1" name="quarters" tilewidth="4" tileheight="4" tilecount="4" columns="2">
                          <image source="tiles.png" width="8" height="8"/>
                          <tile id="1" type="Ramp"><objectgroup>
                           <object id="1" name="slope" x="0" y="0"><polygon points="0,4 4,4 4,0"/></object>
                          </objectgroup></tile>
                         </tileset>
                         <layer id="1" name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
                         <objectgroup id="2" name="things">
                          <object id="1" type="Pill" x="1" y="1" width="6" height="2"><capsule/></object>
                         </objectgroup>
                        </map>
                        """)
                .put("world.ldtk", """
                        {"jsonVersion": "1.5.3", "defs": {"layers": [], "enums": [],
                          "tilesets": [{"identifier": "Set", "uid": 1, "relPath": "tiles.png", "pxWid": 8, "tileGridSize": 4}],
                          "entities": [{"identifier": "Fence", "tileRenderMode": "Repeat"}]},
                         "levels": [{"identifier": "Yard", "iid": "yard", "pxWid": 8, "pxHei": 4, "layerInstances": [
                          {"__identifier": "Things", "__type": "Entities", "__gridSize": 4, "__cWid": 2, "__cHei": 1,
                           "entityInstances": [{"__identifier": "Fence", "iid": "fence", "px": [0, 0], "__pivot": [0, 0],
                            "width": 6, "height": 4, "__tile": {"tilesetUid": 1, "x": 4, "y": 0, "w": 4, "h": 4}}]}]}]}
                        """);
    }

    private static void store(Storage storage) {
        storage.put("best.txt", "1200\n");
        storage.put("Slot 1/é.", counting(256));
        storage.put("con", "Café");
        Controls controls = new Controls(null, storage);
        controls.add("jump", KeyCode.SPACE, PadButton.SOUTH).bind(0, MouseButton.LEFT);
        controls.add("go left", KeyCode.LEFT).bind(1, PadButton.LEFT_STICK_LEFT);
    }
}
