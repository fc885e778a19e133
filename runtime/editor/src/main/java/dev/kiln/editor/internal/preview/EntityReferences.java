package dev.kiln.editor.internal.preview;

import dev.kiln.editor.internal.document.Literal;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.world.Body;
import dev.kiln.world.EntityField;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Joint;
import dev.kiln.world.VectorField;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The references between entities, which name an {@code Id}. The preview spawns entities without them and has them
 * filled in here, so that an edit or a mistake in one entity need not spawn any other.
 */
public final class EntityReferences {
    public static final String ID = "Id";
    public static final String PIVOT = "Pivot";

    private static final int AMBIGUOUS = -1;

    // By index in the document.
    private final Map<String, Integer> byId = new HashMap<>();
    private final List<Integer> linked = new ArrayList<>();

    /** Whether a kind leaves that name to the archetype. */
    public static boolean canHaveId(@Nullable EntityKind kind) {
        return kind == null || kind.fieldNamed(ID).isEmpty();
    }

    /** Empty if it has none. */
    public static String idOf(@Nullable EntityKind kind, SourceBlock block) {
        return canHaveId(kind)
                ? block.root()
                        .field(ID)
                        .filter(EntityReferences::isName)
                        .map(Literal::text)
                        .orElse("")
                : "";
    }

    /** The field, if this is a reference. */
    static @Nullable EntityField fieldOf(@Nullable EntityKind kind, Literal value) {
        return kind != null && isName(value) && kind.fieldNamed(value.name()).orElse(null) instanceof EntityField field
                ? field
                : null;
    }

    private static boolean isName(Literal value) {
        return value.type() == Literal.Type.STRING
                || value.type() == Literal.Type.WORD && !value.text().equalsIgnoreCase("null");
    }

    public static Map<EntityField, String> referencesOf(@Nullable EntityKind kind, SourceBlock block) {
        Map<EntityField, String> references = new LinkedHashMap<>();
        for (Literal value : block.root().children()) {
            EntityField field = fieldOf(kind, value);
            if (field != null) {
                references.put(field, value.text());
            }
        }
        return references;
    }

    /** Whether two texts of an entity have the same id and references. */
    static boolean agree(EntityKind kind, SourceBlock one, SourceBlock other) {
        return idOf(kind, one).equals(idOf(kind, other))
                && referencesOf(kind, one).equals(referencesOf(kind, other));
    }

    Set<String> ids() {
        return byId.keySet();
    }

    /** Comes whenever entities, ids or references have come or gone. */
    void index(World world, List<PreviewEntity> items) {
        byId.clear();
        linked.clear();
        for (int i = 0; i < items.size(); i++) {
            PreviewEntity item = items.get(i);
            String id = idOf(item.kind(), item.source());
            if (!id.isEmpty()) {
                byId.merge(id, i, (first, second) -> AMBIGUOUS);
            }
            if (item.has(world, Joint.COMPONENT)
                    || !referencesOf(item.kind(), item.source()).isEmpty()) {
                linked.add(i);
            }
        }
    }

    /** Fills in the references, and fits the joints to where their bodies lie now. */
    void apply(World world, List<PreviewEntity> items) {
        for (int index : linked) {
            PreviewEntity item = items.get(index);
            String problem = item.problem();
            for (var reference : referencesOf(item.kind(), item.source()).entrySet()) {
                EntityField field = reference.getKey();
                int at = byId.getOrDefault(reference.getValue(), AMBIGUOUS);
                PreviewEntity other = at == AMBIGUOUS ? null : items.get(at);
                world.add(item.entity(), field.component());
                if (other == null) {
                    problem = "exactly one entity must have the Id '" + reference.getValue() + "'";
                } else if (field.component() == Joint.COMPONENT && !other.has(world, Body.COMPONENT)) {
                    problem = "'" + reference.getValue() + "' is no body, so this joint would not appear";
                } else {
                    world.set(item.entity(), field, other.entity());
                }
            }
            items.set(index, item.linked(problem, item.has(world, Joint.COMPONENT) ? ends(world, item) : List.of()));
        }
    }

    private static List<PointList> ends(World world, PreviewEntity joint) {
        PointList.Frame a = frameOf(world, world.get(joint.entity(), Joint.BODY_A));
        PointList.Frame b = frameOf(world, world.get(joint.entity(), Joint.BODY_B));
        Optional<PointList> pivot = joint.source()
                .root()
                .field(PIVOT)
                .flatMap(list -> PointList.of(PointList.Type.PIVOT, list, PointList.Frame.WORLD));
        if (pivot.isEmpty()) {
            return List.of(anchor(world, joint, Joint.ANCHOR_A, a), anchor(world, joint, Joint.ANCHOR_B, b));
        }
        fit(world, joint, Joint.ANCHOR_A, a, pivot.get().x(0), pivot.get().y(0));
        fit(world, joint, Joint.ANCHOR_B, b, pivot.get().x(1), pivot.get().y(1));
        return List.of(pivot.get());
    }

    private static PointList.Frame frameOf(World world, long body) {
        return body == World.NONE
                ? PointList.Frame.WORLD
                : new PointList.Frame(world.get(body, Body.X), world.get(body, Body.Y), world.get(body, Body.ANGLE));
    }

    private static PointList anchor(World world, PreviewEntity joint, VectorField field, PointList.Frame frame) {
        return PointList.ofAnchor(
                field, world.get(joint.entity(), field.x()), world.get(joint.entity(), field.y()), frame);
    }

    private static void fit(
            World world, PreviewEntity joint, VectorField field, PointList.Frame frame, float x, float y) {
        double cos = Math.cos(frame.angle());
        double sin = Math.sin(frame.angle());
        world.set(
                joint.entity(),
                field,
                Rounding.within(field.x(), (float) ((x - frame.x()) * cos + (y - frame.y()) * sin)),
                Rounding.within(field.y(), (float) ((y - frame.y()) * cos - (x - frame.x()) * sin)));
    }
}
