package dev.kiln.cli;

import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.diagnostic.Progress;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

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

    @Override
    boolean run(KilnCommand kiln) {
        return bake(options.checked(), kiln.terminal, kiln.folder);
    }

    static boolean bake(BakeOptions options, Terminal terminal, Path folder) {
        BakeRequest request = options.request(folder);
        long start = System.nanoTime();
        BakeResult result;
        if (terminal.interactive()) {
            try (ProgressBar bar = new ProgressBar(terminal.err())) {
                result = Pipeline.bake(request, bar);
            }
        } else {
            result = Pipeline.bake(request, Progress.NONE);
        }
        new BakeReport(terminal, folder, options.json).print(result, (System.nanoTime() - start) / 1_000_000);
        return result.succeeded();
    }
}
