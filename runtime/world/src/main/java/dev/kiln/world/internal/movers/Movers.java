package dev.kiln.world.internal.movers;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.layout.MoverLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.BroadPhase;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.bodies.MoverState;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.layout.BodyLayout;
import dev.kiln.world.internal.layout.ContactLayout;
import dev.kiln.world.internal.solver.StepSettings;

/**
 * Moves the movers by sweeping their shapes, once all other bodies have arrived.
 *
 * <p>Under gravity, the sideways part of a move and the upright part are made apart. Sideways, a mover follows a slope and
 * keeps its sideways speed. Downwards, it stops dead on one, so it does not slide. A mover that stood before and does not
 * rise is then snapped down to the ground, so it does not hop. With no gravity it simply slides along all that it meets.
 */
public final class Movers {
    /** A long move is cut into pieces, so that it follows its diagonal. */
    private static final int MOST_PIECES = 64;
    /** How many surfaces one piece may slide along. */
    private static final int MOST_SLIDES = 6;

    private final Block block;
    private final Entities entities;
    private final int component;
    private final StepSettings settings;
    private final MoverCast cast;
    private final Rotation rotation = new Rotation();

    // These describe the mover that is being moved.
    private float level;
    private float stepHeight;
    private float snap;
    /** How far it has walked and climbed in this step, and the sideways speed of what blocked it. */
    private float walked;

    private float climbed;
    private float yielding;

    public Movers(Block block, Entities entities, int component, BroadPhase broadPhase, StepSettings settings) {
        this.block = block;
        this.entities = entities;
        this.component = component;
        this.settings = settings;
        cast = new MoverCast(broadPhase, settings);
    }

    /** Where the mover's row of its own component starts, or ABSENT. */
    private int at(BodyProxy mover) {
        int row = component == Entities.ABSENT ? component : entities.row(mover.slot, component);
        return row == Entities.ABSENT ? row : entities.component(component).at(row);
    }

    /** Moves a mover by its velocity, and takes away the part that was blocked. */
    public void move(BodyProxy mover, MoverState moverState) {
        int at = at(mover);
        rotation.set(at == Entities.ABSENT ? USUAL_MAX_SLOPE : block.getFloat(at + MAX_SLOPE));
        level = rotation.cos - 1e-4f;
        float steepness = rotation.sin / rotation.cos;
        stepHeight = at == Entities.ABSENT ? 0 : block.getFloat(at + STEP_HEIGHT);
        snap = at == Entities.ABSENT ? 0 : Math.max(block.getFloat(at + SNAP), stepHeight);
        moverState.jointed.beforeMove(mover, settings);
        moverState.level = level;
        moverState.wantedX = mover.velocityX;
        moverState.wantedY = mover.velocityY;

        float startX = mover.x;
        float startY = mover.y;
        mover.shift(0, 0);
        ride(mover);
        resolveOverlap(mover);
        if (mover.gravityScale * (settings.gravityX * settings.upX + settings.gravityY * settings.upY) < 0) {
            walk(mover, moverState, steepness);
        } else {
            moveWithoutGravity(mover, moverState);
        }
        moverState.jointed.afterMove(mover);
        mover.grounded = moverState.ground != null;
        mover.travelX = mover.x - startX;
        mover.travelY = mover.y - startY;
    }

    /** Follows the point under its feet, if what it stood on has moved. */
    private void ride(BodyProxy mover) {
        for (int i = 0; mover.grounded && i < mover.pairCount; i++) {
            Pair pair = mover.pairs[i];
            BodyProxy floor = pair.other(mover);
            boolean moved = floor.travelX != 0 || floor.travelY != 0 || floor.turn != 0;
            if ((pair.stored & ContactLayout.STANDING) != 0 && moved && floor.motion != BodyLayout.MOVER) {
                Fixture own = pair.of(mover);
                float armX =
                        mover.x - settings.upX * (own.maxX - own.minX) / 2 - (floor.x + floor.centreX - floor.travelX);
                float armY =
                        mover.y - settings.upY * (own.maxY - own.minY) / 2 - (floor.y + floor.centreY - floor.travelY);
                rotation.set(floor.turn);
                float x = floor.travelX + (rotation.x(armX, armY) - armX);
                float y = floor.travelY + (rotation.y(armX, armY) - armY);
                cast.ignored = floor;
                slide(mover, x, y);
                cast.ignored = null;
                return;
            }
        }
    }

