package dev.kiln.editor;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.editor.game.Editable;
import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.FloatField;
import dev.kiln.world.Joint;
import dev.kiln.world.JointType;
import dev.kiln.world.Motion;
import dev.kiln.world.TextField;
import dev.kiln.world.World;
import java.util.List;

/** A game of boxes that fall. */
final class Toys implements Editable {
    static final Component TOY = new Component("Toy");
    static final FloatField CHARM = TOY.floatField("Charm", 1, 0, 5);
    static final TextField LABEL = TOY.textField("Label", "", 20);
    static final EntityKind BOX =
            EntityKind.named("Box").with(Body.MOTION, Motion.DYNAMIC).with(TOY).ignoring("Note");
    static final EntityKind HINGE = EntityKind.named("Hinge").with(Joint.COMPONENT);
    static final EntityKind ROD = EntityKind.named("Rod").with(Joint.TYPE, JointType.DISTANCE);
    static final String FILE = """
            # Toys.
            Width: 12
            Entities: [
              # The first.
              { Kind: Box  Position: [ 0 2.0 ]  Size: [ 2 2 ]  Note: { a: [ 1 ] } } # Big.
              { Kind: Box  Position: [ 4 0 ] }
            ]
            """;

    World drawn;

    @Override
    public List<EntityKind> kinds() {
        return List.of(BOX, HINGE, ROD);
    }

    @Override
    public void draw(World world, Canvas canvas) {
        drawn = world;
    }
}
