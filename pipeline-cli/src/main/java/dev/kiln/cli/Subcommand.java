package dev.kiln.cli;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/**
 * One subcommand. A {@code PackException}, {@code WriteException} or {@code IOException} that it throws is reported
 * as bad input.
 */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable KilnCommand kiln;

    /** For a command that is declared by annotations, whose parent picocli supplies. */
    Subcommand() {}

    Subcommand(KilnCommand kiln) {
        this.kiln = kiln;
    }

    /** Returns whether it succeeded. */
    abstract boolean run(KilnCommand kiln) throws IOException;

    @Override
    public final Integer call() throws IOException {
        return run(Objects.requireNonNull(kiln)) ? 0 : KilnCommand.BAD_INPUT;
    }
}
