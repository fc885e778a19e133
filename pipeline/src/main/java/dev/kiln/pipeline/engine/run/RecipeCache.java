package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.step.BakeStep;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reuses a payload whose recipe, the description of all its inputs, is unchanged. An atlas page that an edit did not
 * touch is the usual case.
 */
public final class RecipeCache {
    private final Map<String, CachedPayload> latest = new ConcurrentHashMap<>();

    private record CachedPayload(Object recipe, Blob payload) {}

    /**
     * Returns the payload for a recipe. The last payload of this name is reused if its recipe is equal. Otherwise a
     * recipe of bytes, the only type that can be hashed, is looked up in {@code cache}. Failing both, the payload is
     * made.
     */
    Blob payload(BakeStep step, String name, Object recipe, @Nullable StepCache cache, Supplier<Blob> make) {
        // Two bakers may emit the same name, and must not share a slot. The linker reports the clash.
        String slot = step.baker().getClass().getName() + '\0' + name;
        CachedPayload made = latest.get(slot);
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
        latest.put(slot, new CachedPayload(recipe, payload));
        return payload;
    }
}
