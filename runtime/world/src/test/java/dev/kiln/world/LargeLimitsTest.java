package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.testing.Slow;
import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockTable;
import org.junit.jupiter.api.Test;

/** The limits of a world that take much memory to reach. */
@Slow
class LargeLimitsTest {
    @Test
    void aMillionPairsMayOverlapAndNotOneMore() {
        World world = empty();
        for (int i = 0; i < 1024; i++) {
            world.spawn(ZONE);
            world.spawn(LIFT);
        }
        world.step(STEP);
        assertThat(world.physics().queryContacts(world.first(ZONE), new Hits()).count())
                .isEqualTo(1024);
        world.spawn(ZONE, 9, 0);
        world.spawn(LIFT, 9, 0);
        assertThatIllegalStateException().isThrownBy(() -> world.step(STEP)).withMessageContaining("1048576 pairs");
    }

    @Test
    void aBlockHoldsAGibibyte() {
        assumeTrue(Runtime.getRuntime().maxMemory() > 1700 << 20, "skipped: this needs 2 GiB of heap");
        var block = new Block(1);
        BlockTable words = block.table(1);
        words.reserve((1 << 28) - block.used());
        assertThat(block.used()).isEqualTo(1 << 28);
    }
}
