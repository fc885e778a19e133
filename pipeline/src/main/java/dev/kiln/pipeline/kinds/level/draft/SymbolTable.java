package dev.kiln.pipeline.kinds.level.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The entity kinds and enums that files use, for which constants are generated. */
public final class SymbolTable {
    /**
     * Longer text gets no constant. It is unlikely to be a name, and a class file limits the length of its constants.
     */
    private static final int LONGEST = 200;

    private static final String KINDS = "";
    private static final String END = "\0";

    private final SortedMap<String, SortedSet<String>> words = new TreeMap<>();

    public void addKind(String kind) {
        add(KINDS, kind);
    }

    public void addConstant(String enumName, String constant) {
        if (isName(enumName)) {
            add(enumName, constant);
        }
    }

    public SortedSet<String> kinds() {
        return constants(KINDS);
    }

    /** The names of the enums, in order. */
    public Set<String> enums() {
        return words.tailMap(KINDS + END).keySet();
    }

    public SortedSet<String> constants(String enumName) {
        return words.getOrDefault(enumName, Collections.emptySortedSet());
    }

    /** The words in a form that {@link #addAll} reads. */
    public ByteBuffer encode() {
        StringBuilder text = new StringBuilder();
        words.forEach((set, all) -> all.forEach(word -> text.append(set + END + word + END)));
        return UTF_8.encode(text.toString());
    }

    public void addAll(ByteBuffer encoded) {
        String[] parts = UTF_8.decode(encoded).toString().split(END);
        for (int i = 0; i + 1 < parts.length; i += 2) {
            add(parts[i], parts[i + 1]);
        }
    }

    /** Whether encoded words have a kind, an enum or a constant called {@code word}. */
    public static boolean mentions(ByteBuffer encoded, String word) {
        return (END + UTF_8.decode(encoded)).contains(END + word + END);
    }

    private void add(String set, String word) {
        if (isName(word)) {
            words.computeIfAbsent(set, unseen -> new TreeSet<>()).add(word);
        }
    }

    private static boolean isName(String text) {
        return !text.isBlank() && text.length() <= LONGEST && !text.contains(END);
    }
}
