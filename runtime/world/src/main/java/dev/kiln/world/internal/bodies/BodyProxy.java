package dev.kiln.world.internal.bodies;

import static dev.kiln.world.internal.block.Entities.ABSENT;
import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.layout.BodyLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.geometry.Arithmetic;
import dev.kiln.world.internal.geometry.MassProperties;
import dev.kiln.world.internal.geometry.Parts;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.solver.SolverBody;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The working copy of one entity's body, with what can be derived from it. Between steps it agrees with the row. */
public final class BodyProxy extends SolverBody {
    private static final int[] NO_WORDS = {};

    public final int slot;
    public int row;
    public int motion;
    /** The origin, which the field Position holds. */
    public float x;

    public float y;
    float angle;
    /** The centre of mass from the origin, as it is turned. Only a dynamic body has it elsewhere than there. */
    public float centreX;

    public float centreY;
    /** The Mass field, whatever its motion. */
    public float weight;

    public float friction;
    public float rollingResistance;
    public float bounce;
    public float rest;
    public int layer;
    int mask;
    public boolean trigger;
    public boolean oneWay;
    public boolean grounded;
    /** A static body is awake for one step after a change, and a kinematic one also while it moves. */
    public boolean asleep;

    /** How far a corner can be from the centre, and a circle that lies inside the body, in its own frame. */
    public float reach;

    public float coreX;
    public float coreY;
    public float coreRadius;
    /** The least of its fixtures' inner radii. */
    public float innerRadius;

    /** The turn and the travel for which this step's contacts were found. */
    public float foreseenTurn;

    private float foreseenX;
    private float foreseenY;
    /** Its place among the trajectories of the impact zones, while they are being worked out. */
    public int trajectory = ABSENT;

    public final Rotation rotation = new Rotation();
    public Fixture[] fixtures = {};
    public int parts;
    public Pair[] pairs = PairLists.NONE;
    public int pairCount;

    /** How many of its pairs are with older bodies, which come first, and how many of those the narrow phase has seen. */
    public int olderPairs;

    public int olderPairsSeen;

    public List<JointProxy> joints = List.of();

    /** Whether the entity has a body, which this is a copy of. */
    public boolean loaded;
    // Whether it is in the lists of changed, awake and newly placed bodies.
    boolean dirty;
    boolean listed;
    boolean fresh;
    /** Whether it takes part in this step. */
    public boolean inStep;
    /** Whether it may have a pair with a trigger or a mover. */
    public boolean senses;
    /** Whether this step has left it deep in something that does not give way. */
    public boolean squeezed;

    public @Nullable MoverState moverState;

    private float localCentreX;
    private float localCentreY;
    private float spread;
    // What the fixtures were made from.
    private float width;
    private float height;
    private float radius;
    private int[] shape = NO_WORDS;
    private int shapeLength;

    public BodyProxy(int slot) {
        this.slot = slot;
    }

    /** Whether the fixtures are those of a row and its parts. */
    boolean hasShape(Block block, int at, int start, int length) {
        boolean same = loaded
                && length == shapeLength
                && width == block.getFloat(at + WIDTH)
                && height == block.getFloat(at + HEIGHT)
                && radius == block.getFloat(at + RADIUS);
        for (int i = 0; same && i < length; i++) {
            same = shape[i] == block.getInt(start + i);
        }
        return same;
    }

    /** Makes the fixtures. Those of earlier parts are used again, so that their contacts go on. */
    void loadShape(Block block, int at, int start, int length, MassProperties sum) {
        width = block.getFloat(at + WIDTH);
        height = block.getFloat(at + HEIGHT);
        radius = block.getFloat(at + RADIUS);
        shapeLength = length;
        parts = 0;
        if (length > 0) {
            shape = shape.length < length ? new int[length] : shape;
            System.arraycopy(block.words(), start, shape, 0, length);
            for (int word = 0; word < length; word = Parts.next(shape, word)) {
                addFixture().make(shape, word);
            }
        } else if (radius > 0) {
            addFixture().makeCircle(0, 0, radius);
        } else {
            addFixture().makeBox(width, height);
        }
        sum.clear();
        innerRadius = Float.POSITIVE_INFINITY;
        for (int part = 0; part < parts; part++) {
            sum.add(fixtures[part]);
            fixtures[part].innerRadius = sum.innerRadius;
            innerRadius = Math.min(innerRadius, sum.innerRadius);
        }
        localCentreX = sum.centreX();
        localCentreY = sum.centreY();
        spread = sum.spread();
        coreX = sum.coreX;
        coreY = sum.coreY;
        coreRadius = sum.coreRadius;
        reach = 0;
        for (int part = 0; part < parts; part++) {
            reach = Math.max(reach, MassProperties.furthestCorner(fixtures[part], localCentreX, localCentreY));
        }
    }

