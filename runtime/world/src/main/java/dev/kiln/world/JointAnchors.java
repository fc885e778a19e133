package dev.kiln.world;

import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.geometry.Arithmetic;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.layout.BodyLayout;

/** Fits joints to their bodies as these lie now. */
final class JointAnchors {
    private final WorldState state;
    private final Rotation rotation = new Rotation();

    JointAnchors(WorldState state) {
        this.state = state;
    }

    /** Holds a joint's bodies at two points of the world. A length or a rest angle that is not zero is kept. */
    void fit(long joint, float ax, float ay, float bx, float by) {
        float angleA = anchor(joint, Joint.BODY_A, Joint.ANCHOR_A, ax, ay);
        float angleB = anchor(joint, Joint.BODY_B, Joint.ANCHOR_B, bx, by);
        if (get(joint, Joint.REST_ANGLE) == 0) {
            set(joint, Joint.REST_ANGLE, Arithmetic.wrap(angleB - angleA));
        }
        boolean distance = state.block.getInt(state.at(joint, Joint.TYPE)) == JointType.DISTANCE.ordinal();
        if (distance && get(joint, Joint.LENGTH) == 0) {
            set(joint, Joint.LENGTH, Arithmetic.length(bx - ax, by - ay));
        }
    }

    /** Returns the body's angle. */
    private float anchor(long joint, EntityField end, VectorField anchor, float x, float y) {
        long body = state.block.getLong(state.at(joint, end));
        float angle = body == World.NONE ? 0 : get(body, Body.ANGLE);
        float awayX = body == World.NONE ? x : x - get(body, Body.X);
        float awayY = body == World.NONE ? y : y - get(body, Body.Y);
        rotation.set(-angle);
        set(joint, anchor.x(), rotation.x(awayX, awayY));
        set(joint, anchor.y(), rotation.y(awayX, awayY));
        return angle;
    }

    /** Moves the anchors that hold on to the world itself, for a shift of the origin. */
    void shift(float x, float y) {
        int number = state.schema.numberOf(Joint.COMPONENT);
        for (int row = 0;
                number != Entities.ABSENT
                        && row < state.entities.component(number).count();
                row++) {
            shiftJoint(state.entities.component(number).at(row), x, y);
        }
    }

    /** The same for the joint whose row starts at a word. */
    void shiftJoint(int row, float x, float y) {
        shift(row, Joint.BODY_A, Joint.ANCHOR_A, x, y);
        shift(row, Joint.BODY_B, Joint.ANCHOR_B, x, y);
    }

    private void shift(int row, EntityField end, VectorField anchor, float x, float y) {
        if (state.block.getLong(row + end.column) == World.NONE) {
            int at = row + anchor.column;
            state.block.putFloat(at, Arithmetic.clamp(state.block.getFloat(at) + x, BodyLayout.LARGEST));
            state.block.putFloat(at + 1, Arithmetic.clamp(state.block.getFloat(at + 1) + y, BodyLayout.LARGEST));
        }
    }

    private float get(long entity, FloatField field) {
        return state.block.getFloat(state.at(entity, field));
    }

    private void set(long entity, FloatField field, float value) {
        state.put(entity, field, field.encode(value));
    }
}
