package dev.kiln.pipeline;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.StagedFile;
import dev.kiln.pipeline.engine.files.StaleInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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

    /** As {@link #bake(BakeRequest)}, telling {@code progress} of each step. */
    public static BakeResult bake(BakeRequest request, Progress progress) {
        Stamp stamp = stampOf(request);
        Optional<BakeResult> upToDate = stamp.upToDate();
        if (upToDate.isPresent()) {
            StagedFile.clearLeftovers(StagedFile.folderOf(upToDate.get().packs().get(0)));
            StagedFile.clearLeftovers(request.cacheFolder());
            return upToDate.get();
        }
        Path stale = request.folder;
        for (Workshop.Trust trust : Workshop.Trust.values()) {
            FileFacts facts = trust == Workshop.Trust.FULL ? stamp.nextFacts() : new FileFacts();
            try (Workshop shop = new Workshop(request, facts, trust)) {
                BakeResult result = new Bake(shop, request.keepGoing, progress).run();
                if (shop.hasSoundCache() && result.baked() + result.cached() > 0) {
                    stamp.save(facts, result, shop.cacheFolder);
                }
                shop.tidyCache();
                return result;
            } catch (StaleInputException e) {
                stale = e.file();
            }
        }
        return restless(stale);
    }

    static BakeResult restless(Path file) {
        Diagnostic error = Diagnostic.error(
                file, "this file keeps changing during the bake", "bake when it is written, or exclude it");
        return new BakeResult(false, List.of(error), 0, 0, BakeResult.Outputs.NONE);
    }

    static Stamp stampOf(BakeRequest request) {
        Stamp stamp = new Stamp(request, CodeIdentity.classpath(loader()));
        return request.cached ? stamp.load() : stamp;
    }

    static ClassLoader loader() {
        return Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), Pipeline.class.getClassLoader());
    }
}
