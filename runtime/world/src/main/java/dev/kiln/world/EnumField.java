package dev.kiln.world;

import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.text.Identifiers;
import java.util.List;
import java.util.stream.Collectors;

/** A constant of an enum. Files give it by name, so the game may add and reorder constants. */
public final class EnumField<E extends Enum<E>> extends Field {
    private final List<E> constants;

    EnumField(Component component, String name, int column, Class<E> type) {
        super(component, name, column);
        constants = List.of(type.getEnumConstants());
    }

    /** The values that it takes. */
    public List<E> constants() {
        return constants;
    }

    E decode(int ordinal) {
        return constants.get(ordinal);
    }

    @Override
    String declaration() {
        return super.declaration() + constants.stream().map(Enum::name).collect(Collectors.toList());
    }

    @Override
    void check(int[] words, int at) {
        if (words[at] < 0 || words[at] >= constants.size()) {
            throw refusal("one of its " + constants.size() + " constants", words[at]);
        }
    }

    @Override
    String format(int[] words, int at) {
        return decode(words[at]).name();
    }

    @Override
    void parse(String text, int[] words, int at) {
        E constant = constants.stream()
                .filter(each -> each.name().equals(text))
                .findFirst()
                .or(() -> Identifiers.find(text, constants, Enum::name))
                .orElseThrow(() -> Identifiers.unknown(this + " has no value", text, constants, Enum::name));
        words[at] = constant.ordinal();
    }

    @Override
    void assign(Value value, int[] words, int at) {
        parse(value.asString(), words, at);
    }
}
