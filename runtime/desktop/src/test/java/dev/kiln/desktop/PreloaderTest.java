package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.Counter;
import dev.kiln.pack.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The preloader keeps its faults to itself, so a broken one would only make every start slower. */
class PreloaderTest {
    @ParameterizedTest
    @EnumSource
    void theUnseenFrameGetsAsFarAsADraw(Target backend) {
        assertThat(Preloader.drawUnseenFrame(backend).count(Counter.DRAWS)).isOne();
    }
}
