package dev.kiln.core.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kiln.core.game.Insets;
import dev.kiln.pack.texture.Sprite;
import org.junit.jupiter.api.Test;

class LayoutTest extends UiFixture {
    private void toolbar() {
        ui.padding(10).row();
        ui.width(60).button("a");
        ui.width(0).grow(1).button("b");
        ui.width(0).grow(3).button("c");
        ui.end();
    }

    @Test
    void aRowSharesWhatIsSpareByWeightInItsFirstFrame() {
        show(this::toolbar);
        assertThat(at("a")).isEqualTo(new Rect(10, 10, 60, 40));
        assertThat(at("b")).isEqualTo(new Rect(78, 10, 76, 40));
        assertThat(at("c")).isEqualTo(new Rect(162, 10, 228, 40));
    }

    @Test
    void rightToLeftMirrorsIt() {
        ui.rightToLeft(true);
        show(this::toolbar);
        assertThat(at("a")).isEqualTo(new Rect(330, 10, 60, 40));
        assertThat(at("c")).isEqualTo(new Rect(10, 10, 228, 40));
    }

    @Test
    void aGridFillsRowByRow() {
        show(() -> {
            ui.grid(2);
            ui.button("a");
            ui.height(60).button("b");
            ui.button("c");
            ui.end();
        });
        assertThat(at("a")).isEqualTo(new Rect(0, 10, 196, 40));
        assertThat(at("b")).isEqualTo(new Rect(204, 0, 196, 60));
        assertThat(at("c")).isEqualTo(new Rect(0, 68, 196, 40));
    }

    @Test
    void anchorsKeepToTheSafeArea() {
        game.platform.window.safeArea(new Insets(30, 0, 0, 20));
        screen = () -> {
            ui.anchor(Anchor.TOP_START).offset(5, 6).width(50).button("a");
            ui.anchor(Anchor.BOTTOM_END).width(50).button("b");
            ui.width(50).button("c");
        };
        game.step();
        assertThat(at("a")).isEqualTo(new Rect(35, 6, 50, 40));
        assertThat(at("b")).isEqualTo(new Rect(350, 240, 50, 40));
        assertThat(at("c")).isEqualTo(new Rect(190, 120, 50, 40));
    }

    @Test
    void aParagraphWrapsAndAPictureKeepsItsShape() {
        float[] drawn = new float[2];
        Drawing drawing = (canvas, x, y, width, height) -> drawn[1] = y;
        var wide = game.game.assets().load(Sprite.KIND, "atlas/0.png");
        show(() -> {
            ui.label("I");
            ui.width(1).paragraph("I I I");
            ui.width(92).picture(wide);
            ui.drawing(drawing);
        });
        Rect paragraph = at("I I I");
        assertThat(paragraph.height()).isBetween(2.8f * at("I").height(), 3.2f * at("I").height());
        assertThat(drawn[1]).as("below 46 by 15, doubled").isEqualTo(paragraph.y() + paragraph.height() + 8 + 30 + 8);
    }

    @Test
    void aMissingEndIsNamed() {
        show(ui::row);
        assertThatIllegalStateException().isThrownBy(game::step).withMessageContaining("call end() for each container");
    }
}
