package dev.kiln.examples.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.testing.Command;
import dev.kiln.testing.Shot;
import dev.kiln.testing.VirtualScreen;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    private static final int SKY = 0x333366;

    @Test
    void bothSpritesAreTrimmedAndOneLiesRotatedOnThePage() {
        try (Pack pack = Assets.pack()) {
            List<SpriteFrame> frames = List.of(
                    pack.get(Assets.Sprites.ROCKET).frame(),
                    pack.get(Assets.Sprites.COMET).frame());
            assertThat(frames).allMatch(frame -> frame.trimLeft() > 0 && frame.trimTop() > 0);
            assertThat(frames).map(SpriteFrame::isRotated).containsExactlyInAnyOrder(true, false);
        }
    }

    @Test
    void theWindowShowsTheSourcePicturesAndTheFontsOutlines(@TempDir Path folder) throws Exception {
        try (VirtualScreen screen = new VirtualScreen(480, 320, folder)) {
            Shot shot = screen.show(
                    Command.java("-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder, Demo.class.getName()));

            shot.expectPicture(Path.of("assets-src/rocket.png"), 100, 10, SKY);
            shot.expectPicture(Path.of("assets-src/comet.png"), 260, 30, SKY);
            shot.expectText("To the stars", 64, 40, 140, SKY);
            shot.expectText("إلى النجوم", 48, 440, 230, SKY);
        }
    }
}
