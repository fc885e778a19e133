package dev.kiln.editor.internal.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An archetype's text, cut into its entities and all that is around them, so that an edit costs only its own entity and
 * every other byte stays. Changes add up until {@link #commit} makes them one step of the history, which has no limit.
 */
public final class ArchetypeText {
    /** An entity, with the comments above it and the rest of its line. */
    private record Entry(String before, SourceBlock block, String after) {}

    /** The file with no entities, and the place in it where they go. */
    private record Shell(SourceBlock block, int place) {}

    /** The entries from {@code first} on that a step replaced, and those that it put there. */
    private record Step(int first, List<Entry> removed, List<Entry> added, Shell before, Shell after) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Shell shell;
    private List<Entry> committed;
    private Shell committedShell;
    private @Nullable Step saved;
    private int version;
    private int committedVersion;

    /** @throws IllegalArgumentException with the line and the cause, if the text is no archetype */
    public ArchetypeText(String text) {
        shell = cut(text, entries);
        committed = List.copyOf(entries);
        committedShell = shell;
    }

    private static Shell cut(String text, List<Entry> into) {
        Literal list = LiteralParser.fields(text).field(SourceBlock.ENTITIES).orElse(null);
        if (list == null || list.type() != Literal.Type.LIST) {
            throw new IllegalArgumentException("the file has no list of 'Entities'; add Entities: [ ]");
        }
        int first = LiteralParser.pastLine(text, list.start() + 1);
        int at = first;
        for (Literal entity : list.children()) {
            if (entity.type() != Literal.Type.RECORD) {
                throw new IllegalArgumentException(
                        "entity " + (into.size() + 1) + " has no braces; put its fields between { and }");
            }
            int end = LiteralParser.pastLine(text, entity.end());
            SourceBlock block = SourceBlock.of(text.substring(entity.start(), entity.end()));
            into.add(new Entry(text.substring(at, entity.start()), block, text.substring(entity.end(), end)));
            at = end;
        }
        return new Shell(SourceBlock.of(text.substring(0, first) + text.substring(at)), first);
    }

    public String text() {
        String around = shell.block().text();
        StringBuilder text = new StringBuilder().append(around, 0, shell.place());
        entries.forEach(entry ->
                text.append(entry.before()).append(entry.block().text()).append(entry.after()));
        return text.append(around, shell.place(), around.length()).toString();
    }

    /** Rises with every change. */
    public int version() {
        return version;
    }

    public int size() {
        return entries.size();
    }

    public SourceBlock entity(int index) {
        return entries.get(index).block();
    }

    /** The top-level fields, with an empty list of entities. */
    public SourceBlock properties() {
        return shell.block();
    }

    public void properties(SourceBlock changed) {
        if (!changed.text().equals(shell.block().text())) {
            int shift = listStart(changed) - listStart(shell.block());
            shell = new Shell(changed, shell.place() + shift);
            version++;
        }
    }

    private static int listStart(SourceBlock file) {
        return file.root().field(SourceBlock.ENTITIES).orElseThrow().start();
    }

    public void set(int index, SourceBlock changed) {
        Entry entry = entries.get(index);
        if (!changed.text().equals(entry.block().text())) {
            entries.set(index, new Entry(entry.before(), changed, entry.after()));
            version++;
        }
    }

    /** Adds an entity after the last, on a line of its own if that has one. */
    public void add(SourceBlock entity) {
        String newline = SourceBlock.newline(shell.block().text());
        String previous = entries.isEmpty()
                ? shell.block().text().substring(0, shell.place())
                : entries.get(entries.size() - 1).after();
        String above =
                entries.isEmpty() ? "  " : entries.get(entries.size() - 1).before();
        String indent = above.substring(above.stripTrailing().length()).replaceAll("(?s).*[\r\n]", "");
        boolean ownLine = !previous.isEmpty() && LiteralParser.isLineEnd(previous.charAt(previous.length() - 1));
        entries.add(new Entry(ownLine ? indent : " ", entity, ownLine ? newline : ""));
        version++;
    }

    /** Removes an entity with its line. Comments above it stay, since they may speak of more than it. */
    public void remove(int index) {
        Entry gone = entries.remove(index);
        int lastLine = Math.max(gone.before().lastIndexOf('\n'), gone.before().lastIndexOf('\r')) + 1;
        String kept =
                gone.before().substring(lastLine).isBlank() ? gone.before().substring(0, lastLine) : gone.before();
        if (!kept.isEmpty() && index < entries.size()) {
            Entry next = entries.get(index);
            entries.set(index, new Entry(kept + next.before(), next.block(), next.after()));
        } else if (!kept.isEmpty()) {
            String around = new StringBuilder(shell.block().text())
                    .insert(shell.place(), kept)
                    .toString();
            shell = new Shell(SourceBlock.of(around), shell.place());
        }
        version++;
    }

    /** Takes on another text as a change that can be undone. */
    public void replace(String text) {
        List<Entry> others = new ArrayList<>();
        shell = cut(text, others);
        entries.clear();
        entries.addAll(others);
        version++;
    }

    /** Makes the changes since the last call one step, if they come to any. */
    public void commit() {
        if (version == committedVersion) {
            return;
        }
        int shorter = Math.min(committed.size(), entries.size());
        int first = 0;
        int same = 0;
        while (first < shorter && committed.get(first).equals(entries.get(first))) {
            first++;
        }
        while (first + same < shorter
                && committed.get(committed.size() - 1 - same).equals(entries.get(entries.size() - 1 - same))) {
            same++;
        }
        List<Entry> removed = List.copyOf(committed.subList(first, committed.size() - same));
        List<Entry> added = List.copyOf(entries.subList(first, entries.size() - same));
        if (!removed.isEmpty() || !added.isEmpty() || !shell.equals(committedShell)) {
            done.push(new Step(first, removed, added, committedShell, shell));
            undone.clear();
        }
        settle();
    }

    /** Drops the changes since the last step. */
    public void rollBack() {
        entries.clear();
        entries.addAll(committed);
        shell = committedShell;
        committedVersion = ++version;
    }

    private void settle() {
        committed = List.copyOf(entries);
        committedShell = shell;
        committedVersion = version;
    }

    public boolean canUndo() {
        return !done.isEmpty() || version != committedVersion;
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    public void undo() {
        commit();
        if (!done.isEmpty()) {
            Step step = done.pop();
            undone.push(step);
            swap(step.first(), step.added().size(), step.removed(), step.before());
        }
    }

    public void redo() {
        commit();
        if (!undone.isEmpty()) {
            Step step = undone.pop();
            done.push(step);
            swap(step.first(), step.removed().size(), step.added(), step.after());
        }
    }

    private void swap(int first, int count, List<Entry> others, Shell otherShell) {
        entries.subList(first, first + count).clear();
        entries.addAll(first, others);
        shell = otherShell;
        version++;
        settle();
    }

    /** Whether it differs from what was opened or saved last. */
    public boolean isModified() {
        return version != committedVersion || done.peek() != saved;
    }

    public void markSaved() {
        commit();
        saved = done.peek();
    }
}
