package dev.kiln.editor.internal.editing;

import dev.kiln.editor.internal.document.LiteralSyntax;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.editor.internal.preview.EntityReferences;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.editor.internal.preview.PreviewWorld;
import dev.kiln.editor.internal.preview.Rounding;
import dev.kiln.world.Body;
import dev.kiln.world.EntityField;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Joint;
import dev.kiln.world.JointType;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The edits that make joints, and that keep them whole when their bodies are copied or deleted. */
public final class JointEdits {
    /** A point of the world, and the index of the body that is held there; -1 for the world itself. */
    public record End(int body, float x, float y) {}

    private JointEdits() {}

    /** The smallest body at a point but for one, or -1. */
    public static int bodyAt(Edits edits, float x, float y, float leastReach, int but) {
        return edits.pick(x, y, leastReach, index -> {
            PreviewEntity item = edits.preview.items().get(index);
            return index != but
                    && item.has(edits.preview.world(), Body.COMPONENT)
                    && EntityReferences.canHaveId(item.kind());
        });
    }

    /** Adds a joint, and selects it. A distance joint holds at both ends, and any other at the second. */
    public static void create(Edits edits, EntityKind kind, End a, End b) {
        SourceBlock joint = SourceBlock.of("{ Kind: " + LiteralSyntax.name(kind.name()) + " }");
        joint = holding(edits, holding(edits, joint, Joint.BODY_A, a), Joint.BODY_B, b);
        edits.insert(List.of(joint.with(EntityReferences.PIVOT, "[ " + point(b) + " ]")));
        PreviewEntity made = edits.preview.items().get(edits.document.size() - 1);
        World world = edits.preview.world();
        if (made.has(world, Joint.COMPONENT) && world.get(made.entity(), Joint.TYPE) == JointType.DISTANCE) {
            edits.grab().change(item -> item.source()
                    .with(EntityReferences.PIVOT, "[ " + point(a) + "  " + point(b) + " ]"));
        }
    }

    private static String point(End end) {
        return LiteralSyntax.number(Rounding.rounded(end.x())) + " " + LiteralSyntax.number(Rounding.rounded(end.y()));
    }

    /** Gives the body an id, if it has none. */
    private static SourceBlock holding(Edits edits, SourceBlock joint, EntityField field, End end) {
        if (end.body() < 0) {
            return joint;
        }
        PreviewEntity body = edits.preview.items().get(end.body());
        String id = EntityReferences.idOf(body.kind(), body.source());
        if (id.isEmpty()) {
            id = freshId(body.source().kind().toLowerCase(Locale.ROOT), edits.preview.ids());
            edits.document.set(end.body(), body.source().with(EntityReferences.ID, LiteralSyntax.name(id)));
            edits.refresh();
        }
        return joint.with(field.name(), LiteralSyntax.name(id));
    }

    private static String freshId(String like, Set<String> taken) {
        String stem = like.replaceFirst("\\d+$", "");
        int number = 1;
        while (taken.contains(stem + number)) {
            number++;
        }
        return stem + number;
    }

    /** Copies whose ids are taken get new ones, and the references among the copies follow. */
    static List<SourceBlock> withFreshIds(PreviewWorld preview, List<SourceBlock> copies) {
        Set<String> taken = new HashSet<>(preview.ids());
        copies.forEach(copy -> taken.add(EntityReferences.idOf(preview.kindOf(copy), copy)));
        Map<String, String> renamed = new HashMap<>();
        List<SourceBlock> result = new ArrayList<>();
        for (SourceBlock copy : copies) {
            String id = EntityReferences.idOf(preview.kindOf(copy), copy);
            if (preview.ids().contains(id)) {
                String fresh = freshId(id, taken);
                taken.add(fresh);
                renamed.put(id, fresh);
                result.add(copy.with(EntityReferences.ID, LiteralSyntax.name(fresh)));
            } else {
                result.add(copy);
            }
        }
        result.replaceAll(copy -> {
            SourceBlock changed = copy;
            for (var reference :
                    EntityReferences.referencesOf(preview.kindOf(copy), copy).entrySet()) {
                String fresh = renamed.get(reference.getValue());
                changed = fresh == null
                        ? changed
                        : changed.with(reference.getKey().name(), LiteralSyntax.name(fresh));
            }
            return changed;
        });
        return result;
    }

    /** Adds to the selection the joints that hold any of it, since a joint goes with either body. */
    public static void selectAttached(Edits edits) {
        World world = edits.preview.world();
        List<PreviewEntity> items = edits.preview.items();
        Set<Long> bodies = edits.selected.stream()
                .mapToObj(index -> items.get(index).entity())
                .filter(world::isAlive)
                .collect(Collectors.toSet());
        for (int i = 0; i < items.size(); i++) {
            long joint = items.get(i).entity();
            if (items.get(i).has(world, Joint.COMPONENT)
                    && (bodies.contains(world.get(joint, Joint.BODY_A))
                            || bodies.contains(world.get(joint, Joint.BODY_B)))) {
                edits.selected.set(i);
            }
        }
    }
}