    private Fixture addFixture() {
        if (parts == fixtures.length) {
            fixtures = Arrays.copyOf(fixtures, Math.max(2 * parts, 1));
            for (int part = parts; part < fixtures.length; part++) {
                fixtures[part] = new Fixture(this, part);
            }
        }
        return fixtures[parts++];
    }

    /** Reads all but the shape, and says whether it may now meet bodies that it did not. */
    boolean load(Block block, int at) {
        boolean refilter = !loaded
                || motion != block.getInt(at + MOTION)
                || layer != block.getInt(at + LAYER)
                || mask != block.getInt(at + MASK)
                || trigger != (block.getInt(at + TRIGGER) != 0);
        loaded = true;
        motion = block.getInt(at + MOTION);
        x = block.getFloat(at + X);
        y = block.getFloat(at + Y);
        angle = block.getFloat(at + ANGLE);
        rotation.set(motion == MOVER ? 0 : angle);
        place();

        asleep = block.getInt(at + ASLEEP) != 0;
        boolean turns = motion != MOVER && block.getInt(at + FIXED_ROTATION) == 0;
        stop();
        if (!asleep && motion != STATIC) {
            velocityX = block.getFloat(at + VELOCITY_X);
            velocityY = block.getFloat(at + VELOCITY_Y);
            spin = turns ? block.getFloat(at + SPIN) : 0;
        }
        weight = block.getFloat(at + MASS);
        setMass(motion == DYNAMIC ? weight : 0, motion == DYNAMIC && turns ? weight * spread : 0);
        gravityScale = block.getFloat(at + GRAVITY_SCALE);
        drag = block.getFloat(at + DRAG);
        spinDrag = block.getFloat(at + SPIN_DRAG);
        friction = block.getFloat(at + FRICTION);
        rollingResistance = block.getFloat(at + ROLLING_RESISTANCE);
        bounce = block.getFloat(at + BOUNCE);
        layer = block.getInt(at + LAYER);
        mask = block.getInt(at + MASK);
        trigger = block.getInt(at + TRIGGER) != 0;
        oneWay = block.getInt(at + ONE_WAY) != 0;
        grounded = block.getInt(at + GROUNDED) != 0;
        rest = block.getFloat(at + REST);
        inStep = false;
        return refilter;
    }

    /** Brings the centre and the fixtures to the origin and the rotation. */
    private void place() {
        turnCentre();
        for (int part = 0; part < parts; part++) {
            fixtures[part].place(x, y, rotation);
        }
    }

    private void turnCentre() {
        centreX = motion == DYNAMIC ? rotation.x(localCentreX, localCentreY) : 0;
        centreY = motion == DYNAMIC ? rotation.y(localCentreX, localCentreY) : 0;
    }

    /** Moves the origin, with no turn. */
    public void shift(float byX, float byY) {
        x = clamp(x + byX, LARGEST);
        y = clamp(y + byY, LARGEST);
        for (int part = 0; part < parts; part++) {
            fixtures[part].moveTo(x, y);
        }
    }

