package dev.kiln.examples.basics;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.core.particle.Particles;
import dev.kiln.desktop.Desktop;
import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Joint;
import dev.kiln.world.JointType;
import dev.kiln.world.Motion;
import dev.kiln.world.Mover;
import dev.kiln.world.Painter;
import dev.kiln.world.Pose;
import dev.kiln.world.World;
import dev.kiln.world.math.PortableMath;
import java.util.List;

/** A hero in a Tiled map with a slope, a rope bridge and a crate. The arrows run, Space jumps and D shows the physics. */
public final class Platformer implements Scene {
    private static final EntityKind ROCK = EntityKind.named("Rock").with(Body.COMPONENT);
    private static final EntityKind PLANK =
            ROCK.renamed("Plank").with(Body.MOTION, Motion.DYNAMIC).with(Body.DRAG, 2);
    private static final EntityKind HINGE = EntityKind.named("Hinge").with(Joint.TYPE, JointType.REVOLUTE);
    private static final EntityKind HERO = EntityKind.named("Hero")
            .with(Body.MOTION, Motion.MOVER)
            .with(Body.MASS, 3)
            .with(Mover.STEP_HEIGHT, 4);
    static final EntityKind CRATE = ROCK.renamed("Crate").with(Body.MOTION, Motion.DYNAMIC);

    final World world = new World(1, List.of(ROCK, PLANK, HINGE, HERO, CRATE));
    final long hero;

    private final Input input;
    private final LevelRenderer cave;
    private final Particles dust =
            new Particles(256).life(0.2f, 0.4f).speed(10, 40).gravity(0, 100).size(3, 0);
    private final Pose pose = new Pose();
    private final Painter<Frame> painter = new Painter<Frame>()
            .onDraw(PLANK, (w, plank, frame) -> drawBox(plank, frame, 0xB9770EFF))
            .onDraw(CRATE, (w, crate, frame) -> drawBox(crate, frame, 0xD4AC0DFF))
            .onDraw(HERO, (w, it, frame) -> drawBox(it, frame, 0xE74C3CFF));

    Platformer(Game game) {
        input = game.input();
        game.canvas().pixelArt(256, 128);
        cave = new LevelRenderer(game.assets().load(Assets.Levels.CAVE));

        world.physics().unitsPerMeter(16);
        world.physics().gravity(0, 600);
        world.spawn(cave.level(), ROCK, 0, 0);
        hero = world.first(HERO);
    }

    public static void main(String[] arguments) {
        Desktop.run("Platformer", 1024, 512, Assets.pack(), Platformer::new);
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
        painter.draw(world, frame);
        if (input.down(KeyCode.D)) {
            world.physics().drawDebug(frame.canvas()::line, 1);
        }
    }

    /** A line along a box, as thick as the box is high. */
    private void drawBox(long box, Frame frame, int color) {
        world.pose(box, frame.alpha(), pose);
        float x = PortableMath.cos(pose.angle()) * world.get(box, Body.SIZE.x()) / 2;
        float y = PortableMath.sin(pose.angle()) * world.get(box, Body.SIZE.x()) / 2;
        frame.canvas()
                .line(pose.x() - x, pose.y() - y, pose.x() + x, pose.y() + y, world.get(box, Body.SIZE.y()), color);
    }
}
