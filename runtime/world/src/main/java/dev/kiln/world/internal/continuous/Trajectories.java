package dev.kiln.world.internal.continuous;

import static dev.kiln.world.internal.block.Entities.ABSENT;
import static dev.kiln.world.internal.layout.BodyLayout.MOVER;

import dev.kiln.world.internal.bodies.BodyProxy;
import java.util.ArrayList;
import java.util.List;

/** The trajectories of one step. A body gets one when it is first asked for. */
final class Trajectories {
    final List<Trajectory> all = new ArrayList<>();
    /** Those whose impacts are still to be looked for. */
    final List<Trajectory> pending = new ArrayList<>();

    private final List<Trajectory> pool = new ArrayList<>();

    /** A mover stands still here, since it moves afterwards and sweeps for itself. */
    Trajectory of(BodyProxy body) {
        if (body.trajectory == ABSENT) {
            if (all.size() == pool.size()) {
                pool.add(new Trajectory(body));
            }
            body.trajectory = all.size();
            all.add(pool.get(body.trajectory));
            all.get(body.trajectory).begin(body, body.inStep && body.motion != MOVER);
        }
        return all.get(body.trajectory);
    }

    void review(Trajectory trajectory) {
        if (!trajectory.pending) {
            trajectory.pending = true;
            pending.add(trajectory);
        }
    }

    void clear() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).body.trajectory = ABSENT;
        }
        all.clear();
    }
}
