package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Jdk;
import dev.kiln.testing.Slow;
import dev.kiln.testing.Waves;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bake gives the same bytes on another JDK. The sources lean on all that is known to differ between JDKs. */
@Slow
class JdksTest {
    /** Unicode 14 and 15 added these: an emoji, an ideograph and a Latin letter. */
    private static final String NEW_CHARACTERS = "\uD83E\uDEE0\uD884\uDF50\uD837\uDF00";

    /** Before JDK 19 this is printed as 1.9999999999999998E23. */
    private static final String LARGE_DOUBLE = "2.0E23";

    private static final String SVG = """
            <svg xmlns="http://www.w3.org/2000/svg" width="120" height="120">
              <radialGradient id="glow" fx=".3"><stop stop-color="#f80"/><stop offset="1" stop-color="#03c"/></radialGradient>
              <linearGradient id="fade"><stop stop-color="red"/><stop offset="1" stop-color="lime"/></linearGradient>
              <filter id="blur"><feGaussianBlur stdDeviation="1.7"/></filter>
              <mask id="veil"><path d="M0 0C120 200 -50 150 110 10z" fill="#ccc"/></mask>
              <pattern id="dots" width=".2" height=".2"><circle cx="4" cy="4" r="3"/></pattern>
              <path d="M9 9C110 0 -30 110 90 70Q110 10 40 20A25 15 30 1 0 9 9" fill="url(#glow)" stroke="url(#fade)"
                  stroke-width="3" stroke-linejoin="round" stroke-dasharray="13 5"/>
              <path d="M60 60C150 50 20 150 70 110z" filter="url(#blur)" fill="teal"/>
              <path d="M10 90C50 -20 120 160 110 60z" mask="url(#veil)" fill="url(#dots)" opacity=".7"/>
              <path d="M5 100l20 4l20 -9l20 14l3 -12l20 5" fill="none" stroke="black" stroke-width=".3"/>
              <path d="M24 42c0 -2 2 -2 2 -2h16c2 0 2 2 2 2a7.5 7.5 0 0 1 5 1.5" fill="none" stroke="black"/>
              <rect x="28" y="107" width="28" height="2" rx="1" fill="none" stroke="black" stroke-width=".8"/>
            </svg>""";

    @Test
    void packsGeneratedCodeAndWarningsAreTheSame(@TempDir Path folder) throws IOException {
        Jdk jdk = Jdk.other();
        Bakery here = project(folder.resolve("here"));
        Bakery there = project(folder.resolve("there"));

        Command.Result other = Command.javaOf(jdk, Projects.class.getName(), there.folder())
                .run()
                .ok();

        try (Pack theirs = Pack.open(there.packFile())) {
            assertThat(here.pack().entries())
                    .filteredOn(entry ->
                            !entry.bytes().equals(theirs.entry(entry.name()).bytes()))
                    .isEmpty();
        }
        assertThat(here.pack().entries())
                .extracting(Entry::kind)
                .contains("shader", "texture", "sprite", "atlas", "font", "strings", "sound", "level", "archetype");
        assertThat(Projects.outputs(there.folder())).isEqualTo(Projects.outputs(here.folder()));
        assertThat(counts(other.err())).isNotEmpty().isEqualTo(counts(here.warnings()));
    }

    private static List<String> counts(String warnings) {
        return Pattern.compile("no font has \\d+")
                .matcher(warnings)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Bakery project(Path folder) throws IOException {
        return new Bakery(folder)
                .toml("""
                        java.package = "game"
                        pack.compression = "deflate"
                        shader.defines = { LARGE = %s }
                        font.ranges = ["U+0391-03A0", "U+20A0-20CF"]
                        font.strings = "*.properties"
                        [[rule]]
                        match = "sprites/**"
                        atlas.name = "all"
                        [[rule]]
                        match = "photo.jpg"
                        texture.format = ["bc7", "astc", "rgba8"]
                        texture.mipmaps = true
                        [[rule]]
                        match = "music.wav"
                        sound.format = "opus"
                        """.formatted(LARGE_DOUBLE))
                .put("tone.frag", Projects.FRAGMENT)
                .put("lib/tone.glsl", Projects.TONE)
                .put("lib/exposure.glsl", "const float EXPOSURE = LARGE;\n")
                .put("sprites/a.png", Projects.png(1))
                .put("sprites/b.png", Projects.png(2))
                .put("photo.jpg", jpeg())
                .put("drawing.svg", SVG)
                .put("sans.ttf", Projects.font())
                .put("text_ru.properties", "hello = Привет, größer " + NEW_CHARACTERS)
                .put("pop.wav", Waves.wave(44_100, Waves.tone(440, 44_100, 4000)))
                .put("music.wav", Projects.wave(330))
                .put("room.tmj", """
                        {"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8,
                         "tileheight": 8, "tilesets": [], "layers": [{"type": "objectgroup", "name": "things",
                         "objects": [{"id": 1, "x": 0.1, "y": 7, "width": 3, "height": 5, "rotation": 33}]}],
                         "properties": [{"name": "far", "type": "float", "value": %s}]}""".formatted(LARGE_DOUBLE))
                .put("jump.archetype", "Entities: [{ Kind: \"Gem\" Position: [0.1 " + LARGE_DOUBLE + "] }]")
                .put("ßİ " + NEW_CHARACTERS + ".txt", "A name for the generated class.");
    }

    private static byte[] jpeg() throws IOException {
        BufferedImage picture = new BufferedImage(40, 24, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 40, 24, new Random(1).ints(40 * 24).toArray(), 0, 40);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpeg", file);
        return file.toByteArray();
    }
}
