package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sequential impulses with substeps. The shapes are compared once for a step, and then each substep of h seconds
 *
 * <ol>
 *   <li>applies gravity and drag: v = (v + g h) / (1 + drag h),
 *   <li>resolves the {@link Bounces},
 *   <li>applies the impulses of the substep before, and improves them in two passes, or as a {@link StiffIsland},
 *   <li>takes back any work that they did, in {@link Island#limitWork},
 *   <li>and moves the bodies: x += v h.
 * </ol>
 *
 * For the same number of passes, n substeps make a stack n times as stiff. Contacts are rigid, not springs, and overlap is
 * removed afterwards by moving the bodies, so it is never turned into speed.
 */
public final class Solver {
    /** Passes are enough for an island whose heaviest body is at most this many times its lightest. */
    private static final float MOST_RATIO = 5;
    /** The passes go through this many stretches of the contacts by turns, so that each need not wait for the last. */
    private static final int STREAMS = 4;

    private final StepSettings settings;
    private final Islands islands = new Islands();
    private final DirectSolver direct = new DirectSolver();
    private final RowPool rows = new RowPool();
    private final Bounces bounces;

    private final List<SolverBody> bodies = new ArrayList<>();
    private final List<SolverBody> kinematic = new ArrayList<>();
    private final List<ContactConstraint> contacts = new ArrayList<>();
    private final List<JointConstraint> joints = new ArrayList<>();
    private final List<ContactConstraint> open = new ArrayList<>();
    private final List<ContactConstraint> overlapping = new ArrayList<>();
    private final List<ContactConstraint> bouncy = new ArrayList<>();
    private final List<StiffIsland> stiff = new ArrayList<>();
    private int stiffCount;
    /** The contacts of the other islands, in the order of solving. */
    private ContactConstraint[] plain = {};

    private int plainCount;

    public Solver(StepSettings settings) {
        this.settings = settings;
        bounces = new Bounces(settings, direct);
    }

    public void clear() {
        bodies.clear();
        kinematic.clear();
        contacts.clear();
        joints.clear();
    }

    /** Adds a body that is to move. One that stands still need not be added. */
    public void add(SolverBody body) {
        body.travelX = 0;
        body.travelY = 0;
        body.turn = 0;
        body.pushX = 0;
        body.pushY = 0;
        body.pushSpin = 0;
        body.tension = 0;
        (body.isDynamic() ? bodies : kinematic).add(body);
    }

    public void add(ContactConstraint contact) {
        contacts.add(contact);
    }

    public void add(JointConstraint joint) {
        joints.add(joint);
    }

    /** The island of a dynamic body in the step that was last solved. */
    public Island islandOf(SolverBody body) {
        return islands.get(body.island);
    }

    /** Leaves each body with its new velocity and its travel. */
    public void solve() {
        stiffenAgainstTension();
        islands.find(bodies, contacts, joints, settings);
        prepare();
        for (int i = 0; i < bodies.size(); i++) {
            beginSubstep(bodies.get(i));
        }
        for (int substep = 0; substep < settings.substeps; substep++) {
            if (!bouncy.isEmpty()) {
                bounces.resolve(bouncy);
                for (int i = 0; i < bodies.size(); i++) {
                    warmStart(bodies.get(i));
                }
            }
            constrain(substep == 0);
            limitWork();
            move(substep + 1 < settings.substeps);
        }
        separate();
        for (int i = 0; i < bodies.size() && !joints.isEmpty(); i++) {
            bodies.get(i).setMass(bodies.get(i).mass, bodies.get(i).inertia);
        }
    }

    /**
     * A light link under a great load swings about its line at w^2 = tension / inertia, and would shake apart where w h
     * passes 2. For this step it gets the inertia that keeps w h at 1.
     */
    private void stiffenAgainstTension() {
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).addTension();
        }
        for (int i = 0; i < bodies.size() && !joints.isEmpty(); i++) {
            SolverBody body = bodies.get(i);
            if (body.inertia > 0) {
                body.inverseInertia = 1 / max(body.inertia, body.tension * settings.substep * settings.substep);
            }
        }
    }

    private void prepare() {
        open.clear();
        bouncy.clear();
        for (int i = 0; i < contacts.size(); i++) {
            ContactConstraint contact = contacts.get(i);
            contact.prepare();
            if (contact.open || contact.bounce > 0) {
                open.add(contact);
            }
            if (contact.bounce > 0) {
                bouncy.add(contact);
            }
            SolverBody outsider = contact.a.isDynamic() ? contact.b : contact.a;
            if (!outsider.isDynamic() && outsider.isMoving()) {
                islands.get(contact.island()).driven = true;
            }
        }
        for (int i = 0; i < joints.size(); i++) {
            Island island = islands.get(joints.get(i).island());
            island.jointed = true;
            island.keptAwake |= joints.get(i).isDriven();
        }

        boolean anyStiff = false;
        for (int i = 0; i < islands.count(); i++) {
            Island island = islands.get(i);
            island.sorted = !island.jointed && island.heaviest <= MOST_RATIO * island.lightest;
            anyStiff |= !island.sorted;
        }
        if (anyStiff || !bouncy.isEmpty()) {
            link();
        }
        stiffCount = 0;
        for (int i = 0; anyStiff && i < bodies.size(); i++) {
            sort(bodies.get(i));
        }
        interleavePlain();
    }

    private void link() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).constraints = null;
        }
        for (int i = contacts.size() - 1; i >= 0; i--) {
            contacts.get(i).link();
        }
        for (int i = joints.size() - 1; i >= 0; i--) {
            joints.get(i).link();
        }
    }

    private void sort(SolverBody body) {
        Island island = islandOf(body);
        if (!island.sorted) {
            if (stiffCount == stiff.size()) {
                stiff.add(new StiffIsland());
            }
            island.sorted = true;
            island.stiff = stiff.get(stiffCount).gather(body);
            stiffCount += island.stiff ? 1 : 0;
        }
    }

    private void interleavePlain() {
        if (plain.length < 2 * contacts.size()) {
            plain = Arrays.copyOf(plain, 3 * contacts.size());
        }
        // Those with two points wait in the second half and then follow the others, so that the passes branch alike.
        int singles = 0;
        int doubles = 0;
        int stretch = (contacts.size() + STREAMS - 1) / STREAMS;
        for (int first = 0; first < stretch; first++) {
            for (int i = first; i < contacts.size(); i += stretch) {
                ContactConstraint contact = contacts.get(i);
                if (stiffCount == 0 || !islands.get(contact.island()).stiff) {
                    plain[contact.twoPoints ? contacts.size() + doubles++ : singles++] = contact;
                }
            }
        }
        System.arraycopy(plain, contacts.size(), plain, singles, doubles);
        plainCount = singles + doubles;
    }

    /** Applies gravity and drag. Unless bounces must come between, the warm start is done in the same walk. */
    private void beginSubstep(SolverBody body) {
        float h = settings.substep;
        body.velocityX += settings.gravityX * (body.gravityScale * h);
        body.velocityY += settings.gravityY * (body.gravityScale * h);
        if (body.drag + body.spinDrag > 0) {
            body.velocityX /= 1 + h * body.drag;
            body.velocityY /= 1 + h * body.drag;
            body.spin /= 1 + h * body.spinDrag;
        }
        if (bouncy.isEmpty()) {
            warmStart(body);
        }
    }

    /** A body's push is the sum of the last substep's impulses, so only the first substep goes through the contacts. */
    private void warmStart(SolverBody body) {
        body.freeX = body.velocityX;
        body.freeY = body.velocityY;
        body.freeSpin = body.spin;
        if (stiffCount == 0 || !islandOf(body).stiff) {
            body.velocityX += body.pushX;
            body.velocityY += body.pushY;
            body.spin += body.pushSpin;
        }
    }

    private void constrain(boolean first) {
        float inverseSubstep = 1 / settings.substep;
        for (int i = 0; i < open.size(); i++) {
            ContactConstraint contact = open.get(i);
            contact.pushed |= !first & contact.isLoaded();
            contact.allow(inverseSubstep);
        }
        for (int i = 0; first && i < plainCount; i++) {
            plain[i].warmStart();
        }
        for (int pass = 0; pass < settings.passes; pass++) {
            pass();
        }
        for (int i = 0; i < stiffCount; i++) {
            stiff.get(i).solve(settings, direct, rows);
        }
    }

    private void pass() {
        ContactConstraint[] all = plain;
        for (int i = 0, count = plainCount; i < count; i++) {
            all[i].solve();
        }
    }

    private void limitWork() {
        for (int i = 0; i < bodies.size(); i++) {
            SolverBody body = bodies.get(i);
            float x = body.velocityX - body.freeX;
            float y = body.velocityY - body.freeY;
            float spin = body.spin - body.freeSpin;
            body.pushX = x;
            body.pushY = y;
            body.pushSpin = spin;
            Island island = islandOf(body);
            island.along += body.mass * (body.freeX * x + body.freeY * y) + body.inertia * body.freeSpin * spin;
            island.square += body.mass * (x * x + y * y) + body.inertia * spin * spin;
        }
        boolean any = false;
        for (int i = 0; i < islands.count(); i++) {
            any |= islands.get(i).limitWork();
        }
        for (int i = 0; any && i < bodies.size(); i++) {
            SolverBody body = bodies.get(i);
            float share = islandOf(body).share;
            if (share < 1) {
                body.pushX *= share;
                body.pushY *= share;
                body.pushSpin *= share;
                body.velocityX = body.freeX + body.pushX;
                body.velocityY = body.freeY + body.pushY;
                body.spin = body.freeSpin + body.pushSpin;
            }
        }
        for (int i = 0; any && i < contacts.size(); i++) {
            contacts.get(i).scale(islands.get(contacts.get(i).island()).share);
        }
    }

    /** Ends a substep, and in the same walk begins the next if there is one. */
    private void move(boolean goesOn) {
        for (int i = 0; i < bodies.size(); i++) {
            SolverBody body = bodies.get(i);
            move(body);
            if (goesOn) {
                beginSubstep(body);
            }
        }
        for (int i = 0; i < kinematic.size(); i++) {
            move(kinematic.get(i));
        }
    }

    private void move(SolverBody body) {
        if (!(Math.abs(body.velocityX) + Math.abs(body.velocityY) <= settings.topSpeed
                && Math.abs(body.spin) <= settings.topSpin)) {
            body.limitSpeed(settings);
        }
        body.travelX += body.velocityX * settings.substep;
        body.travelY += body.velocityY * settings.substep;
        body.turn += body.spin * settings.substep;
    }

    /** The first pass goes over all contacts, and the others over those that it found overlapping. */
    private void separate() {
        overlapping.clear();
        float deepest = 0;
        for (int i = 0; i < contacts.size() && settings.positionPasses > 0; i++) {
            float gap = contacts.get(i).separate(settings);
            if (gap < -settings.slop) {
                deepest = min(deepest, gap);
                overlapping.add(contacts.get(i));
            }
        }
        for (int pass = 1; pass < settings.positionPasses && deepest < -settings.skin; pass++) {
            for (int i = 0; i < overlapping.size(); i++) {
                overlapping.get(i).separate(settings);
            }
        }
    }
}
