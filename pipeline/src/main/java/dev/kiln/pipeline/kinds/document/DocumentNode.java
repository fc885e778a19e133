package dev.kiln.pipeline.kinds.document;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a document, which may be absent. Numbers and flags are also read from strings, which is all that XML has.
 * A value of the wrong type is a {@link BakeException} at the object that holds it.
 */
public final class DocumentNode {
    /** An object. Large files have millions, so it is two arrays and not a map. */
    record Fields(String[] keys, @Nullable Object[] values, int line, int column) {}

    private static final int LONGEST_NUMBER = 400;

    private final SourceFile file;
    private final String key;
    private final @Nullable Object value;
    private final int line;
    private final int column;

    /** @param value null, a Boolean, Long, Double or String, {@link Fields}, a List of those, or a {@code long[]} */
    DocumentNode(SourceFile file, String key, @Nullable Object value, int line, int column) {
        this.file = file;
        this.key = key;
        this.value = value instanceof DocumentNode node ? node.value : value;
        this.line = this.value instanceof Fields fields ? fields.line() : line;
        this.column = this.value instanceof Fields fields ? fields.column() : column;
    }

    /** An object whose values are strings, booleans, nodes and lists of those. */
    public static DocumentNode object(Location where, Map<String, ?> fields) {
        String[] keys = fields.keySet().toArray(new String[0]);
        Fields object = new Fields(keys, fields.values().toArray(), where.line(), where.column());
        return new DocumentNode(where.file(), "", object, 0, 0);
    }

    public SourceFile file() {
        return file;
    }

    public Location where() {
        return file.at(line, column);
    }

    /** Whether this is there and not null. */
    public boolean exists() {
        return value != null;
    }

    public boolean isObject() {
        return value instanceof Fields;
    }

    public boolean isArray() {
        return value instanceof List || value instanceof long[];
    }

    public boolean isText() {
        return value instanceof String;
    }

    public boolean isFlag() {
        return value instanceof Boolean;
    }

    public boolean isWhole() {
        return value instanceof Long;
    }

    /** Returns a field of an object. Every field of an absent node is absent too. */
    public DocumentNode get(String name) {
        if (value instanceof Fields fields) {
            for (int i = fields.keys().length - 1; i >= 0; i--) {
                if (fields.keys()[i].equals(name)) {
                    return child(name, fields.values()[i]);
                }
            }
        } else if (exists()) {
            throw wrong("an object");
        }
        return child(name, null);
    }

    /** An item of an array, which is absent beyond the end. */
    public DocumentNode get(int index) {
        List<DocumentNode> items = items();
        return index < items.size() ? items.get(index) : child(key, null);
    }

    public boolean has(String name) {
        return get(name).exists();
    }

    /** This, or {@code other} if this is absent. */
    public DocumentNode or(DocumentNode other) {
        return exists() || !other.exists() ? this : other;
    }

    /** The fields of an object, in order; none if it is absent. */
    public Map<String, DocumentNode> fields() {
        Map<String, DocumentNode> all = new LinkedHashMap<>();
        if (value instanceof Fields fields) {
            for (int i = 0; i < fields.keys().length; i++) {
                all.put(fields.keys()[i], child(fields.keys()[i], fields.values()[i]));
            }
        } else if (exists()) {
            throw wrong("an object");
        }
        return all;
    }

    /** The items of an array or the values of an object, even those whose {@link #key}s are equal. */
    public List<DocumentNode> members() {
        return value instanceof Fields fields
                ? IntStream.range(0, fields.keys().length)
                        .mapToObj(i -> child(fields.keys()[i], fields.values()[i]))
                        .toList()
                : items();
    }

    /** The name of the field that this is, or is an item of. */
    public String key() {
        return key;
    }

    /** The items of an array; none if it is absent. */
    public List<DocumentNode> items() {
        if (value instanceof List<?> list) {
            return items(list.size(), list::get);
        } else if (value instanceof long[] numbers) {
            return items(numbers.length, i -> numbers[i]);
        } else if (exists()) {
            throw wrong("a list");
        }
        return List.of();
    }

    private List<DocumentNode> items(int size, IntFunction<@Nullable Object> item) {
        return new AbstractList<>() {
            @Override
            public DocumentNode get(int index) {
                return child(key, item.apply(index));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** An array of whole numbers, which the caller must not change. */
    public long[] wholes() {
        return value instanceof long[] numbers
                ? numbers
                : items().stream().mapToLong(DocumentNode::whole).toArray();
    }

    public String text() {
        if (value == null || isObject() || isArray()) {
            throw wrong("text");
        }
        return value instanceof Double number && number == number.longValue()
                ? Long.toString(number.longValue())
                : value.toString();
    }

    public String text(String fallback) {
        return exists() ? text() : fallback;
    }

    public boolean flag(boolean fallback) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        String written = text("").strip();
        if (written.equalsIgnoreCase("true") || written.equals("1")) {
            return true;
        } else if (written.equalsIgnoreCase("false") || written.equals("0")) {
            return false;
        } else if (written.isEmpty()) {
            return fallback;
        }
        throw wrong("true or false");
    }

    /** A finite number. */
    public double number() {
        double number = value instanceof Number given ? given.doubleValue() : Double.NaN;
        if (value instanceof String text && text.length() <= LONGEST_NUMBER) {
            try {
                number = Double.parseDouble(text);
            } catch (NumberFormatException e) {
                throw wrong("a number");
            }
        }
        if (!Double.isFinite(number)) {
            throw wrong("a number");
        }
        return number;
    }

    /** A number from {@code least} to {@code most}. */
    public float number(float fallback, int least, int most) {
        double number = exists() ? number() : fallback;
        if (number < least || number > most) {
            throw wrong("a number from " + least + " to " + most);
        }
        return (float) number;
    }

    public long whole() {
        if (value instanceof Long number) {
            return number;
        }
        double number = number();
        if (number != Math.rint(number) || Math.abs(number) > 1L << 53) {
            throw wrong("a whole number");
        }
        return (long) number;
    }

    /** A whole number from {@code least} to {@code most}. */
    public int integer(int least, int most) {
        long number = whole();
        if (number < least || number > most) {
            throw wrong("a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    public int integer(int fallback, int least, int most) {
        return exists() ? integer(least, most) : fallback;
    }

    /** {@code #RRGGBB} or {@code #AARRGGBB}, with or without the sign, as {@code 0xRRGGBBAA}. */
    public int color(int fallback) {
        String written = text("").strip();
        if (written.isEmpty()) {
            return fallback;
        } else if (!written.matches("#?(\\p{XDigit}{2}){3,4}")) {
            throw wrong("a colour such as #ff8800");
        }
        String digits = written.replace("#", "");
        return Integer.rotateLeft(Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16), 8);
    }

    /** Makes the exception for a value that is not {@code expected}, such as "a pair of numbers". */
    public BakeException wrong(String expected) {
        String found = value == null
                ? "missing"
                : isObject() ? "an object" : isArray() ? "a list" : Documents.quote(value.toString());
        return new BakeException(
                where(), (key.isEmpty() ? "this" : Documents.quote(key)) + " is " + found, "it must be " + expected);
    }

    private DocumentNode child(String name, @Nullable Object child) {
        return new DocumentNode(file, name, child, line, column);
    }
}
