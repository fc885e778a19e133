package dev.kiln.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.input.KeyCode;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.examples.arena.baked.Assets;
import dev.kiln.net.ServerOptions;
import dev.kiln.net.Session;
import dev.kiln.testing.Needs;
import dev.kiln.world.Body;
import dev.kiln.world.World;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ArenaTest {
    private ArenaScene scene;

    /** The picture stays in {@code target}, for a look. */
    @Test
    void aHostPlaysThroughItsOwnServerAndLeavesToTheMenu(@TempDir Path saves) throws InterruptedException {
        try (Headless game = open(saves)) {
            scene.host(ServerOptions.defaults().port(0));
            Session session = scene.session().orElseThrow();
            World world = session.world();
            playUntil(game, () -> world.isAlive(world.first(Kinds.FIGHTER)));
            long fighter = world.first(Kinds.FIGHTER);
            playUntil(game, () -> world.get(fighter, Body.GROUNDED));
            game.press(KeyCode.RIGHT);
            playUntil(game, () -> world.get(fighter, Body.X) > 12);

            var picture = game.screenshot();
            picture.save(Path.of("target/arena.png"));
            int x = (int) (40 * world.get(fighter, Body.X));
            int belowTheEyes = (int) (40 * world.get(fighter, Body.Y)) + 10;
            assertThat(picture.pixel(x, belowTheEyes)).isEqualTo(Looks.COLORS[0]);

            game.press(KeyCode.ESCAPE).step(2);
            assertThat(scene.session()).isEmpty();
        }
    }

    private Headless open(Path saves) {
        try {
            return Desktop.window("Arena", 1280, 720)
                    .mount(Assets.pack())
                    .saveFolder(saves)
                    .headless(started -> scene = new ArenaScene(started, Brawl.rules()));
        } catch (GpuException e) {
            return Needs.missing("a graphics driver: " + e.getMessage());
        }
    }

    /** A headless game has no clock, and the server has. */
    private static void playUntil(Headless game, BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(10);
            game.step(1);
        }
    }
}
