package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.result.Blob;

/**
 * An entry that is ready to be written.
 *
 * @param stored the bytes for the file: {@code payload} itself, or its deflated form
 */
public record PackEntry(String name, String kind, int kindVersion, Blob payload, Blob stored) {
    public PackEntry(String name, String kind, int kindVersion, Blob payload) {
        this(name, kind, kindVersion, payload, payload);
    }

    boolean isDeflated() {
        return stored.size() < payload.size();
    }
}
