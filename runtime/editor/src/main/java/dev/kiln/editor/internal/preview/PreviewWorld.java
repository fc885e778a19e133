package dev.kiln.editor.internal.preview;

import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.document.ArchetypeEncoder;
import dev.kiln.editor.internal.document.ArchetypeText;
import dev.kiln.editor.internal.document.Literal;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.pack.level.Archetype;
import dev.kiln.world.BooleanField;
import dev.kiln.world.Component;
import dev.kiln.world.EntityField;
import dev.kiln.world.EntityKind;
import dev.kiln.world.EnumField;
import dev.kiln.world.Field;
import dev.kiln.world.FloatField;
import dev.kiln.world.IntField;
import dev.kiln.world.Shape;
import dev.kiln.world.Snapshot;
import dev.kiln.world.TextField;
import dev.kiln.world.VectorField;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world that shows a document and never steps. It is spawned by the game's own rules, with every entity whatever its
 * probability. An entity that was only edited is spawned in a spare world and copied over the old one, so a drag costs little.
 */
public final class PreviewWorld {
    private static final List<String> NOT_SHOWN = List.of("kind", "entities", "spawnprobability");

    private final String name;
    private final Function<String, Optional<String>> assets;
    private final Map<String, EntityKind> kinds = new HashMap<>();
    private final EntityKind fileKind;
    private final World world;
    private final World aside;
    private final Snapshot empty;
    private final List<PreviewEntity> items = new ArrayList<>();
    private final EntityReferences links = new EntityReferences();
    private PreviewEntity file;
    private int version = -1;
    private int problems;

    /** @param assets gives the name of the asset that a text stands for, if any */
    public PreviewWorld(Editable game, String name, Function<String, Optional<String>> assets) {
        this.name = name;
        this.assets = assets;
        game.kinds().forEach(kind -> kinds.put(Literal.plain(kind.name()), kind));
        fileKind = EntityKind.named("File-properties").with(game.properties());
        List<EntityKind> all = new ArrayList<>(game.kinds());
        all.add(fileKind);
        world = new World(0, all);
        aside = new World(0, all);
        empty = world.snapshot();
        file = spawn(world, SourceBlock.of(""), fileKind);
    }

    public World world() {
        return world;
    }

    /** One for each entity of the document. */
    public List<PreviewEntity> items() {
        return items;
    }

    /** The top-level fields, as if they were an entity's. */
    public PreviewEntity file() {
        return file;
    }

    /** How many entities the game would refuse. */
    public int problems() {
        return problems;
    }

    public @Nullable EntityKind kindOf(SourceBlock block) {
        return kinds.get(Literal.plain(block.kind()));
    }

    /** The ids that entities have. */
    public Set<String> ids() {
        return links.ids();
    }

    /** What a bake of the document would give. */
    public Archetype archetype(ArchetypeText document) {
        List<ArchetypeEncoder.Entity> entities = IntStream.range(0, document.size())
                .mapToObj(document::entity)
                .map(block -> ArchetypeEncoder.Entity.of(block.kind(), block, List.of("kind")))
                .toList();
        return ArchetypeEncoder.of(
                name,
                ArchetypeEncoder.Entity.of("", document.properties(), List.of("entities"))
                        .fields(),
                entities,
                assets);
    }

    /** Catches up with the document. */
    public void follow(ArchetypeText document) {
        if (version == document.version()) {
            return;
        }
        version = document.version();
        boolean patched = items.size() == document.size() && file.source() == document.properties();
        for (int i = 0; patched && i < items.size(); i++) {
            patched = items.get(i).source() == document.entity(i) || patch(i, document.entity(i));
        }
        if (!patched) {
            rebuild(document);
        }
        links.apply(world, items);
        problems =
                (int) items.stream().filter(item -> !item.problem().isEmpty()).count();
    }

