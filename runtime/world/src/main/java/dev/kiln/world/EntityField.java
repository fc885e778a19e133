package dev.kiln.world;

import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.text.SaveSyntax;

/** Another entity's id, at first {@link World#NONE}. A level's references between objects fill it in. */
public final class EntityField extends Field {
    EntityField(Component component, String name, int column) {
        super(component, name, column);
    }

    @Override
    String format(int[] words, int at) {
        return SaveSyntax.id(Block.getLong(words, at));
    }

    @Override
    void parse(String text, int[] words, int at) {
        Block.putLong(words, at, SaveSyntax.id(text));
    }

    /** Only checks the value: its entity may not exist yet, so the {@link Spawner} stores it later. */
    @Override
    void assign(Value value, int[] words, int at) {
        if (value.type() != Value.Type.REFERENCE) {
            throw refusal("a reference to an object of a level", value);
        }
    }
}
