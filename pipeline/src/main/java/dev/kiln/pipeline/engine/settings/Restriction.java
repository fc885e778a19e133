package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Narrows settings that list alternatives, such as {@code texture.format}, to those that one platform can use. It comes
 * after all layers, so each asset keeps its own choices and their order.
 *
 * @param usable by key, the words that may stay
 */
public record Restriction(String platform, Map<String, List<String>> usable) {
    public static final Restriction NONE = new Restriction("", Map.of());

    public Restriction {
        usable = new TreeMap<>(usable);
    }

    boolean covers(Setting<?> setting) {
        return usable.containsKey(setting.key());
    }

    /** Returns those constants in {@code listed} that the platform can use. */
    List<?> kept(Setting<?> setting, Object listed) {
        List<String> words = usable.getOrDefault(setting.key(), List.of());
        return ((List<?>) listed)
                .stream()
                        .filter(each -> words.contains(Values.word((Enum<?>) each)))
                        .toList();
    }

    /** As {@link #kept}, but throws if none is left. */
    Object apply(Setting<?> setting, Object listed) {
        List<?> kept = kept(setting, listed);
        if (kept.isEmpty()) {
            List<String> words = usable.getOrDefault(setting.key(), List.of());
            throw new BakeException(
                    setting.key() + " has nothing that " + platform + " can use",
                    "add one of " + String.join(", ", words));
        }
        return kept;
    }
}
