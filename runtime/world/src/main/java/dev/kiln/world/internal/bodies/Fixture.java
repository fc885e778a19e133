package dev.kiln.world.internal.bodies;

import dev.kiln.world.internal.geometry.BoundsTree;
import dev.kiln.world.internal.geometry.Convex;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One convex part of a body. While a step looks for contacts, its bounds also hold the travel that is foreseen. */
public final class Fixture extends Convex {
    static final Comparator<Fixture> OLDEST_FIRST =
            (a, b) -> a.body == b.body ? a.part - b.part : a.body.row - b.body.row;

    public final BodyProxy body;
    public final int part;
    /** The radius of the largest circle about its centroid that stays inside. */
    public float innerRadius;
    /** Its bounds with room to move in. */
    final BoundsTree.Node<Fixture> leaf = new BoundsTree.Node<>(this);

    @Nullable
    BoundsTree<Fixture> tree;
    /** The {@link BroadPhase}'s epoch in which it got a pair with all that its leaf overlaps. */
    long paired;

    Fixture(BodyProxy body, int part) {
        this.body = body;
        this.part = part;
    }
}
