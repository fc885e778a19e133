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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bake",
        description = "Bakes the sources into a pack. A failed bake leaves the previous pack as it was.",
        footer = {
            "  kiln bake",
            "  kiln bake art sounds -o dist/game.kpak --set pack.compression=deflate",
            "  kiln bake --set java.package=com.example.game    also generates Assets.java"
        })
final class BakeCommand extends Subcommand {
    @Mixin
    BakeOptions options = new BakeOptions();

    @Option(names = "--explain", description = "Says why each step ran, and where the time went.")
    boolean explain;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Runs share I of N of the steps into the cache, and writes no pack.")
    @Nullable
    String shard;

    @Override
    boolean run(KilnCommand kiln) {
        Terminal terminal = kiln.terminal;
        BakeRequest request = options.request(kiln.folder).explain(explain);
        if (shard != null) {
            addShard(request, shard);
        }
        long start = System.nanoTime();
        BakeResult result;
        if (terminal.interactive()) {
            try (ProgressBar bar = new ProgressBar(terminal.err())) {
                result = Pipeline.bake(request, bar);
            }
        } else {
            result = Pipeline.bake(request, Progress.NONE);
        }
        new BakeReport(terminal, kiln.folder, options.json, explain)
                .print(result, (System.nanoTime() - start) / 1_000_000);
        return result.succeeded();
    }

    private void addShard(BakeRequest request, String text) {
        Matcher parts = Pattern.compile("([1-9]\\d{0,5})/(\\d{1,6})").matcher(text.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw options.mistake("--shard needs I/N with I from 1 to N, such as 2/4, not '" + text + "'");
        } else if (options.noCache) {
            throw options.mistake("--shard fills the cache, so it excludes --no-cache");
        }
        request.shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
