package dev.kiln.world.internal.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * Solves rows together, whatever their masses. Gauss-Seidel needs about as many passes as one body is heavier than the
 * next, or as the square of a chain's length; this needs one or a few rounds.
 *
 * <p>It is an active set method. Each round takes the rows that are free to change, solves (J M^-1 J^T + softness) step =
 * -residual for them, and goes along that step until an impulse meets its bound. The matrix is factored as L D L^T in
 * skyline form: each line is kept from its first row that shares a body, so a chain costs in proportion to its length.
 */
final class DirectSolver {
    private static final int MOST_ROUNDS = 10;
    /** The share that is added to the diagonal, so that rows which say the same thing share their impulse. */
    private static final double REGULARIZATION = 1e-6;

    private final List<Row> free = new ArrayList<>();
    /** Each line's first column, and where its column 0 would lie in {@link #lines}. */
    private int[] firsts = {};

    private int[] starts = {};
    private double[] lines = {};
    private double[] inversePivots = {};
    private double[] steps = {};

    /** Stops once no row's speed is wrong by more than the tolerance. Neighbours should be near each other in the list. */
    void solve(List<Row> rows, float tolerance) {
        boolean bounded = false;
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).held = false;
            bounded |= rows.get(i).lower != Float.NEGATIVE_INFINITY;
        }
        for (int round = 0; round < (bounded ? MOST_ROUNDS : 1) && chooseFree(rows, tolerance); round++) {
            findSkyline();
            factor();
            substitute();
            if (advance()) {
                for (int i = 0; i < rows.size(); i++) {
                    rows.get(i).held = false;
                }
            }
        }
    }

    /** Leaves out the rows that press against a bound, and says whether any of the others is unmet. */
    private boolean chooseFree(List<Row> rows, float tolerance) {
        if (steps.length < rows.size()) {
            firsts = new int[2 * rows.size()];
            starts = new int[firsts.length];
            inversePivots = new double[firsts.length];
            steps = new double[firsts.length];
        }
        free.clear();
        boolean unmet = false;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.firstLoad != null) {
                row.moveTo(row.impulse);
            }
            float residual = row.residual();
            boolean pressed = row.impulse <= row.lower && residual > tolerance
                    || row.impulse >= row.upper && residual < -tolerance;
            if (!row.held && !pressed && row.response > 0 && row.lower < row.upper) {
                unmet |= Math.abs(residual) * row.response > tolerance * (row.response + row.softness);
                steps[free.size()] = -residual;
                free.add(row);
            }
        }
        return unmet;
    }

    private void findSkyline() {
        int size = 0;
        for (int i = 0; i < free.size(); i++) {
            Constraint of = free.get(i).of;
            firsts[i] = Math.min(firstRowOf(of.a, i), firstRowOf(of.b, i));
            starts[i] = size - firsts[i];
            size += i - firsts[i];
        }
        for (int i = 0; i < free.size(); i++) {
            free.get(i).of.a.mark = -1;
            free.get(i).of.b.mark = -1;
        }
        if (lines.length < size) {
            lines = new double[2 * size];
        }
    }

    /** The number of the first row that moves a body, given that of the latest. */
    static int firstRowOf(SolverBody body, int row) {
        if (body.isDynamic() && body.mark < 0) {
            body.mark = row;
        }
        return body.isDynamic() ? body.mark : row;
    }

    /** With U = L D: U[i][j] = A[i][j] - sum of U[i][k] L[j][k], and D[i] = A[i][i] - sum of U[i][k] L[i][k]. */
    private void factor() {
        double[] l = lines;
        for (int i = 0; i < free.size(); i++) {
            Row row = free.get(i);
            int own = starts[i];
            for (int j = firsts[i]; j < i; j++) {
                double sum = row.coupling(free.get(j));
                for (int k = Math.max(firsts[i], firsts[j]), other = starts[j]; k < j; k++) {
                    sum -= l[own + k] * l[other + k];
                }
                l[own + j] = sum;
            }
            double diagonal = row.coupling(row);
            double least = diagonal * REGULARIZATION;
            double pivot = diagonal + least + row.softness;
            for (int j = firsts[i]; j < i; j++) {
                double scaled = l[own + j] * inversePivots[j];
                pivot -= scaled * l[own + j];
                l[own + j] = scaled;
            }
            inversePivots[i] = 1 / (pivot > least ? pivot : least);
        }
    }

    private void substitute() {
        for (int i = 0; i < free.size(); i++) {
            for (int j = firsts[i]; j < i; j++) {
                steps[i] -= lines[starts[i] + j] * steps[j];
            }
        }
        for (int i = 0; i < free.size(); i++) {
            steps[i] *= inversePivots[i];
        }
        for (int i = free.size() - 1; i > 0; i--) {
            for (int j = firsts[i]; j < i; j++) {
                steps[j] -= lines[starts[i] + j] * steps[i];
            }
        }
    }

    /**
     * Goes as far along the step as the bounds allow, and says whether that is all of it. Friction's bounds move with the
     * loads, so friction stops nothing, and is clamped afterwards.
     */
    private boolean advance() {
        double share = 1;
        for (int i = 0; i < free.size(); i++) {
            share = Math.min(share, room(i));
        }
        for (int i = 0; i < free.size(); i++) {
            Row row = free.get(i);
            row.held = share < 1 && room(i) <= share;
            if (row.held) {
                row.moveTo(steps[i] < 0 ? row.lower : row.upper);
            } else {
                row.moveTo((float) (row.impulse + share * steps[i]));
            }
        }
        return share == 1;
    }

    /** The share of its step that a row can take. */
    private double room(int index) {
        Row row = free.get(index);
        double step = steps[index];
        double left = (step < 0 ? row.lower : row.upper) - (double) row.impulse;
        return row.firstLoad == null && Math.abs(step) > Math.abs(left) ? Math.abs(left / step) : 1;
    }
}
