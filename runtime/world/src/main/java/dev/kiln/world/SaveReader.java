package dev.kiln.world;

import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.text.FloatText;
import dev.kiln.world.internal.text.Identifiers;
import dev.kiln.world.internal.text.SaveSyntax;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save into a state of its own; {@code docs/formats/save.md} gives the format. A save is untrusted, so no
 * number in it decides how much is allocated: only the count of its lines does.
 */
final class SaveReader {
    private record SavedEntity(int line, long id, @Nullable PendingEntity pending, List<Shape> parts) {}

    private record SavedContact(int line, long first, long second, int[] row) {}

    private final WorldState state;
    private final List<SavedEntity> entities = new ArrayList<>();
    private final List<SavedContact> contacts = new ArrayList<>();
    private @Nullable PendingEntity current;
    private int line;
    private int version;

    private SaveReader(Schema schema) {
        state = new WorldState(schema);
    }

    static WorldState load(Schema schema, String text) {
        var reader = new SaveReader(schema);
        try {
            reader.readLines(new BufferedReader(new StringReader(text.startsWith("\uFEFF") ? text.substring(1) : text))
                    .lines()
                    .iterator());
            reader.makeEntities();
            reader.makeContacts();
        } catch (NumberFormatException e) {
            throw new SaveException(reader.line, "a number is malformed or too large");
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new SaveException(reader.line, String.valueOf(e.getMessage()));
        }
        return reader.state;
    }

    private void readLines(Iterator<String> lines) {
        line = 1;
        readSignature(SaveSyntax.words(lines.hasNext() ? lines.next() : ""));
        boolean ended = false;
        while (lines.hasNext()) {
            line++;
            List<String> words = SaveSyntax.words(lines.next());
            if (!words.isEmpty()) {
                require(!ended, "there is more after 'end'");
                ended = words.equals(List.of("end"));
                if (!ended) {
                    read(words.get(0), words.subList(1, words.size()));
                }
            }
        }
        require(ended, "it stops short of its 'end', so it was not written in full; load an earlier save");
    }

    private void readSignature(List<String> words) {
        require(words.size() == 2 && words.get(0).equals(SaveSyntax.SIGNATURE), "this is not a Kiln save");
        version = Integer.parseInt(words.get(1));
        require(version >= 1, "this is not a Kiln save");
        require(
                version <= SaveSyntax.VERSION,
                "it has version " + version + ", and this game reads up to " + SaveSyntax.VERSION
                        + "; update the game");
    }

    private void read(String keyword, List<String> words) {
        var physics = new Physics(state);
        switch (keyword) {
            case "steps" -> state.block.putLong(BlockHeader.STEPS, Long.parseLong(word(words, 0, 1)));
            case "random" -> state.block.putLong(BlockHeader.RANDOM, Long.parseLong(word(words, 0, 1)));
            case "gravity" -> physics.gravity(FloatText.parse(word(words, 0, 2)), FloatText.parse(words.get(1)));
            case "units-per-meter" -> physics.unitsPerMeter(FloatText.parse(word(words, 0, 1)));
            case "iterations" ->
                physics.iterations(Integer.parseInt(word(words, 0, 2)), Integer.parseInt(words.get(1)));
            case "sleeping" -> physics.sleeping(Integer.parseInt(word(words, 0, 1)) != 0);
            case "entity" -> {
                current = new PendingEntity(state.schema.kind(word(words, 1, 2)));
                entities.add(new SavedEntity(line, SaveSyntax.id(words.get(0)), current, new ArrayList<>()));
            }
            case "with", "without" -> readComponent(keyword.equals("with"), words);
            case "free" ->
                entities.add(new SavedEntity(line, SaveSyntax.id(word(words, 0, 1)), null, new ArrayList<>()));
            case "shape" -> readShape(words);
            case "contact" -> readContact(words);
            default ->
                throw new IllegalArgumentException("no line of a save starts with " + Identifiers.brief(keyword));
        }
    }

    private void readComponent(boolean present, List<String> words) {
        PendingEntity pending = current;
        if (pending == null || words.isEmpty()) {
            throw new IllegalArgumentException("'with' and 'without' need an 'entity' above and a component's name");
        }
        String name = words.get(0);
        List<Component> allowed = pending.kind.components();
        Component component = Identifiers.find(name, allowed, Component::name).orElse(null);
        if (component == null && !pending.kind.ignores(name)) {
            throw Identifiers.unknown(pending.kind + " has no component", name, allowed, Component::name);
        }
        if (component != null && present) {
            pending.row(component);
        } else if (component != null) {
            pending.leaveOut(component);
        }
        // Fields are found through the kind, so the game may have moved one to another component.
        for (String pair : words.subList(1, words.size())) {
            int equals = pair.indexOf('=');
            require(present && equals > 0, "expected NAME=VALUE after 'with', not " + Identifiers.brief(pair));
            String fieldName = pair.substring(0, equals);
            Field field = component == null ? pending.kind.findField(fieldName) : pending.kind.field(fieldName);
            if (field != null) {
                field.parse(pair.substring(equals + 1), pending.row(field.component), field.column);
            }
        }
    }

