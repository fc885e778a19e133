package dev.kiln.world;

import dev.kiln.pack.level.Value;

/** True or false. */
public final class BooleanField extends Field {
    BooleanField(Component component, String name, int column) {
        super(component, name, column);
    }

    @Override
    String format(int[] words, int at) {
        return Boolean.toString(words[at] != 0);
    }

    @Override
    void parse(String text, int[] words, int at) {
        if (!text.equals("true") && !text.equals("false")) {
            throw refusal("true or false", text);
        }
        words[at] = text.equals("true") ? 1 : 0;
    }

    @Override
    void assign(Value value, int[] words, int at) {
        words[at] = value.asBoolean() ? 1 : 0;
    }
}
