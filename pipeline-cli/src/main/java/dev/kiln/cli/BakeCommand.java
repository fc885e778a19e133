package dev.kiln.cli;

import dev.kiln.cli.console.BakeReport;
import dev.kiln.cli.console.ProgressBar;
import dev.kiln.cli.console.Terminal;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.diagnostic.Progress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;

/** {@code kiln bake}. */
final class BakeCommand extends Subcommand {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final BakeOptions options = new BakeOptions(spec);

    BakeCommand(KilnCommand kiln) {
        super(kiln);
        spec.usageMessage()
                .description("Bakes the sources into a pack. A failed bake leaves the previous pack as it was.")
                .footer(
                        "  kiln bake",
                        "  kiln bake art sounds -o dist/game.kpak --set pack.compression=deflate",
                        "  kiln bake --set java.package=com.example.game    also generates Assets.java");
        options.flag("--explain", "Says why each step ran, and where the time went.");
        options.option(
                "--shard", String.class, "I/N", "Runs share I of N of the steps into the cache, and writes no pack.");
    }

    @Override
    boolean run(KilnCommand kiln) {
        Terminal terminal = kiln.terminal;
        boolean explain = options.has("--explain");
        BakeRequest request = options.request(kiln.folder);
        request.toolOptions().explain(explain);
        options.<String>value("--shard").ifPresent(shard -> addShard(request, shard));
        long start = System.nanoTime();
        BakeResult result;
        if (terminal.interactive()) {
            try (ProgressBar bar = new ProgressBar(terminal.err())) {
                result = Pipeline.bake(request, bar);
            }
        } else {
            result = Pipeline.bake(request, Progress.NONE);
        }
        new BakeReport(terminal, kiln.folder, options.has("--json"), explain)
                .print(result, (System.nanoTime() - start) / 1_000_000);
        return result.succeeded();
    }

    private void addShard(BakeRequest request, String text) {
        Matcher parts = Pattern.compile("([1-9]\\d{0,5})/(\\d{1,6})").matcher(text.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw options.mistake("--shard needs I/N with I from 1 to N, such as 2/4, not '" + text + "'");
        } else if (options.has("--no-cache")) {
            throw options.mistake("--shard fills the cache, so it excludes --no-cache");
        }
        request.toolOptions().shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
