package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult.Output;

/**
 * An entry that is ready to be written.
 *
 * @param stored the bytes for the file: those of {@code payload}, or its deflated form
 * @param incompressible whether deflating it was tried and saved nothing
 */
public record PackEntry(String name, String kind, int kindVersion, Blob payload, Blob stored, boolean incompressible) {
    public PackEntry(String name, String kind, int kindVersion, Blob payload) {
        this(name, kind, kindVersion, payload, payload, false);
    }

    public static PackEntry of(Output output) {
        return new PackEntry(output.name(), output.kind(), output.kindVersion(), output.payload());
    }

    PackEntry storedAs(Blob bytes, boolean savedNothing) {
        return new PackEntry(name, kind, kindVersion, payload, bytes, savedNothing);
    }

    boolean isDeflated() {
        return stored.size() < payload.size();
    }
}
