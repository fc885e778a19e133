package dev.kiln.world;

import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.layout.BodyLayout;
import dev.kiln.world.internal.text.Identifiers;
import dev.kiln.world.internal.text.PackedText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A group of fields that an entity has or lacks as a whole. One with no fields is a tag. Declare it once, with each
 * field's name and first value; it is fixed from when a kind first uses it, and worlds on any thread may share it.
 *
 * <pre>{@code
 * static final Component PURSE = new Component("Purse");
 * static final IntField COINS = PURSE.intField("Coins", 0);
 * }</pre>
 */
public final class Component {
    private static final int LONGEST_TEXT = 4096;

    private final String name;
    private final List<Field> fields = new ArrayList<>();
    /** A row of first values; its word for the slot is unused. */
    private int[] row = new int[Entities.FIRST_FIELD];

    private volatile boolean fixed;

    /** A component with no fields yet. Saves hold the name. */
    public Component(String name) {
        this.name = Identifiers.check(name);
    }

    /** Adds a number that must be finite. */
    public FloatField floatField(String fieldName, float initial) {
        return floatField(fieldName, initial, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    /** Adds a number that must lie in a range, ends included. */
    public FloatField floatField(String fieldName, float initial, float least, float most) {
        var field = new FloatField(this, fieldName, row.length, least, most);
        return add(field, field.encode(initial));
    }

    /** Adds a whole number. */
    public IntField intField(String fieldName, int initial) {
        return add(new IntField(this, fieldName, row.length), initial);
    }

    /** Adds a flag. */
    public BooleanField booleanField(String fieldName, boolean initial) {
        return add(new BooleanField(this, fieldName, row.length), initial ? 1 : 0);
    }

    /** Adds a constant of an enum. */
    public <E extends Enum<E>> EnumField<E> enumField(String fieldName, E initial) {
        return add(new EnumField<>(this, fieldName, row.length, initial.getDeclaringClass()), initial.ordinal());
    }

    /** Adds two numbers. */
    public VectorField vectorField(String fieldName, float x, float y) {
        return vectorField(fieldName, x, y, -Float.MAX_VALUE, Float.MAX_VALUE, false);
    }

    /** Adds a place in the world. It is relative to where its entity is spawned, and follows a shift of the origin. */
    public VectorField positionField(String fieldName) {
        return vectorField(fieldName, 0, 0, -BodyLayout.LARGEST, BodyLayout.LARGEST, true);
    }

    VectorField vectorField(String fieldName, float x, float y, float least, float most, boolean position) {
        var field = new VectorField(this, fieldName, row.length, least, most, position);
        return add(field, field.x().encode(x), field.y().encode(y));
    }

    /** Adds text of at most {@code longest} characters, which may be up to 4096. */
    public TextField textField(String fieldName, String initial, int longest) {
        if (longest < 1 || longest > LONGEST_TEXT) {
            throw new IllegalArgumentException(
                    "a text field holds 1 to " + LONGEST_TEXT + " characters, not " + longest);
        }
        var field = new TextField(this, fieldName, row.length, longest);
        var words = new int[PackedText.wordsFor(longest)];
        field.store(initial, words, 0);
        return add(field, words);
    }

    /** Adds the id of another entity. */
    public EntityField entityField(String fieldName) {
        return add(new EntityField(this, fieldName, row.length), 0, 0);
    }

    private <F extends Field> F add(F field, int... initial) {
        if (fixed) {
            throw new IllegalStateException(
                    field + " comes too late; declare all of a component's fields before the kinds that use it");
        }
        if (Identifiers.find(Identifiers.check(field.name()), fields, Field::name)
                .isPresent()) {
            throw new IllegalArgumentException(field + " is declared twice; give one another name");
        }
        fields.add(field);
        row = Arrays.copyOf(row, row.length + initial.length);
        System.arraycopy(initial, 0, row, field.column, initial.length);
        return field;
    }

    /** Adds a word that is no field, and is zero at first. */
    void reserveWord() {
        row = Arrays.copyOf(row, row.length + 1);
    }

    /** What saves call it. */
    public String name() {
        return name;
    }

    /** Its fields, in the order of their declaration. */
    public List<Field> fields() {
        return List.copyOf(fields);
    }

    /** A new row of first values. No field can be added after this. */
    int[] newRow() {
        fixed = true;
        return row.clone();
    }

    @Override
    public String toString() {
        return name;
    }
}
