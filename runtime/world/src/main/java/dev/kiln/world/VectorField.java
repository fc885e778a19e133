package dev.kiln.world;

import dev.kiln.pack.level.Value;

/** Two numbers. Read them, or set just one, through {@link #x} and {@link #y}. */
public final class VectorField extends Field {
    /** Whether it is a place in the world, which moves with the origin. */
    final boolean position;

    private final FloatField x;
    private final FloatField y;

    VectorField(Component component, String name, int column, float least, float most, boolean position) {
        super(component, name, column);
        this.position = position;
        x = new FloatField(component, name + ".x", column, least, most);
        y = new FloatField(component, name + ".y", column + 1, least, most);
    }

    /** The first number. */
    public FloatField x() {
        return x;
    }

    /** The second number. */
    public FloatField y() {
        return y;
    }

    void store(float newX, float newY, int[] words, int at) {
        int encodedX = x.encode(newX);
        words[at + 1] = y.encode(newY);
        words[at] = encodedX;
    }

    void move(float byX, float byY, int[] words, int at) {
        store(Float.intBitsToFloat(words[at]) + byX, Float.intBitsToFloat(words[at + 1]) + byY, words, at);
    }

    @Override
    String declaration() {
        return x.declaration() + " " + position;
    }

    @Override
    void check(int[] words, int at) {
        x.check(words, at);
        y.check(words, at + 1);
    }

    @Override
    String format(int[] words, int at) {
        return x.format(words, at) + "," + y.format(words, at + 1);
    }

    @Override
    void parse(String text, int[] words, int at) {
        int comma = text.indexOf(',');
        if (comma < 0) {
            throw refusal("two numbers with a comma between them", text);
        }
        x.parse(text.substring(0, comma), words, at);
        y.parse(text.substring(comma + 1), words, at + 1);
    }

    @Override
    void assign(Value value, int[] words, int at) {
        if (position && value.type() == Value.Type.POINT) {
            throw new IllegalArgumentException(this + " is a position, but a level's point is a column and a row;"
                    + " declare it with vectorField, and multiply by the size of a cell");
        }
        store(value.x(), value.y(), words, at);
    }
}
