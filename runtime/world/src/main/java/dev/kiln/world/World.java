package dev.kiln.world;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Grid;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.physics.StepMotion;
import dev.kiln.world.internal.text.TextCache;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A game's whole changing state: entities, their physics and a random number generator, in one block of memory. The
 * same state and the same calls give the same result on every JVM.
 *
 * <p>An entity is a {@code long} id. Once it is destroyed, using the id is an {@link IllegalArgumentException}, as is
 * asking for a field that it does not have. One thread uses a world at a time, and worlds share nothing that changes.
 */
public final class World {
    /** The id of no entity. */
    public static final long NONE = Entities.NONE;

    final WorldState state;

    private final Physics physics;
    private final Hooks hooks;
    private final TextCache textCache = new TextCache();
    private boolean stepping;

    /** An empty world for entities of these kinds, whose random numbers start from the seed. */
    public World(long seed, List<EntityKind> kinds) {
        state = new WorldState(new Schema(kinds));
        reseed(seed);
        physics = new Physics(state);
        hooks = new Hooks(this, state);
    }

    /** Gravity and other settings, impulses, and queries by place. */
    public Physics physics() {
        return physics;
    }

    /** Makes an entity with its kind's first values. */
    public long spawn(EntityKind kind) {
        return state.spawn(kind);
    }

    /** Makes an entity whose positions are relative to a point. */
    public long spawn(EntityKind kind, float x, float y) {
        return state.spawn(kind, x, y);
    }

    /**
     * Makes an archetype's entities, relative to a point, and returns them in order. Each property sets the field of its
     * name; {@code SpawnProbability} is the percentage of times that its entity appears.
     *
     * @throws IllegalArgumentException if a kind, a field or a value does not fit; nothing is spawned then
     */
    public long[] spawn(Archetype archetype, float x, float y) {
        return new Spawner(state, x, y).spawn(archetype);
    }

    /** Makes entities of a level's objects that have a kind, relative to a point. Each also gives its centre, angle and shape. */
    public long[] spawn(List<LevelObject> objects, float x, float y) {
        return new Spawner(state, x, y).spawn(objects);
    }

    /**
     * Spawns the objects of a level that have a kind, and the collision shapes that Tiled gives its tiles. A tile whose class
     * names no kind with a body becomes a {@code ground}. The cells of a {@code .tilemap} or of an LDtk grid have no
     * collision shapes; make those solid with {@link #spawn(Grid, IntPredicate, EntityKind, float, float)}.
     *
     * @throws IllegalArgumentException if a kind, a field, a value or a shape does not fit; nothing is spawned then
     */
    public long[] spawn(Level level, EntityKind ground, float x, float y) {
        return new Spawner(state, x, y).spawn(level.layers(), ground, false);
    }

    /** Spawns one layer's collision shapes or objects. Here an object with no kind also becomes a {@code ground}. */
    public long[] spawn(Layer layer, EntityKind ground, float x, float y) {
        return new Spawner(state, x, y).spawn(List.of(layer), ground, true);
    }

    /** Covers the cells whose values are chosen with a few large boxes of a kind, relative to a point. */
    public long[] spawn(Grid grid, IntPredicate chosen, EntityKind kind, float x, float y) {
        return new Spawner(state, x, y).spawn(grid, chosen, kind);
    }

    /** Destroys an entity, if it is alive. This is safe in any hook or loop. */
    public void destroy(long entity) {
        if (isAlive(entity)) {
            state.destroy(entity);
        }
    }

    /** Whether an id belongs to an entity now. */
    public boolean isAlive(long entity) {
        return state.entities.isAlive(entity);
    }

    /** What an entity is. */
    public EntityKind kind(long entity) {
        return state.kind(entity);
    }

    /** Whether an entity has a component. */
    public boolean has(long entity, Component component) {
        return state.row(entity, component) != Entities.ABSENT;
    }

    /** Gives an entity a component that its kind {@linkplain EntityKind#allowing allows}, unless it has it. */
    public void add(long entity, Component component) {
        if (!has(entity, component)) {
            state.add(entity, component, kind(entity).row(component), kind(entity).shape);
        }
    }

    /** Takes a component from an entity, if it has it. */
    public void remove(long entity, Component component) {
        state.remove(entity, component);
    }

    /** Reads a field. */
    public float get(long entity, FloatField field) {
        return state.block.getFloat(state.at(entity, field));
    }

