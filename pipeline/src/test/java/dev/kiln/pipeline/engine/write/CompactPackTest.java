package dev.kiln.pipeline.engine.write;

import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.engine.diff.PackDiff;
import dev.kiln.testing.Bakery;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompactPackTest {
    private static final String COMPACT = "pack.compression=compact";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"texture.mipmaps=false", "texture.mipmaps=true", "texture.format=['bc3', 'rgba8']"})
    void everyPayloadComesBackToTheByte(String setting) throws IOException {
        Random random = new Random(1);
        int side = setting.contains("bc3") ? 40 : 600;
        Map<String, byte[]> pictures = Map.of(
                "tiles.png", tiles(side, BufferedImage.TYPE_INT_ARGB),
                "noise.png", png(side, 37, BufferedImage.TYPE_INT_ARGB, (x, y) -> random.nextInt()),
                "ramp.png", png(side, side, BufferedImage.TYPE_INT_RGB, (x, y) -> x << 14 | y << 3 ^ random.nextInt(3)),
                "257.png", png(side, 9, BufferedImage.TYPE_INT_RGB, (x, y) -> random.nextInt(257) * 9973),
                "column.png", png(1, side, BufferedImage.TYPE_INT_RGB, (x, y) -> y / 3),
                "dot.png", png(1, 1, BufferedImage.TYPE_INT_ARGB, (x, y) -> 0));
        Bakery plain = project("plain").set(setting, "texture.quality=fast");
        Bakery compact = project("compact").set(setting, "texture.quality=fast", COMPACT);
        pictures.forEach(plain::put);
        pictures.forEach(compact::put);
        Pack wanted = plain.pack();
        Pack got = compact.pack();

        got.verify();
        assertThat(got.contentHash()).isEqualTo(wanted.contentHash());
        for (Entry entry : got.entries()) {
            assertThat(entry.bytes()).isEqualTo(wanted.entry(entry.name()).bytes());
        }
    }

    @Test
    void pixelArtMusicAndEffectsAreEachNoLargerThanTheirSources() throws IOException {
        byte[] effect = wave(44_100, music(1, 20_000));
        Map<String, byte[]> sources = Map.of(
                "rgba.png", tiles(512, BufferedImage.TYPE_INT_ARGB),
                "palette.png", tiles(512, BufferedImage.TYPE_BYTE_INDEXED),
                "music.ogg", ffmpeg(wave(44_100, music(1, 500_000), music(2, 500_000)), "-f ogg -c:a libvorbis"),
                "effect.ogg", ffmpeg(effect, "-f ogg -c:a libvorbis"),
                "effect.wav", effect,
                "low.mp3", ffmpeg(effect, "-f mp3 -b:a 48k"),
                "variable.mp3", ffmpeg(effect, "-f mp3 -ac 2 -q:a 4"));
        Bakery game = project("game").set(COMPACT, "sound.format=compact");
        sources.forEach(game::put);
        Pack pack = game.pack();

        sources.forEach((name, file) ->
                assertThat(pack.entry(name).storedSize()).as(name).isLessThanOrEqualTo(file.length));
        assertThat(Files.size(game.packFile()))
                .isLessThan(
                        sources.values().stream().mapToInt(file -> file.length).sum());
    }

    @Test
    void anEmptyPictureIsPaddedToWhatAReaderBelieves() throws IOException {
        Pack pack = project("game")
                .set(COMPACT)
                .put("a.png", png(2048, 1024, BufferedImage.TYPE_BYTE_BINARY, (x, y) -> 0))
                .pack();

        pack.verify();
        assertThat(pack.entry("a.png").storedSize()).isEqualTo(2048 * 1024 * 4 / 16_384 + 1);
    }

    @Test
    void aWarmBakeGivesTheBytesOfACleanOneAndOnlyTexelsNeedVersion2() throws IOException {
        byte[] picture = tiles(128, BufferedImage.TYPE_INT_ARGB);
        Bakery warm = project("warm").cached().put("a.png", picture);
        int step = 0;
        for (String compression : new String[] {"deflate", "compact", "compact", "none", "compact", "deflate"}) {
            Bakery clean = project("clean" + ++step).put("a.png", picture);
            for (Bakery bakery : new Bakery[] {warm, clean}) {
                bakery.toml("pack.compression = '" + compression + "'")
                        .put("b.txt", "text".repeat(step * 99))
                        .pack();
            }
            assertThat(warm.packFile()).hasSameBinaryContentAs(clean.packFile());
            assertThat(Files.readAllBytes(warm.packFile())[4])
                    .isEqualTo((byte) (compression.equals("compact") ? 2 : 1));
        }
    }

    @Test
    void aPatchStoresATextureAsTheNewerPackDoes() throws IOException {
        project("old").put("a.png", tiles(64, BufferedImage.TYPE_INT_ARGB)).pack();
        Pack newer = project("new")
                .set(COMPACT)
                .put("a.png", tiles(128, BufferedImage.TYPE_INT_ARGB))
                .pack();
        PackDiff.between(project("old").packFile(), project("new").packFile()).writePatch(folder.resolve("patch.kpak"));

        Entry patched = Pack.open(folder.resolve("patch.kpak")).entry("a.png");
        assertThat(patched.storedSize()).isEqualTo(newer.entry("a.png").storedSize());
        assertThat(patched.bytes()).isEqualTo(newer.entry("a.png").bytes());
    }

    @Test
    void aTextureInflatesIntoTheCallersBufferAndCanDoWithoutIt() throws IOException {
        Entry entry = project("game")
                .set(COMPACT)
                .put("a.png", tiles(64, BufferedImage.TYPE_INT_ARGB))
                .pack()
                .entry("a.png");
        ByteBuffer texels = entry.as(Texture.KIND).level(TextureFormat.RGBA8, 0);
        ByteBuffer room = ByteBuffer.allocateDirect(entry.size() + 3).position(2);

        Texture texture = entry.as(Texture.KIND, room);
        assertThat(texture.level(TextureFormat.RGBA8, 0)).isEqualTo(texels);
        assertThat(room.position(0).limit(entry.size())).isEqualTo(entry.bytes());

        texture.releaseTexels(entry);
        room.put(new byte[entry.size()]);
        assertThat(texture.isPremultiplied()).isTrue();
        assertThat(texture.level(TextureFormat.RGBA8, 0)).isEqualTo(texels);
        assertThatThrownBy(() -> entry.as(Texture.KIND, ByteBuffer.allocateDirect(9)))
                .hasMessageContaining("needs a direct buffer of " + entry.size());
    }

    @Test
    void stripsThatEndEarlyOrLateAndSizesPastTheRatioAreRefused() throws IOException {
        byte[] strip = StripFuzzing.strip();
        assertThat(StripFuzzing.entry(strip, StripFuzzing.SIZE).bytes().remaining())
                .isEqualTo(StripFuzzing.SIZE);
        for (Entry entry : new Entry[] {
            StripFuzzing.entry(Arrays.copyOf(strip, strip.length - 1), StripFuzzing.SIZE),
            StripFuzzing.entry(Arrays.copyOf(strip, strip.length + 1), StripFuzzing.SIZE),
            StripFuzzing.entry(strip, StripFuzzing.SIZE - 4),
            StripFuzzing.entry(strip, StripFuzzing.SIZE + 4)
        }) {
            assertThatThrownBy(entry::bytes)
                    .isInstanceOf(PackException.class)
                    .hasMessageContainingAll("'a'", "stored texels");
        }
        int most = StripFuzzing.entry(strip, 4).storedSize() * 16_384;
        assertThat(StripFuzzing.entry(strip, most).size()).isEqualTo(most);
        assertThatThrownBy(() -> StripFuzzing.entry(strip, most + 1)).hasMessageContaining("cannot hold");
    }

    private Bakery project(String name) {
        return new Bakery(folder.resolve(name));
    }

    /** Tiles of 16 pixels, each in a few colours, with flat patches and speckles. Some come more than once. */
    private static byte[] tiles(int side, int type) throws IOException {
        return png(side, side, type, (x, y) -> {
            int tile = new Random(x / 16 * 7919L + y / 16 * 104_729L).nextInt(500);
            boolean speckle = new Random((tile * 256L + x % 16 * 16 + y % 16) * 0x9E3779B9L).nextInt(7) == 0;
            int shade = (x % 16 / (2 + tile % 5) + y % 16 / (2 + tile % 3) + (speckle ? 1 : 0)) % 4;
            return 0xFF000000 | 0x333333 * shade + (0x33 << tile % 3 * 8) * (tile % 2 + 1);
        });
    }

    private static byte[] png(int width, int height, int type, IntBinaryOperator color) throws IOException {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int at = 0; at < width * height; at++) {
            image.setRGB(at % width, at / width, color.applyAsInt(at % width, at / width));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return file.toByteArray();
    }
}
