package dev.kiln.pipeline.engine.cache;

import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.Hash;
import java.nio.file.Path;

/** A file of the local cache. Another bake may remove it at any time. */
public record CacheEntry(CacheFolder folder, Hash key) implements BlobStorage {
    @Override
    public Path path() {
        return folder.fileOf(key.toString());
    }
}