    /** Enters the step: foresees the travel, and stretches the fixtures' bounds over it. */
    public void beginStep(StepSettings settings) {
        float seconds = settings.seconds;
        if (motion == MOVER) {
            velocityX = (velocityX + settings.gravityX * (gravityScale * seconds)) / (1 + seconds * drag);
            velocityY = (velocityY + settings.gravityY * (gravityScale * seconds)) / (1 + seconds * drag);
            moverState = moverState == null ? new MoverState() : moverState;
            moverState.reset();
        }
        limitSpeed(settings);
        // The substeps give it this much of gravity on average.
        float fall = motion == DYNAMIC ? gravityScale * (seconds + settings.substep) / 2 : 0;
        travelX = clamp(velocityX + settings.gravityX * fall, settings.topSpeed) * seconds;
        travelY = clamp(velocityY + settings.gravityY * fall, settings.topSpeed) * seconds;
        turn = spin * seconds;
        foreseenX = travelX;
        foreseenY = travelY;
        foreseenTurn = turn;
        for (int part = 0; part < parts; part++) {
            fixtures[part].stretch(travelX, travelY, settings.margin + swing());
        }
        inStep = true;
        senses = false;
        squeezed = false;
        grounded &= motion == MOVER;
    }

    /** The most that a corner moves as the body turns in this step. */
    public float swing() {
        return Arithmetic.min(Math.abs(turn), 2) * arm();
    }

    /** How far the solved travel is from the foreseen one, at most. */
    public float drift() {
        return Math.abs(travelX - foreseenX) + Math.abs(travelY - foreseenY);
    }

    /** The most that a corner is from the point that the body turns about. */
    public float arm() {
        return motion == DYNAMIC ? reach : reach + Math.abs(localCentreX) + Math.abs(localCentreY);
    }

    /** Adds to the solved travel, and to the speed what gravity gives over that way: v'^2 = v^2 + 2 g.by. */
    public void amendTravel(float byX, float byY, StepSettings settings) {
        travelX += byX;
        travelY += byY;
        float square = velocityX * velocityX + velocityY * velocityY;
        if (square > 0) {
            float gain = 2 * gravityScale * (settings.gravityX * byX + settings.gravityY * byY);
            float factor = (float) Math.sqrt(1 + clamp(gain / square, 1));
            velocityX *= factor;
            velocityY *= factor;
        }
    }

    /** Moves the centre by the travel, and turns about it. */
    public void applyTravel() {
        float oldX = centreX;
        float oldY = centreY;
        angle = Arithmetic.wrap(angle + clamp(turn, 2 * (float) Math.PI));
        rotation.set(angle);
        turnCentre();
        x = clamp(x + (travelX + (oldX - centreX)), LARGEST);
        y = clamp(y + (travelY + (oldY - centreY)), LARGEST);
        place();
    }

    /** Leaves the step. */
    public void store(Block block, int at) {
        if (asleep) {
            stop();
        }
        block.putFloat(at + X, x);
        block.putFloat(at + Y, y);
        block.putFloat(at + ANGLE, angle);
        block.putFloat(at + VELOCITY_X, velocityX);
        block.putFloat(at + VELOCITY_Y, velocityY);
        block.putFloat(at + SPIN, spin);
        block.putInt(at + GROUNDED, grounded ? 1 : 0);
        block.putInt(at + ASLEEP, asleep ? 1 : 0);
        block.putFloat(at + REST, rest);
        travelX = 0;
        travelY = 0;
        turn = 0;
        inStep = false;
    }

    /** Whether its contacts are found by looking, once everything has moved. */
    boolean isSensor() {
        return trigger || motion == MOVER;
    }

    /** Whether the two would stop or report each other. */
    public boolean notices(BodyProxy other) {
        boolean matters = trigger || other.trigger
                ? trigger != other.trigger && (motion != STATIC || other.motion != STATIC)
                : motion >= DYNAMIC || other.motion >= DYNAMIC;
        return matters && (layer & other.mask) != 0 && (other.layer & mask) != 0;
    }

    /** Whether the two stop each other. */
    public boolean blocks(BodyProxy other) {
        return !trigger && !other.trigger && notices(other) && (joints.isEmpty() || !isKeptApartFrom(other));
    }

    private boolean isKeptApartFrom(BodyProxy other) {
        List<JointProxy> fewer = joints.size() < other.joints.size() ? joints : other.joints;
        for (int i = 0; i < fewer.size(); i++) {
            if (fewer.get(i).keepsApart(this, other)) {
                return true;
            }
        }
        return false;
    }
}
