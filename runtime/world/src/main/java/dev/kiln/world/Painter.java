package dev.kiln.world;

import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import java.util.ArrayList;
import java.util.List;

/**
 * The draw hooks of a game. It belongs to no world, so it serves the one that is simulated as well as a render thread's
 * copy. {@code C} is what it draws on, such as a canvas.
 */
public final class Painter<C> {
    private record Pass<C>(EntityKind kind, DrawHook<C> hook) {}

    private final List<Pass<C>> passes = new ArrayList<>();

    /** A painter that draws nothing yet. */
    public Painter() {}

    /** Adds a pass over the entities of a kind, on top of the earlier passes. */
    public Painter<C> onDraw(EntityKind kind, DrawHook<C> hook) {
        passes.add(new Pass<>(kind, hook));
        return this;
    }

    /** Runs each pass over its entities, oldest first. */
    public void draw(World world, C canvas) {
        Entities entities = world.state.entities;
        for (int i = 0; i < passes.size(); i++) {
            Pass<C> pass = passes.get(i);
            BlockTable list = entities.ofKind(world.state.schema.numberOf(pass.kind()));
            for (int row = 0; row < list.count(); row++) {
                int slot = list.get(row, Entities.SLOT);
                if (entities.kindAt(slot) != Entities.ABSENT) {
                    pass.hook().draw(world, entities.idAt(slot), canvas);
                }
            }
        }
    }
}
