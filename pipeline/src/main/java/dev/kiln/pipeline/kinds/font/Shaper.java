package dev.kiln.pipeline.kinds.font;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;
import static org.lwjgl.util.harfbuzz.OpenType.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** A face in HarfBuzz, for measuring pairs. Any thread may measure. */
final class Shaper implements AutoCloseable {
    /** What places glyphs. Leaving out the tables that replace glyphs turns off ligatures and all their kin. */
    private static final List<String> TABLES = List.of(
            "cmap", "head", "hhea", "hmtx", "maxp", "OS/2", "GDEF", "GPOS", "kern", "kerx", "fvar", "avar", "HVAR");

    /** No font has this character, so it keeps the pairs of one run apart. */
    private static final int SEPARATOR = 0xFFFF;

    private static final int STRIDE = 3;

    private final long face = hb_face_builder_create();
    private final long font;
    private final long kernedGlyphs = hb_set_create();
    private final boolean usesKernTable;

    /** @param coordinates where the axes of a variable font stand */
    Shaper(Face source, float[] coordinates) {
        boolean kernTable = false;
        for (String name : TABLES) {
            kernTable |= addTable(source, hb_tag_from_string(name)) && name.startsWith("ker");
        }
        font = hb_font_create(face);
        if (coordinates.length > 0) {
            FloatBuffer design = MemoryUtil.memAllocFloat(coordinates.length).put(0, coordinates);
            hb_font_set_var_coords_design(font, design);
            MemoryUtil.memFree(design);
        }
        collectKernedGlyphs();
        usesKernTable = kernTable && hb_set_is_empty(kernedGlyphs);
        hb_font_make_immutable(font);
    }

    private boolean addTable(Face source, int tag) {
        ByteBuffer table = source.table(tag).orElse(null);
        if (table == null) {
            return false;
        }
        long blob = hb_blob_create(table, HB_MEMORY_MODE_DUPLICATE, MemoryUtil.NULL, null);
        MemoryUtil.memFree(table);
        hb_face_builder_add_table(face, tag, blob);
        hb_blob_destroy(blob);
        return true;
    }

    private void collectKernedGlyphs() {
        long lookups = hb_set_create();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer features = stack.ints(hb_tag_from_string("kern"), hb_tag_from_string("dist"), 0);
            hb_ot_layout_collect_lookups(face, HB_OT_TAG_GPOS, null, null, features, lookups);
            IntBuffer lookup = stack.ints(HB_SET_VALUE_INVALID);
            while (hb_set_next(lookups, lookup)) {
                hb_ot_layout_lookup_collect_glyphs(
                        face, HB_OT_TAG_GPOS, lookup.get(0), kernedGlyphs, kernedGlyphs, kernedGlyphs, kernedGlyphs);
            }
        } finally {
            hb_set_destroy(lookups);
        }
    }

    /** Whether a character can be part of a kerned pair. Ruling the others out keeps large fonts quick. */
    boolean mayKern(int codePoint, int glyph) {
        int script = Unicode.script(codePoint);
        if (Unicode.isMark(codePoint)
                || hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL
                || script == HB_SCRIPT_HAN
                || script == HB_SCRIPT_HANGUL) {
            return false;
        }
        return usesKernTable || hb_set_has(kernedGlyphs, glyph);
    }

    /** The script whose rules apply to a character, or 0 for one that all scripts use. */
    static int script(int codePoint) {
        int script = Unicode.script(codePoint);
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? 0 : script;
    }

    /** The kerning, in font units, between {@code first} and each of {@code seconds}, by the rules of a script. */
    int[] kerning(int first, int[] seconds, int script) {
        int[] kerning = new int[seconds.length];
        IntBuffer text = MemoryUtil.memAllocInt(STRIDE * seconds.length);
        long buffer = hb_buffer_create();
        try {
            for (int second : seconds) {
                text.put(first).put(second).put(SEPARATOR);
            }
            hb_buffer_add_codepoints(buffer, text.flip(), 0, text.limit());
            hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
            hb_buffer_set_script(buffer, script == 0 ? HB_SCRIPT_LATIN : script);
            hb_shape(font, buffer, null);
            hb_glyph_position_t.Buffer positions = hb_buffer_get_glyph_positions(buffer);
            // A script that composes or splits characters cannot be set pair by pair anyway.
            if (positions != null && positions.remaining() == text.limit()) {
                int glyph = Objects.requireNonNull(hb_buffer_get_glyph_infos(buffer))
                        .codepoint();
                int advance = hb_font_get_glyph_h_advance(font, glyph);
                for (int pair = 0; pair < seconds.length; pair++) {
                    positions.position(STRIDE * pair);
                    int pen = positions.x_advance() - positions.x_offset();
                    kerning[pair] = pen + positions.position(STRIDE * pair + 1).x_offset() - advance;
                }
            }
            return kerning;
        } finally {
            hb_buffer_destroy(buffer);
            MemoryUtil.memFree(text.clear());
        }
    }

    @Override
    public void close() {
        hb_set_destroy(kernedGlyphs);
        hb_font_destroy(font);
        hb_face_destroy(face);
    }
}