    private void rebuild(ArchetypeText document) {
        List<SourceBlock> blocks =
                IntStream.range(0, document.size()).mapToObj(document::entity).toList();
        world.restore(empty);
        items.clear();
        try {
            List<ArchetypeEncoder.Entity> all = blocks.stream()
                    .map(block -> new ArchetypeEncoder.Entity(block.kind(), shownFields(kindOf(block), block)))
                    .toList();
            long[] entities = world.spawn(ArchetypeEncoder.of(name, List.of(), all, assets), 0, 0);
            for (int i = 0; i < blocks.size(); i++) {
                items.add(PreviewEntity.of(world, blocks.get(i), entities[i], ""));
            }
        } catch (IllegalArgumentException mistake) {
            blocks.forEach(block -> items.add(spawn(world, block)));
        }
        file = spawn(world, document.properties(), fileKind);
        links.index(world, items);
    }

    private static List<Literal> shownFields(@Nullable EntityKind kind, SourceBlock block) {
        return ArchetypeEncoder.Entity.of("", block, NOT_SHOWN).fields().stream()
                .filter(field -> EntityReferences.fieldOf(kind, field) == null)
                .toList();
    }

    private boolean patch(int index, SourceBlock block) {
        PreviewEntity old = items.get(index);
        aside.restore(empty);
        PreviewEntity next = spawn(aside, block);
        EntityKind kind = next.kind();
        if (kind == null
                || kind != old.kind()
                || !next.problem().isEmpty()
                || !EntityReferences.agree(kind, old.source(), block)) {
            return false;
        }
        for (Component component : kind.components()) {
            boolean has = aside.has(next.entity(), component);
            if (has != world.has(old.entity(), component)) {
                return false;
            }
            for (Field field : has ? component.fields() : List.<Field>of()) {
                if (!copy(field, next.entity(), old.entity())) {
                    return false;
                }
            }
        }
        Shape shape = next.shape();
        if (shape != null) {
            world.physics().setShape(old.entity(), shape);
        } else if (old.shape() != null) {
            world.physics().clearShape(old.entity());
        }
        items.set(index, PreviewEntity.of(world, block, old.entity(), ""));
        return true;
    }

    private boolean copy(Field field, long from, long to) {
        if (field instanceof FloatField number) {
            world.set(to, number, aside.get(from, number));
        } else if (field instanceof VectorField vector) {
            world.set(to, vector, aside.get(from, vector.x()), aside.get(from, vector.y()));
        } else if (field instanceof IntField whole) {
            world.set(to, whole, aside.get(from, whole));
        } else if (field instanceof BooleanField flag) {
            world.set(to, flag, aside.get(from, flag));
        } else if (field instanceof TextField text) {
            world.set(to, text, aside.get(from, text));
        } else if (field instanceof EnumField<?> choice) {
            copyChoice(choice, from, to);
        } else {
            return field instanceof EntityField;
        }
        return true;
    }

    private <E extends Enum<E>> void copyChoice(EnumField<E> field, long from, long to) {
        world.set(to, field, aside.get(from, field));
    }

    private PreviewEntity spawn(World into, SourceBlock block) {
        EntityKind kind = kindOf(block);
        return kind != null ? spawn(into, block, kind) : PreviewEntity.unknown(block);
    }

    /** One that the game refuses is shown without the fields that it refuses. */
    private PreviewEntity spawn(World into, SourceBlock block, EntityKind kind) {
        List<Literal> fields = shownFields(kind, block);
        try {
            return PreviewEntity.of(into, block, spawn(into, kind, fields), "");
        } catch (IllegalArgumentException mistake) {
            List<Literal> good =
                    fields.stream().filter(field -> isGood(kind, field)).toList();
            String problem = String.valueOf(mistake.getMessage()).replaceFirst("^.*?: entity 1: ", "");
            aside.restore(empty);
            return PreviewEntity.of(into, block, spawn(into, kind, good), kind == fileKind ? "" : problem);
        }
    }

    private boolean isGood(EntityKind kind, Literal field) {
        try {
            spawn(aside, kind, List.of(field));
            return true;
        } catch (IllegalArgumentException mistake) {
            return false;
        }
    }

    private long spawn(World into, EntityKind kind, List<Literal> fields) {
        return into.spawn(
                        ArchetypeEncoder.of(
                                name, List.of(), List.of(new ArchetypeEncoder.Entity(kind.name(), fields)), assets),
                        0,
                        0)[0];
    }
}
