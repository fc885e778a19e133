package dev.kiln.cli;

import dev.kiln.pack.Pack;
import dev.kiln.pipeline.engine.inspect.Exporters;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Checks every byte of a pack against its checksums, and that every asset can be read.",
        footer = "  kiln verify downloads/mod.kpak")
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "PACK", description = "The pack to check.")
    Path file = Path.of("");

    @Override
    boolean run(KilnCommand kiln) {
        try (Pack pack = kiln.open(file)) {
            new Exporters().verify(pack);
            int count = pack.entries().size();
            kiln.terminal
                    .out()
                    .println(file + ": intact, " + count + (count == 1 ? " asset" : " assets") + ", content hash "
                            + pack.contentHash());
        }
        return true;
    }
}
