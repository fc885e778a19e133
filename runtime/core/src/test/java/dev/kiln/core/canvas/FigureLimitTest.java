package dev.kiln.core.canvas;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

class FigureLimitTest {
    private static final int MOST = 4_194_304;

    private int shapes;

    @Test
    void aFrameTakesAsManyShapesAsTheLimitSaysAndRefusesOneMore() {
        try (Player player = new Player(new NullPlatform(64, 64), GameOptions.defaults(), List.of(), game -> frame -> {
            for (int shape = 0; shape < shapes; shape++) {
                frame.canvas().circle(32, 32, 1 + shape % 16, Colors.WHITE);
            }
        })) {
            shapes = MOST;
            player.step();

            shapes = MOST + 1;
            assertThatIllegalStateException()
                    .isThrownBy(player::step)
                    .withMessageContainingAll("a frame can have " + MOST, "canvas.visible()");
        }
    }
}
