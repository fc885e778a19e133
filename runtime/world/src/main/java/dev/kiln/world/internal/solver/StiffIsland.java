package dev.kiln.world.internal.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * An island that passes alone would not solve, because it has joints or bodies of very different masses. As much of it as
 * is cheap to factor goes to the {@link DirectSolver}: all of it, or else its joints, or else nothing.
 */
final class StiffIsland {
    /** The sum of the squared widths of the matrix's lines may be this much, and this much more for each line. */
    private static final long BUDGET = 60_000;

    private static final long BUDGET_PER_ROW = 400;

    /** Joints give a little even when they are solved exactly, or a level bridge would need an endless tension. */
    private static final float EXACT_SOFTNESS = 1e-3f;
    /** By passes alone they must give more: an error that is fed back and not met at once would grow. */
    private static final float PASSES_SOFTNESS = 0.25f;

    private final List<ContactConstraint> contacts = new ArrayList<>();
    private final List<JointConstraint> joints = new ArrayList<>();
    private final List<SolverBody> bodies = new ArrayList<>();
    private final List<SolverBody> reached = new ArrayList<>();
    /** What is solved directly, breadth first, which keeps the matrix narrow. */
    private final List<Constraint> exact = new ArrayList<>();

    /** Collects the island of a body from the linked constraints, and says whether it is worth solving this way. */
    boolean gather(SolverBody start) {
        exact.clear();
        bodies.clear();
        search(start, bodies, false);
        unmark();
        contacts.clear();
        joints.clear();
        for (int i = 0; i < exact.size(); i++) {
            if (exact.get(i) instanceof ContactConstraint contact) {
                contacts.add(contact);
            } else {
                joints.add((JointConstraint) exact.get(i));
            }
        }
        if (isCheap()) {
            return true;
        }
        exact.clear();
        reached.clear();
        for (int i = 0; i < bodies.size() && !joints.isEmpty(); i++) {
            if (bodies.get(i).mark < 0) {
                search(bodies.get(i), reached, true);
            }
        }
        unmark();
        if (!isCheap()) {
            exact.clear();
        }
        return !joints.isEmpty();
    }

    private void search(SolverBody start, List<SolverBody> queue, boolean jointsOnly) {
        int next = queue.size();
        start.mark = 0;
        queue.add(start);
        for (; next < queue.size(); next++) {
            SolverBody body = queue.get(next);
            for (Constraint each = body.constraints; each != null; each = each.nextOf(body)) {
                if (each.taken || jointsOnly && each instanceof ContactConstraint) {
                    continue;
                }
                each.taken = true;
                exact.add(each);
                SolverBody other = each.a == body ? each.b : each.a;
                if (other.isDynamic() && other.mark < 0) {
                    other.mark = 0;
                    queue.add(other);
                }
            }
        }
    }

    private void unmark() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).mark = -1;
        }
        for (int i = 0; i < exact.size(); i++) {
            exact.get(i).taken = false;
        }
    }

    private boolean isCheap() {
        long cost = 0;
        int rows = 0;
        for (int i = 0; i < exact.size(); i++) {
            Constraint each = exact.get(i);
            int first = Math.min(DirectSolver.firstRowOf(each.a, rows), DirectSolver.firstRowOf(each.b, rows));
            rows += each.rowCount();
            cost += (long) each.rowCount() * (rows - first) * (rows - first);
        }
        unmark();
        return cost <= BUDGET + BUDGET_PER_ROW * rows;
    }

    /** Finds one substep's impulses. */
    void solve(StepSettings settings, DirectSolver direct, RowPool rows) {
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).begin(settings, exact.isEmpty() ? PASSES_SOFTNESS : EXACT_SOFTNESS);
        }
        for (int i = 0; i < contacts.size(); i++) {
            contacts.get(i).warmStart();
        }
        boolean whole = exact.size() == contacts.size() + joints.size();
        if (!whole) {
            for (int pass = 0; pass < settings.passes; pass++) {
                pass();
            }
        }
        if (whole && !contacts.isEmpty()) {
            // The first pass guesses which contacts push, and the last mends what friction's bounds cut off.
            pass();
            solveExactly(settings, direct, rows);
            pass();
        } else {
            solveExactly(settings, direct, rows);
        }
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).tally(settings.seconds);
        }
    }

    private void pass() {
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).solve();
        }
        for (int i = 0; i < contacts.size(); i++) {
            contacts.get(i).solve();
        }
    }

    private void solveExactly(StepSettings settings, DirectSolver direct, RowPool rows) {
        rows.clear();
        for (int i = 0; i < exact.size(); i++) {
            if (exact.get(i) instanceof ContactConstraint contact) {
                contact.addRows(rows);
            } else {
                ((JointConstraint) exact.get(i)).addRows(rows.all);
            }
        }
        direct.solve(rows.all, 1e-4f * Math.min(settings.metre, 10));
        for (int i = 0, index = 0; i < exact.size(); i++) {
            if (exact.get(i) instanceof ContactConstraint contact) {
                contact.readRows(rows, index);
                index += contact.rowCount();
            } else {
                index += ((JointConstraint) exact.get(i)).usedRows();
            }
        }
    }
}
