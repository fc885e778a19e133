package dev.kiln.cli;

import dev.kiln.cli.preview.Preview;
import dev.kiln.cli.preview.Request;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pipeline.engine.output.OutputKind;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "preview",
        description = {
            "Shows a texture, sprite, animation, atlas, font or level, or plays a sound, and follows new bakes.",
            "The wheel zooms, a drag pans, 0 fits, 1 is 1:1, the arrows step or seek, and Escape closes."
        },
        footer = {
            "  kiln preview build-output/game.kpak ui/coin.png",
            "  kiln preview build-output/game.kpak sans.ttf --text Fjord --size 48 --screenshot fjord.png"
        })
final class PreviewCommand extends Subcommand {
    private static final int LARGEST_SIZE = 4096;

    @Parameters(index = "0", paramLabel = "PACK", description = "The pack to read.")
    Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "NAME", description = "The asset to show.")
    String name = "";

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            converter = Backend.class,
            description = "Uses this backend or fails.")
    @Nullable
    Target backend;

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Draws it once, 1:1 on black, with no display.")
    @Nullable
    Path screenshot;

    @Option(names = "--text", paramLabel = "TEXT", description = "What to set in a font. Default: its characters.")
    @Nullable
    String text;

    @Option(names = "--size", paramLabel = "PX", converter = Size.class, description = "A font's pixels per em.")
    @Nullable
    Float size;

    @Option(names = "--level", paramLabel = "ID", description = "The level to draw. Default: the file's first.")
    @Nullable
    String level;

    @Override
    boolean run(KilnCommand kiln) {
        Request request = new Request(Normalizer.normalize(name, Normalizer.Form.NFC), text, size, level);
        DeviceOptions device = backend == null
                ? DeviceOptions.defaults()
                : DeviceOptions.defaults().backend(backend);
        try (Pack pack = kiln.open(file)) {
            Preview preview = new Preview(pack, request, device);
            if (screenshot == null) {
                preview.show(kiln.folder.resolve(file));
            } else {
                Path png = kiln.folder.resolve(screenshot).normalize();
                OutputKind.SCREENSHOT.check(png);
                preview.screenshot().save(png);
            }
            return true;
        } catch (GpuException | UncheckedIOException e) {
            String message = Objects.requireNonNullElse(e.getMessage(), e.toString());
            kiln.terminal.error("kiln preview", message.replace("set KILN_HEADLESS=1", "give --screenshot"));
            return false;
        }
    }

    static final class Backend implements ITypeConverter<Target> {
        @Override
        public Target convert(String value) {
            return Target.named(value)
                    .orElseThrow(() ->
                            new TypeConversionException("'" + value + "' is none of " + List.of(Target.values())));
        }
    }

    static final class Size implements ITypeConverter<Float> {
        @Override
        public Float convert(String value) {
            float pixels = value.matches("\\d+(\\.\\d+)?") ? Float.parseFloat(value) : 0;
            if (pixels < 1 || pixels > LARGEST_SIZE) {
                throw new TypeConversionException("'" + value + "' is not a number from 1 to " + LARGEST_SIZE);
            }
            return pixels;
        }
    }
}
