package dev.kiln.editor.game;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.pack.level.Archetype;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.World;
import java.util.List;

/** What the editor needs to know of a game. Only its kinds and how they are drawn are required. */
public interface Editable {
    /** Every kind that the game's world has. */
    List<EntityKind> kinds();

    /** Draws a world in its own units, as the game's {@code Painter} does. The editor has set the camera. */
    void draw(World world, Canvas canvas);

    /** The kinds that can be placed. */
    default List<EntityKind> palette() {
        return kinds();
    }

    /** Describes the top-level fields of a file. */
    default Component properties() {
        return new Component("File");
    }

    /** The distance between the grid's lines, in the world's units. */
    default float grid() {
        return 1;
    }

    /** Makes a world, with the game's hooks, in which an archetype is played where it lies. */
    default World play(Archetype archetype) {
        World world = new World(0, kinds());
        world.spawn(archetype, 0, 0);
        return world;
    }

    /** Advances that world by one update. This is the place to read the player's input. */
    default void step(World world, float seconds) {
        world.step(seconds);
    }

    /** The body that the view follows while that world plays, or {@link World#NONE}. */
    default long followed(World world) {
        return World.NONE;
    }
}
