package dev.kiln.pipeline.kinds.font;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.BidiRun;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import dev.kiln.pipeline.kinds.font.raster.GlyphImage;
import dev.kiln.pipeline.kinds.font.raster.Rasterizer;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.util.harfbuzz.hb_feature_t;

/** A line as HarfBuzz sets it straight from a font file, in the order that ICU gives, to hold a layout against. */
final class WholeLine implements AutoCloseable {
    static final int SIZE = 32;

    /** A glyph's rectangle in texels, from the start of the baseline. */
    record Box(float left, float top, float width, float height) {
        boolean isNear(Box other) {
            return Math.abs(left - other.left)
                            + Math.abs(top - other.top)
                            + Math.abs(width - other.width)
                            + Math.abs(height - other.height)
                    < 0.05f;
        }
    }

    private final Face face;
    private final Rasterizer rasterizer;
    private final long blob;
    private final long font;

    WholeLine(Path file) throws IOException {
        face = new Face(new MemoryFile("font.ttf", Files.readAllBytes(file)), Optional.empty());
        rasterizer = Rasterizer.of(List.of(face), new Settings() {
            @Override
            public <T> T get(Setting<T> setting) {
                return setting == FontSettings.SIZE ? setting.reader().apply((long) SIZE) : setting.defaultValue();
            }

            @Override
            public boolean isSet(Setting<?> setting) {
                return false;
            }
        });
        blob = hb_blob_create_from_file(file.toString());
        long tables = hb_face_create(blob, 0);
        font = hb_font_create(tables);
        hb_face_destroy(tables);
    }

    /** Those of a layout at {@link #SIZE}. */
    static List<Box> boxes(TextLayout layout) {
        return IntStream.range(0, layout.quadCount())
                .mapToObj(quad -> new Box(
                        layout.left(quad),
                        layout.top(quad) - layout.font().ascent() * SIZE,
                        layout.right(quad) - layout.left(quad),
                        layout.bottom(quad) - layout.top(quad)))
                .toList();
    }

    boolean matches(TextLayout layout, String text, String language, String... features) {
        List<Box> left = new ArrayList<>(boxes(layout));
        for (Box wanted : set(text, language, features)) {
            if (!left.remove(left.stream().filter(wanted::isNear).findFirst().orElse(null))) {
                return false;
            }
        }
        return left.isEmpty();
    }

    List<Box> set(String text, String language, String... features) {
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        List<Box> boxes = new ArrayList<>();
        float pen = 0;
        for (int i = 0; i < bidi.countRuns(); i++) {
            BidiRun run = bidi.getVisualRun(i);
            List<Integer> cuts = new ArrayList<>(List.of(run.getStart()));
            for (int at = run.getStart(), script = UnicodeProperties.ANY_SCRIPT; at < run.getLimit(); at++) {
                int next = UnicodeProperties.script(text.codePointAt(at));
                if (next != UnicodeProperties.ANY_SCRIPT && script != UnicodeProperties.ANY_SCRIPT && next != script) {
                    cuts.add(at);
                }
                script = next == UnicodeProperties.ANY_SCRIPT ? script : next;
            }
            cuts.add(run.getLimit());
            for (int each = 1; each < cuts.size(); each++) {
                int end = run.isOddRun() ? cuts.size() - each : each;
                pen = shape(text, cuts.get(end - 1), cuts.get(end), run.isOddRun(), language, features, pen, boxes);
            }
        }
        return boxes;
    }

    private float shape(
            String text, int from, int to, boolean backwards, String language, String[] names, float x, List<Box> out) {
        long buffer = hb_buffer_create();
        hb_buffer_add_utf16(buffer, text, from, to - from);
        hb_buffer_set_direction(buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        int script = UnicodeProperties.script(text.substring(from, to));
        hb_buffer_set_script(buffer, script == UnicodeProperties.ANY_SCRIPT ? HB_SCRIPT_LATIN : script);
        hb_buffer_set_language(buffer, hb_language_from_string(language));
        hb_feature_t.Buffer features = hb_feature_t.create(names.length);
        IntStream.range(0, names.length).forEach(i -> hb_feature_from_string(names[i], features.get(i)));
        hb_shape(font, buffer, features);
        float pen = x;
        for (int i = 0; i < hb_buffer_get_length(buffer); i++) {
            var place = hb_buffer_get_glyph_positions(buffer).get(i);
            GlyphImage image = rasterizer.draw(
                    new Glyph(face, hb_buffer_get_glyph_infos(buffer).get(i).codepoint()));
            if (image.isVisible()) {
                out.add(new Box(
                        pen + rasterizer.texels(face, place.x_offset()) + image.left(),
                        image.top() - rasterizer.texels(face, place.y_offset()),
                        image.width(),
                        image.height()));
            }
            pen += rasterizer.texels(face, place.x_advance());
        }
        hb_buffer_destroy(buffer);
        return pen;
    }

    @Override
    public void close() {
        hb_font_destroy(font);
        hb_blob_destroy(blob);
        face.close();
    }
}
