package dev.kiln.world.internal.geometry;

import static dev.kiln.world.internal.geometry.Arithmetic.max;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes shapes that touch act as one surface, be they tiles, the links of a chain or the parts of a concave polygon.
 *
 * <p>A contact with one of them is a ghost if the union has no such normal there: the face is covered by a neighbour, or
 * the normal n at a corner leans over a neighbour's edge t that leaves the same point, n.t > 0. A ghost takes the normal
 * of the face beside it if that face is bare, and the surface goes on from it flat or hollow. Otherwise it is dropped,
 * since the neighbour is in the way first.
 */
public final class Seams {
    /** Directions within this many radians are parallel. */
    private static final float PARALLEL = 0.02f;
    /** A normal that leans by less than this is left as it is. */
    private static final float UPRIGHT = 1e-4f;

    /** How far apart two shapes may be and still touch. */
    public float tolerance;

    private final List<Convex> neighbours = new ArrayList<>();
    private Convex surface = new Convex();

    public void clear() {
        neighbours.clear();
    }

    /** Adds a shape that is solid to the moving one, and near its path. Round ones form no flat surface. */
    public void add(Convex neighbour) {
        if (neighbour.radius == 0 && neighbour.count > 1) {
            neighbours.add(neighbour);
        }
    }

    /**
     * Corrects a manifold for the neighbours of one of its shapes, and says whether the contact is to be kept.
     *
     * @param moveX B's move from A, as it was approached
     * @param buried the overlap beyond which the other shape is inside the surface, and must get out any way it can
     */
    public boolean correct(Manifold manifold, boolean ofA, float moveX, float moveY, float buried) {
        surface = ofA ? manifold.a : manifold.b;
        if (surface.radius > 0 || surface.count == 1 || !hasNeighbour()) {
            return true;
        }
        float side = ofA ? 1 : -1;
        int ownFace = ofA ? Separation.FACE_OF_A : Separation.FACE_OF_B;
        if (manifold.feature != ownFace && manifold.feature != Separation.CORNERS) {
            int facing = surface.facing(side * manifold.normalX, side * manifold.normalY);
            if (manifold.gapOver(ofA, facing) >= manifold.gap - 2 * manifold.preference) {
                manifold.useFace(ofA, facing);
            }
        }

        // The ghost lies between these two corners, which are one and the same unless it is a face.
        int first;
        int last;
        float lean = 1;
        if (manifold.feature == ownFace) {
            float originX = ofA ? 0 : manifold.offsetX;
            float originY = ofA ? 0 : manifold.offsetY;
            first = manifold.face;
            last = surface.next(first);
            if (!isCovered(first, manifold.firstX - originX, manifold.firstY - originY)
                    || manifold.points == 2
                            && !isCovered(first, manifold.secondX - originX, manifold.secondY - originY)) {
                return true;
            }
        } else {
            first = surface.support(side * manifold.normalX, side * manifold.normalY);
            last = first;
            lean = lean(first, side * manifold.normalX, side * manifold.normalY);
            if (lean <= UPRIGHT) {
                return true;
            }
        }

        int before = surface.previous(first);
        float overBefore = clearance(manifold, ofA, before, first, moveX, moveY);
        float overAfter = clearance(manifold, ofA, last, last, moveX, moveY);
        float clearance = max(overBefore, overAfter);
        boolean overlapsNow = manifold.time == 0 && manifold.gap < 0;
        if (overlapsNow ? clearance > Float.NEGATIVE_INFINITY : clearance >= -3 * tolerance) {
            manifold.useFace(ofA, overBefore > overAfter ? before : last);
            return true;
        }
        return lean <= PARALLEL || manifold.gap < -buried;
    }

    private boolean hasNeighbour() {
        return neighbours.size() > 1 || neighbours.size() == 1 && neighbours.get(0) != surface;
    }

    /** The gap over a face before the move, or minus infinity if that face cannot stand in for the ghost. */
    private float clearance(Manifold manifold, boolean ofA, int face, int corner, float moveX, float moveY) {
        Convex other = ofA ? manifold.b : manifold.a;
        float side = ofA ? 1 : -1;
        float outX = surface.normalX(face);
        float outY = surface.normalY(face);
        float gap = manifold.gapOver(ofA, face) - side * manifold.time * (moveX * outX + moveY * outY);
        float thickness = other.reach(outX, outY) + other.reach(-outX, -outY) + 2 * other.radius;
        boolean inFront = gap > -max(thickness / 2, tolerance);
        return inFront && !isCovered(face, surface.cornerX(corner), surface.cornerY(corner)) && goesOn(face, corner)
                ? gap
                : Float.NEGATIVE_INFINITY;
    }

