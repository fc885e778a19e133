package dev.kiln.editor.internal.editing;

import dev.kiln.editor.internal.document.ArchetypeText;
import dev.kiln.editor.internal.document.LiteralSyntax;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.editor.internal.preview.PointList;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.editor.internal.preview.PreviewWorld;
import dev.kiln.editor.internal.preview.Rounding;
import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.FloatField;
import dev.kiln.world.VectorField;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** The selection, and what can be done to it. A drag starts each frame from how things were when it began. */
public final class Edits {

    public final ArchetypeText document;
    public final PreviewWorld preview;

    /** By index in the document. */
    public final BitSet selected = new BitSet();

    private final Map<Integer, PreviewEntity> grabbed = new TreeMap<>();

    public Edits(ArchetypeText document, PreviewWorld preview) {
        this.document = document;
        this.preview = preview;
        refresh();
    }

    /** Brings the preview and the selection up to date. */
    public void refresh() {
        preview.follow(document);
        selected.clear(document.size(), Math.max(document.size(), selected.length()));
    }

    public void selectOnly(int index) {
        selected.clear();
        selected.set(index);
    }

    /** The smallest entity at a point, or -1. */
    public int pick(float x, float y, float leastReach) {
        return pick(x, y, leastReach, index -> true);
    }

    int pick(float x, float y, float leastReach, IntPredicate among) {
        int best = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < preview.items().size(); i++) {
            PreviewEntity item = preview.items().get(i);
            if (item.covers(x, y, leastReach) && item.halfWidth() * item.halfHeight() <= least && among.test(i)) {
                best = i;
                least = item.halfWidth() * item.halfHeight();
            }
        }
        return best;
    }

    /** Notes how the selected entities are, for the next few calls to start from. */
    public Edits grab() {
        refresh();
        grabbed.clear();
        selected.stream().forEach(index -> grabbed.put(index, preview.items().get(index)));
        return this;
    }

    /** Changes each grabbed entity. */
    public void change(Function<PreviewEntity, SourceBlock> change) {
        grabbed.forEach((index, item) -> document.set(index, change.apply(item)));
        refresh();
    }

    public void move(float byX, float byY) {
        change(item -> place(
                item,
                carryPivot(item, (x, y) -> byX, (x, y) -> byY),
                item.x() + (double) byX,
                item.y() + (double) byY));
    }

    /** Moves each point of a joint's pivot by a distance that depends on where it is. */
    private static SourceBlock carryPivot(PreviewEntity item, DoubleBinaryOperator byX, DoubleBinaryOperator byY) {
        SourceBlock block = item.source();
        for (PointList outline : item.outlines()) {
            for (int point = outline.size() - 1; outline.isPivot() && point >= 0; point--) {
                float x = outline.x(point);
                float y = outline.y(point);
                block = outline.moved(block, point, byX.applyAsDouble(x, y), byY.applyAsDouble(x, y));
            }
        }
        return block;
    }

    /** Turns them about their common middle. */
    public void turn(double radians) {
        double x = grabbed.values().stream()
                .mapToDouble(PreviewEntity::x)
                .average()
                .orElse(0);
        double y = grabbed.values().stream()
                .mapToDouble(PreviewEntity::y)
                .average()
                .orElse(0);
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        DoubleBinaryOperator byX = (atX, atY) -> (atX - x) * (cos - 1) - (atY - y) * sin;
        DoubleBinaryOperator byY = (atX, atY) -> (atX - x) * sin + (atY - y) * (cos - 1);
        change(item -> place(
                item,
                number(
                        item,
                        carryPivot(item, byX, byY),
                        "Angle",
                        item.angle(),
                        Math.IEEEremainder(item.angle() + radians, 2 * Math.PI)),
                item.x() + byX.applyAsDouble(item.x(), item.y()),
                item.y() + byY.applyAsDouble(item.x(), item.y())));
    }

    /**
     * Makes each this much wider and higher, or a circle larger by the greater of the two.
     *
     * @param sideX the side that moves while the opposite one stays: -1 or 1, or 0 for both
     */
    public void resize(float wider, float higher, int sideX, int sideY, float least) {
        change(item -> {
            if (!item.isPlain()) {
                return item.source();
            } else if (item.radius() > 0) {
                float by = Math.abs(wider) > Math.abs(higher) ? wider : higher;
                return number(item, item.source(), "Radius", item.radius(), Math.max(item.radius() + by, least / 2));
            }
            float width = wider == 0 ? item.width() : Math.max(item.width() + wider, least);
            float height = higher == 0 ? item.height() : Math.max(item.height() + higher, least);
            SourceBlock sized = pair(item, item.source(), "Size", item.width(), item.height(), width, height);
            float x = sideX * (width - item.width()) / 2;
            float y = sideY * (height - item.height()) / 2;
            return sized == item.source() ? sized : place(item, sized, item.worldX(x, y), item.worldY(x, y));
        });
    }

    /** Gives each plain body points to edit: a polygon of its box, or a chain across its middle. */
    public void makeOutline(boolean isChain) {
        change(item -> {
            if (!item.isPlain()
                    || !item.has(preview.world(), Body.COMPONENT)
                    || item.source().written(PreviewEntity.SHAPE).isPresent()) {
                return item.source();
            }
            String form = isChain ? "{ Chain: [ -X 0  X 0 ] }" : "{ Polygon: [ -X -Y  X -Y  X Y  -X Y ] }";
            return item.source()
                    .with(
                            PreviewEntity.SHAPE,
                            form.replace("X", LiteralSyntax.number(item.halfWidth()))
                                    .replace("Y", LiteralSyntax.number(item.halfHeight())));
        });
    }

    private static SourceBlock place(PreviewEntity item, SourceBlock block, double x, double y) {
        return pair(item, block, "Position", item.x(), item.y(), x, y);
    }

    private static SourceBlock pair(
            PreviewEntity item, SourceBlock block, String name, float oldX, float oldY, double x, double y) {
        EntityKind kind = item.kind();
        if (kind == null || !(kind.fieldNamed(name).orElse(null) instanceof VectorField field)) {
            return block;
        }
        float newX = tidy(field.x(), oldX, x);
        float newY = tidy(field.y(), oldY, y);
        return newX == oldX && newY == oldY ? block : block.with(field.name(), newX, newY);
    }

    private static SourceBlock number(PreviewEntity item, SourceBlock block, String name, float old, double value) {
        EntityKind kind = item.kind();
        if (kind == null || !(kind.fieldNamed(name).orElse(null) instanceof FloatField field)) {
            return block;
        }
        float next = tidy(field, old, value);
        return next == old ? block : block.with(field.name(), LiteralSyntax.number(next));
    }

    private static float tidy(FloatField field, float old, double value) {
        return Rounding.within(field, Rounding.tidy(old, value));
    }

    /** Adds an entity of a kind, and selects it. */
    public void create(EntityKind kind, float x, float y) {
        SourceBlock block = SourceBlock.of("{ Kind: " + LiteralSyntax.name(kind.name()) + " }");
        boolean isPlaced = kind.fieldNamed("Position").orElse(null) instanceof VectorField;
        insert(List.of(isPlaced ? block.with("Position", Rounding.rounded(x), Rounding.rounded(y)) : block));
    }

    public void duplicate(float byX, float byY) {
        insert(selected.stream().mapToObj(document::entity).toList());
        grab().move(byX, byY);
    }

    /** The selected entities as they are written, one on each line. */
    public String copy() {
        return selected.stream()
                .mapToObj(index -> document.entity(index).text())
                .collect(Collectors.joining("\n"));
    }

    /** @throws IllegalArgumentException if the text is no list of entities */
    public void paste(String text) {
        ArchetypeText pasted = new ArchetypeText("Entities: [" + text + "\n]");
        List<SourceBlock> blocks = new ArrayList<>();
        for (int i = 0; i < pasted.size(); i++) {
            blocks.add(pasted.entity(i));
        }
        insert(blocks);
    }

    void insert(List<SourceBlock> blocks) {
        selected.clear();
        selected.set(document.size(), document.size() + blocks.size());
        JointEdits.withFreshIds(preview, blocks).forEach(document::add);
        refresh();
    }

    /** Deletes the selected entities, and the joints that hold them. */
    public void delete() {
        JointEdits.selectAttached(this);
        for (int i = selected.length() - 1; i >= 0; i = selected.previousSetBit(i - 1)) {
            document.remove(i);
        }
        selected.clear();
        refresh();
    }

    /** Undoes or redoes a step. If entities come or go with it, the selection's indices mean nothing any more. */
    public void travel(boolean back) {
        int before = document.size();
        if (back) {
            document.undo();
        } else {
            document.redo();
        }
        if (document.size() != before) {
            selected.clear();
        }
        refresh();
    }
}