    /** Steps out of whatever has moved into it, as far as other bodies allow. Out of ground it goes straight up. */
    private void resolveOverlap(BodyProxy mover) {
        for (int i = 0; i < 3; i++) {
            float depth = Math.min(cast.deepest(mover), 2 * (mover.reach + mover.coreRadius));
            if (depth == 0) {
                return;
            }
            float up = up();
            if (up >= level) {
                cast.move(mover, settings.upX * depth / up, settings.upY * depth / up);
            } else {
                slide(mover, cast.normalX * depth, cast.normalY * depth);
            }
        }
    }

    /** Moves, and sends what is left at each surface along it: rest - (rest.n) n. */
    private void slide(BodyProxy mover, float moveX, float moveY) {
        float x = moveX;
        float y = moveY;
        for (int i = 0; i < MOST_SLIDES && x * moveX + y * moveY > 0; i++) {
            float left = cast.move(mover, x, y);
            float into = x * cast.normalX + y * cast.normalY;
            x = left * (x - into * cast.normalX);
            y = left * (y - into * cast.normalY);
        }
    }

    private void moveWithoutGravity(BodyProxy mover, MoverState moverState) {
        float seconds = settings.seconds;
        for (int i = 0;
                i < MOST_SLIDES && mover.velocityX * moverState.wantedX + mover.velocityY * moverState.wantedY > 0;
                i++) {
            seconds *= cast.move(mover, mover.velocityX * seconds, mover.velocityY * seconds);
            if (cast.hit == null) {
                break;
            }
            float into = mover.velocityX * cast.normalX + mover.velocityY * cast.normalY;
            mover.velocityX -= into * cast.normalX;
            mover.velocityY -= into * cast.normalY;
        }
        if (moverState.wantedX * settings.upX + moverState.wantedY * settings.upY <= 0) {
            cast.cast(mover, -settings.upX * settings.slop, -settings.upY * settings.slop);
            land(moverState);
        }
    }

    private void walk(BodyProxy mover, MoverState moverState, float steepness) {
        float sideways = mover.velocityY * settings.upX - mover.velocityX * settings.upY;
        float rising = mover.velocityX * settings.upX + mover.velocityY * settings.upY;
        boolean stood = mover.grounded && rising <= 0;
        float longest = Math.min(Math.abs(sideways), Math.abs(rising)) * settings.seconds;
        int pieces = (int) Math.min(longest / Math.max(mover.coreRadius, settings.margin) + 1, MOST_PIECES);
        float seconds = settings.seconds / pieces;
        boolean across = true;
        boolean upright = true;
        walked = 0;
        climbed = 0;
        for (int piece = 0; piece < pieces; piece++) {
            // Rising goes first, so that a jump leaves a slope and is not added to the climb.
            upright = upright && (rising <= 0 || rise(mover, rising * seconds));
            across = across && moveSideways(mover, sideways * seconds, stood);
            upright = upright && (rising > 0 || fall(mover, moverState, -rising * seconds));
        }
        boolean landed = moverState.ground != null;
        if (landed ? pieces > 1 : stood) {
            moverState.ground = null;
            float reach = Math.max(snap, walked * steepness) + climbed + settings.margin;
            float share = cast.cast(mover, -settings.upX * reach, -settings.upY * reach);
            if (land(moverState)) {
                mover.shift(-settings.upX * reach * share, -settings.upY * reach * share);
                upright = false;
            }
        }
        if (!across || !upright) {
            // It keeps as much of its sideways speed as what blocked it has, so that it can follow a crate.
            float side = across ? sideways : clamp(yielding * sideways > 0 ? yielding : 0, Math.abs(sideways));
            float up = upright ? rising : 0;
            mover.velocityX = up * settings.upX - side * settings.upY + 0f;
            mover.velocityY = up * settings.upY + side * settings.upX + 0f;
        }
    }

    /** Goes sideways, up slopes and steps, and says whether it went the whole way. */
    private boolean moveSideways(BodyProxy mover, float distance, boolean stood) {
        float left = distance;
        float slope = 0;
        for (int i = 0; i < MOST_SLIDES && left != 0; i++) {
            float rise = slope * Math.abs(left);
            float rest = cast.move(
                    mover, rise * settings.upX - left * settings.upY, rise * settings.upY + left * settings.upX);
            walked += (1 - rest) * Math.abs(left);
            climbed += (1 - rest) * Math.max(rise, 0);
            left *= rest;
            Fixture hit = cast.hit;
            if (hit == null) {
                return true;
            }
            yielding = hit.body.velocityY * settings.upX - hit.body.velocityX * settings.upY;
            if (up() >= level || !stood && up() <= -level) {
                slope = -Math.signum(left) * side() / up();
            } else {
                return stood && stepHeight > 0 && up() > -level && stepUp(mover, left);
            }
        }
        return left == 0;
    }

