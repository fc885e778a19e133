package dev.kiln.core.particle;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.pack.texture.Picture;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One kind of particle, and all of that kind that are alive. Lengths are in whatever unit the canvas has when they are
 * drawn. They are for show: they meet nothing, and the same calls give the same particles. Only making one allocates.
 *
 * <pre>{@code
 * Particles sparks = new Particles(256).speed(40, 200).gravity(0, 500).size(8, 0);
 * sparks.emit(16, 16, 120 * frame.delta());
 * sparks.update(frame.delta());
 * sparks.draw(frame.canvas());
 * }</pre>
 */
public final class Particles {
    private static final float TURN = (float) (2 * Math.PI);

    // The layout of one particle in the array of floats.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int VELOCITY_X = 2;
    private static final int VELOCITY_Y = 3;
    private static final int AGE = 4;
    private static final int LIFE = 5;
    private static final int ANGLE = 6;
    private static final int SPIN = 7;
    private static final int ROW = 8;

    private static final int LARGEST_CAPACITY = 1 << 24;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final float[] rows;
    private final Random random = new Random(0);
    private int used;
    private float owed;

    private @Nullable Asset<? extends Picture> picture;
    private float shortestLife = 1;
    private float longestLife = 1;
    private float leastSpeed;
    private float mostSpeed;
    private float direction;
    private float spread = TURN;
    private float areaWidth;
    private float areaHeight;
    private float mostSpin;
    private float gravityX;
    private float gravityY;
    private float drag;
    private float firstSize = 1;
    private float lastSize = 1;
    private int firstColor = Colors.WHITE;
    private int lastColor = Colors.fade(Colors.WHITE, 0);

    /** Makes room for this many particles at once. While it is full, no more are emitted. */
    public Particles(int capacity) {
        if (capacity < 1 || capacity > LARGEST_CAPACITY) {
            throw new IllegalArgumentException(
                    "the capacity is " + capacity + "; give from 1 to " + LARGEST_CAPACITY + " particles");
        }
        rows = new float[capacity * ROW];
    }

    // How particles start. A change affects only those that are emitted after it.

    /** Sets the range of each particle's lifetime, in seconds. The default is 1. */
    public Particles life(float least, float most) {
        if (!(least > 0 && most >= least)) {
            throw new IllegalArgumentException("the life is from " + least + " to " + most
                    + " seconds; give two numbers above 0, the lesser first");
        }
        shortestLife = least;
        longestLife = most;
        return this;
    }

    /** Sets the range of each particle's starting speed. The default is 0. */
    public Particles speed(float least, float most) {
        leastSpeed = least;
        mostSpeed = most;
        return this;
    }

    /**
     * Sends particles off within a fan {@code width} radians wide, around an angle that runs clockwise from the x axis.
     * By default they go in every direction.
     */
    public Particles aim(float angle, float width) {
        direction = angle;
        spread = width;
        return this;
    }

    /** Makes particles start anywhere in a rectangle of this size around the point of emission. */
    public Particles area(float width, float height) {
        areaWidth = width;
        areaHeight = height;
        return this;
    }

    /**
     * Makes each particle start at a random angle, and turn either way at up to this many radians a second. With 0 they
     * stay upright.
     */
    public Particles spin(float most) {
        mostSpin = most;
        return this;
    }

    /** Starts the random numbers afresh. Two systems with the same seed and settings look alike. */
    public Particles seed(long seed) {
        // Random begins with almost the same number for all small seeds, so they are spread apart first.
        random.setSeed(seed * GOLDEN_RATIO);
        owed = 0;
        return this;
    }

    // How particles move and look. A change affects all of them at once.

    /** Sets a steady acceleration, such as weight or wind. */
    public Particles gravity(float x, float y) {
        gravityX = x;
        gravityY = y;
        return this;
    }

    /** Sets the rate at which velocity decays. After t seconds, exp(-rate * t) of it is left. */
    public Particles drag(float rate) {
        drag = rate;
        return this;
    }

    /** Sets the particles' width at birth and at death. The default is 1. */
    public Particles size(float first, float last) {
        firstSize = first;
        lastSize = last;
        return this;
    }

