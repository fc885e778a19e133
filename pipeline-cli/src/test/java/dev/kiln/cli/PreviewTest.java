package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.TextureFiles;
import dev.kiln.testing.Waves;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewTest {
    private static final int ORANGE = 0xFFFF8000;
    private static final int BLACK = 0xFF000000;

    @TempDir
    static Path folder;

    private static Path pack;

    @BeforeAll
    static void bake() throws IOException {
        Needs.file("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
        BufferedImage dot = new BufferedImage(7, 5, BufferedImage.TYPE_INT_ARGB);
        dot.setRGB(2, 3, ORANGE);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(dot, "png", png);
        Bakery bakery = new Bakery(folder)
                .set("atlas.name=all", "sprite.pivot=[0.5, 0.5]")
                .toml("[[rule]]\nmatch = 'sky.hdr'\nkind = 'texture'\ntexture.shape = 'cube'")
                .put("sky.hdr", TextureFiles.hdr(6, 1, (x, y) -> new double[] {x == 2 ? 4 : 0, 0.5, 0}))
                .put("dot.png", png.toByteArray())
                .put("beep.wav", Waves.wave(48_000, new float[48_000]))
                .put("notes.txt", "words");
        bakery.pack();
        pack = bakery.packFile();
    }

    private static Command preview(String... arguments) {
        return Command.java(Main.class.getName(), "preview", pack, List.of(arguments))
                .in(folder);
    }

    @Test
    void aTrimmedSpriteWithAPivotIsDrawnAtItsOwnSizeOnBlack() throws IOException {
        preview("dot.png", "--screenshot", "dot-shot.png", "--backend", "gl33")
                .run()
                .ok();
        BufferedImage shot = ImageIO.read(folder.resolve("dot-shot.png").toFile());
        assertThat(List.of(shot.getWidth(), shot.getHeight())).containsExactly(7, 5);
        assertThat(shot.getRGB(0, 3, 7, 1, null, 0, 7))
                .containsExactly(BLACK, BLACK, ORANGE, BLACK, BLACK, BLACK, BLACK);
    }

    @Test
    void aCubeIsUnfoldedAndItsLightEncoded() throws IOException {
        preview("sky.hdr", "--screenshot", "sky-shot.png", "--backend", "gl33")
                .run()
                .ok();
        BufferedImage shot = ImageIO.read(folder.resolve("sky-shot.png").toFile());
        assertThat(shot.getRGB(0, 0, 4, 1, null, 0, 4)).containsExactly(BLACK, 0xFFFFBC00, BLACK, BLACK);
        assertThat(shot.getRGB(0, 1, 4, 1, null, 0, 4)).containsOnly(0xFF00BC00);
    }

    @Test
    void anEarlierScreenshotIsReplaced() throws IOException {
        Path earlier = folder.resolve("again.png");
        Command screenshot = preview("dot.png", "--screenshot", "again.png", "--backend", "gl33");
        screenshot.run().ok();
        long size = Files.size(earlier);
        Files.write(earlier, new byte[9], StandardOpenOption.APPEND);
        screenshot.run().ok();

        assertThat(earlier).hasSize(size);
    }

    @Test
    void aSoundPlays() throws IOException {
        preview("beep.wav", "--backend", "gl33")
                .env("KILN_HEADLESS", 1)
                .env("KILN_FRAMES", 16)
                .env("KILN_SCREENSHOT", "beep-shot.png")
                .run()
                .ok();
        // A quarter of a second into a sound of one, a quarter of the bar from 192 to 832 is filled.
        BufferedImage shot = ImageIO.read(folder.resolve("beep-shot.png").toFile());
        assertThat(shot.getRGB(192 + 150, 360)).isEqualTo(0xFFFF9F43);
        assertThat(shot.getRGB(192 + 170, 360)).isEqualTo(0xFF44485A);
    }

    @Test
    void whatCannotBeShownIsRefusedWithTheWayOut() {
        Command.Result raw = preview("notes.txt", "--screenshot", "none.png").run();
        assertThat(raw.status()).isEqualTo(1);
        assertThat(raw.err()).contains("notes.txt", "kiln extract").doesNotContain("Exception");
        Command.Result usage = preview("dot.png", "--backend", "metal").run();
        assertThat(usage.status()).isEqualTo(2);
        assertThat(usage.err()).contains("metal", "gles20");
    }
}
