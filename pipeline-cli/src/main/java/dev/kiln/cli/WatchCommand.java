package dev.kiln.cli;

import dev.kiln.cli.console.BakeReport;
import dev.kiln.pipeline.Watch;
import dev.kiln.pipeline.diagnostic.Progress;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** {@code kiln watch}. */
final class WatchCommand extends Subcommand {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final BakeOptions options = new BakeOptions(spec);

    WatchCommand(KilnCommand kiln) {
        super(kiln);
        spec.usageMessage()
                .description(
                        "Bakes each file as it is saved, for a running game or preview to pick up.",
                        "A pack that exists is left as it is: the changes go into PACK.live beside it.")
                .footer("  kiln watch", "  kiln watch --profile quick");
    }

    @Override
    boolean run(KilnCommand kiln) throws IOException {
        Watch watch = new Watch(options.request(kiln.folder), Progress.NONE);
        kiln.terminal.err().println("Watching for changes. Ctrl+C stops.");
        kiln.terminal.flush();
        try {
            BakeReport report = new BakeReport(kiln.terminal, kiln.folder, options.has("--json"), false);
            watch.run((result, millis) -> {
                report.print(result, millis);
                if (kiln.terminal.out().checkError()) {
                    watch.stop();
                }
            });
            // The watch ended because its output was closed, or after an error that it has reported.
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
