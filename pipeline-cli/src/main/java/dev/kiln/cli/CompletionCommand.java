package dev.kiln.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints a script that makes Tab complete Kiln's commands in bash and zsh.",
        footer = "  source <(kiln completion)")
final class CompletionCommand extends Subcommand {
    @Spec
    private @Nullable CommandSpec command;

    @Override
    boolean run(KilnCommand kiln) {
        kiln.terminal
                .out()
                .print(AutoComplete.bash(
                        "kiln", Objects.requireNonNull(command).root().commandLine()));
        return true;
    }
}
