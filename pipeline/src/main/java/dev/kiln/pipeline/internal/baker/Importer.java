package dev.kiln.pipeline.internal.baker;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;

/**
 * Bakes what another tool has already packed, such as an atlas. A game may read such files itself, so an importer claims
 * none, and gets only those whose {@code kind} is set. Its steps run first, since they may {@linkplain
 * ImportContext#absorb absorb} other sources.
 */
public interface Importer extends BuiltinBaker {
    @Override
    default Claim claim(SourceFile file) {
        return Claim.NONE;
    }

    @Override
    default void bake(SourceFile source, Settings settings, BakeContext context) {
        importFile(source, settings, (ImportContext) context);
    }

    /** Bakes one source, as {@link #bake} does. */
    void importFile(SourceFile source, Settings settings, ImportContext context);
}
