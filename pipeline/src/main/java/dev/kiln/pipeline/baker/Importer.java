package dev.kiln.pipeline.baker;

import dev.kiln.pack.Internal;

/**
 * A baker of what another tool has already packed, such as an atlas. Games also read such files themselves, so it takes
 * only those that it {@link #recognizes} and whose {@code kind} is set. Its steps run first, since they may {@link BakeContext#absorb} other sources.
 */
@Internal
public interface Importer extends Baker {
    @Override
    default Claim claim(SourceFile file) {
        return Claim.NONE;
    }
}
