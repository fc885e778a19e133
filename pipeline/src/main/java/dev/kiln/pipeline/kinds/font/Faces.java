package dev.kiln.pipeline.kinds.font;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.font.FontSettings.Fallback;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A font's own face and its fallbacks, open and with their axes set. */
final class Faces implements AutoCloseable {
    private final Map<Face, float[]> coordinates = new LinkedHashMap<>();
    private final Map<String, Double> axes;

    Faces(SourceFile source, Settings settings, BakeContext context) {
        axes = settings.get(FontSettings.AXES);
        try {
            Axes.check(add(new Face(source, settings.get(FontSettings.FACE))), axes);
            for (Fallback fallback : settings.get(FontSettings.FALLBACK)) {
                // A rule for all fonts also matches the one that it names as their fallback.
                if (!fallback.file().equals(source.name()) || fallback.face().isPresent()) {
                    add(new Face(find(source, fallback.file(), context), fallback.face()));
                }
            }
            coordinates.replaceAll((face, unset) -> Axes.set(face, axes));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private static SourceFile find(SourceFile source, String name, BakeContext context) {
        return context.find(name)
                .or(() -> context.findBeside(source, name))
                .orElseThrow(() -> new BakeException(
                        "there is no font '" + name + "' for font.fallback",
                        "name it as an asset is named, below its source folder"));
    }

    private Face add(Face face) {
        coordinates.put(face, new float[0]);
        return face;
    }

    /** The font's own face first. */
    List<Face> list() {
        return List.copyOf(coordinates.keySet());
    }

    /** The family and style of the font's own face, or its family and axis values if any were set. */
    String typeface() {
        Face own = list().get(0);
        return axes.isEmpty() ? own.name() : own.family() + " " + Axes.describe(axes);
    }

    /** Where a face's axes stand; empty for its default instance. */
    float[] coordinates(Face face) {
        return Objects.requireNonNull(coordinates.get(face));
    }

    @Override
    public void close() {
        coordinates.keySet().forEach(Face::close);
    }
}
