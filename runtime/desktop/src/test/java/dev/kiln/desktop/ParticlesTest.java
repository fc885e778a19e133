package dev.kiln.desktop;

import static dev.kiln.core.testing.Easel.BLUE;
import static dev.kiln.core.testing.Easel.RED;
import static dev.kiln.core.testing.Easel.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.canvas.Colors;
import dev.kiln.core.particle.Particles;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.texture.Texture;
import dev.kiln.testing.Allocations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 60})
    void oneFliesOnAParabolaAndChangesWithAgeAtAnyFrameRate(int frames) {
        Particles particles = new Particles(1)
                .life(2, 2)
                .speed(20, 20)
                .aim(0, 0)
                .gravity(0, 60)
                .size(4, 12)
                .color(RED, BLUE);
        particles.emit(10, 10, 1);
        for (int frame = 0; frame < frames; frame++) {
            particles.update(1f / frames);
        }
        Shot shot = picture(particles);
        expect(shot, 32, 40, 0x800080FF);
        expect(shot, 27, 39, 0x800080FF);
        expect(shot, 35, 40, Colors.BLACK);
        expect(shot, 30, 34, Colors.BLACK);
    }

    @Test
    void dragStopsOneAfterItsSpeedOverTheRateAndTheOriginCanShift() {
        Particles particles =
                new Particles(1).life(9, 9).speed(200, 200).aim(0, 0).drag(5).size(4, 4);
        particles.color(RED, RED).emit(1010, 20, 1);
        for (int frame = 0; frame < 120; frame++) {
            particles.update(1 / 60f);
        }
        particles.shiftOrigin(1000, -10);
        expect(picture(particles), 50, 30, RED);
    }

    @Test
    void theyFillTheirAreaAndNoMore() {
        Particles particles = new Particles(2000).area(20, 10).size(3, 3).color(RED, RED);
        particles.emit(32, 32, 2000);
        Shot shot = picture(particles);
        expect(shot, 23, 28, RED);
        expect(shot, 40, 35, RED);
        expect(shot, 45, 32, Colors.BLACK);
        expect(shot, 32, 24, Colors.BLACK);
    }

    @Test
    void aTrailCoversItsLine() {
        Particles particles = new Particles(500).size(4, 4).color(RED, RED);
        particles.emitAlong(10, 50, 50, 10, 500);
        Shot shot = picture(particles);
        for (int x = 10; x < 50; x++) {
            expect(shot, x, 59 - x, RED);
            expect(shot, x, 65 - x, Colors.BLACK);
        }
    }

    @Test
    void fractionsAddUpAndWhatDoesNotFitIsDropped() {
        Particles particles = new Particles(10);
        for (int frame = 0; frame < 13; frame++) {
            particles.emit(0, 0, 0.25f);
        }
        assertThat(particles.count()).isEqualTo(3);
        particles.update(0.6f);
        particles.emit(0, 0, 1e9f);
        assertThat(particles.count()).isEqualTo(10);
        particles.update(0.6f);
        particles.emit(0, 0, 0);
        assertThat(particles.count()).isEqualTo(7);
        particles.clear();
        assertThat(particles.count()).isZero();
    }

    @Test
    void aSeedRepeatsItselfWhateverCameBefore() {
        Particles used = new Particles(9).area(60, 60).size(4, 4);
        used.emit(0, 0, 0.75f);
        used.seed(7).emit(32, 32, 5.5f);
        Particles fresh = new Particles(9).area(60, 60).size(4, 4);
        fresh.seed(7).emit(32, 32, 5.5f);
        Shot wanted = picture(fresh);
        Easel.expectAll(picture(used), wanted::pixel);
    }

    @Test
    void neighbouringSeedsSendTheirFirstParticlesEveryWay() {
        Particles particles = new Particles(200).life(2, 2).speed(20, 20).size(12, 12);
        for (int seed = 0; seed < 200; seed++) {
            particles.color(RED, RED).seed(seed).emit(32, 32, 1);
        }
        particles.update(1);
        Shot shot = picture(particles);
        for (int[] point : new int[][] {{52, 32}, {32, 52}, {12, 32}, {32, 12}}) {
            expect(shot, point[0], point[1], RED);
        }
    }

    @Test
    void nonsenseIsRefusedByName() {
        assertThatThrownBy(() -> new Particles(0)).hasMessageContaining("capacity is 0");
        assertThatThrownBy(() -> new Particles(1).life(2, 1)).hasMessageContaining("from 2.0 to 1.0");
        assertThatThrownBy(() -> new Particles(1).emit(0, 0, Float.NaN)).hasMessageContaining("NaN particles");
    }

    @Test
    void aFrameAllocatesNothing() {
        Allocations allocations = new Allocations();
        Desktop desktop = Desktop.window("Sparks", 32, 32).mount(Samples.pack());
        try (Headless game = Easels.start(desktop, given -> {
            Particles sparks = new Particles(256).speed(40, 200).gravity(0, 500).size(8, 0);
            sparks.picture(given.assets().load(Texture.KIND, "grid.png")).spin(3);
            return frame -> {
                allocations.begin();
                sparks.emit(16, 16, 120 * frame.delta());
                sparks.update(frame.delta());
                sparks.draw(frame.canvas());
                allocations.end();
            };
        })) {
            allocations.assertNoneInParts(() -> game.step(10));
            assertThat(game.game().canvas().quadCount()).isGreaterThan(10);
        }
    }

    private static Shot picture(Particles particles) {
        try (Easel easel = Easels.of(Samples.pack())) {
            return easel.draw(particles::draw);
        }
    }
}