    /** Reads a field. */
    public int get(long entity, IntField field) {
        return state.block.getInt(state.at(entity, field));
    }

    /** Reads a field. */
    public boolean get(long entity, BooleanField field) {
        return state.block.getInt(state.at(entity, field)) != 0;
    }

    /** Reads a field. */
    public <E extends Enum<E>> E get(long entity, EnumField<E> field) {
        return field.decode(state.block.getInt(state.at(entity, field)));
    }

    /** Reads a field. The entity that it names may have been destroyed. */
    public long get(long entity, EntityField field) {
        return state.block.getLong(state.at(entity, field));
    }

    /** Reads a field. Text that was read lately is not allocated again. */
    public String get(long entity, TextField field) {
        return textCache.read(state.block.words(), state.at(entity, field));
    }

    /** Writes a field, or refuses a value outside its range. */
    public void set(long entity, FloatField field, float value) {
        state.put(entity, field, field.encode(value));
    }

    /** Writes a field. */
    public void set(long entity, IntField field, int value) {
        state.put(entity, field, value);
    }

    /** Writes a field. */
    public void set(long entity, BooleanField field, boolean value) {
        state.put(entity, field, value ? 1 : 0);
    }

    /** Writes a field. */
    public <E extends Enum<E>> void set(long entity, EnumField<E> field, E value) {
        state.put(entity, field, value.ordinal());
    }

    /** Writes a field. */
    public void set(long entity, EntityField field, long other) {
        state.put(entity, field, other);
    }

    /** Writes a field, or refuses text that is too long. */
    public void set(long entity, TextField field, String value) {
        field.store(value, state.block.words(), state.at(entity, field));
    }

    /** Writes both numbers of a field, or refuses a value outside its range. */
    public void set(long entity, VectorField field, float x, float y) {
        int encodedY = field.y().encode(y);
        set(entity, field.x(), x);
        state.put(entity, field.y(), encodedY);
    }

    /** An entity's kind and every field, as a save would hold them. */
    public String describe(long entity) {
        return SaveWriter.describe(state, entity);
    }

    /** The oldest entity of a kind, or {@link #NONE}: the way to find the player after a load. */
    public long first(EntityKind kind) {
        BlockTable list = state.entities.ofKind(state.schema.numberOf(kind));
        for (int row = 0; row < list.count(); row++) {
            long entity = state.entities.idAt(list.get(row, Entities.SLOT));
            if (isAlive(entity)) {
                return entity;
            }
        }
        return NONE;
    }

    /** A new query for the entities of a kind. */
    public Query query(EntityKind kind) {
        return new Query(state.entities, state.entities.ofKind(state.schema.numberOf(kind)));
    }

    /** A new query for the entities with all of these components. It walks the first, so name the rarest first. */
    public Query query(Component... components) {
        int[] numbers =
                Arrays.stream(components).mapToInt(state.schema::require).toArray();
        BlockTable walked = numbers.length == 0 ? state.entities.all() : state.entities.component(numbers[0]);
        return new Query(state.entities, walked, numbers);
    }

    /** Sets what a kind does in each step. Hooks are not state: restoring and loading leave them as they are. */
    public void onUpdate(EntityKind kind, UpdateHook hook) {
        hooks.update[state.schema.numberOf(kind)] = hook;
    }

    /** Sets what a kind does when it begins to touch a solid body. */
    public void onContact(EntityKind kind, ContactHook hook) {
        hooks.contact[state.schema.numberOf(kind)] = hook;
    }

    /** Sets what a kind does when it parts from a solid body. Destroying either does not count. */
    public void onContactEnd(EntityKind kind, PairHook hook) {
        hooks.contactEnd[state.schema.numberOf(kind)] = hook;
    }

    /** Sets what a kind does when it enters a trigger, or is a trigger and is entered. */
    public void onTrigger(EntityKind kind, PairHook hook) {
        hooks.trigger[state.schema.numberOf(kind)] = hook;
    }

    /** Sets what a kind does when it leaves a trigger, or is a trigger and is left. Destroying either does not count. */
    public void onTriggerEnd(EntityKind kind, PairHook hook) {
        hooks.triggerEnd[state.schema.numberOf(kind)] = hook;
    }

    /** Sets what a kind of joint does when a step breaks it. */
    public void onBreak(EntityKind kind, BreakHook hook) {
        hooks.broken[state.schema.numberOf(kind)] = hook;
    }

