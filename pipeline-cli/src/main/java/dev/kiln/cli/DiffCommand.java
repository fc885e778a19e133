package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.engine.bytes.Sizes;
import dev.kiln.pipeline.engine.diff.Change;
import dev.kiln.pipeline.engine.diff.PackDiff;
import dev.kiln.pipeline.internal.json.Json;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description =
                "Shows what changed between two packs, and writes a patch that makes the old one read as the new.",
        footer = {
            "  kiln diff released/game.kpak build-output/game.kpak",
            "  kiln diff released/game.kpak build-output/game.kpak -o patch.kpak"
        })
final class DiffCommand extends Subcommand {
    private static final int SHORT_HASH = 12;

    @Parameters(index = "0", paramLabel = "OLD", description = "The pack that players have.")
    Path older = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "The pack that they should have.")
    Path newer = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATCH",
            description = "The patch to write. It mounts on OLD alone.")
    @Nullable
    Path output;

    @Option(names = "--json", description = "Prints an object.")
    boolean json;

    @Override
    boolean run(KilnCommand kiln) {
        PackDiff diff = PackDiff.between(
                kiln.folder.resolve(older).normalize(),
                kiln.folder.resolve(newer).normalize());
        Long size = output == null
                ? null
                : diff.writePatch(kiln.folder.resolve(output).normalize());
        PrintWriter out = kiln.terminal.out();
        if (json) {
            out.print(Json.text(Json.object(
                    "changes",
                            diff.changes().stream().map(DiffCommand::describe).toList(),
                    "unchanged", diff.unchanged(),
                    "baseHash", diff.baseHash(),
                    "patchSize", size)));
            return true;
        }
        diff.changes().forEach(change -> out.println(Terminal.printable(line(change))));
        out.println(totals(diff.changes()) + diff.unchanged() + " unchanged");
        if (size != null) {
            out.println("Wrote " + output + " (" + Sizes.of(size) + "), for the pack with content hash "
                    + diff.baseHash().substring(0, SHORT_HASH));
        }
        return true;
    }

    private static String line(Change change) {
        long growth = (long) change.newSize() - change.oldSize();
        String size = (growth < 0 ? "-" : "+") + Sizes.of(Math.abs(growth));
        return "%-8s %-10s %11s  %s".formatted(Values.word(change.type()), change.kind(), size, change.name());
    }

    private static String totals(List<Change> changes) {
        StringBuilder totals = new StringBuilder();
        for (Change.Type type : Change.Type.values()) {
            long count = changes.stream().filter(each -> each.type() == type).count();
            totals.append(count).append(' ').append(Values.word(type)).append(", ");
        }
        return totals.toString();
    }

    private static Map<String, @Nullable Object> describe(Change change) {
        return Json.object(
                "change", change.type(),
                "name", change.name(),
                "type", change.kind(),
                "oldSize", change.oldSize(),
                "newSize", change.newSize());
    }
}