    private void readShape(List<String> words) {
        require(current != null && !words.isEmpty(), "'shape' needs an 'entity' above, and a radius and points");
        Shape part = Shape.NONE;
        if (!words.equals(List.of("none"))) {
            var points = new float[words.size() - 1];
            for (int i = 0; i < points.length; i++) {
                points[i] = FloatText.parse(words.get(i + 1));
            }
            part = Shape.convex(FloatText.parse(words.get(0)), points);
        }
        entities.get(entities.size() - 1).parts().add(part);
    }

    /** Version 1 has no parts. */
    private void readContact(List<String> words) {
        var row = new int[STRIDE];
        row[FLAGS] = Integer.parseInt(word(words, 2, version == 1 ? FIRST_PART : STRIDE));
        for (int column = FIRST_PART; column < words.size(); column++) {
            row[column] = Integer.parseInt(words.get(column));
        }
        require((row[FLAGS] & ~ALL_FLAGS) == 0, "a contact has unknown flags");
        for (int column = IMPULSES; column < FIRST_PART; column++) {
            float impulse = FloatText.parse(words.get(column));
            require(Math.abs(impulse) <= LARGEST_IMPULSE, "a contact's impulse must be from -1e18 to 1e18; 0 will do");
            row[column] = Float.floatToRawIntBits(impulse);
        }
        contacts.add(new SavedContact(line, SaveSyntax.id(words.get(0)), SaveSyntax.id(words.get(1)), row));
    }

    private void makeEntities() {
        var generations = new int[entities.size()];
        for (SavedEntity saved : entities) {
            line = saved.line();
            int slot = Entities.slot(saved.id());
            require(
                    slot >= 0
                            && slot < generations.length
                            && generations[slot] == 0
                            && Entities.generation(saved.id()) > 0,
                    "ids must use each slot from 0 once, with a generation from 1; to drop an entity, list its id as 'free'");
            generations[slot] = Entities.generation(saved.id());
        }
        for (int generation : generations) {
            state.entities.addSlot(generation);
        }
        for (SavedEntity saved : entities) {
            PendingEntity pending = saved.pending();
            if (pending == null) {
                state.entities.release(Entities.slot(saved.id()));
            } else {
                state.entities.register(Entities.slot(saved.id()), state.schema.numberOf(pending.kind));
                if (!saved.parts().isEmpty()) {
                    pending.shape = Shape.of(saved.parts().toArray(new Shape[0]));
                }
                pending.fill(state, saved.id());
            }
        }
    }

    private void makeContacts() {
        BlockTable table = state.engine.contacts();
        Set<List<Integer>> seen = new HashSet<>();
        for (SavedContact saved : contacts) {
            line = saved.line();
            require(
                    state.entities.isAlive(saved.first()) && state.entities.isAlive(saved.second()),
                    "a contact names an entity that the save does not have");
            int first = state.row(saved.first(), Body.COMPONENT);
            int second = state.row(saved.second(), Body.COMPONENT);
            // The game may have taken the body from a kind since.
            if (first != Entities.ABSENT && second != Entities.ABSENT) {
                int[] row = saved.row();
                int firstPart = row[FIRST_PART];
                int secondPart = row[SECOND_PART];
                require(
                        state.engine.shapes().hasPart(first, firstPart)
                                && state.engine.shapes().hasPart(second, secondPart),
                        "a contact names a part that its body does not have");
                row[FIRST_SLOT] = Entities.slot(first < second ? saved.first() : saved.second());
                row[SECOND_SLOT] = Entities.slot(first < second ? saved.second() : saved.first());
                row[FIRST_PART] = first < second ? firstPart : secondPart;
                row[SECOND_PART] = first < second ? secondPart : firstPart;
                require(
                        first != second
                                && seen.add(
                                        List.of(row[FIRST_SLOT], row[SECOND_SLOT], row[FIRST_PART], row[SECOND_PART])),
                        "a contact must join two bodies, and be listed once");
                int at = table.at(table.append());
                System.arraycopy(row, 0, state.block.words(), at, STRIDE);
            }
        }
    }

    private static String word(List<String> words, int index, int count) {
        require(words.size() == count, "expected " + count + " values, not " + words.size());
        return words.get(index);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
