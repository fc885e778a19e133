package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.bodies.JointProxy;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.contacts.ContactTable;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.layout.BodyLayout;
import dev.kiln.world.internal.layout.ContactLayout;
import dev.kiln.world.internal.layout.JointLayout;

/** Draws the shapes, the contacts and the joints as lines. */
public final class DebugView {
    /** Takes one line, and a colour as {@code 0xRRGGBBAA}. */
    public interface Pen {
        void line(float fromX, float fromY, float toX, float toY, int color);
    }

    /** By motion. */
    private static final int[] COLORS = {0x5FD35FFF, 0x5F8DD3FF, 0xFFB380FF, 0xFFFFFFFF};

    private static final int ASLEEP = 0x999999FF;
    private static final int TRIGGER = 0xFFE680FF;
    private static final int CONTACT = 0xFF2A2AFF;
    private static final int JOINT = 0x55DDFFFF;
    private static final int CIRCLE_SIDES = 24;

    private final Pen pen;
    private final float mark;
    private final Rotation rotation = new Rotation();

    DebugView(Pen pen, float metre) {
        this.pen = pen;
        mark = 0.25f * metre;
    }

    void draw(Block block, Entities entities, Bodies bodies, ContactTable contacts, JointGraph joints) {
        for (int row = 0; row < bodies.table.count(); row++) {
            if (entities.isLive(BodyLayout.COMPONENT, row)) {
                body(bodies.at(bodies.table.get(row, Entities.SLOT)));
            }
        }
        var manifold = new Manifold();
        for (Pair pair : contacts.pairs) {
            if ((pair.stored & ContactLayout.TOUCHING) != 0) {
                manifold.measure(pair.a, pair.b);
                manifold.build(0, 0, 0);
                contact(pair.first.x + manifold.firstX, pair.first.y + manifold.firstY, manifold);
                if (manifold.points == 2 && manifold.secondGap < mark / 10) {
                    contact(pair.first.x + manifold.secondX, pair.first.y + manifold.secondY, manifold);
                }
            }
        }
        for (JointProxy joint : joints.all) {
            if (joint != null && joint.linked && joint.acts()) {
                joint(joint, block, joints.at(joint.slot));
            }
        }
    }

    private void body(BodyProxy body) {
        int color = body.trigger ? TRIGGER : body.asleep && body.isDynamic() ? ASLEEP : COLORS[body.motion];
        for (int part = 0; part < body.parts; part++) {
            Fixture shape = body.fixtures[part];
            for (int i = 0; i < shape.count; i++) {
                float x = body.x + shape.cornerX(i);
                float y = body.y + shape.cornerY(i);
                float outX = shape.radius * (shape.count == 1 ? body.rotation.cos : shape.normalX(i));
                float outY = shape.radius * (shape.count == 1 ? body.rotation.sin : shape.normalY(i));
                if (shape.count == 1) {
                    pen.line(x, y, x + outX, y + outY, color);
                } else if (i == 0 || shape.count > 2 || shape.radius > 0) {
                    float endX = body.x + shape.cornerX(shape.next(i));
                    float endY = body.y + shape.cornerY(shape.next(i));
                    pen.line(x + outX, y + outY, endX + outX, endY + outY, color);
                }
                if (shape.radius > 0 && shape.count <= 2) {
                    arc(x, y, -outX, -outY, CIRCLE_SIDES / shape.count, color);
                }
            }
        }
    }

    private void arc(float centreX, float centreY, float startX, float startY, int sides, int color) {
        rotation.set(2 * (float) Math.PI / CIRCLE_SIDES);
        float x = startX;
        float y = startY;
        for (int i = 0; i < sides; i++) {
            float nextX = rotation.x(x, y);
            float nextY = rotation.y(x, y);
            pen.line(centreX + x, centreY + y, centreX + nextX, centreY + nextY, color);
            x = nextX;
            y = nextY;
        }
    }

    private void contact(float x, float y, Manifold at) {
        float halfX = at.normalX * mark / 2;
        float halfY = at.normalY * mark / 2;
        pen.line(x - halfX, y - halfY, x + halfX, y + halfY, CONTACT);
    }

    /** From each body to its anchor, a ring there, and a line between the two. */
    private void joint(JointProxy joint, Block block, int at) {
        float lastX = 0;
        float lastY = 0;
        for (int end = 0; end < 2; end++) {
            BodyProxy body = end == 0 ? joint.first : joint.second;
            int anchor = at + (end == 0 ? JointLayout.ANCHOR_A : JointLayout.ANCHOR_B);
            float x = body.x + body.rotation.x(block.getFloat(anchor), block.getFloat(anchor + 1));
            float y = body.y + body.rotation.y(block.getFloat(anchor), block.getFloat(anchor + 1));
            arc(x, y, mark / 3, 0, CIRCLE_SIDES, JOINT);
            if (body.isDynamic()) {
                pen.line(body.x, body.y, x, y, JOINT);
            }
            if (end == 1) {
                pen.line(lastX, lastY, x, y, JOINT);
            }
            lastX = x;
            lastY = y;
        }
    }
}
