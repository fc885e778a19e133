package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.engine.inspect.OutlineText;
import dev.kiln.pipeline.internal.json.Json;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        description = "Shows what was baked for one asset: a shader's reflection, a texture's formats, and so on.",
        footer = {
            "  kiln inspect build-output/game.kpak ui/coin.png",
            "  kiln inspect build-output/game.kpak sprite.vert --json"
        })
final class InspectCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "PACK", description = "The pack to read.")
    Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "NAME", description = "The asset, as 'kiln list' names it.")
    String name = "";

    @Option(names = "--json", description = "Prints an object.")
    boolean json;

    @Override
    boolean run(KilnCommand kiln) {
        try (Pack pack = kiln.open(file)) {
            Map<String, @Nullable Object> info =
                    new Exporters().describe(pack.entry(Normalizer.normalize(name, Normalizer.Form.NFC)), pack);
            kiln.terminal.out().print(json ? Json.text(info) : Terminal.printable(OutlineText.text(info)));
        }
        return true;
    }
}
