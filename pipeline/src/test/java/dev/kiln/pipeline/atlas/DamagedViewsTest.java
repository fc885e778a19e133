package dev.kiln.pipeline.atlas;

import static dev.kiln.pipeline.image.Pictures.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.image.AsepriteWriter;
import dev.kiln.pipeline.inspect.Exporters;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedViewsTest {
    private static final int ROUNDS = Soak.rounds(300, 30_000);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rgba8", "bc3", "bc7", "etc2", "astc"})
    void textures(String format) throws IOException {
        Bakery bakery = new Bakery(folder).put("a.png", png(noise(9, 6, 1))).set("texture.mipmaps=true");
        damage(bakery.set("texture.format=" + format).pack(), "a.png", Texture.KIND);
    }

    @Test
    void spritesAnimationsAndAtlases() throws IOException {
        AsepriteWriter file = new AsepriteWriter(8, 8, 32).frame(10).layer().cel(0, noise(5, 3, 1));
        file.slice("box", 1, new int[] {0, 0, 0, 8, 8, 2, 2, 2, 2}).frame(20).cel(0, noise(2, 7, 2));
        Pack pack = new Bakery(folder)
                .put("a.ase", file.bytes())
                .set("atlas.name=all")
                .pack();
        damage(pack, "a.ase", Sprite.KIND);
        damage(pack, "a.ase#all", Animation.KIND);
        damage(pack, "all", Atlas.KIND);
    }

    @Test
    void aPictureTooLargeForTheHeapIsRefusedAsThePacksFault() {
        Bakery bakery = new Bakery(folder).toml("[[rule]]\nmatch = 'sprite.svg'\nsprite.pivot = [0, 0]");
        String empty = "<svg width='2048' height='2048'/>";
        bakery.put("texture.svg", empty).put("sprite.svg", empty).pack();
        Command.Result result = Command.java("-Xmx16m", Extract.class.getName(), bakery.packFile())
                .run()
                .ok();
        assertThat(result.out().lines()).hasSize(2).allMatch(line -> line.contains("-Xmx"));
    }

    static final class Extract {
        public static void main(String[] arguments) throws IOException {
            Pack pack = Pack.open(Path.of(arguments[0]));
            for (Entry entry : pack.entries()) {
                try {
                    new Exporters().extract(entry, pack, file -> OutputStream.nullOutputStream());
                } catch (PackException e) {
                    System.out.println(e.problem());
                }
            }
        }
    }

    /** Any other exception than the pack's own fails the test. */
    private static void damage(Pack pack, String name, Kind<?> kind) throws IOException {
        Exporters exporters = new Exporters();
        Random random = new Random(Soak.seed());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            ByteBuffer bytes = ByteBuffer.allocate(pack.entry(name).size())
                    .put(pack.entry(name).bytes())
                    .flip();
            bytes.put(random.nextInt(bytes.limit()), (byte) (random.nextBoolean() ? random.nextInt() : -1));
            Entry entry =
                    Entry.of(name, kind, bytes.limit(round % 10 == 0 ? random.nextInt(bytes.limit()) : bytes.limit()));
            try {
                if (entry.as(kind) instanceof Animation animation) {
                    assertThat(animation.frameAt(random.nextGaussian())).isIn(animation.frames());
                }
                exporters.describe(entry, pack);
                exporters.extract(entry, pack, file -> OutputStream.nullOutputStream());
            } catch (PackException expected) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
