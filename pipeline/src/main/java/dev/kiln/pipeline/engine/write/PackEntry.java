package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult.Output;

/**
 * An entry that is ready to be written.
 *
 * @param stored the bytes for the file: those of {@code payload}, or its deflated form
 * @param tried the form that was asked for, which the entry has unless that saved nothing
 */
public record PackEntry(String name, String kind, int kindVersion, Blob payload, Blob stored, StorageForm tried) {
    public PackEntry(String name, String kind, int kindVersion, Blob payload) {
        this(name, kind, kindVersion, payload, payload, StorageForm.STORED);
    }

    public static PackEntry of(Output output) {
        return new PackEntry(output.name(), output.kind(), output.kindVersion(), output.payload());
    }

    PackEntry storedAs(Blob bytes, StorageForm form) {
        return new PackEntry(name, kind, kindVersion, payload, bytes, form);
    }

    StorageForm form() {
        return stored.size() < payload.size() ? tried : StorageForm.STORED;
    }
}
