package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.MoverLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.solver.Tuning;

/**
 * Moves the movers by sweeping their shapes, once all other bodies have arrived.
 *
 * <p>Under gravity, the sideways part of a move and the upright part are made apart. Sideways, a mover follows a slope and
 * keeps its sideways speed. Downwards, it stops dead on one, so it does not slide. A mover that stood before and does not
 * rise is then snapped down to the ground, so it does not hop. With no gravity it simply slides along all that it meets.
 */
final class Movers {
    /** A long move is cut into pieces, so that it follows its diagonal. */
    private static final int MOST_PIECES = 64;
    /** How many surfaces one piece may slide along. */
    private static final int MOST_SLIDES = 6;

    private final Block block;
    private final Entities entities;
    private final int component;
    private final Tuning tuning;
    private final MoverCast cast;
    private final Rotation rotation = new Rotation();

    // These describe the mover in hand.
    private float level;
    private float stepHeight;
    private float snap;
    /** How far it has walked and climbed in this step, and the sideways speed of what blocked it. */
    private float walked;

    private float climbed;
    private float yielding;

    Movers(Block block, Entities entities, int component, BroadPhase broadPhase, Tuning tuning) {
        this.block = block;
        this.entities = entities;
        this.component = component;
        this.tuning = tuning;
        cast = new MoverCast(broadPhase, tuning);
    }

    /** Where the mover's row of its own component starts, or ABSENT. */
    private int at(Proxy mover) {
        int row = component == Entities.ABSENT ? component : entities.row(mover.slot, component);
        return row == Entities.ABSENT ? row : entities.component(component).at(row);
    }

    /** Moves a mover by its velocity, and takes away the part that was blocked. */
    void move(Proxy mover, Walker walker) {
        int at = at(mover);
        rotation.set(at == Entities.ABSENT ? USUAL_MAX_SLOPE : block.getFloat(at + MAX_SLOPE));
        level = rotation.cos - 1e-4f;
        float steepness = rotation.sin / rotation.cos;
        stepHeight = at == Entities.ABSENT ? 0 : block.getFloat(at + STEP_HEIGHT);
        snap = at == Entities.ABSENT ? 0 : Math.max(block.getFloat(at + SNAP), stepHeight);
        walker.level = level;
        walker.wantedX = mover.velocityX;
        walker.wantedY = mover.velocityY;

        float startX = mover.x;
        float startY = mover.y;
        mover.shift(0, 0);
        ride(mover);
        escape(mover);
        if (mover.gravityScale * (tuning.gravityX * tuning.upX + tuning.gravityY * tuning.upY) < 0) {
            walk(mover, walker, steepness);
        } else {
            drift(mover, walker);
        }
        mover.grounded = walker.ground != null;
        mover.travelX = mover.x - startX;
        mover.travelY = mover.y - startY;
    }

