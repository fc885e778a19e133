package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pack.level.Level;
import java.util.List;
import java.util.Map;

/**
 * A {@link Level} as it was read, before it is written.
 *
 * @param layers from back to front
 */
public record LevelDraft(
        String name,
        String id,
        String kind,
        Box bounds,
        int background,
        Point parallaxOrigin,
        List<LayerDraft> layers,
        Map<String, ValueDraft> properties,
        Placement placement) {
    /** Where a level lies among others. */
    public record Placement(String world, int x, int y, int depth, List<Neighbor> neighbors) {
        /** The place of a level that is in no world. */
        public static final Placement ALONE = new Placement("", 0, 0, 0, List.of());
    }

    /** @param level a position among the asset's levels */
    public record Neighbor(int level, Level.Side side) {}

    /** Returns a copy of this level with another placement. */
    public LevelDraft at(Placement place) {
        return new LevelDraft(name, id, kind, bounds, background, parallaxOrigin, layers, properties, place);
    }

    /** The objects of all layers, from back to front. */
    public List<ObjectDraft> objects() {
        return layers.stream()
                .flatMap(layer -> (layer.content() instanceof LayerDraft.Objects objects
                                ? objects.objects()
                                : List.<ObjectDraft>of())
                        .stream())
                .toList();
    }

    /** Names a level or world after its file, without the folder and the extension. */
    public static String stem(String fileName) {
        String last = fileName.substring(fileName.lastIndexOf('/') + 1);
        return last.indexOf('.') > 0 ? last.substring(0, last.lastIndexOf('.')) : last;
    }
}
