package dev.kiln.pipeline.engine.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The rule for a file that a command makes from others. */
public final class Outputs {
    private Outputs() {}

    /** Refuses an output that is one of the inputs under any name, or that a rename would destroy. */
    public static void check(Path output, Path... inputs) {
        if (!Files.exists(output)) {
            return;
        } else if (!Files.isRegularFile(output)) {
            throw new WriteException(output, "cannot be written: it is a folder, a device or a pipe", "name a file");
        }
        try {
            for (Path input : inputs) {
                if (Files.isSameFile(output, input)) {
                    throw new WriteException(output, "this is an input, and would be lost", "name another output");
                }
            }
        } catch (IOException e) {
            throw new WriteException(output, e);
        }
    }
}
