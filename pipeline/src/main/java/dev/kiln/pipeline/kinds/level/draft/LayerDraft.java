package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pack.level.TileLayer.Orientation;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/**
 * A {@link dev.kiln.pack.level.Layer} as it was read, before it is written.
 *
 * @param group the position of the group that holds it, or -1
 */
public record LayerDraft(
        String name, String kind, int group, Look look, Map<String, ValueDraft> properties, Content content) {
    /** A layer that has no class, group or properties. */
    public LayerDraft(String name, Look look, Content content) {
        this(name, "", -1, look, Map.of(), content);
    }

    /** How a layer is shown. */
    public record Look(boolean visible, float opacity, int tint, Point offset, Point parallax) {
        /** Shown as it is. */
        public static final Look PLAIN = new Look(true, 1, -1, Point.ZERO, Point.ONE);

        /** This look, for a layer inside a group. */
        public Look inside(Look group) {
            int both = 0;
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                both |= ((tint >>> shift & 0xFF) * (group.tint >>> shift & 0xFF) + 127) / 255 << shift;
            }
            return new Look(
                    visible && group.visible,
                    opacity * group.opacity,
                    both,
                    offset.plus(group.offset),
                    parallax.times(group.parallax));
        }

        /** This look, with a further offset. */
        public Look moved(Point by) {
            return new Look(visible, opacity, tint, offset.plus(by), parallax);
        }
    }

    /** The cells of a tile layer: their size, and where each one lies. */
    public record Geometry(Orientation orientation, int cellWidth, int cellHeight, Lattice lattice) {
        /** Rectangles that are drawn from the top left. */
        public static Geometry orthogonal(int cellWidth, int cellHeight) {
            Lattice lattice = new Lattice(Lattice.Numbering.ROWS, 0, 0, cellWidth, cellHeight);
            return new Geometry(Orientation.ORTHOGONAL, cellWidth, cellHeight, lattice);
        }
    }

    /** What a layer holds. */
    public sealed interface Content {}

    /** See {@link TileRuns}. */
    public record Tiles(Geometry geometry, Box extent, ByteBuffer runs, ByteBuffer cells, Reach reach)
            implements Content {}

    /** How far any tile of a layer reaches from the top left corner of its cell. */
    public record Reach(float left, float up, float right, float down) {}

    /** @param values row by row */
    public record Grid(
            int columns, int rows, int cellWidth, int cellHeight, int[] values, Map<String, ValueDraft> legend)
            implements Content {}

    /** @param objects from back to front */
    public record Objects(List<ObjectDraft> objects) implements Content {}

    /** A part of an image, and the size that it is drawn at. */
    public record Image(
            String image, Point corner, Point part, Point size, boolean repeatX, boolean repeatY, boolean clipped)
            implements Content {}

    /** Nothing but the layers that follow. */
    public record Group() implements Content {}
}
