package dev.kiln.pipeline.kinds.raw;

import dev.kiln.pack.Raw;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;

/**
 * Packs a file that no baker claims and whose {@code kind} is not set. The user has not asked for it to ship, so it is
 * first searched for a private key. The search is a part of the step, so the cache skips it for an unchanged file.
 */
public final class UnclaimedBaker implements Baker {
    @Override
    public String kind() {
        return Raw.KIND.name();
    }

    @Override
    public Claim claim(SourceFile file) {
        return Claim.ASSET;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        Secrets.checkContent(source);
        context.emitSource(Raw.KIND);
    }
}
