package dev.kiln.pipeline.kinds.font.shaping;

import static dev.kiln.pack.internal.text.Unicode.EMOJI;
import static dev.kiln.pack.internal.text.Unicode.JOINER;
import static dev.kiln.pack.internal.text.Unicode.REGIONAL;
import static dev.kiln.pack.internal.text.Unicode.kind;

import dev.kiln.pack.internal.text.Clusters;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.face.HarfBuzzFont;
import dev.kiln.pipeline.kinds.font.face.HarfBuzzFont.Placed;
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import dev.kiln.pipeline.kinds.font.raster.GlyphImages;
import dev.kiln.pipeline.kinds.font.shaping.ShapedText.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shapes text with HarfBuzz, splitting it wherever the face or the script changes. */
final class HarfBuzzShaper {
    private static final char EMOJI_STYLE = '\uFE0F';

    private final Faces faces;
    private final GlyphImages images;
    private final Map<Integer, Glyph> characters;
    private final Map<String, Optional<Face>> faceOfUnit = new HashMap<>();

    /** A glyph with its pen at {@code x}, which takes the room from {@code left} to {@code right} of its stretch. */
    private record Positioned(Glyph glyph, int cell, float left, float right, float x, float y, boolean takesRoom) {}

    /** @param characters those that the font holds, each in the face that it comes from */
    HarfBuzzShaper(Faces faces, GlyphImages images, Map<Integer, Glyph> characters) {
        this.faces = faces;
        this.images = images;
        this.characters = characters;
    }

    /** The face that draws a {@linkplain TextPiece#unitEnd unit}, if there is one. */
    Optional<Face> faceOf(String unit) {
        if (unit.codePointCount(0, unit.length()) == 1) {
            return Optional.ofNullable(characters.get(unit.codePointAt(0))).map(Glyph::face);
        }
        return faceOfUnit.computeIfAbsent(unit, this::chooseFace);
    }

