package dev.kiln.world;

import dev.kiln.pack.level.Value;

/** A 32-bit whole number. A level's colour property gives it {@code 0xRRGGBBAA}. */
public final class IntField extends Field {
    IntField(Component component, String name, int column) {
        super(component, name, column);
    }

    @Override
    String format(int[] words, int at) {
        return Integer.toString(words[at]);
    }

    @Override
    void parse(String text, int[] words, int at) {
        try {
            words[at] = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw refusal("a whole number of 32 bits", text);
        }
    }

    @Override
    void assign(Value value, int[] words, int at) {
        if (value.type() == Value.Type.COLOR) {
            words[at] = value.asColor();
            return;
        }
        long number = value.asLong();
        // Masks and colours are written without a sign.
        if (number < Integer.MIN_VALUE || number > 0xFFFFFFFFL) {
            throw refusal("a whole number of 32 bits", number);
        }
        words[at] = (int) number;
    }
}
