package dev.kiln.pipeline.kinds.font.face;

import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_TAG_GPOS;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_TAG_GSUB;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import dev.kiln.pipeline.kinds.font.settings.FontSettings.Fallback;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A font's own face and its fallbacks, open in FreeType and in HarfBuzz, with their axes and features set. */
public final class Faces implements AutoCloseable {
    private final Map<Face, float[]> coordinates = new LinkedHashMap<>();
    private final Map<Face, HarfBuzzFont> shaping = new HashMap<>();
    private final Map<String, Double> axes;
    private final List<String> features;

    public Faces(SourceFile source, Settings settings, BakeContext context) {
        axes = settings.get(FontSettings.AXES);
        features = settings.get(FontSettings.FEATURES);
        try {
            Axes.check(add(new Face(source, settings.get(FontSettings.FACE))), axes);
            for (Fallback fallback : settings.get(FontSettings.FALLBACK)) {
                // A rule for all fonts also matches the fallback font, which must not become its own fallback.
                if (!fallback.file().equals(source.name()) || fallback.face().isPresent()) {
                    add(new Face(find(source, fallback.file(), context), fallback.face()));
                }
            }
            coordinates.replaceAll((face, unset) -> Axes.set(face, axes));
            coordinates.forEach((face, at) -> shaping.put(face, HarfBuzzFont.ofText(face, at, features)));
            warnOfUnknownFeatures(source, context);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private static SourceFile find(SourceFile source, String name, BakeContext context) {
        return context.findEvenIfExcluded(name)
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
    public List<Face> list() {
        return List.copyOf(coordinates.keySet());
    }

    /** The family and style of the font's own face, or its family and axis values if any were set. */
    public String typeface() {
        Face own = list().get(0);
        return axes.isEmpty() ? own.name() : own.family() + " " + Axes.describe(axes);
    }

    /** The tags of the features that the settings turn on. */
    public List<String> featuresTurnedOn() {
        return features.stream()
                .filter(feature -> !feature.startsWith("-"))
                .map(feature -> feature.split("=")[0])
                .toList();
    }

    public HarfBuzzFont shaping(Face face) {
        return Objects.requireNonNull(shaping.get(face));
    }

    /** Opens a HarfBuzz font for measuring pairs of glyphs. The caller closes it. */
    public HarfBuzzFont openForGlyphs(Face face) {
        return HarfBuzzFont.ofGlyphs(face, Objects.requireNonNull(coordinates.get(face)), features);
    }

    /** Returns a value that is equal for two lists of faces only if they draw every glyph alike. */
    public Object fingerprint() {
        return List.of(list().stream().map(Face::fingerprint).toList(), axes);
    }

    private void warnOfUnknownFeatures(SourceFile source, BakeContext context) {
        for (String feature : featuresTurnedOn()) {
            if (shaping.values().stream()
                    .allMatch(font -> font.glyphsOf(HB_OT_TAG_GSUB, List.of(feature))
                                    .isEmpty()
                            && font.glyphsOf(HB_OT_TAG_GPOS, List.of(feature)).isEmpty())) {
                context.warn(
                        source.whole(),
                        "neither this font nor a fallback has the feature '" + feature + "'",
                        "take it out of font.features, or use a font that has it");
            }
        }
    }

    @Override
    public void close() {
        shaping.values().forEach(HarfBuzzFont::close);
        coordinates.keySet().forEach(Face::close);
    }
}
