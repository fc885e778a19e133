package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.engine.bytes.Sizes;
import dev.kiln.pipeline.engine.output.OutputKind;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.run.Workers;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A page that was written about a pack.
 *
 * @param size the page's size in bytes
 * @param faults what is wrong with the pack; the page says the same, and shows all that could be read
 */
public record Report(int assets, long size, List<String> faults) {
    private static final int BATCH = 256;

    /**
     * Writes the page, which needs no other file.
     *
     * @throws PackException if the pack cannot be opened at all
     * @throws WriteException if the page cannot be written, or would replace anything but a report
     */
    public static Report write(Path packFile, Path pageFile) {
        try (Pack pack = Pack.open(packFile)) {
            OutputKind.REPORT.check(pageFile, packFile);
            try (StagedFile staged = StagedFile.beside(pageFile);
                    Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
                List<String> faults = fill(new ReportPage(staged::append), pack, packFile, workers);
                staged.commit(pageFile);
                return new Report(pack.entries().size(), Files.size(pageFile), faults);
            }
        } catch (IOException e) {
            throw new WriteException(pageFile, e);
        }
    }

    /** One line for a person. */
    public String summary(Path pageFile) {
        return "Reported on " + assets + (assets == 1 ? " asset" : " assets") + " in " + pageFile + " ("
                + Sizes.of(size) + ")";
    }

    private static List<String> fill(ReportPage page, Pack pack, Path packFile, Workers workers) throws IOException {
        Set<String> faults = new LinkedHashSet<>();
        try {
            pack.verify();
        } catch (PackException e) {
            faults.add(e.problem());
        }
        Cards cards = new Cards(pack);
        List<List<Object>> rows = new ArrayList<>();
        int count = pack.entries().size();
        page.begin();
        for (int start = 0; start < count; start += BATCH) {
            int first = start;
            for (Cards.Card card : workers.map(Math.min(BATCH, count - first), i -> cards.make(first + i))) {
                page.addCard(card.json());
                rows.add(card.row());
                card.fault().ifPresent(faults::add);
            }
        }
        page.end(Json.object(
                "name", String.valueOf(packFile.getFileName()),
                "size", Files.size(packFile),
                "contentHash", pack.contentHash(),
                "baseHash", pack.baseHash().orElse(null),
                "targets", pack.targets(),
                "faults", faults,
                "assets", rows));
        return List.copyOf(faults);
    }
}
