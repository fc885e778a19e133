package dev.kiln.cli;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.engine.inspect.Extraction;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.run.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "extract",
        description = "Writes assets out as ordinary files, in a folder DIR/NAME for each.",
        footer = {
            "  kiln extract build-output/game.kpak -o out",
            "  kiln extract build-output/game.kpak sprite.frag -o out"
        })
final class ExtractCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "PACK", description = "The pack to read.")
    Path file = Path.of("");

    @Parameters(index = "1..*", paramLabel = "NAME", description = "The assets to write. Default: all.")
    List<String> names = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to write into.")
    Path output = Path.of("");

    @Override
    boolean run(KilnCommand kiln) {
        try (Pack pack = kiln.open(file);
                Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            List<Entry> entries = names.isEmpty()
                    ? pack.entries()
                    : names.stream()
                            .map(name -> Normalizer.normalize(name, Normalizer.Form.NFC))
                            .distinct()
                            .map(pack::entry)
                            .toList();
            Extraction extraction = new Extraction(pack, kiln.folder.resolve(output));
            List<PackException> faults =
                    workers.map(entries.size(), i -> extract(extraction, output, entries, i)).stream()
                            .flatMap(Optional::stream)
                            .toList();
            faults.forEach(fault -> kiln.terminal.error(file, fault.problem()));
            int count = entries.size() - faults.size();
            kiln.terminal.out().println("Extracted " + count + (count == 1 ? " asset" : " assets") + " to " + output);
            return faults.isEmpty();
        }
    }

    /** Extracts one asset and returns its damage, if any, so that the other assets are still extracted. */
    private static Optional<PackException> extract(Extraction extraction, Path folder, List<Entry> entries, int index) {
        try {
            extraction.extract(entries.get(index));
            return Optional.empty();
        } catch (PackException e) {
            return Optional.of(e);
        } catch (IOException e) {
            throw new WriteException(folder, e);
        }
    }
}
