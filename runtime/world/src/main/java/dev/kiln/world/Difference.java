package dev.kiln.world;

import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.text.SaveSyntax;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where two snapshots first differ. Its text gives the first snapshot's side, then the other's. */
public final class Difference {
    private final long entity;
    private final @Nullable Field field;
    private final String text;

    private Difference(long entity, @Nullable Field field, String text) {
        this.entity = entity;
        this.field = field;
        this.text = text;
    }

    /** The entity, or {@link World#NONE} if all entities agree and, say, the random numbers do not. */
    public long entity() {
        return entity;
    }

    /** The field, unless one side lacks the entity or the component. */
    public Optional<Field> field() {
        return Optional.ofNullable(field);
    }

    @Override
    public String toString() {
        return text;
    }

    /** The states must differ. */
    static Difference between(WorldState first, WorldState second) {
        Difference found = amongEntities(first, first, second);
        if (found == null) {
            found = amongEntities(second, first, second);
        }
        return found != null ? found : inSaves(SaveWriter.save(first), SaveWriter.save(second));
    }

    private static @Nullable Difference amongEntities(WorldState walked, WorldState first, WorldState second) {
        BlockTable all = walked.entities.all();
        Difference found = null;
        for (int row = 0; found == null && row < all.count(); row++) {
            long entity = walked.entities.idAt(all.get(row, Entities.SLOT));
            if (walked.entities.isAlive(entity)) {
                found = inEntity(entity, first, second);
            }
        }
        return found;
    }

    private static @Nullable Difference inEntity(long entity, WorldState first, WorldState second) {
        EntityKind kind = first.entities.isAlive(entity) ? first.kind(entity) : null;
        EntityKind otherKind = second.entities.isAlive(entity) ? second.kind(entity) : null;
        if (kind == null || kind != otherKind) {
            String sides = (kind == null ? "absent" : kind) + " against " + (otherKind == null ? "absent" : otherKind);
            return new Difference(entity, null, "entity " + SaveSyntax.id(entity) + ": " + sides);
        }
        String name = kind + " " + SaveSyntax.id(entity) + ", ";
        for (Component component : kind.components()) {
            boolean has = first.row(entity, component) != Entities.ABSENT;
            if (has != (second.row(entity, component) != Entities.ABSENT)) {
                String sides = has ? ": present against absent" : ": absent against present";
                return new Difference(entity, null, name + component + sides);
            }
            if (!has) {
                continue;
            }
            for (Field field : component.fields()) {
                String value = field.format(first.block.words(), first.at(entity, field));
                String other = field.format(second.block.words(), second.at(entity, field));
                if (!value.equals(other)) {
                    return new Difference(entity, field, name + field + ": " + value + " against " + other);
                }
            }
        }
        return null;
    }

    /** A save has a line for all else that a world holds. */
    private static Difference inSaves(String first, String second) {
        String[] lines = first.split("\n");
        String[] others = second.split("\n");
        for (int i = 0; i < Math.min(lines.length, others.length); i++) {
            if (!lines[i].equals(others[i])) {
                return new Difference(World.NONE, null, "'" + lines[i] + "' against '" + others[i] + "'");
            }
        }
        return new Difference(World.NONE, null, "the order in which entities got their components or were destroyed");
    }
}
