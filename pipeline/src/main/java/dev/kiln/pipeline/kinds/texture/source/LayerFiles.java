package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.source.ShapeSettings.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files that share a {@code texture.name} as the layers of one texture. */
final class LayerFiles {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final List<Setting<?>> SETTINGS = Stream.concat(
                    ShapeSettings.ALL.stream(), TextureOptions.SETTINGS.stream())
            .toList();

    private LayerFiles() {}

    static Decoded read(String name, List<Part> parts, SourceReader reader) {
        parts.forEach(part -> checkAgreement(name, part, parts.get(0)));
        Grids.checkCount(parts.size());
        boolean faces = parts.get(0).settings().get(ShapeSettings.SHAPE) == Shape.CUBE && parts.size() > 1;
        List<SourceFile> files = parts.stream()
                .map(part -> reader.context().find(part.source().name()).orElseThrow())
                .sorted(Comparator.comparing(LayerFiles::byNumbers))
                .toList();
        List<Raster> layers = new ArrayList<>();
        List<Sample> samples = new ArrayList<>();
        for (SourceFile file : faces ? Cubes.ordered(files) : files) {
            Decoded decoded = reader.read(file);
            layers.addAll(decoded.pictures());
            samples.add(decoded.sample());
            Size first = layers.get(0).size();
            Size size = decoded.pictures().get(0).size();
            Heap.require(first.area() * files.size() * Raster.TEXEL_BYTES, "'" + name + "'");
            if (!size.equals(first)) {
                throw new BakeException(
                        file.whole(),
                        "this is " + size + ", and the first layer of '" + name + "' is " + first,
                        "give all layers one size");
            } else if (decoded.sample().isFloat() != samples.get(0).isFloat()) {
                throw new BakeException(
                        file.whole(), "only some layers of '" + name + "' are HDR", "save all in one kind of file");
            }
        }
        return new Decoded(layers, Collections.max(samples));
    }

    private static void checkAgreement(String name, Part part, Part first) {
        for (Setting<?> setting : SETTINGS) {
            if (!part.settings().get(setting).equals(first.settings().get(setting))) {
                throw new BakeException(
                        part.source().whole(),
                        "this and " + first.source().name() + " both go into '" + name + "', and differ in "
                                + setting.key(),
                        "set it in one rule for all the layers, and give no atlas that name");
            }
        }
    }

    /** Sorts {@code 9.png} before {@code 10.png}. */
    private static String byNumbers(SourceFile file) {
        return DIGITS.matcher(file.name())
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }
}