    /** Follows the point under its feet, if what it stood on has moved. */
    private void ride(Proxy mover) {
        for (int i = 0; mover.grounded && i < mover.pairCount; i++) {
            Pair pair = mover.pairs[i];
            Proxy floor = pair.other(mover);
            boolean moved = floor.travelX != 0 || floor.travelY != 0 || floor.turn != 0;
            if ((pair.stored & ContactTable.STANDING) != 0 && moved && floor.motion != BodyLayout.MOVER) {
                Fixture own = pair.of(mover);
                float armX =
                        mover.x - tuning.upX * (own.maxX - own.minX) / 2 - (floor.x + floor.centreX - floor.travelX);
                float armY =
                        mover.y - tuning.upY * (own.maxY - own.minY) / 2 - (floor.y + floor.centreY - floor.travelY);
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
    private void escape(Proxy mover) {
        for (int i = 0; i < 3; i++) {
            float depth = Math.min(cast.deepest(mover), 2 * (mover.reach + mover.coreRadius));
            if (depth == 0) {
                return;
            }
            float up = up();
            if (up >= level) {
                cast.move(mover, tuning.upX * depth / up, tuning.upY * depth / up);
            } else {
                slide(mover, cast.normalX * depth, cast.normalY * depth);
            }
        }
    }

    /** Moves, and sends what is left at each surface along it: rest - (rest.n) n. */
    private void slide(Proxy mover, float moveX, float moveY) {
        float x = moveX;
        float y = moveY;
        for (int i = 0; i < MOST_SLIDES && x * moveX + y * moveY > 0; i++) {
            float left = cast.move(mover, x, y);
            float into = x * cast.normalX + y * cast.normalY;
            x = left * (x - into * cast.normalX);
            y = left * (y - into * cast.normalY);
        }
    }

    private void drift(Proxy mover, Walker walker) {
        float seconds = tuning.seconds;
        for (int i = 0;
                i < MOST_SLIDES && mover.velocityX * walker.wantedX + mover.velocityY * walker.wantedY > 0;
                i++) {
            seconds *= cast.move(mover, mover.velocityX * seconds, mover.velocityY * seconds);
            if (cast.hit == null) {
                break;
            }
            float into = mover.velocityX * cast.normalX + mover.velocityY * cast.normalY;
            mover.velocityX -= into * cast.normalX;
            mover.velocityY -= into * cast.normalY;
        }
        if (walker.wantedX * tuning.upX + walker.wantedY * tuning.upY <= 0) {
            cast.cast(mover, -tuning.upX * tuning.slop, -tuning.upY * tuning.slop);
            land(walker);
        }
    }

    private void walk(Proxy mover, Walker walker, float steepness) {
        float sideways = mover.velocityY * tuning.upX - mover.velocityX * tuning.upY;
        float rising = mover.velocityX * tuning.upX + mover.velocityY * tuning.upY;
        boolean stood = mover.grounded && rising <= 0;
        float longest = Math.min(Math.abs(sideways), Math.abs(rising)) * tuning.seconds;
        int pieces = (int) Math.min(longest / Math.max(mover.coreRadius, tuning.margin) + 1, MOST_PIECES);
        float seconds = tuning.seconds / pieces;
        boolean across = true;
        boolean upright = true;
        walked = 0;
        climbed = 0;
        for (int piece = 0; piece < pieces; piece++) {
            // Rising goes first, so that a jump leaves a slope and is not added to the climb.
            upright = upright && (rising <= 0 || rise(mover, rising * seconds));
            across = across && stride(mover, sideways * seconds, stood);
            upright = upright && (rising > 0 || fall(mover, walker, -rising * seconds));
        }
        boolean landed = walker.ground != null;
        if (landed ? pieces > 1 : stood) {
            walker.ground = null;
            float reach = Math.max(snap, walked * steepness) + climbed + tuning.margin;
            float share = cast.cast(mover, -tuning.upX * reach, -tuning.upY * reach);
            if (land(walker)) {
                mover.shift(-tuning.upX * reach * share, -tuning.upY * reach * share);
                upright = false;
            }
        }
        if (!across || !upright) {
            // It keeps as much of its sideways speed as what blocked it has, so that it can follow a crate.
            float side = across ? sideways : clamp(yielding * sideways > 0 ? yielding : 0, Math.abs(sideways));
            float up = upright ? rising : 0;
            mover.velocityX = up * tuning.upX - side * tuning.upY + 0f;
            mover.velocityY = up * tuning.upY + side * tuning.upX + 0f;
        }
    }

    /** Goes sideways, up slopes and steps, and says whether it went the whole way. */
    private boolean stride(Proxy mover, float distance, boolean stood) {
        float left = distance;
        float slope = 0;
        for (int i = 0; i < MOST_SLIDES && left != 0; i++) {
            float rise = slope * Math.abs(left);
            float rest = cast.move(mover, rise * tuning.upX - left * tuning.upY, rise * tuning.upY + left * tuning.upX);
            walked += (1 - rest) * Math.abs(left);
            climbed += (1 - rest) * Math.max(rise, 0);
            left *= rest;
            Fixture hit = cast.hit;
            if (hit == null) {
                return true;
            }
            yielding = hit.body.velocityY * tuning.upX - hit.body.velocityX * tuning.upY;
            if (up() >= level || !stood && up() <= -level) {
                slope = -Math.signum(left) * side() / up();
            } else {
                return stood && stepHeight > 0 && up() > -level && stepUp(mover, left);
            }
        }
        return left == 0;
    }

    /** Tries up, across and down again, and goes back if that ends on no ground. */
    private boolean stepUp(Proxy mover, float left) {
        float startX = mover.x;
        float startY = mover.y;
        // It must get further onto the step than a corner may graze.
        float least = 1.5f * tuning.skin;
        float across = Math.copySign(Math.max(Math.abs(left), least), left);
        float lift = stepHeight * (1 - cast.move(mover, tuning.upX * stepHeight, tuning.upY * stepHeight));
        float gone = Math.abs(across) * (1 - cast.move(mover, -across * tuning.upY, across * tuning.upX));
        cast.move(mover, -tuning.upX * (lift + tuning.slop), -tuning.upY * (lift + tuning.slop));
        float risen = (mover.x - startX) * tuning.upX + (mover.y - startY) * tuning.upY;
        float edge = risen + (cast.corner ? cast.radius * (1 - up()) : 0);
        if (gone >= 0.9f * least && isGround() && edge <= stepHeight + tuning.touch) {
            return true;
        }
        mover.x = startX;
        mover.y = startY;
        mover.shift(0, 0);
        return false;
    }

    /** Goes up, along walls that lean over it, and says whether no ceiling stopped it. */
    private boolean rise(Proxy mover, float distance) {
        float left = distance * cast.move(mover, tuning.upX * distance, tuning.upY * distance);
        if (cast.hit == null) {
            return true;
        }
        float up = up();
        return up > -level
                && isFree(mover, left * (tuning.upX - up * cast.normalX), left * (tuning.upY - up * cast.normalY));
    }

    private boolean isFree(Proxy mover, float x, float y) {
        return cast.move(mover, x, y) < 1;
    }

    /** Goes down, along what is too steep to stand on, and says whether it is still falling. */
    private boolean fall(Proxy mover, Walker walker, float distance) {
        float left = distance;
        float x = -tuning.upX;
        float y = -tuning.upY;
        float leaning = 0;
        for (int i = 0; i < MOST_SLIDES; i++) {
            left *= cast.move(mover, x * left, y * left);
            if (cast.hit == null) {
                return true;
            }
            // Between two steep faces that lean against each other, it stands on both.
            boolean wedged = leaning * side() < 0;
            if (land(walker) || wedged) {
                walker.ground = cast.hit;
                walker.groundX = wedged ? tuning.upX : cast.normalX;
                walker.groundY = wedged ? tuning.upY : cast.normalY;
                return false;
            }
            leaning = side();
            x = up() * cast.normalX - tuning.upX;
            y = up() * cast.normalY - tuning.upY;
        }
        return true;
    }

    /** Stands on what the last cast hit, if that is ground, and says so. */
    private boolean land(Walker walker) {
        if (!isGround()) {
            return false;
        }
        walker.ground = cast.hit;
        walker.groundX = cast.normalX;
        walker.groundY = cast.normalY;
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
        return cast.normalX * tuning.upX + cast.normalY * tuning.upY;
    }

    /** The last normal across up. */
    private float side() {
        return cast.normalY * tuning.upX - cast.normalX * tuning.upY;
    }

    /** Writes what a mover found, if it has the component for that. */
    void store(Proxy mover, Walker walker) {
        int at = at(mover);
        if (at != Entities.ABSENT) {
            block.putLong(at + GROUND, walker.ground == null ? 0 : entities.idAt(walker.ground.body.slot));
            block.putFloat(at + GROUND_NORMAL, walker.ground == null ? 0 : clamp(walker.groundX, 1));
            block.putFloat(at + GROUND_NORMAL + 1, walker.ground == null ? 0 : clamp(walker.groundY, 1));
            block.putInt(at + WALL_LEFT, walker.wallLeft ? 1 : 0);
            block.putInt(at + WALL_RIGHT, walker.wallRight ? 1 : 0);
            block.putInt(at + CEILING, walker.ceiling ? 1 : 0);
        }
    }
}
