package dev.kiln.core.internal.polygon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class EarClipperTest {
    /** Triangles that overlapped, or lay outside, would add up to more than the outline's own area. */
    @Test
    void theTrianglesOfAJaggedHillAddUpToItsArea() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            Vertices hill = new Vertices();
            int steps = 2 + random.nextInt(60);
            int direction = random.nextBoolean() ? 1 : -1;
            hill.add(0, 9, 0, 0, 0);
            for (int step = 0; step <= steps; step++) {
                hill.add(direction * step, random.nextInt(4), 0, 0, 0);
            }
            hill.add(direction * steps, 9, 0, 0, 0);
            float area = hill.signedArea(0, hill.count());
            EarClipper clipper = new EarClipper();
            float sum = 0;
            for (clipper.start(hill, 0, hill.count(), Math.signum(area)); clipper.next(); ) {
                sum += Math.abs(hill.turn(clipper.before(), clipper.ear(), clipper.after()));
            }
            assertThat(sum).as("round %d", round).isCloseTo(Math.abs(area), within(0.01f));
        }
    }
}