    /**
     * Sets the particles' colour, or their picture's tint, at birth and at death. The default is white that fades away.
     */
    public Particles color(int first, int last) {
        firstColor = first;
        lastColor = last;
        return this;
    }

    /** Sets the picture of each particle. With null, the default, each is a disc. */
    public Particles picture(@Nullable Asset<? extends Picture> look) {
        picture = look;
        return this;
    }

    /** Emits at a point. Fractions are carried over, so a rate times a frame's seconds gives a steady stream. */
    public void emit(float x, float y, float count) {
        emitAlong(x, y, x, y, count);
    }

    /**
     * Emits at random points on a line. Give it the path that something took in a frame to leave a trail with no gaps.
     */
    public void emitAlong(float fromX, float fromY, float toX, float toY, float count) {
        if (!(count >= 0 && Float.isFinite(count))) {
            throw new IllegalArgumentException("cannot emit " + count + " particles; give 0 or more");
        }
        for (owed += count; owed >= 1 && used < rows.length; owed--) {
            float angle = direction + spread * between(-0.5f, 0.5f);
            float speed = between(leastSpeed, mostSpeed);
            float along = between(0, 1);
            rows[used + X] = fromX + (toX - fromX) * along + areaWidth * between(-0.5f, 0.5f);
            rows[used + Y] = fromY + (toY - fromY) * along + areaHeight * between(-0.5f, 0.5f);
            rows[used + VELOCITY_X] = speed * (float) Math.cos(angle);
            rows[used + VELOCITY_Y] = speed * (float) Math.sin(angle);
            rows[used + AGE] = 0;
            rows[used + LIFE] = between(shortestLife, longestLife);
            rows[used + ANGLE] = mostSpin == 0 ? 0 : between(0, TURN);
            rows[used + SPIN] = between(-mostSpin, mostSpin);
            used += ROW;
        }
        owed %= 1;
    }

    /** Moves and ages them all. Call it once a frame, with the frame's seconds. */
    public void update(float seconds) {
        float kept = (float) Math.exp(-drag * seconds);
        int alive = 0;
        for (int at = 0; at < used; at += ROW) {
            rows[at + AGE] += seconds;
            if (rows[at + AGE] < rows[at + LIFE]) {
                advance(at + X, at + VELOCITY_X, gravityX, kept, seconds);
                advance(at + Y, at + VELOCITY_Y, gravityY, kept, seconds);
                // Closing the gaps keeps the order, so that none pops in front of another.
                System.arraycopy(rows, at, rows, alive, ROW);
                alive += ROW;
            }
        }
        used = alive;
    }

    /**
     * Advances one axis. It moves by the mean of the old and new velocities, which makes a fall the same at any frame
     * rate.
     */
    private void advance(int position, int velocity, float gravity, float kept, float seconds) {
        float before = rows[velocity];
        rows[velocity] = before * kept + gravity * seconds;
        rows[position] += (before + rows[velocity]) / 2 * seconds;
    }

    /** Draws them, oldest first, with the canvas's present transform, layer and blend. */
    public void draw(Canvas canvas) {
        Asset<? extends Picture> look = picture;
        for (int at = 0; at < used; at += ROW) {
            float progress = rows[at + AGE] / rows[at + LIFE];
            float size = firstSize + (lastSize - firstSize) * progress;
            int color = Colors.mix(firstColor, lastColor, progress);
            if (look == null) {
                canvas.circle(rows[at + X], rows[at + Y], size / 2, color);
            } else {
                canvas.sprite(look)
                        .centered()
                        .size(size, size * look.get().height() / look.get().width())
                        .rotate(rows[at + ANGLE] + rows[at + SPIN] * rows[at + AGE])
                        .tint(color)
                        .drawAt(rows[at + X], rows[at + Y]);
            }
        }
    }

    /** Moves all particles so that this point becomes (0, 0). Call it when the world shifts its origin. */
    public void shiftOrigin(float x, float y) {
        for (int at = 0; at < used; at += ROW) {
            rows[at + X] -= x;
            rows[at + Y] -= y;
        }
    }

    /** How many are alive. */
    public int count() {
        return used / ROW;
    }

    /** Removes them all. */
    public void clear() {
        used = 0;
        owed = 0;
    }

    private float between(float least, float most) {
        return least + (most - least) * random.nextFloat();
    }
}
