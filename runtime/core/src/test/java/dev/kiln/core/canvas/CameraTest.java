package dev.kiln.core.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.testing.NullPlatform;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class CameraTest {
    private final Canvas canvas = new Canvas(NullPlatform.device(DeviceOptions.defaults()), 200, 100);
    private final Camera camera = new Camera();

    private Vector2f topLeft() {
        return camera.toWorld(canvas, 0, 0, new Vector2f());
    }

    @Test
    void itCoversHalfOfTheWayInItsLagAtAnyFrameRate() {
        for (int frames : new int[] {1, 30, 144}) {
            camera.lookAt(0, 0).lag(0.5f);
            for (int frame = 0; frame < frames; frame++) {
                camera.follow(canvas, 80, -40, 1f / frames);
            }
            assertThat(camera.x()).isCloseTo(60, within(0.01f));
            assertThat(camera.y()).isCloseTo(-30, within(0.01f));
        }
    }

    @Test
    void itRestsWhileItsTargetIsInTheDeadZone() {
        camera.lag(0).deadZone(20, 10).follow(canvas, 9, 8, 1);
        assertThat(new float[] {camera.x(), camera.y()}).containsExactly(0, 3);
    }

    @Test
    void theViewStaysInItsBoundsOrIsCentredOnThem() {
        camera.lag(0).zoom(2).bounds(0, 0, 1000, 30).follow(canvas, -500, 0, 1);
        assertThat(topLeft()).isEqualTo(new Vector2f(0, -10));
        camera.lookAt(5000, 0);
        assertThat(topLeft()).isEqualTo(new Vector2f(900, -10));
    }

    @Test
    void aShakeStaysWithinItsDistanceAndEnds() {
        camera.lookAt(100, 50).shake(4, 0.5f).shake(1, 9);
        float furthest = 0;
        for (int frame = 0; frame < 31; frame++) {
            camera.advance(1 / 60f);
            furthest = Math.max(furthest, Math.max(Math.abs(topLeft().x), Math.abs(topLeft().y)));
        }
        assertThat(furthest).isBetween(2f, 4f);
        assertThat(topLeft()).isEqualTo(new Vector2f(0, 0));
    }
}