    /** Whether a neighbour lies against a face at a point. Near an end, what counts is the way to the face's middle. */
    private boolean isCovered(int face, float pointX, float pointY) {
        float outX = surface.normalX(face);
        float outY = surface.normalY(face);
        float height = surface.heightOver(face, pointX, pointY);
        float x = pointX - height * outX;
        float y = pointY - height * outY;
        int end = surface.next(face);
        float middleX = (surface.cornerX(face) + surface.cornerX(end)) / 2;
        float middleY = (surface.cornerY(face) + surface.cornerY(end)) / 2;
        float way = (middleY - y) * outX - (middleX - x) * outY >= 0 ? 1 : -1;
        for (int i = 0; i < neighbours.size(); i++) {
            Convex neighbour = neighbours.get(i);
            if (holds(neighbour, x, y)
                    && leadsInto(neighbour, x, y, PARALLEL * outX - way * outY, PARALLEL * outY + way * outX)) {
                return true;
            }
        }
        return false;
    }

    /** The greatest n.t over the neighbours' edges that leave a corner; 1 if n points into a neighbour. */
    private float lean(int corner, float normalX, float normalY) {
        float x = surface.cornerX(corner);
        float y = surface.cornerY(corner);
        float lean = -1;
        for (int i = 0; i < neighbours.size(); i++) {
            Convex neighbour = neighbours.get(i);
            if (holds(neighbour, x, y)) {
                if (leadsInto(neighbour, x, y, normalX, normalY)) {
                    return 1;
                }
                lean = max(lean, steepestEdge(neighbour, x, y, normalX, normalY, 0, 0));
            }
        }
        return lean;
    }

    /** Whether a neighbour's edge leaves a corner of a face level with it, or in front of it. */
    private boolean goesOn(int face, int corner) {
        float x = surface.cornerX(corner);
        float y = surface.cornerY(corner);
        float outX = surface.normalX(face);
        float outY = surface.normalY(face);
        float way = corner == face ? 1 : -1;
        for (int i = 0; i < neighbours.size(); i++) {
            Convex neighbour = neighbours.get(i);
            if (holds(neighbour, x, y)
                    && steepestEdge(neighbour, x, y, outX, outY, -way * outY, way * outX) >= -PARALLEL) {
                return true;
            }
        }
        return false;
    }

    // The points below are from the surface's origin.

    private boolean holds(Convex neighbour, float x, float y) {
        float worldX = surface.x + x;
        float worldY = surface.y + y;
        if (neighbour == surface
                || worldX < neighbour.minX - tolerance
                || worldX > neighbour.maxX + tolerance
                || worldY < neighbour.minY - tolerance
                || worldY > neighbour.maxY + tolerance) {
            return false;
        }
        for (int face = 0; face < neighbour.count; face++) {
            if (heightOver(neighbour, face, x, y) > tolerance) {
                return false;
            }
        }
        return true;
    }

    /** Whether a direction from a point that the neighbour holds points behind each face that the point is on. */
    private boolean leadsInto(Convex neighbour, float x, float y, float directionX, float directionY) {
        for (int face = 0; face < neighbour.count; face++) {
            if (heightOver(neighbour, face, x, y) >= -tolerance
                    && neighbour.normalX(face) * directionX + neighbour.normalY(face) * directionY >= 0) {
                return false;
            }
        }
        return true;
    }

    /** The greatest n.t over the ways t along the neighbour's faces from a point, but for one way that is ignored. */
    private float steepestEdge(
            Convex neighbour, float x, float y, float normalX, float normalY, float ignoredX, float ignoredY) {
        float steepest = -1;
        for (int face = 0; face < neighbour.count; face++) {
            if (heightOver(neighbour, face, x, y) < -tolerance) {
                continue;
            }
            for (int way = -1; way <= 1; way += 2) {
                int end = way > 0 ? neighbour.next(face) : face;
                float wayX = -way * neighbour.normalY(face);
                float wayY = way * neighbour.normalX(face);
                float left = (neighbour.cornerX(end) - (surface.x - neighbour.x + x)) * wayX
                        + (neighbour.cornerY(end) - (surface.y - neighbour.y + y)) * wayY;
                if (left > tolerance && wayX * ignoredX + wayY * ignoredY < 1 - PARALLEL * PARALLEL) {
                    steepest = max(steepest, wayX * normalX + wayY * normalY);
                }
            }
        }
        return steepest;
    }

    private float heightOver(Convex neighbour, int face, float x, float y) {
        return neighbour.heightOver(face, surface.x - neighbour.x + x, surface.y - neighbour.y + y);
    }
}
