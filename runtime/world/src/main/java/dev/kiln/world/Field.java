package dev.kiln.world;

import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.text.Identifiers;

/**
 * One named, typed value of a {@link Component}. It is the key for {@code world.get} and {@code world.set}, and it is
 * all that spawning, saving and inspection need to know.
 */
public abstract sealed class Field
        permits BooleanField, EntityField, EnumField, FloatField, IntField, TextField, VectorField {
    final Component component;
    /** Where its first word lies in a row of the component. */
    final int column;

    private final String name;

    Field(Component component, String name, int column) {
        this.component = component;
        this.name = name;
        this.column = column;
    }

    /** What archetypes, levels and saves call it. */
    public final String name() {
        return name;
    }

    /** The component that it is part of. */
    public final Component component() {
        return component;
    }

    @Override
    public final String toString() {
        return component.name() + "." + name;
    }

    /** The value at {@code words[at]}, as a save holds it. */
    abstract String format(int[] words, int at);

    /** Stores what {@link #format} gave, or throws {@link IllegalArgumentException}. */
    abstract void parse(String text, int[] words, int at);

    /** Stores a property of an archetype or a level, or throws. */
    abstract void assign(Value value, int[] words, int at);

    /** All that gives its words their meaning, for a fingerprint. */
    String declaration() {
        return this + "@" + column;
    }

    /** Throws {@link IllegalArgumentException} unless the words, which come from outside, are a value of this field. */
    void check(int[] words, int at) {
        parse(format(words, at), words, at);
    }

    final IllegalArgumentException refusal(String wanted, Object given) {
        return new IllegalArgumentException(this + " must be " + wanted + ", not " + Identifiers.brief(given));
    }
}
