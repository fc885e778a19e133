package dev.kiln.pipeline.engine.link;

import dev.kiln.pipeline.engine.result.StepResult.Generated;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.step.BakeStep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a bake is about to write.
 *
 * @param packs the entries of each pack file, by name; the main pack comes first, and is there even when it is empty
 * @param failedSources the names of the sources that had a part in an error
 */
public record Linked(Map<Path, List<Asset>> packs, List<Generated> generated, Set<String> failedSources) {
    /**
     * An entry, and the source whose settings apply to it.
     *
     * @param targets the shader targets that its step declared, one bit each
     */
    public record Asset(Output output, BakeStep.Single origin, int targets) {}

    public Path mainPack() {
        return packs.keySet().iterator().next();
    }

    public int assetCount() {
        return packs.values().stream().mapToInt(List::size).sum();
    }

    public List<Asset> assets() {
        List<Asset> assets = new ArrayList<>();
        packs.values().forEach(assets::addAll);
        return assets;
    }
}
