package dev.kiln.world.internal.block;

import java.util.Arrays;

/**
 * Which entities exist, and where their components lie. An id is a generation above a slot's number.
 *
 * <pre>
 * a slot:            generation | its row in the list of all | kind, or ABSENT | its row in each component's table, or ABSENT
 * a component's row: slot | the fields
 * a list's row:      slot          (one list of all entities, one of each kind's, one of the free slots)
 * </pre>
 *
 * <p>Destroying leaves rows where they are, dead, until {@link #reclaim} closes the gaps. So a loop may destroy any
 * entity, and every table stays in the order in which its rows were added.
 */
public final class Entities {
    /** The id of no entity. */
    public static final long NONE = 0;

    /** In place of a row or a kind. */
    public static final int ABSENT = -1;
    /** The column of a component's or a list's row that holds the entity's slot. */
    public static final int SLOT = 0;
    /** The column of a component's first field. */
    public static final int FIRST_FIELD = 1;

    private static final int GENERATION = 0;
    private static final int AGE = 1;
    private static final int KIND = 2;
    private static final int ROWS = 3;

    /** Reclaiming waits until it visits no more than this many entities for each removal. */
    private static final int RECLAIM_RATIO = 256;

    private final Block block;
    private final BlockTable slots;
    private final BlockTable free;
    private final BlockTable all;
    private final BlockTable[] kinds;
    private final BlockTable[] components;

    /** Declares {@link #tableCount} tables in the block. */
    public Entities(Block block, int kindCount, int[] componentStrides) {
        this.block = block;
        slots = block.table(ROWS + componentStrides.length);
        free = block.table(1);
        all = block.table(1);
        kinds = new BlockTable[kindCount];
        Arrays.setAll(kinds, kind -> block.table(1));
        components = Arrays.stream(componentStrides).mapToObj(block::table).toArray(BlockTable[]::new);
    }

    public static int tableCount(int kindCount, int componentCount) {
        return 3 + kindCount + componentCount;
    }

    public static long id(int slot, int generation) {
        return (long) generation << 32 | slot;
    }

    public static int slot(long id) {
        return (int) id;
    }

    public static int generation(long id) {
        return (int) (id >>> 32);
    }

    public int slotCount() {
        return slots.count();
    }

    public BlockTable all() {
        return all;
    }

    public BlockTable free() {
        return free;
    }

    public BlockTable ofKind(int kind) {
        return kinds[kind];
    }

    public BlockTable component(int component) {
        return components[component];
    }

    public boolean isAlive(long id) {
        int slot = slot(id);
        return slot >= 0 && slot < slots.count() && idAt(slot) == id && kindAt(slot) != ABSENT;
    }

    public long idAt(int slot) {
        return id(slot, slots.get(slot, GENERATION));
    }

    public int kindAt(int slot) {
        return slots.get(slot, KIND);
    }

    /** A number that is less for an older entity. */
    public int ageAt(int slot) {
        return slots.get(slot, AGE);
    }

    public int row(int slot, int component) {
        return slots.get(slot, ROWS + component);
    }

    /** Whether a row of a component's table still belongs to an entity. */
    public boolean isLive(int component, int row) {
        return row(components[component].get(row, SLOT), component) == row;
    }

    /** Makes an entity with these components and their rows, or throws and makes nothing. */
    public int create(int kind, int[] withComponents, int[][] values) {
        all.reserve(all.count() + 1);
        kinds[kind].reserve(kinds[kind].count() + 1);
        for (int component : withComponents) {
            components[component].reserve(components[component].count() + 1);
        }
        int slot = takeSlot();
        register(slot, kind);
        for (int i = 0; i < withComponents.length; i++) {
            add(slot, withComponents[i], values[i]);
        }
        return slot;
    }

    private int takeSlot() {
        int last = free.count() - 1;
        if (last < 0) {
            return addSlot(1);
        }
        free.resize(last);
        return free.get(last, SLOT);
    }

    /** Adds a slot that is neither in use nor free; {@link #register} or {@link #release} it. */
    public int addSlot(int generation) {
        int slot = slots.append();
        Arrays.fill(block.words(), slots.at(slot), slots.at(slot + 1), ABSENT);
        slots.put(slot, GENERATION, generation);
        return slot;
    }

    public void register(int slot, int kind) {
        slots.put(slot, KIND, kind);
        slots.put(slot, AGE, all.count());
        all.put(all.append(), SLOT, slot);
        kinds[kind].put(kinds[kind].append(), SLOT, slot);
    }

    /** A free slot keeps only its generation, as in a save. */
    public void release(int slot) {
        slots.put(slot, AGE, ABSENT);
        free.put(free.append(), SLOT, slot);
    }

    public void add(int slot, int component, int[] values) {
        BlockTable table = components[component];
        int row = table.append();
        System.arraycopy(values, 0, block.words(), table.at(row), values.length);
        table.put(row, SLOT, slot);
        slots.put(slot, ROWS + component, row);
    }

    public void remove(int slot, int component) {
        slots.put(slot, ROWS + component, ABSENT);
        noteRemoval();
    }

    public void destroy(int slot) {
        slots.put(slot, GENERATION, slots.get(slot, GENERATION) % Integer.MAX_VALUE + 1);
        Arrays.fill(block.words(), slots.at(slot) + KIND, slots.at(slot + 1), ABSENT);
        noteRemoval();
    }

    public boolean hasDeadRows() {
        return block.getInt(BlockHeader.REMOVALS) != 0;
    }

    /** Counts something that left a gap in a table. */
    public void noteRemoval() {
        block.putInt(BlockHeader.REMOVALS, block.getInt(BlockHeader.REMOVALS) + 1);
    }

    /** Whether there are gaps enough to pay for a walk over every table. In a small world, one is. */
    public boolean isWorthReclaiming() {
        return hasDeadRows() && block.getInt(BlockHeader.REMOVALS) >= all.count() / RECLAIM_RATIO;
    }

    /** Closes the gaps in every table and frees the slots of destroyed entities. */
    public void reclaim() {
        free.reserve(slots.count());
        for (int row = 0; row < all.count(); row++) {
            if (kindAt(all.get(row, SLOT)) == ABSENT) {
                release(all.get(row, SLOT));
            }
        }
        compactList(all);
        for (int row = 0; row < all.count(); row++) {
            slots.put(all.get(row, SLOT), AGE, row);
        }
        for (BlockTable list : kinds) {
            compactList(list);
        }
        for (int component = 0; component < components.length; component++) {
            compactComponent(component);
        }
        block.putInt(BlockHeader.REMOVALS, 0);
    }

    private void compactList(BlockTable list) {
        int kept = 0;
        for (int row = 0; row < list.count(); row++) {
            int slot = list.get(row, SLOT);
            if (kindAt(slot) != ABSENT) {
                list.put(kept++, SLOT, slot);
            }
        }
        list.resize(kept);
    }

    private void compactComponent(int component) {
        BlockTable table = components[component];
        int kept = 0;
        for (int row = 0; row < table.count(); row++) {
            if (isLive(component, row)) {
                if (kept < row) {
                    table.copyRow(row, kept);
                    slots.put(table.get(kept, SLOT), ROWS + component, kept);
                }
                kept++;
            }
        }
        table.resize(kept);
    }
}
