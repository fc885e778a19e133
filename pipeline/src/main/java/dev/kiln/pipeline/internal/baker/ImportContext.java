package dev.kiln.pipeline.internal.baker;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.SourceFile;

/** The context of an {@link Importer}'s step. Every context that Kiln hands to a baker is one. */
public interface ImportContext extends BakeContext {
    /** Declares that this step's entries replace {@code file}, so that it is not baked as an asset of its own. */
    void absorb(SourceFile file);
}
