package dev.kiln.cli;

import dev.kiln.pipeline.engine.report.Report;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes one HTML page that shows what a pack holds and where its bytes go.",
        footer = "  kiln report build-output/game.kpak -o report.html")
final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "PACK", description = "The pack to read.")
    Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.html",
            required = true,
            description = "The page to write.")
    Path output = Path.of("");

    @Override
    boolean run(KilnCommand kiln) {
        Report report = Report.write(
                kiln.folder.resolve(file).normalize(),
                kiln.folder.resolve(output).normalize());
        report.faults().forEach(fault -> kiln.terminal.error(file, fault));
        kiln.terminal.out().println(report.summary(output));
        return report.faults().isEmpty();
    }
}
