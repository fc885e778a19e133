package dev.kiln.world.internal.bodies;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.layout.ContactLayout.LARGEST_IMPULSE;
import static dev.kiln.world.internal.layout.JointLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.geometry.Arithmetic;
import dev.kiln.world.internal.layout.BodyLayout;
import dev.kiln.world.internal.solver.JointConstraint;

/** The working copy of one entity's joint. */
public final class JointProxy extends JointConstraint {
    public final int slot;
    /** Its two ends. Where an end is the world itself, it is a proxy at the origin that never moves. */
    public BodyProxy first;

    public BodyProxy second;
    public boolean linked;
    public boolean broken;
    public boolean collide;

    public JointProxy(int slot, BodyProxy world) {
        this.slot = slot;
        first = world;
        second = world;
    }

    public BodyProxy other(BodyProxy body) {
        return first == body ? second : first;
    }

    /** Whether it holds two bodies, of which at least one is dynamic or a mover. */
    public boolean acts() {
        return !broken
                && first.loaded
                && second.loaded
                && (first.motion >= BodyLayout.DYNAMIC || second.motion >= BodyLayout.DYNAMIC);
    }

    /** Whether it keeps these two from colliding. */
    boolean keepsApart(BodyProxy one, BodyProxy another) {
        return !broken && !collide && (first == one && second == another || first == another && second == one);
    }

    /** Reads its row for a step. */
    public void load(Block block, int at, float share) {
        type = block.getInt(at + TYPE);
        float x = block.getFloat(at + ANCHOR_A);
        float y = block.getFloat(at + ANCHOR_A + 1);
        armAx = first.rotation.x(x, y) - first.centreX;
        armAy = first.rotation.y(x, y) - first.centreY;
        x = block.getFloat(at + ANCHOR_B);
        y = block.getFloat(at + ANCHOR_B + 1);
        armBx = second.rotation.x(x, y) - second.centreX;
        armBy = second.rotation.y(x, y) - second.centreY;
        offsetX = second.x - first.x + (second.centreX - first.centreX);
        offsetY = second.y - first.y + (second.centreY - first.centreY);
        angle = Arithmetic.wrap(second.angle - first.angle - block.getFloat(at + REST_ANGLE));

        x = block.getFloat(at + AXIS);
        y = block.getFloat(at + AXIS + 1);
        float size = Arithmetic.length(x, y);
        x = size > 0 ? x / size : type == WHEEL ? 0 : 1;
        y = size > 0 ? y / size : type == WHEEL ? 1 : 0;
        axisX = first.rotation.x(x, y);
        axisY = first.rotation.y(x, y);

        length = block.getFloat(at + LENGTH);
        frequency = block.getFloat(at + FREQUENCY);
        damping = block.getFloat(at + DAMPING);
        lower = block.getFloat(at + LOWER);
        upper = block.getFloat(at + UPPER);
        motorSpeed = block.getFloat(at + MOTOR_SPEED);
        motorForce = block.getFloat(at + MOTOR_FORCE);
        force = block.getFloat(at + FORCE);
        for (int row = 0; row < ROWS; row++) {
            setImpulse(row, share * block.getFloat(at + IMPULSES + row));
        }
    }

    /** Writes what the step found, and breaks if that was too much. */
    public void store(Block block, int at, float times) {
        float mostForce = block.getFloat(at + BREAK_FORCE);
        float mostTorque = block.getFloat(at + BREAK_TORQUE);
        broken = mostForce > 0 && force > mostForce || mostTorque > 0 && torque > mostTorque;
        block.putInt(at + BROKEN, broken ? 1 : 0);
        block.putFloat(at + FORCE, Math.abs(clamp(force, LARGEST_IMPULSE)));
        block.putFloat(at + TORQUE, Math.abs(clamp(torque, LARGEST_IMPULSE)));
        block.putFloat(at + TRAVEL, clamp(travel(), LARGEST_IMPULSE));
        for (int row = 0; row < ROWS; row++) {
            float impulse = times * impulse(row);
            block.putFloat(at + IMPULSES + row, !broken && Math.abs(impulse) <= LARGEST_IMPULSE ? impulse : 0);
        }
    }
}
