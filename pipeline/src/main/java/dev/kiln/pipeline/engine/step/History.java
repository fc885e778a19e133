package dev.kiln.pipeline.engine.step;

import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.CacheEntry;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The finished steps of one bake. The next bake looks here for results that it can reuse. */
public final class History {
    private final List<FinishedStep> singles;
    private final List<FinishedStep> groups;
    private final Map<String, FinishedStep> groupsByName = new HashMap<>();

    /** Where the next look-up will probably succeed, since look-ups come sorted by name. Any value is safe. */
    private int hint;

    /** @param singles in the order of their names */
    public History(List<FinishedStep> singles, List<FinishedStep> groups) {
        this.singles = singles;
        this.groups = groups;
        for (FinishedStep group : groups) {
            groupsByName.put(nameOf(group.step()), group);
        }
    }

    public static History empty() {
        return new History(List.of(), List.of());
    }

    public boolean isEmpty() {
        return singles.isEmpty();
    }

    public List<FinishedStep> singles() {
        return singles;
    }

    public List<FinishedStep> groups() {
        return groups;
    }

    /** The steps of the sources, and then those of the groups. */
    public List<FinishedStep> all() {
        List<FinishedStep> all = new ArrayList<>(singles.size() + groups.size());
        all.addAll(singles);
        all.addAll(groups);
        return all;
    }

    /** The step of the same source or group. */
    public @Nullable FinishedStep find(BakeStep step) {
        return step instanceof BakeStep.Group ? groupsByName.get(nameOf(step)) : find(step.name());
    }

    @Nullable
    public FinishedStep find(String source) {
        int low = 0;
        int high = singles.size() - 1;
        int at = Math.min(hint, high);
        // A galloping search, so that a pass which skips some sources still stays close to the last one it found.
        for (long stride = 1; low <= high; stride *= 2) {
            String name = singles.get(at).step().name();
            if (name.equals(source)) {
                hint = at + 1;
                return singles.get(at);
            } else if (Utf8.compare(name, source) < 0) {
                low = at + 1;
            } else {
                high = at - 1;
            }
            at = (int) Math.min(low + high >>> 1, at + stride);
        }
        return null;
    }

    /**
     * Replaces the result of each failed source with the one in this history, so that one broken file does not block
     * edits to the others. A failed source that has no result here is left out.
     */
    public List<FinishedStep> withFallbacks(List<FinishedStep> results, Set<String> failed) {
        List<FinishedStep> usable = new ArrayList<>();
        for (FinishedStep latest : results) {
            BakeStep step = latest.step();
            FinishedStep good = find(step);
            if (!failed.contains(step.name())) {
                usable.add(latest);
            } else if (good != null
                    && good.step().baker().getClass() == step.baker().getClass()) {
                usable.add(new FinishedStep(step, good.result(), latest.key(), latest.answers()));
            }
        }
        return usable;
    }

    /** The keys of the cache entries that these results lie in. */
    public Set<Hash> cacheKeys() {
        Set<Hash> keys = new HashSet<>();
        for (FinishedStep finished : all()) {
            if (finished.key() != null) {
                keys.add(finished.key());
                keys.add(StepCache.entryKey(finished.key(), finished.answers()));
            }
            for (Output output : finished.result().outputs()) {
                if (output.payload().storage() instanceof CacheEntry entry) {
                    keys.add(entry.key());
                }
            }
        }
        return keys;
    }

    public static String nameOf(BakeStep group) {
        return group.baker().getClass().getName() + '\0' + group.name();
    }
}
