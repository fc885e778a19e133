package dev.kiln.pipeline;

import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.Bake;
import dev.kiln.pipeline.engine.BakeParameters.Mode;

/**
 * Bakes. Bad input never throws: it is in the result's diagnostics. Any number of bakes may run at once, on one cache
 * or one output. Bakers are found through the calling thread's context class loader.
 *
 * <pre>{@code
 * BakeResult result = Pipeline.bake(new BakeRequest(projectFolder).set("texture.mipmaps=true"));
 * }</pre>
 */
public final class Pipeline {
    private Pipeline() {}

    /** Brings the request's packs and generated code up to date. */
    public static BakeResult bake(BakeRequest request) {
        return bake(request, Progress.NONE);
    }

    /** As {@link #bake(BakeRequest)}, and reports each step to {@code progress}. */
    public static BakeResult bake(BakeRequest request, Progress progress) {
        try (Bake bake = new Bake(request.options(request.isShard() ? Mode.SHARD : Mode.PACKS), progress)) {
            return new BakeResult(bake.update());
        }
    }
}
