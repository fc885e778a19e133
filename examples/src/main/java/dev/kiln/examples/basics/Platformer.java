package dev.kiln.examples.basics;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.core.particle.Particles;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.level.Grid;
import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Motion;
import dev.kiln.world.Pose;
import dev.kiln.world.World;
import java.util.List;

/** A hero in a tile map, in pixels. The arrows run and Space jumps. */
public final class Platformer implements Scene {
    private static final EntityKind ROCK = EntityKind.named("Rock").with(Body.COMPONENT);
    private static final EntityKind LEDGE = ROCK.renamed("Ledge").with(Body.ONE_WAY, true);
    private static final EntityKind HERO =
            EntityKind.named("Hero").with(Body.MOTION, Motion.MOVER).with(Body.SIZE, 12, 16);

    final World world = new World(1, List.of(ROCK, LEDGE, HERO));
    final long hero;

    private final Input input;
    private final LevelRenderer cave;
    private final Particles dust =
            new Particles(256).life(0.2f, 0.4f).speed(10, 40).gravity(0, 100).size(3, 0);
    private final Pose pose = new Pose();

    Platformer(Game game) {
        input = game.input();
        game.canvas().pixelArt(128, 96);
        cave = new LevelRenderer(game.assets().load(Assets.Levels.CAVE));

        world.physics().unitsPerMeter(16);
        world.physics().gravity(0, 600);
        Grid cells = cave.level().grid("cells");
        world.spawn(cells, value -> value == 1, ROCK, 0, 0);
        world.spawn(cells, value -> value == 2, LEDGE, 0, 0);
        hero = world.spawn(HERO, 30, 20);
    }

    public static void main(String[] arguments) {
        Desktop.run("Platformer", 1024, 768, Assets.pack(), Platformer::new);
    }

    @Override
    public void update(float seconds) {
        world.set(hero, Body.VELOCITY.x(), 90 * input.axis(KeyCode.LEFT, KeyCode.RIGHT));
        if (input.pressed(KeyCode.SPACE) && world.get(hero, Body.GROUNDED)) {
            world.set(hero, Body.VELOCITY.y(), -270);
            dust.emit(world.get(hero, Body.X), world.get(hero, Body.Y) + 8, 20);
        }
        world.step(seconds);
    }

    @Override
    public void draw(Frame frame) {
        cave.draw(frame.canvas(), frame.time());
        dust.update(frame.delta());
        dust.draw(frame.canvas());
        world.pose(hero, frame.alpha(), pose);
        frame.canvas().rect(pose.x() - 6, pose.y() - 8, 12, 16, 0xE74C3CFF);
    }
}
