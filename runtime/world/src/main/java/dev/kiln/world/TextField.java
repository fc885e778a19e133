package dev.kiln.world;

import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.text.PackedText;
import dev.kiln.world.internal.text.SaveSyntax;

/** Short text, such as an asset's name. It lies in the row itself, so each entity pays for the longest. */
public final class TextField extends Field {
    private final int longest;

    TextField(Component component, String name, int column, int longest) {
        super(component, name, column);
        this.longest = longest;
    }

    /** How many chars it holds at most. */
    public int longest() {
        return longest;
    }

    void store(String text, int[] words, int at) {
        if (text.length() > longest) {
            throw refusal("text of at most " + longest + " characters, as it was declared", text);
        }
        PackedText.encode(text, longest, words, at);
    }

    @Override
    void check(int[] words, int at) {
        int length = PackedText.length(words, at);
        if (length < 0 || length > longest) {
            throw refusal("at most " + longest + " characters long", length);
        }
        super.check(words, at);
    }

    @Override
    String format(int[] words, int at) {
        return SaveSyntax.quote(PackedText.decode(words, at));
    }

    @Override
    void parse(String text, int[] words, int at) {
        store(SaveSyntax.unquote(text), words, at);
    }

    @Override
    void assign(Value value, int[] words, int at) {
        store(value.asString(), words, at);
    }
}
