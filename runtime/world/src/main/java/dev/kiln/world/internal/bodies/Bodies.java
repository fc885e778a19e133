package dev.kiln.world.internal.bodies;

import static dev.kiln.world.internal.block.Entities.ABSENT;
import static dev.kiln.world.internal.layout.BodyLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.geometry.MassProperties;
import dev.kiln.world.internal.layout.ShapeTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A {@link BodyProxy} for each entity's slot, loaded when it is next needed, and the list of those that are awake. */
public final class Bodies {
    private static final Comparator<BodyProxy> OLDEST_FIRST = (a, b) -> a.row - b.row;

    public final BlockTable table;

    private final Block block;
    private final Entities entities;
    private final ShapeTable shapes;
    private final BroadPhase broadPhase;
    private final MassProperties sum = new MassProperties();
    private final List<BodyProxy> dirty = new ArrayList<>();
    private final List<BodyProxy> awake = new ArrayList<>();
    private BodyProxy[] proxies = {};
    /** The row that each proxy was loaded from, with its number plus one in place of the slot; zero if it is not loaded. */
    private int[] copies = {};
    /** The rows from this one on are new. */
    private int seen;

    public Bodies(Block block, Entities entities, ShapeTable shapes, BroadPhase broadPhase) {
        this.block = block;
        this.entities = entities;
        this.shapes = shapes;
        this.broadPhase = broadPhase;
        table = entities.component(COMPONENT);
    }

    /** The proxy of a slot, whether or not it is loaded. */
    public BodyProxy at(int slot) {
        if (slot >= proxies.length) {
            int old = proxies.length;
            proxies = Arrays.copyOf(proxies, Math.max(entities.slotCount(), old + old / 4 + 16));
            copies = Arrays.copyOf(copies, proxies.length * STRIDE);
            for (int each = old; each < proxies.length; each++) {
                proxies[each] = new BodyProxy(each);
            }
        }
        return proxies[slot];
    }

    public long entity(BodyProxy body) {
        return entities.idAt(body.slot);
    }

    /** Notes that a row has changed. */
    void changed(int row) {
        if (row < seen) {
            BodyProxy body = at(table.get(row, Entities.SLOT));
            if (!body.dirty) {
                body.dirty = true;
                dirty.add(body);
            }
        }
    }

    /** Wakes a row in the block. Its proxy follows at the next {@link #refresh}. */
    public void wake(int row) {
        table.put(row, ASLEEP, 0);
        table.put(row, REST, 0);
        changed(row);
    }

    /** Loads the rows that are new or have changed. */
    public void refresh() {
        for (int i = dirty.size() - 1; i >= 0; i--) {
            BodyProxy body = dirty.remove(i);
            body.dirty = false;
            if (body.loaded) {
                load(body, body.row);
            }
        }
        for (; seen < table.count(); seen++) {
            if (entities.isLive(COMPONENT, seen)) {
                load(at(table.get(seen, Entities.SLOT)), seen);
            }
        }
    }

    /** Until {@link #compare}, the proxies may belong to another state, and changes need not be noted. */
    public void forget() {
        for (int i = dirty.size() - 1; i >= 0; i--) {
            dirty.remove(i).dirty = false;
        }
        seen = 0;
    }

    /** Brings every proxy in line with a block that was replaced. One whose row is the same costs only the comparison. */
    public void compare() {
        for (int slot = 0, slots = entities.slotCount(); slot < Math.max(slots, proxies.length); slot++) {
            int row = slot < slots ? entities.row(slot, COMPONENT) : ABSENT;
            boolean loaded = slot < proxies.length && copies[slot * STRIDE] != 0;
            if (row == ABSENT) {
                if (loaded) {
                    unload(proxies[slot]);
                }
            } else if (!loaded || !isCopied(slot, row)) {
                load(at(slot), row);
            } else if (copies[slot * STRIDE] != row + 1) {
                renumber(proxies[slot], row);
            }
        }
        seen = table.count();
    }

    private boolean isCopied(int slot, int row) {
        int[] words = block.words();
        int at = table.at(row);
        int difference = 0;
        for (int column = Entities.FIRST_FIELD; column < STRIDE; column++) {
            difference |= words[at + column] ^ copies[slot * STRIDE + column];
        }
        return difference == 0
                && (words[at + SHAPE] == 0 || proxies[slot].hasShape(block, at, shapes.start(row), shapes.length(row)));
    }

    private void load(BodyProxy body, int row) {
        int at = table.at(row);
        int length = shapes.length(row);
        int start = length == 0 ? 0 : shapes.start(row);
        if (!body.hasShape(block, at, start, length)) {
            int old = body.parts;
            body.loadShape(block, at, start, length, sum);
            for (int part = body.parts; part < old; part++) {
                broadPhase.remove(body.fixtures[part]);
            }
        }
        System.arraycopy(block.words(), at, copies, body.slot * STRIDE, STRIDE);
        renumber(body, row);
        broadPhase.place(body, body.load(block, at));
        if (!body.asleep && !body.listed) {
            body.listed = true;
            awake.add(body);
        }
    }

    private void renumber(BodyProxy body, int row) {
        body.row = row;
        copies[body.slot * STRIDE] = row + 1;
    }

    /** After the gaps in the table were closed. Every proxy must have been up to date. */
    public void renumber() {
        for (int row = 0; row < table.count(); row++) {
            int slot = table.get(row, Entities.SLOT);
            if (copies[slot * STRIDE] != row + 1) {
                renumber(proxies[slot], row);
            }
        }
        seen = table.count();
    }

    /** It must have no pairs left. */
    public void unload(BodyProxy body) {
        for (int part = 0; part < body.parts; part++) {
            broadPhase.remove(body.fixtures[part]);
        }
        body.loaded = false;
        body.inStep = false;
        copies[body.slot * STRIDE] = 0;
    }

    /** Notes that a step is about to change a proxy, so that it no longer is a copy of any row. */
    public void invalidateCopy(BodyProxy body) {
        copies[body.slot * STRIDE + MOTION] = ABSENT;
    }

    /** Wakes a body, if it sleeps, in a step whose solver has run. It comes last in the list of those that are awake. */
    public void joinStep(BodyProxy body) {
        if (body.asleep) {
            invalidateCopy(body);
            body.asleep = false;
            body.rest = 0;
            body.inStep = true;
            body.senses = true;
            body.squeezed = false;
            body.listed = true;
            awake.add(body);
        }
    }

    /** The bodies that are awake, oldest first. */
    public List<BodyProxy> awake() {
        int kept = 0;
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            body.listed = body.loaded && !body.asleep;
            if (body.listed && kept++ < i) {
                awake.set(kept - 1, body);
            }
        }
        while (awake.size() > kept) {
            awake.remove(awake.size() - 1);
        }
        ShellSort.sort(awake, OLDEST_FIRST);
        return awake;
    }
}
