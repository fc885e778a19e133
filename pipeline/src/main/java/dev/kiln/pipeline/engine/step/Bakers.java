package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.kinds.raw.RawBaker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the bakers. */
public final class Bakers {
    private Bakers() {}

    /** In the order in which they are asked to claim a file: a game's own, then Kiln's, then the one for raw files. */
    public static List<Baker> of(ClassLoader loader) {
        List<Baker> bakers = new ArrayList<>();
        ServiceLoader.load(Baker.class, loader).forEach(bakers::add);
        bakers.sort(
                Comparator.comparing((Baker baker) -> baker.getClass().getName().startsWith("dev.kiln.pipeline."))
                        .thenComparing(baker -> baker.getClass().getName()));
        bakers.add(new RawBaker());
        return List.copyOf(bakers);
    }
}
