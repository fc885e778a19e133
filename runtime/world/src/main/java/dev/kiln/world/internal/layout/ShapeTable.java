package dev.kiln.world.internal.layout;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.geometry.Parts;
import java.util.Arrays;

/**
 * The shapes of the bodies that have their own, in a table of single words. An entry is dead once its body's row no longer
 * leads to it.
 *
 * <pre>
 * an entry:  0 the slot of its body   1 how many words follow   2 its {@link Parts}
 * </pre>
 */
public final class ShapeTable {
    private static final int OWNER = 0;
    private static final int LENGTH = 1;
    private static final int PARTS = 2;

    private final Block block;
    private final Entities entities;
    private final BlockTable bodies;
    private final BlockTable table;

    public ShapeTable(Block block, Entities entities) {
        this.block = block;
        this.entities = entities;
        bodies = entities.component(BodyLayout.COMPONENT);
        table = block.table(1);
    }

    /** How many words the parts of a body take; zero if it has no shape of its own. */
    public int length(int row) {
        int entry = bodies.get(row, BodyLayout.SHAPE) - 1;
        return entry < 0 ? 0 : table.get(entry, LENGTH);
    }

    /** Where they start in the block. */
    public int start(int row) {
        return table.at(bodies.get(row, BodyLayout.SHAPE) - 1) + PARTS;
    }

    /** A copy of a body's parts. */
    public int[] get(int row) {
        return length(row) == 0 ? new int[0] : Arrays.copyOfRange(block.words(), start(row), start(row) + length(row));
    }

    /** Gives a body these parts, or with none, takes its shape away. */
    public void set(int row, int[] parts) {
        if (parts.length != length(row)) {
            int entry = table.count();
            if (parts.length > 0) {
                table.resize(entry + PARTS + parts.length);
                table.put(entry, OWNER, bodies.get(row, Entities.SLOT));
                table.put(entry, LENGTH, parts.length);
            }
            if (length(row) > 0) {
                entities.noteRemoval();
            }
            bodies.put(row, BodyLayout.SHAPE, parts.length > 0 ? entry + 1 : 0);
        }
        if (parts.length > 0) {
            System.arraycopy(parts, 0, block.words(), start(row), parts.length);
        }
    }

    /** Closes the gaps that dead entries leave. */
    public void reclaim() {
        int kept = 0;
        for (int entry = 0, size; entry < table.count(); entry += size) {
            size = PARTS + table.get(entry, LENGTH);
            int row = entities.row(table.get(entry, OWNER), BodyLayout.COMPONENT);
            if (row != Entities.ABSENT && bodies.get(row, BodyLayout.SHAPE) == entry + 1) {
                System.arraycopy(block.words(), table.at(entry), block.words(), table.at(kept), size);
                bodies.put(row, BodyLayout.SHAPE, kept + 1);
                kept += size;
            }
        }
        table.resize(kept);
    }

    /** Whether a body has a part of this number. */
    public boolean hasPart(int row, int part) {
        int at = 0;
        for (int i = 0; i < part && at < length(row); i++) {
            at = Parts.next(block.words(), start(row) + at) - start(row);
        }
        return part == 0 || part > 0 && at < length(row);
    }

    /** Whether a table from outside holds together, and each live body leads to an entry of its own. */
    public boolean isValid() {
        int shaped = 0;
        for (int row = 0; row < bodies.count(); row++) {
            shaped += entities.isLive(BodyLayout.COMPONENT, row) && bodies.get(row, BodyLayout.SHAPE) != 0 ? 1 : 0;
        }
        for (int entry = 0; entry < table.count(); entry += PARTS + table.get(entry, LENGTH)) {
            int room = table.count() - entry - PARTS;
            int slot = table.get(entry, OWNER);
            if (room <= 0 || slot < 0 || slot >= entities.slotCount() || !areValid(entry, room)) {
                return false;
            }
            int row = entities.row(slot, BodyLayout.COMPONENT);
            shaped -= row != Entities.ABSENT && bodies.get(row, BodyLayout.SHAPE) == entry + 1 ? 1 : 0;
        }
        return shaped == 0;
    }

    private boolean areValid(int entry, int room) {
        int length = table.get(entry, LENGTH);
        int start = table.at(entry) + PARTS;
        return length > 0 && length <= room && Parts.areValid(block.words(), start, start + length, BodyLayout.LARGEST);
    }
}
