package dev.kiln.world;

import dev.kiln.world.internal.text.Identifiers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an entity is: its components, and the values that their fields start with. Archetypes, levels and saves find it
 * by name, and hooks are set for it. It is immutable; each {@code with} gives a new one.
 *
 * <pre>{@code
 * static final EntityKind COIN = EntityKind.named("Coin").with(Body.RADIUS, 0.3f).with(Body.TRIGGER, true);
 * }</pre>
 */
public final class EntityKind {
    private final String name;
    /** The first row of every component that it may have. */
    private final Map<Component, int[]> rows = new LinkedHashMap<>();

    private final Set<Component> optional = new HashSet<>();
    private final Map<String, Field> fields = new HashMap<>();
    private final Set<Field> preset = new HashSet<>();
    private final Set<String> ignored = new HashSet<>();

    /** What its bodies start with. */
    Shape shape = Shape.NONE;

    private EntityKind(String name) {
        this.name = Identifiers.check(name);
    }

    /** A kind with no components. */
    public static EntityKind named(String name) {
        return new EntityKind(name);
    }

    /** A kind like this one under another name. */
    public EntityKind renamed(String newName) {
        var copy = new EntityKind(newName);
        rows.forEach((component, row) -> copy.rows.put(component, row.clone()));
        copy.optional.addAll(optional);
        copy.fields.putAll(fields);
        copy.preset.addAll(preset);
        copy.ignored.addAll(ignored);
        copy.shape = shape;
        return copy;
    }

    /** With a component. */
    public EntityKind with(Component component) {
        EntityKind copy = allowing(component);
        copy.optional.remove(component);
        return copy;
    }

    /** With a body of this shape, in place of a box or a circle. */
    public EntityKind with(Shape bodyShape) {
        EntityKind copy = with(Body.COMPONENT);
        copy.shape = bodyShape;
        return copy;
    }

    /** With the field's component, and this first value. */
    public EntityKind with(FloatField field, float value) {
        return withWords(field, field.encode(value));
    }

    /** With the field's component, and this first value. */
    public EntityKind with(IntField field, int value) {
        return withWords(field, value);
    }

    /** With the field's component, and this first value. */
    public EntityKind with(BooleanField field, boolean value) {
        return withWords(field, value ? 1 : 0);
    }

    /** With the field's component, and this first value. */
    public <E extends Enum<E>> EntityKind with(EnumField<E> field, E value) {
        return withWords(field, value.ordinal());
    }

    /** With the field's component, and this first value. */
    public EntityKind with(VectorField field, float x, float y) {
        return withWords(field, field.x().encode(x), field.y().encode(y));
    }

    /** With the field's component, and this first value. */
    public EntityKind with(TextField field, String value) {
        EntityKind copy = with(field.component);
        field.store(value, copy.row(field.component), field.column);
        return copy;
    }

    private EntityKind withWords(Field field, int... words) {
        EntityKind copy = with(field.component);
        System.arraycopy(words, 0, copy.row(field.component), field.column, words.length);
        copy.preset.add(field);
        return copy;
    }

    /** With a component that entities start without. They get it from {@link World#add}, or if a file sets a field. */
    public EntityKind allowing(Component component) {
        EntityKind copy = renamed(name);
        if (!rows.containsKey(component)) {
            copy.rows.put(component, component.newRow());
            copy.optional.add(component);
            for (Field field : component.fields()) {
                Field rival = copy.fields.put(Identifiers.plain(field.name()), field);
                if (rival != null) {
                    throw new IllegalArgumentException(name + " would have both " + rival + " and " + field
                            + ", which an archetype could not tell apart; rename one");
                }
            }
        }
        return copy;
    }

    /** Passing over these names in files: an editor's notes, or fields and components that old saves still hold. */
    public EntityKind ignoring(String... names) {
        EntityKind copy = renamed(name);
        for (String each : names) {
            copy.ignored.add(Identifiers.plain(each));
        }
        return copy;
    }

    /** What archetypes, levels and saves call it. */
    public String name() {
        return name;
    }

    /** The components that its entities may have. */
    public List<Component> components() {
        return List.copyOf(rows.keySet());
    }

    /** The field that a file would set by this name. */
    public Optional<Field> fieldNamed(String fieldName) {
        return Optional.ofNullable(findField(fieldName));
    }

    boolean allows(Component component) {
        return rows.containsKey(component);
    }

    boolean startsWith(Component component) {
        return allows(component) && !optional.contains(component);
    }

    /** The first values of a component, which the caller must not change. */
    int[] row(Component component) {
        int[] row = rows.get(component);
        if (row == null) {
            throw new IllegalArgumentException(
                    "a " + name + " cannot have the component " + component + "; declare the kind with allowing(...)");
        }
        return row;
    }

    boolean presets(Field field) {
        return preset.contains(field);
    }

    boolean ignores(String fieldName) {
        return ignored.contains(Identifiers.plain(fieldName));
    }

    @Nullable
    Field findField(String fieldName) {
        return fields.get(Identifiers.plain(fieldName));
    }

    /** The field that a file names, or null if it is to be ignored. */
    @Nullable
    Field field(String fieldName) {
        Field field = findField(fieldName);
        if (field == null && !ignores(fieldName)) {
            List<Field> known = new ArrayList<>();
            rows.keySet().forEach(component -> known.addAll(component.fields()));
            throw Identifiers.unknown(name + " has no field", fieldName, known, Field::name);
        }
        return field;
    }

    @Override
    public String toString() {
        return name;
    }
}
