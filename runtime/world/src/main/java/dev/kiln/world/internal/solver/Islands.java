package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

import java.util.Arrays;
import java.util.List;

/** Sorts a step's dynamic bodies into islands, by union and find. */
final class Islands {
    private Island[] islands = {};
    private int[] parents = {};
    private int count;

    int count() {
        return count;
    }

    Island get(int number) {
        return islands[number];
    }

    void find(
            List<SolverBody> bodies,
            List<ContactConstraint> contacts,
            List<JointConstraint> joints,
            StepSettings settings) {
        if (parents.length < bodies.size()) {
            parents = new int[bodies.size() + bodies.size() / 2];
            int old = islands.length;
            islands = Arrays.copyOf(islands, parents.length);
            for (int i = old; i < islands.length; i++) {
                islands[i] = new Island();
            }
        }
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).island = i;
            parents[i] = i;
        }
        for (int i = 0; i < contacts.size(); i++) {
            unite(contacts.get(i));
        }
        for (int i = 0; i < joints.size(); i++) {
            unite(joints.get(i));
        }

        count = 0;
        float gain = (settings.gravityX * settings.gravityX + settings.gravityY * settings.gravityY)
                * (settings.substep * settings.substep);
        for (int i = 0; i < bodies.size(); i++) {
            // A parent comes before its child, and so has its island's number already.
            SolverBody body = bodies.get(i);
            if (parents[i] == i) {
                islands[count].clear();
                body.island = count++;
            } else {
                body.island = bodies.get(parents[i]).island;
            }
            Island island = islands[body.island];
            island.lightest = min(island.lightest, body.mass);
            island.heaviest = max(island.heaviest, body.mass);
            island.weight += body.mass * body.gravityScale * body.gravityScale * gain;
        }
    }

    private void unite(Constraint constraint) {
        if (constraint.a.isDynamic() && constraint.b.isDynamic()) {
            int first = root(constraint.a.island);
            int second = root(constraint.b.island);
            parents[Math.max(first, second)] = Math.min(first, second);
        }
    }

    private int root(int body) {
        int root = body;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
