package dev.kiln.world.internal.bodies;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.layout.BodyLayout.*;

import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.geometry.BoundingBox;
import dev.kiln.world.internal.geometry.BoundsTree;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.ArrayList;
import java.util.List;

/**
 * Knows which fixtures are near each other. Each lies in a tree with room to move in, and has a {@link Pair} with every
 * fixture whose room overlaps its own. Only one that leaves its room looks for new pairs, so nothing that is still costs
 * anything.
 */
public final class BroadPhase {
    private static final int MOST_PAIRS = 1 << 20;
    /** A moving fixture's room reaches this many steps ahead. */
    private static final float LOOKAHEAD_STEPS = 5;

    public final PairLists pairs = new PairLists();

    private final StepSettings settings;
    /** One for each motion. */
    private final List<BoundsTree<Fixture>> trees =
            List.of(new BoundsTree<>(), new BoundsTree<>(), new BoundsTree<>(), new BoundsTree<>());
    /** Bodies that changed between steps, and whose pairs are to be found even if they sleep. */
    private final List<BodyProxy> fresh = new ArrayList<>();

    private final List<Fixture> found = new ArrayList<>();
    private final BoundingBox needed = new BoundingBox();
    private final BoundingBox oldLeaf = new BoundingBox();
    private long epoch = 1;

    public BroadPhase(StepSettings settings) {
        this.settings = settings;
    }

    /** Puts a body that was loaded in its place. It may meet others than before, if {@code refilter} says so. */
    void place(BodyProxy body, boolean refilter) {
        for (int part = 0; part < body.parts; part++) {
            Fixture fixture = body.fixtures[part];
            if (fixture.tree != trees.get(body.motion) || !fixture.leaf.contains(fixture)) {
                needed.set(fixture);
                needed.stretch(0, 0, settings.margin);
                refit(fixture);
            }
            fixture.paired = refilter ? 0 : fixture.paired;
            if (fixture.paired != epoch && !body.fresh) {
                body.fresh = true;
                fresh.add(body);
            }
        }
    }

    void remove(Fixture fixture) {
        if (fixture.tree != null) {
            fixture.tree.remove(fixture.leaf);
            fixture.tree = null;
        }
    }

    /** Drops all pairs. Each body finds its own again when it is next awake. */
    public void forgetPairs() {
        pairs.clear();
        epoch++;
    }

    /** Makes sure that the awake bodies, whose bounds hold their travel, have all their pairs. */
    public void update(List<BodyProxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            cover(body, 0, 0, 0, true);
            refuseBeyond(2 * MOST_PAIRS, pairs.count());
        }
        for (int i = fresh.size() - 1; i >= 0; i--) {
            BodyProxy body = fresh.remove(i);
            body.fresh = false;
            if (body.loaded && body.asleep) {
                cover(body, 0, 0, 0, false);
                refuseBeyond(2 * MOST_PAIRS, pairs.count());
            }
        }
        if (pairs.count() > MOST_PAIRS) {
            int overlapping = 0;
            for (int i = 0; i < pairs.count(); i++) {
                overlapping += pairs.get(i).a.overlaps(pairs.get(i).b) ? 1 : 0;
            }
            refuseBeyond(MOST_PAIRS, overlapping);
        }
    }

    private void refuseBeyond(int most, int count) {
        if (count > most) {
            forgetPairs();
            pairs.trim();
            throw new IllegalStateException("more than " + MOST_PAIRS + " pairs of bodies overlap; spawn them further"
                    + " apart, or keep them from meeting with Body.LAYER and Body.MASK");
        }
    }

    /** Makes sure that a body has a pair with all that is within a margin of it anywhere along a move. */
    public void cover(BodyProxy body, float moveX, float moveY, float margin) {
        cover(body, moveX, moveY, margin, false);
    }

    private void cover(BodyProxy body, float moveX, float moveY, float margin, boolean shrink) {
        boolean moved = false;
        for (int part = 0; part < body.parts; part++) {
            Fixture fixture = body.fixtures[part];
            needed.set(fixture);
            needed.stretch(moveX, moveY, margin);
            if (!shrink && fixture.paired == epoch && fixture.leaf.contains(needed)) {
                continue;
            }
            boolean wasPaired = fixture.paired == epoch;
            float room = settings.metre * (body.motion == STATIC ? 0 : body.motion == MOVER ? 0.4f : 0.12f);
            float aheadX = clamp(LOOKAHEAD_STEPS * body.travelX, 2 * settings.metre);
            float aheadY = clamp(LOOKAHEAD_STEPS * body.travelY, 2 * settings.metre);
            float ample = needed.halfPerimeter() + Math.abs(aheadX) + Math.abs(aheadY) + 4 * room;
            if (!fixture.leaf.contains(needed)
                    || shrink && fixture.leaf.halfPerimeter() > ample + 0.5f * settings.metre) {
                needed.stretch(aheadX, aheadY, room);
                oldLeaf.set(fixture.leaf);
                refit(fixture);
            }
            if (fixture.paired != epoch) {
                findPairs(fixture, wasPaired);
                moved = true;
            }
        }
        for (int i = moved ? body.pairCount - 1 : -1; i >= 0; i--) {
            Pair pair = body.pairs[i];
            if (pair.flags == 0 && pair.row == Entities.ABSENT && !pair.a.leaf.overlaps(pair.b.leaf)) {
                pairs.remove(pair);
            }
        }
    }

    private void refit(Fixture fixture) {
        remove(fixture);
        fixture.leaf.set(needed);
        fixture.tree = trees.get(fixture.body.motion);
        fixture.tree.insert(fixture.leaf);
        fixture.paired = 0;
    }

    /** @param wasPaired whether it had all its pairs in {@link #oldLeaf}, so that those need not be looked up */
    private void findPairs(Fixture fixture, boolean wasPaired) {
        BodyProxy body = fixture.body;
        found.clear();
        for (int motion = body.motion == STATIC ? KINEMATIC : STATIC; motion < trees.size(); motion++) {
            trees.get(motion).find(fixture.leaf, found);
        }
        if (found.size() > 64) {
            ShellSort.sort(found, Fixture.OLDEST_FIRST); // so that each goes at the end of the list
        }
        for (int i = 0; i < found.size(); i++) {
            Fixture near = found.get(i);
            BodyProxy other = near.body;
            boolean known = wasPaired && near.paired == epoch && oldLeaf.overlaps(near.leaf);
            if (!known && other != body && body.notices(other)) {
                Pair pair = pairs.obtain(fixture, near);
                pair.sensed = body.isSensor() || other.isSensor();
                body.senses |= pair.sensed;
                other.senses |= pair.sensed;
            }
        }
        fixture.paired = epoch;
    }

    /** Lists, oldest first, the fixtures that an area may pass over as it moves. Their motions are up to {@code last}. */
    public List<Fixture> find(BoundingBox area, float moveX, float moveY, int last) {
        found.clear();
        needed.set(area);
        needed.stretch(moveX, moveY, 0);
        for (int motion = 0; motion <= last; motion++) {
            trees.get(motion).findAlong(area, moveX, moveY, needed, found);
        }
        ShellSort.sort(found, Fixture.OLDEST_FIRST);
        return found;
    }
}
