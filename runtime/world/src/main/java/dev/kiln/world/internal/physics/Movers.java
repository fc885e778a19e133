package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.Arithmetic.max;
import static dev.kiln.world.internal.physics.Arithmetic.min;

import java.util.Arrays;

/**
 * Moves upright boxes that slide along whatever stops them. Each axis is swept on its own against the bounds of the
 * bodies near by, so nothing is tunnelled through. A body that overlaps the path by no more than the skin is not in the
 * way, so nothing snags.
 */
final class Movers {
    /** A long move is cut into pieces, so that it follows its diagonal. */
    private static final int MOST_PIECES = 64;

    private final Index index;
    private final Tuning tuning;
    private Proxy[] obstacles = new Proxy[16];
    private int count;
    /** The sign of y that gravity pulls towards. */
    private float down;

    Movers(Index index, Tuning tuning) {
        this.index = index;
        this.tuning = tuning;
    }

    /** Moves a mover by its velocity, once all other bodies have arrived. Takes away the part that was blocked. */
    void move(Proxy mover) {
        down = tuning.gravityY < 0 ? -1 : 1;
        float startX = mover.x;
        float startY = mover.y;
        float wantedX = mover.velocityX * tuning.seconds;
        float wantedY = mover.velocityY * tuning.seconds;
        if (mover.grounded) {
            ride(mover);
        }
        gather(mover, wantedX, wantedY);
        escape(mover);
        mover.grounded = false;

        float longest = max(Math.abs(wantedX) / mover.extentX, Math.abs(wantedY) / mover.extentY);
        int pieces = (int) min(longest + 1, MOST_PIECES);
        for (int piece = 0; piece < pieces; piece++) {
            if (mover.velocityX != 0 && !slideX(mover, wantedX / pieces)) {
                mover.velocityX = 0;
            }
            if (mover.velocityY != 0 && !slideY(mover, wantedY / pieces)) {
                mover.velocityY = 0;
            }
        }
        mover.grounded = wantedY * down >= 0 && roomY(mover, down) <= tuning.slop;
        mover.x = clamp(mover.x, BodyLayout.LARGEST);
        mover.y = clamp(mover.y, BodyLayout.LARGEST);
        mover.travelX = mover.x - startX;
        mover.travelY = mover.y - startY;
        index.moved(mover);
    }

    /** Follows the body that the mover stood on when the step began, if that has moved. */
    private void ride(Proxy mover) {
        gather(mover, 0, 0);
        for (int i = 0; i < count; i++) {
            Proxy floor = obstacles[i];
            float oldGap = down * (floor.y - floor.travelY - mover.y) - floor.extentY - mover.extentY;
            float oldOverlap = floor.extentX + mover.extentX - Math.abs(floor.x - floor.travelX - mover.x);
            if ((floor.travelX != 0 || floor.travelY != 0)
                    && floor.motion != BodyLayout.MOVER
                    && Math.abs(oldGap) <= tuning.skin
                    && oldOverlap > tuning.skin) {
                slideY(mover, floor.travelY);
                slideX(mover, floor.travelX);
                return;
            }
        }
    }

    /** Collects what could stop the move, with room for being carried or pushed by as much as the mover's size. */
    private void gather(Proxy mover, float wantedX, float wantedY) {
        float reachX = 3 * mover.extentX + Math.abs(wantedX) + tuning.margin;
        float reachY = 3 * mover.extentY + Math.abs(wantedY) + tuning.margin;
        int found =
                mover.trigger ? 0 : index.find(mover.x - reachX, mover.y - reachY, mover.x + reachX, mover.y + reachY);
        if (obstacles.length < found) {
            obstacles = Arrays.copyOf(obstacles, 2 * found);
        }
        count = 0;
        for (int i = 0; i < found; i++) {
            Proxy body = index.found(i);
            if (body != mover && !body.trigger && body.meets(mover)) {
                obstacles[count++] = body;
            }
        }
    }

    /** Steps out of whatever has moved into the mover, the shortest way, as far as other bodies allow. */
    private void escape(Proxy mover) {
        for (int i = 0; i < count; i++) {
            Proxy body = obstacles[i];
            float overlapX = overlapX(mover, body);
            float overlapY = overlapY(mover, body);
            if (overlapX <= tuning.skin || overlapY <= tuning.skin) {
                continue;
            }
            if (body.oneWay) {
                float sunk = body.extentY + mover.extentY - down * (body.y - mover.y);
                if (sunk <= tuning.skin - down * body.travelY) {
                    slideY(mover, -down * sunk);
                }
            } else if (overlapX < overlapY) {
                slideX(mover, Math.copySign(min(overlapX, 2 * mover.extentX), mover.x - body.x));
            } else {
                slideY(mover, Math.copySign(min(overlapY, 2 * mover.extentY), mover.y - body.y));
            }
        }
    }

    /** Returns whether it went the whole way. */
    private boolean slideX(Proxy mover, float distance) {
        float direction = Math.copySign(1, distance);
        float room = roomX(mover, direction);
        mover.x += direction * min(room, Math.abs(distance));
        return room >= Math.abs(distance);
    }

    private boolean slideY(Proxy mover, float distance) {
        float direction = Math.copySign(1, distance);
        float room = roomY(mover, direction);
        mover.y += direction * min(room, Math.abs(distance));
        return room >= Math.abs(distance);
    }

    private float roomX(Proxy mover, float direction) {
        float room = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            Proxy body = obstacles[i];
            float gap = direction * (body.x - mover.x) - body.extentX - mover.extentX;
            if (!body.oneWay && gap >= -tuning.skin && overlapY(mover, body) > tuning.skin) {
                room = min(room, gap);
            }
        }
        return room;
    }

    private float roomY(Proxy mover, float direction) {
        float room = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            Proxy body = obstacles[i];
            float gap = direction * (body.y - mover.y) - body.extentY - mover.extentY;
            if ((!body.oneWay || direction == down) && gap >= -tuning.skin && overlapX(mover, body) > tuning.skin) {
                room = min(room, gap);
            }
        }
        return room;
    }

    private static float overlapX(Proxy mover, Proxy body) {
        return body.extentX + mover.extentX - Math.abs(body.x - mover.x);
    }

    private static float overlapY(Proxy mover, Proxy body) {
        return body.extentY + mover.extentY - Math.abs(body.y - mover.y);
    }
}
