package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Setup;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.widget.Skin;
import dev.kiln.core.widget.Theme;
import dev.kiln.core.widget.Ui;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Sprite;
import org.junit.jupiter.api.Test;

class ThemeTest {
    @Test
    void aNinePatchSkinStretchesOverItsWidgetAndGivesWayToAStatesOwn() {
        Setup button = game -> {
            Ui ui = new Ui(new Theme(game.assets().load(Font.KIND, "sans.ttf"))
                    .skin(Theme.Part.BUTTON, Skin.of(game.assets().load(Sprite.KIND, "panel.9.png"), Colors.WHITE))
                    .skin(Theme.Part.BUTTON, Theme.State.HOVERED, Skin.of(0x336699FF, Colors.WHITE)));
            return frame -> {
                ui.begin(frame);
                ui.width(40).height(20).pointerOnly().button("");
                ui.end();
            };
        };
        try (Headless game = Easels.start(Desktop.window("Theme", 60, 40).mount(Samples.pack()), button)) {
            Screenshot shot = game.step(2).screenshot();
            int[] xs = {10, 30, 49};
            int[] ys = {10, 20, 29};
            for (int cell = 0; cell < 9; cell++) {
                assertThat(shot.pixel(xs[cell % 3], ys[cell / 3]))
                        .as("cell %d", cell)
                        .isEqualTo(Samples.solid(cell));
            }
            assertThat(shot.pixel(14, 14)).as("corners keep their size").isEqualTo(Samples.solid(4));
            assertThat(game.pointAt(30, 20).step().screenshot().pixel(30, 20)).isEqualTo(0x336699FF);
        }
    }
}
