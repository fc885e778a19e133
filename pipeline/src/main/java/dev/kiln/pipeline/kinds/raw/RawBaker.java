package dev.kiln.pipeline.kinds.raw;

import dev.kiln.pack.Raw;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;

/** Packs a file as it is, when its {@code kind} says so. */
public final class RawBaker implements Baker {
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
        context.emitSource(Raw.KIND);
    }
}
