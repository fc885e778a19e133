package dev.kiln.pipeline.engine.codegen;

import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.StatCache;
import java.io.IOException;

/**
 * Remembers the inputs of the generated Java on disk, so that it is generated again only when they or the files change.
 */
public final class GeneratedJava {
    private Hash inputs = Hash.ZERO;
    private StatCache files = new StatCache();

    /** Checks the generated files, and returns whether any has changed. */
    public boolean refresh() {
        boolean changed = files.refreshAll(1);
        if (changed) {
            inputs = Hash.ZERO;
        }
        return changed;
    }

    /** Forces the Java to be generated again, as is needed when the generator may have changed. */
    public void forget() {
        inputs = Hash.ZERO;
    }

    boolean isFrom(Hash wanted) {
        return inputs.equals(wanted);
    }

    void replace(Hash madeFrom, StatCache written) {
        inputs = madeFrom;
        files = written;
    }

    public void write(BinaryWriter out) throws IOException {
        inputs.write(out);
        files.write(out);
    }

    public void read(BinaryReader in) throws IOException {
        Hash madeFrom = Hash.read(in);
        files.read(in);
        inputs = madeFrom;
    }
}
