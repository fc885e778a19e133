package dev.kiln.world;

import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.text.FloatText;

/** A finite number within a range. */
public final class FloatField extends Field {
    private final float least;
    private final float most;

    FloatField(Component component, String name, int column, float least, float most) {
        super(component, name, column);
        this.least = Math.max(least, -Float.MAX_VALUE);
        this.most = Math.min(most, Float.MAX_VALUE);
    }

    /** The least value that it takes. */
    public float least() {
        return least;
    }

    /** The greatest value that it takes. */
    public float most() {
        return most;
    }

    /** The bits to store for a value, if it is allowed. */
    int encode(float value) {
        if (!(value >= least && value <= most)) {
            throw refusal(range(), value);
        }
        return Float.floatToRawIntBits(value);
    }

    private String range() {
        boolean any = least == -Float.MAX_VALUE && most == Float.MAX_VALUE;
        return any ? "a finite number" : "a number from " + FloatText.format(least) + " to " + FloatText.format(most);
    }

    @Override
    String declaration() {
        return super.declaration() + " " + Float.floatToIntBits(least) + " " + Float.floatToIntBits(most);
    }

    @Override
    void check(int[] words, int at) {
        encode(Float.intBitsToFloat(words[at]));
    }

    @Override
    String format(int[] words, int at) {
        return FloatText.format(Float.intBitsToFloat(words[at]));
    }

    @Override
    void parse(String text, int[] words, int at) {
        try {
            words[at] = encode(FloatText.parse(text));
        } catch (NumberFormatException e) {
            throw refusal(range(), text);
        }
    }

    @Override
    void assign(Value value, int[] words, int at) {
        words[at] = encode(value.asFloat());
    }
}
