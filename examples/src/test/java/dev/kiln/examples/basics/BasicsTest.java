package dev.kiln.examples.basics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.input.KeyCode;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.testing.Command;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BasicsTest {
    private static final int WATER = 0x14506EFF;
    private static final int LINE = 0x5DC1D9FF;

    @Test
    void helloRunsUnchangedFromAnyFolderAndShowsItsCoin(@TempDir Path folder) throws IOException {
        Command.java("-Dkiln.headless=true", "-Dkiln.frames=1", "-Dkiln.screenshot=hello.png", Hello.class.getName())
                .in(folder)
                .run()
                .ok();
        BufferedImage picture = ImageIO.read(folder.resolve("hello.png").toFile());
        assertThat(picture.getRGB(100 + 48, 100 + 48)).as("the star").isEqualTo(0xFFFFF3C4);
        assertThat(picture.getRGB(100 + 6, 100 + 48)).as("the rim").isEqualTo(0xFFB9770E);
        assertThat(picture.getRGB(100 + 2, 100 + 48)).isEqualTo(0xFF000000);
    }

    @Test
    void theWritersValuesBendThePondAsTheShaderSays() {
        try (Headless game = Desktop.headless(320, 180, Assets.pack(), Ripple::new)) {
            Screenshot stirred = game.press(KeyCode.SPACE).step(120).screenshot();

            int onLines = 0;
            for (int x = 0; x < 120; x++) {
                double awayX = (x + 0.5) / 320 - 0.5;
                double awayY = 90.5 / 180 - 0.5;
                double swell = Math.sin(Math.hypot(awayX, awayY) * 40 - 2 * 6) * 0.1;
                double fromLine = Math.abs(Math.IEEEremainder(x + 0.5 + 320 * awayX * swell - 10, 30));
                if (fromLine < 0.45 || fromLine > 1.55) {
                    assertThat(stirred.pixel(x, 90)).as("x = %d", x).isEqualTo(fromLine < 1 ? LINE : WATER);
                    onLines += fromLine < 1 ? 1 : 0;
                }
            }
            assertThat(onLines).isPositive();
        }
    }
}
