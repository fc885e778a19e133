package dev.kiln.pipeline.internal.baker;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.Optional;

/** A baker of Kiln's own that tells the planner more about a source than the public interface allows. */
public interface BuiltinBaker extends Baker {
    /** Whether this baker can read a file that it does not claim. Such a file stays raw unless its kind is set. */
    default boolean recognizes(SourceFile file) {
        return false;
    }

    /**
     * Returns the group that a source will contribute to, if its name and settings decide that. A sharded bake keeps
     * the sources of a group in one shard, so that this shard can link the group as well.
     */
    default Optional<String> groupOf(SourceFile source, Settings settings) {
        return Optional.empty();
    }
}