    /**
     * Picks the first face that has every character. An emoji prefers a face in colour, and then one that draws it as
     * one glyph.
     */
    private Optional<Face> chooseFace(String unit) {
        int base = unit.codePointAt(0);
        boolean emoji = kind(base) == EMOJI || kind(base) == REGIONAL || unit.indexOf(EMOJI_STYLE) >= 0;
        Map<Face, List<Placed>> able = new LinkedHashMap<>();
        for (Face face : faces.list()) {
            List<Placed> placed =
                    faces.shaping(face).shape(codePointsFor(unit, face), UnicodeProperties.script(base), false, "");
            if (placed.stream().allMatch(each -> face.hasGlyph(each.glyph()))
                    && placed.stream().anyMatch(each -> images.hasInk(new Glyph(face, each.glyph())))) {
                able.put(face, placed);
            }
        }
        return able.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<Face, List<Placed>> each) ->
                                emoji && !each.getKey().hasColours())
                        .thenComparing(each -> emoji ? each.getValue().size() : 0))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Shapes a piece, or returns empty if some part of it is in no face. */
    Optional<ShapedText> shape(TextPiece piece, String language) {
        List<List<Positioned>> stretches = new ArrayList<>();
        int script = UnicodeProperties.script(piece.text());
        for (int from = 0, to; from < piece.length(); from = to) {
            Face face = faceAt(piece, from);
            if (face == null) {
                return Optional.empty();
            }
            script = scriptAt(piece, from, script);
            to = piece.unitEnd(from);
            while (to < piece.length() && faceAt(piece, to) == face && scriptAt(piece, to, script) == script) {
                to = piece.unitEnd(to);
            }
            List<Positioned> stretch = set(piece, from, to, face, script, language);
            if (stretch.stream().anyMatch(each -> !face.hasGlyph(each.glyph().index()))) {
                return Optional.empty();
            }
            stretches.add(piece.isRightToLeft() ? 0 : stretches.size(), stretch);
        }
        List<Positioned> all = stretches.stream().flatMap(List::stream).toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(gather(piece, all));
    }

    private @Nullable Face faceAt(TextPiece piece, int at) {
        return faceOf(piece.text().substring(at, piece.unitEnd(at))).orElse(null);
    }

    /** Digits and punctuation go with the script before them. */
    private static int scriptAt(TextPiece piece, int at, int before) {
        int script = UnicodeProperties.script(piece.text().codePointAt(at));
        return script == UnicodeProperties.ANY_SCRIPT ? before : script;
    }

    /**
     * Shapes one stretch, and returns its glyphs from left to right. Joiners are added around it to select its joining
     * form.
     */
    private List<Positioned> set(TextPiece piece, int from, int to, Face face, int script, String language) {
        String before = piece.has(from, Clusters.JOINED) ? String.valueOf(JOINER) : "";
        String after = piece.has(to, Clusters.JOINED) ? String.valueOf(JOINER) : "";
        int[] text = codePointsFor(before + piece.text().substring(from, to) + after, face);
        int[] cells = new int[text.length];
        for (int i = 0, at = from - before.length(), cell = from;
                i < text.length;
                at += Character.charCount(text[i++])) {
            cell = at > from && at < to && piece.has(at, Clusters.START) ? at : cell;
            cells[i] = cell;
        }
        HarfBuzzFont font = faces.shaping(face);
        List<Positioned> glyphs = new ArrayList<>();
        // A bitmap glyph has a hinted advance, so offsets are measured from the end of the last glyph that advances.
        int anchorUnits = 0;
        float anchor = 0;
        int pen = 0;
        float left = 0;
        for (Placed placed : font.shape(text, script, piece.isRightToLeft(), language)) {
            Glyph glyph = new Glyph(face, placed.glyph());
            if (!face.hasGlyph(placed.glyph())) {
                return List.of(new Positioned(glyph, from, 0, 0, 0, 0, false));
            }
            float x = anchor + images.texels(face, pen + placed.x() - anchorUnits);
            if (placed.advance() != 0) {
                anchor = x + images.of(glyph).advance();
                anchorUnits = pen + placed.x() + font.advance(placed.glyph());
            }
            pen += placed.advance();
            float right = anchor + images.texels(face, pen - anchorUnits);
            float y = images.texels(face, -placed.y());
            glyphs.add(new Positioned(glyph, cells[placed.cluster()], left, right, x, y, placed.advance() != 0));
            left = right;
        }
        return glyphs;
    }

    /** Groups glyphs, which come in visual order, into cells in logical order. */
    private static ShapedText gather(TextPiece piece, List<Positioned> glyphs) {
        Map<Integer, List<Positioned>> cells = new TreeMap<>();
        glyphs.forEach(each ->
                cells.computeIfAbsent(each.cell(), first -> new ArrayList<>()).add(each));
        List<Part> parts = new ArrayList<>();
        cells.forEach((cell, members) -> {
            float left = members.get(0).left();
            float advance = members.get(members.size() - 1).right() - left;
            boolean startsWord = piece.words().get(cell);
            for (Positioned each : members) {
                parts.add(new Part(each.glyph(), cell, startsWord, advance, each.x() - left, each.y()));
                advance = 0;
            }
        });
        List<Positioned> spacing = glyphs.stream().anyMatch(Positioned::takesRoom)
                ? glyphs.stream().filter(Positioned::takesRoom).toList()
                : glyphs;
        return new ShapedText(
                parts, spacing.get(0).glyph(), spacing.get(spacing.size() - 1).glyph());
    }

    /** The characters of a text, with a plain hyphen for one that the face draws as that. */
    private static int[] codePointsFor(String text, Face face) {
        return text.codePoints()
                .map(c -> Face.isHyphen(c) && face.glyphIndex(c) == face.glyphIndex('-') ? '-' : c)
                .toArray();
    }
}
