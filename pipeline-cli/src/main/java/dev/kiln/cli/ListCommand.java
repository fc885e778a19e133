package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.engine.bytes.Sizes;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.internal.json.Json;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Lists the assets in a pack, with their types and sizes.",
        footer = {"  kiln list build-output/game.kpak", "  kiln list build-output/game.kpak --json"})
final class ListCommand extends Subcommand {
    @Parameters(paramLabel = "PACK", description = "The pack to read.")
    Path file = Path.of("");

    @Option(names = "--json", description = "Prints an array of objects.")
    boolean json;

    @Override
    boolean run(KilnCommand kiln) {
        try (Pack pack = kiln.open(file)) {
            if (json) {
                kiln.terminal
                        .out()
                        .print(Json.text(
                                pack.entries().stream().map(Exporters::summary).toList()));
            } else {
                for (Entry entry : pack.entries()) {
                    String line = "%-10s %10s  %s".formatted(entry.kind(), Sizes.of(entry.size()), entry.name());
                    kiln.terminal.out().println(Terminal.printable(line));
                }
            }
        }
        return true;
    }
}
