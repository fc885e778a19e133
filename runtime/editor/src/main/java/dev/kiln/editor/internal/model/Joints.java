package dev.kiln.editor.internal.model;

import dev.kiln.editor.internal.document.Block;
import dev.kiln.editor.internal.document.Written;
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
public final class Joints {
    /** A point of the world, and the index of the body that is held there; -1 for the world itself. */
    public record End(int body, float x, float y) {}

    private Joints() {}

    /** Whether a kind is placed by the bodies that it joins. */
    public static boolean isJoint(EntityKind kind) {
        return kind.components().contains(Joint.COMPONENT)
                && kind.fieldNamed("Position").isEmpty();
    }

    /** The smallest body at a point but for one, or -1. */
    public static int bodyAt(Edits edits, float x, float y, float leastReach, int but) {
        return edits.pick(x, y, leastReach, index -> {
            Item item = edits.preview.items().get(index);
            return index != but && item.has(edits.preview.world(), Body.COMPONENT) && Links.canHaveId(item.kind());
        });
    }

    /** Adds a joint, and selects it. A distance joint holds at both ends, and any other at the second. */
    public static void create(Edits edits, EntityKind kind, End a, End b) {
        Block joint = Block.of("{ Kind: " + Written.name(kind.name()) + " }");
        joint = holding(edits, holding(edits, joint, Joint.BODY_A, a), Joint.BODY_B, b);
        edits.insert(List.of(joint.with(Links.PIVOT, "[ " + point(b) + " ]")));
        Item made = edits.preview.items().get(edits.document.size() - 1);
        World world = edits.preview.world();
        if (made.has(world, Joint.COMPONENT) && world.get(made.entity(), Joint.TYPE) == JointType.DISTANCE) {
            edits.grab().change(item -> item.source().with(Links.PIVOT, "[ " + point(a) + "  " + point(b) + " ]"));
        }
    }

    private static String point(End end) {
        return Written.number(Edits.rounded(end.x())) + " " + Written.number(Edits.rounded(end.y()));
    }

    /** Gives the body an id, if it has none. */
    private static Block holding(Edits edits, Block joint, EntityField field, End end) {
        if (end.body() < 0) {
            return joint;
        }
        Item body = edits.preview.items().get(end.body());
        String id = Links.idOf(body.kind(), body.source());
        if (id.isEmpty()) {
            id = freshId(body.source().kind().toLowerCase(Locale.ROOT), edits.preview.ids());
            edits.document.set(end.body(), body.source().with(Links.ID, Written.name(id)));
            edits.refresh();
        }
        return joint.with(field.name(), Written.name(id));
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
    static List<Block> withFreshIds(Preview preview, List<Block> copies) {
        Set<String> taken = new HashSet<>(preview.ids());
        copies.forEach(copy -> taken.add(Links.idOf(preview.kindOf(copy), copy)));
        Map<String, String> renamed = new HashMap<>();
        List<Block> result = new ArrayList<>();
        for (Block copy : copies) {
            String id = Links.idOf(preview.kindOf(copy), copy);
            if (preview.ids().contains(id)) {
                String fresh = freshId(id, taken);
                taken.add(fresh);
                renamed.put(id, fresh);
                result.add(copy.with(Links.ID, Written.name(fresh)));
            } else {
                result.add(copy);
            }
        }
        result.replaceAll(copy -> {
            Block changed = copy;
            for (var reference : Links.referencesOf(preview.kindOf(copy), copy).entrySet()) {
                String fresh = renamed.get(reference.getValue());
                changed = fresh == null
                        ? changed
                        : changed.with(reference.getKey().name(), Written.name(fresh));
            }
            return changed;
        });
        return result;
    }

    /** Adds to the selection the joints that hold any of it, since a joint goes with either body. */
    public static void selectAttached(Edits edits) {
        World world = edits.preview.world();
        List<Item> items = edits.preview.items();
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
