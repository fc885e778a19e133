package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.step.Step;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Spares making a payload again whose recipe is the same, such as an atlas page that an edit did not touch. */
public final class RecipeCache {
    private final Map<String, Made> latest = new ConcurrentHashMap<>();

    private record Made(Object recipe, Blob payload) {}

    /**
     * The payload of this name and recipe: the latest one if its recipe is equal, or else the one in {@code cache} if
     * the recipe is bytes, which alone can be hashed, or else a new one.
     */
    Blob payload(Step step, String name, Object recipe, @Nullable StepCache cache, Supplier<Blob> make) {
        // Two bakers may use one name, which the link then reports.
        String slot = step.baker().getClass().getName() + '\0' + name;
        Made made = latest.get(slot);
        if (made != null && made.recipe().equals(recipe)) {
            return made.payload();
        }
        Blob payload = cache != null && recipe instanceof ByteBuffer bytes
                ? cache.payload(
                        Hash.builder()
                                .add(step.first().settings().code())
                                .add(slot)
                                .add(bytes)
                                .build(),
                        make)
                : make.get();
        latest.put(slot, new Made(recipe, payload));
        return payload;
    }
}