    /**
     * Runs the update hooks, moves the bodies, then runs the contact and trigger hooks. Give every step the same length,
     * such as 1/60 of a second.
     */
    public void step(float seconds) {
        requireBetweenSteps("step");
        if (!(seconds >= 1e-5f && seconds <= 1)) {
            throw new IllegalArgumentException("a step lasts from 0.00001 to 1 second, not " + seconds);
        }
        stepping = true;
        try {
            hooks.updateAll(seconds);
            if (state.entities.isWorthReclaiming()) {
                state.engine.reclaim();
            }
            state.engine.step(seconds, hooks);
            state.block.putLong(BlockHeader.STEPS, steps() + 1);
        } finally {
            stepping = false;
        }
    }

    /**
     * Finds where to draw a body in a frame that falls between steps, and returns that. An {@code alpha} of 0 gives where
     * it was before the latest step, and 1 where it is now. Only what the physics did is smoothed: setting a position,
     * shifting the origin and restoring show at once.
     */
    public Pose pose(long entity, float alpha, Pose into) {
        StepMotion stepMotion = state.engine.stepMotion();
        float back = 1 - alpha;
        return into.set(
                get(entity, Body.X) - back * stepMotion.x(entity),
                get(entity, Body.Y) - back * stepMotion.y(entity),
                get(entity, Body.ANGLE) - back * stepMotion.turn(entity));
    }

    /** How many steps have been completed. */
    public long steps() {
        return state.block.getLong(BlockHeader.STEPS);
    }

    /** Makes a point the new (0, 0), to keep an endless game's numbers small and exact. No body notices. */
    public void shiftOrigin(float x, float y) {
        state.shiftOrigin(x, y);
    }

    /** Starts the random numbers afresh, so that a game that restarts from a snapshot does not repeat itself. */
    public void reseed(long seed) {
        state.block.putLong(BlockHeader.RANDOM, seed);
    }

    /** The world's next random number, from 0 up to, but not including, {@code bound}. */
    public int randomInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("the bound of a random number must be positive, not " + bound);
        }
        return state.random.below(bound);
    }

    /** The world's next random number, between two values. */
    public float randomFloat(float from, float to) {
        return from + state.random.fraction() * (to - from);
    }

    /** Copies the state into a new snapshot. */
    public Snapshot snapshot() {
        return snapshot(new Snapshot());
    }

    /** Copies the state into a snapshot, and returns that. */
    public Snapshot snapshot(Snapshot into) {
        requireBetweenSteps("snapshot");
        into.words = state.block.copyTo(into.words);
        into.used = state.block.used();
        into.schema = state.schema;
        into.hash = state.block.hashOfCopies();
        return into;
    }

    /**
     * Reads what {@link Snapshot#toBytes} gave, here or in another process. The world is unchanged until it is restored.
     *
     * @throws IllegalArgumentException if the bytes are damaged, or of a world with another {@link #fingerprint}
     */
    public Snapshot readSnapshot(byte[] bytes) {
        return SnapshotBytes.read(state.schema, bytes);
    }

    /** A hash of the kinds, their fields and their first values. Worlds with the same one can exchange snapshots. */
    public long fingerprint() {
        return SnapshotBytes.fingerprint(state);
    }

    /** Takes on the state in a snapshot of this world, or of another with the same list of kinds. */
    public void restore(Snapshot snapshot) {
        requireBetweenSteps("restore");
        if (snapshot.schema == null || !state.schema.hasKinds(snapshot.schema.kinds)) {
            throw new IllegalArgumentException("the snapshot is empty, or of a world with other kinds; make both worlds"
                    + " from one list, or go through save and load");
        }
        state.copyFrom(snapshot.words);
    }

    /** A hash of the whole state, to check that two runs agree. */
    public long hash() {
        return state.block.hash();
    }

    /** The whole state as text, which later versions of Kiln and of the game can load. */
    public String save() {
        requireBetweenSteps("save");
        return SaveWriter.save(state);
    }

    /**
     * Takes on the state in a save. Fields and components that it lacks get their kind's first values.
     *
     * @throws SaveException if it cannot be loaded; the world is unchanged then
     */
    public void load(String save) {
        requireBetweenSteps("load");
        state.copyFrom(SaveReader.load(state.schema, save).block.words());
    }

    private void requireBetweenSteps(String call) {
        if (stepping) {
            throw new IllegalStateException(
                    "a hook cannot call " + call + "; note the wish in a field, and act when the step has returned");
        }
    }
}
