package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelPreviewTest {
    @Test
    void theNamedLevelIsDrawnAtItsSizeAndAWrongNameGetsTheNearest(@TempDir Path folder) throws IOException {
        Needs.file("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
        Bakery bakery = new Bakery(folder).put("a.ldtk", """
                {"levels": [{"identifier": "Start", "iid": "s", "pxWid": 9, "pxHei": 9, "__bgColor": "#ffffff"},
                            {"identifier": "Cave", "iid": "c", "pxWid": 3, "pxHei": 2, "__bgColor": "#102030"}]}""");
        bakery.pack();

        preview(bakery, "Cave").ok();
        BufferedImage shot = ImageIO.read(folder.resolve("shot.png").toFile());
        assertThat(List.of(shot.getWidth(), shot.getHeight())).containsExactly(3, 2);
        assertThat(shot.getRGB(0, 0, 3, 2, null, 0, 3)).containsOnly(0xFF102030);

        Command.Result wrong = preview(bakery, "Cav");
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("'a.ldtk' has no level called 'Cav'; did you mean 'Cave'");
    }

    private static Command.Result preview(Bakery bakery, String level) {
        List<String> options = List.of("--level", level, "--screenshot", "shot.png", "--backend", "gl33");
        return Command.java(Main.class.getName(), "preview", bakery.packFile(), "a.ldtk", options)
                .in(bakery.folder())
                .run();
    }
}