    /** Tries up, across and down again, and goes back if that ends on no ground. */
    private boolean stepUp(BodyProxy mover, float left) {
        float startX = mover.x;
        float startY = mover.y;
        // It must get further onto the step than a corner may graze.
        float least = 1.5f * settings.skin;
        float across = Math.copySign(Math.max(Math.abs(left), least), left);
        float lift = stepHeight * (1 - cast.move(mover, settings.upX * stepHeight, settings.upY * stepHeight));
        float gone = Math.abs(across) * (1 - cast.move(mover, -across * settings.upY, across * settings.upX));
        cast.move(mover, -settings.upX * (lift + settings.slop), -settings.upY * (lift + settings.slop));
        float risen = (mover.x - startX) * settings.upX + (mover.y - startY) * settings.upY;
        float edge = risen + (cast.corner ? cast.radius * (1 - up()) : 0);
        if (gone >= 0.9f * least && isGround() && edge <= stepHeight + settings.touch) {
            return true;
        }
        mover.x = startX;
        mover.y = startY;
        mover.shift(0, 0);
        return false;
    }

    /** Goes up, along walls that lean over it, and says whether no ceiling stopped it. */
    private boolean rise(BodyProxy mover, float distance) {
        float left = distance * cast.move(mover, settings.upX * distance, settings.upY * distance);
        if (cast.hit == null) {
            return true;
        }
        float up = up();
        return up > -level
                && isFree(mover, left * (settings.upX - up * cast.normalX), left * (settings.upY - up * cast.normalY));
    }

    private boolean isFree(BodyProxy mover, float x, float y) {
        return cast.move(mover, x, y) < 1;
    }

    /** Goes down, along what is too steep to stand on, and says whether it is still falling. */
    private boolean fall(BodyProxy mover, MoverState moverState, float distance) {
        float left = distance;
        float x = -settings.upX;
        float y = -settings.upY;
        float leaning = 0;
        for (int i = 0; i < MOST_SLIDES; i++) {
            left *= cast.move(mover, x * left, y * left);
            if (cast.hit == null) {
                return true;
            }
            // Between two steep faces that lean against each other, it stands on both.
            boolean wedged = leaning * side() < 0;
            if (land(moverState) || wedged) {
                moverState.ground = cast.hit;
                moverState.groundX = wedged ? settings.upX : cast.normalX;
                moverState.groundY = wedged ? settings.upY : cast.normalY;
                return false;
            }
            leaning = side();
            x = up() * cast.normalX - settings.upX;
            y = up() * cast.normalY - settings.upY;
        }
        return true;
    }

    /** Stands on what the last cast hit, if that is ground, and says so. */
    private boolean land(MoverState moverState) {
        if (!isGround()) {
            return false;
        }
        moverState.ground = cast.hit;
        moverState.groundX = cast.normalX;
        moverState.groundY = cast.normalY;
        return true;
    }

    /** A round foot also stands on the corner of a step, which meets it r (1 - n.up) above its lowest point. */
    private boolean isGround() {
        return cast.hit != null
                && (up() >= level
                        || cast.corner && cast.radius > 0 && up() > 0.05f && cast.radius * (1 - up()) <= stepHeight);
    }

    /** The last normal along up. */
    private float up() {
        return cast.normalX * settings.upX + cast.normalY * settings.upY;
    }

    /** The last normal across up. */
    private float side() {
        return cast.normalY * settings.upX - cast.normalX * settings.upY;
    }

    /** Writes what a mover found, if it has the component for that. */
    public void store(BodyProxy mover, MoverState moverState) {
        int at = at(mover);
        if (at != Entities.ABSENT) {
            block.putLong(at + GROUND, moverState.ground == null ? 0 : entities.idAt(moverState.ground.body.slot));
            block.putFloat(at + GROUND_NORMAL, moverState.ground == null ? 0 : clamp(moverState.groundX, 1));
            block.putFloat(at + GROUND_NORMAL + 1, moverState.ground == null ? 0 : clamp(moverState.groundY, 1));
            block.putInt(at + WALL_LEFT, moverState.wallLeft ? 1 : 0);
            block.putInt(at + WALL_RIGHT, moverState.wallRight ? 1 : 0);
            block.putInt(at + CEILING, moverState.ceiling ? 1 : 0);
        }
    }
}
