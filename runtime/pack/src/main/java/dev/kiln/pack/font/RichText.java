package dev.kiln.pack.font;

import dev.kiln.pack.internal.text.Unicode;
import dev.kiln.pack.strings.Message;
import dev.kiln.pack.texture.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Text with colours, other fonts and sprites in it. Give it to a {@link TextLayout} or to the canvas as any text.
 *
 * <pre>{@code
 * RichText line = new RichText().color("gold", 0xFFD700FF).font("b", bold).sprite("coin", coin);
 * line.clear().markup("[b]").append(playerName).markup("[/b] found [gold]12[/gold] [coin]");
 * }</pre>
 *
 * Only {@link #markup} reads tags. As a {@link CharSequence} this is the text without them, and a sprite is U+FFFC.
 * Keep one and fill it again: it allocates only for a text that is longer, or deeper in tags, than any before.
 */
public final class RichText implements CharSequence {
    /** Marks a char that has the colour of the whole text. */
    static final int PLAIN = 0;

    private static final int LONGEST_NAME = 64;

    /** The tag of a colour that is written as a number. */
    private static final Tag HEX = new Tag("#", PLAIN, null, null);

    /** The meaning of a tag's name: a colour, a font or a sprite. */
    record Tag(
            String name,
            int color,
            @Nullable Supplier<Font> font,
            @Nullable Supplier<? extends Picture> sprite) {}

    private final List<Tag> defined = new ArrayList<>();

    /** The tags that are open, the innermost last, and the colour that each gives. */
    private final List<Tag> open = new ArrayList<>();

    private int[] openColors = new int[8];

    private char[] chars = new char[64];
    private int[] colors = new int[chars.length];
    private @Nullable Tag[] tags = new Tag[chars.length];
    private int length;
    private int color;
    private @Nullable Tag font;

    /** Empty text, with no tags but colours such as {@code [#ff8800]}. */
    public RichText() {}

    /** Makes {@code [name]} start a colour, which is {@code 0xRRGGBBAA}. */
    public RichText color(String name, int color) {
        return define(new Tag(name, distinct(color), null, null));
    }

    /** Makes {@code [name]} start another font, such as a bold variant. For the canvas, give the font's asset. */
    public RichText font(String name, Supplier<Font> font) {
        return define(new Tag(name, PLAIN, font, null));
    }

    /** Makes {@code [name]} stand for a picture, an em high. For the canvas, give the picture's asset. */
    public RichText sprite(String name, Supplier<? extends Picture> sprite) {
        return define(new Tag(name, PLAIN, null, sprite));
    }

    /** Empties the text and closes all tags. Their names stay. */
    public RichText clear() {
        length = 0;
        open.clear();
        restyle();
        return this;
    }

    /** Adds text as it is, in the style of the tags that are open. */
    public RichText append(CharSequence text) {
        for (int at = 0, end = text.length(); at < end; at++) {
            add(text.charAt(at), font);
        }
        return this;
    }

    /**
     * Adds text with tags. {@code [/name]} or {@code [/]} closes one, and {@code [[} is a bracket. What is no known tag
     * stays text, and so do the arguments of a {@link Message}.
     */
    public RichText markup(CharSequence text) {
        for (int at = 0, end = text.length(); at < end; at++) {
            if (isSyntax(text, at, '[')) {
                int close = closingBracket(text, at);
                if (close >= 0 && apply(text, at + 1, close)) {
                    at = close;
                    continue;
                } else if (isSyntax(text, at + 1, '[')) {
                    at++;
                }
            }
            add(text.charAt(at), font);
        }
        return this;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return chars[Objects.checkIndex(index, length)];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return new String(chars, 0, length);
    }

    /** Copies each char's colour, and the tag of its font or its sprite. */
    void copyStyles(int[] toColors, @Nullable Tag[] toTags) {
        System.arraycopy(colors, 0, toColors, 0, length);
        System.arraycopy(tags, 0, toTags, 0, length);
    }

    private RichText define(Tag tag) {
        String name = tag.name();
        boolean valid = !name.isEmpty() && name.length() <= LONGEST_NAME;
        for (char c : name.toCharArray()) {
            valid &= c == '-' || c == '_' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
        }
        if (!valid) {
            throw new IllegalArgumentException(
                    "cannot call a tag '" + name + "'; use up to 64 of a-z, A-Z, 0-9, '-' and '_'");
        }
        defined.removeIf(other -> other.name().equals(name));
        defined.add(tag);
        return this;
    }

    private static boolean isSyntax(CharSequence text, int at, char c) {
        return at < text.length() && text.charAt(at) == c && !isArgument(text, at);
    }

    private static boolean isArgument(CharSequence text, int at) {
        return text instanceof Message message && message.isArgument(at);
    }

    private static int closingBracket(CharSequence text, int opening) {
        int limit = Math.min(text.length(), opening + "[/]".length() + LONGEST_NAME);
        for (int at = opening + 1; at < limit && !isArgument(text, at); at++) {
            if (text.charAt(at) == ']') {
                return at;
            }
        }
        return -1;
    }

    /** Does what the text between two brackets says, and returns false if that is no tag. */
    private boolean apply(CharSequence text, int from, int to) {
        if (text.charAt(from) == '/') {
            int index = to == from + 1 ? open.size() - 1 : find(open, text, from + 1, to);
            if (index >= 0) {
                open.remove(index);
                System.arraycopy(openColors, index + 1, openColors, index, open.size() - index);
                restyle();
            }
            return index >= 0;
        } else if (text.charAt(from) == '#') {
            return openHex(text, from + 1, to);
        }
        int index = find(defined, text, from, to);
        if (index >= 0 && defined.get(index).sprite() != null) {
            add(Unicode.OBJECT, defined.get(index));
        } else if (index >= 0) {
            open(defined.get(index), defined.get(index).color());
        }
        return index >= 0;
    }

    private boolean openHex(CharSequence text, int from, int to) {
        int value = 0;
        boolean valid = to - from == "rrggbb".length() || to - from == "rrggbbaa".length();
        for (int at = from; valid && at < to; at++) {
            int digit = "0123456789abcdef".indexOf(text.charAt(at) | ' ');
            valid = digit >= 0;
            value = value << 4 | digit;
        }
        if (valid) {
            open(HEX, distinct(to - from == "rrggbb".length() ? value << 8 | 0xFF : value));
        }
        return valid;
    }

    /** The last of these tags that has the name, or -1. */
    private static int find(List<Tag> among, CharSequence text, int from, int to) {
        for (int index = among.size() - 1; index >= 0; index--) {
            String name = among.get(index).name();
            boolean same = name.length() == to - from;
            for (int at = from; same && at < to; at++) {
                same = text.charAt(at) == name.charAt(at - from);
            }
            if (same) {
                return index;
            }
        }
        return -1;
    }

    /**
     * Changes transparent black, which would be mistaken for {@link #PLAIN}, to transparent blue, which looks the same.
     */
    private static int distinct(int color) {
        return color == PLAIN ? 0x0000FF00 : color;
    }

    private void open(Tag tag, int tagColor) {
        if (open.size() == openColors.length) {
            openColors = Arrays.copyOf(openColors, 2 * open.size());
        }
        openColors[open.size()] = tagColor;
        open.add(tag);
        applyStyle(open.size() - 1);
    }

    private void restyle() {
        color = PLAIN;
        font = null;
        for (int index = 0; index < open.size(); index++) {
            applyStyle(index);
        }
    }

    private void applyStyle(int index) {
        color = openColors[index] == PLAIN ? color : openColors[index];
        font = open.get(index).font() == null ? font : open.get(index);
    }

    private void add(char c, @Nullable Tag tag) {
        if (length == chars.length) {
            chars = Arrays.copyOf(chars, 2 * length);
            colors = Arrays.copyOf(colors, 2 * length);
            tags = Arrays.copyOf(tags, 2 * length);
        }
        chars[length] = c;
        colors[length] = color;
        tags[length++] = tag;
    }
}
