package dev.kiln.pipeline.kinds.font.face;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;
import static org.lwjgl.util.harfbuzz.OpenType.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** A face in HarfBuzz, made of the tables that FreeType unpacked. Lengths are in font units. Any thread may shape. */
public final class HarfBuzzFont implements AutoCloseable {
    /** In a font made by {@link #ofGlyphs}, the character that maps to glyph 0. It starts a private use plane. */
    public static final int FIRST_GLYPH = 0xF0000;

    private static final List<String> PLACING = List.of(
            "head", "hhea", "hmtx", "maxp", "OS/2", "GDEF", "GPOS", "kern", "kerx", "ankr", "fvar", "avar", "HVAR");

    /**
     * The tables that text needs besides {@link #PLACING}: the substitutions, and the outlines, because a mark with no
     * anchor is placed by their extents.
     */
    private static final List<String> REPLACING = List.of("GSUB", "morx", "glyf", "loca", "gvar", "CFF ", "CFF2");

    private static final int CMAP = hb_tag_from_string("cmap");
    private static final int MOST_GLYPHS = 0xFFFE;

    /** A glyph of shaped text, with y up. {@code cluster} is the index of the first character that it stands for. */
    public record Placed(int glyph, int cluster, int advance, int x, int y) {}

    private final long face = hb_face_builder_create();
    private final hb_feature_t.Buffer features;
    private final boolean hasKernTable;
    private final long font;

    /** A font that shapes text. */
    static HarfBuzzFont ofText(Face source, float[] coordinates, List<String> features) {
        ByteBuffer cmap = (source.isUnicode() ? source.table(CMAP) : Optional.<ByteBuffer>empty())
                .orElseGet(() -> cmap(source.codePoints().stream()
                        .mapToObj(codePoint -> new int[] {codePoint, codePoint, source.glyphIndex(codePoint)})
                        .toList()));
        return new HarfBuzzFont(
                source, Stream.concat(PLACING.stream(), REPLACING.stream()).toList(), cmap, coordinates, features);
    }

    /**
     * Makes a font with no substitutions and a character for each glyph, so that any pair of glyphs can be measured.
     */
    static HarfBuzzFont ofGlyphs(Face source, float[] coordinates, List<String> features) {
        ByteBuffer cmap = cmap(List.of(new int[] {FIRST_GLYPH + 1, FIRST_GLYPH + MOST_GLYPHS - 1, 1}));
        List<String> turnedOff =
                features.stream().filter(feature -> feature.startsWith("-")).toList();
        return new HarfBuzzFont(source, PLACING, cmap, coordinates, turnedOff);
    }

    private HarfBuzzFont(Face source, List<String> tables, ByteBuffer cmap, float[] coordinates, List<String> chosen) {
        addTable(CMAP, cmap);
        boolean kernTable = false;
        for (String name : tables) {
            ByteBuffer table = source.table(hb_tag_from_string(name)).orElse(null);
            if (table != null) {
                addTable(hb_tag_from_string(name), table);
                kernTable |= name.startsWith("ker");
            }
        }
        hasKernTable = kernTable;
        font = hb_font_create(face);
        if (coordinates.length > 0) {
            FloatBuffer design = MemoryUtil.memAllocFloat(coordinates.length).put(0, coordinates);
            hb_font_set_var_coords_design(font, design);
            MemoryUtil.memFree(design);
        }
        hb_font_make_immutable(font);
        features = hb_feature_t.calloc(chosen.size() + 1).limit(chosen.size());
        for (int i = 0; i < chosen.size(); i++) {
            hb_feature_from_string(chosen.get(i), features.get(i));
        }
    }

    /** Adds a table to the face, and frees the buffer. */
    private void addTable(int tag, ByteBuffer table) {
        long blob = hb_blob_create(table, HB_MEMORY_MODE_DUPLICATE, MemoryUtil.NULL, null);
        MemoryUtil.memFree(table);
        hb_face_builder_add_table(face, tag, blob);
        hb_blob_destroy(blob);
    }

    /** A character map of format 12. Each group is a first and a last character, and the glyph of the first. */
    private static ByteBuffer cmap(List<int[]> groups) {
        int length = 16 + 12 * groups.size();
        ByteBuffer table = MemoryUtil.memCalloc(12 + length).order(ByteOrder.BIG_ENDIAN);
        table.putInt(1).putShort((short) 3).putShort((short) 10).putInt(12); // One map, for all of Unicode, follows.
        table.putInt(12 << 16).putInt(length).putInt(0).putInt(groups.size());
        groups.forEach(group -> table.putInt(group[0]).putInt(group[1]).putInt(group[2]));
        return table.flip();
    }

    /**
     * Shapes text, and returns the glyphs from left to right. Joiners and other invisible characters give no glyph.
     *
     * @param language a language tag, or empty
     */
    public List<Placed> shape(int[] text, int script, boolean rightToLeft, String language) {
        IntBuffer characters = MemoryUtil.memAllocInt(text.length).put(0, text);
        long buffer = hb_buffer_create();
        try {
            hb_buffer_add_codepoints(buffer, characters, 0, text.length);
            hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
            hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
            hb_buffer_set_script(buffer, script == UnicodeProperties.ANY_SCRIPT ? HB_SCRIPT_LATIN : script);
            if (!language.isEmpty()) {
                hb_buffer_set_language(buffer, hb_language_from_string(language));
            }
            hb_shape(font, buffer, features);
            int count = hb_buffer_get_length(buffer);
            List<Placed> placed = new ArrayList<>(count);
            if (count > 0) {
                hb_glyph_info_t.Buffer glyphs = Objects.requireNonNull(hb_buffer_get_glyph_infos(buffer));
                hb_glyph_position_t.Buffer places = Objects.requireNonNull(hb_buffer_get_glyph_positions(buffer));
                for (int i = 0; i < count; i++) {
                    glyphs.position(i);
                    places.position(i);
                    placed.add(new Placed(
                            glyphs.codepoint(),
                            glyphs.cluster(),
                            places.x_advance(),
                            places.x_offset(),
                            places.y_offset()));
                }
            }
            return placed;
        } finally {
            hb_buffer_destroy(buffer);
            MemoryUtil.memFree(characters);
        }
    }

    /** A glyph's own advance, before any feature. */
    public int advance(int glyph) {
        return hb_font_get_glyph_h_advance(font, glyph);
    }

    /** Whether it has one of the older tables of kerning. */
    public boolean hasKernTable() {
        return hasKernTable;
    }

    /** The glyphs that any of these features may act on in a table, which is GSUB or GPOS. */
    public BitSet glyphsOf(int table, List<String> featureNames) {
        long lookups = hb_set_create();
        long glyphs = hb_set_create();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            for (String name : featureNames) {
                try (MemoryStack frame = stack.push()) {
                    IntBuffer tags = frame.ints(hb_tag_from_string(name), 0);
                    hb_ot_layout_collect_lookups(face, table, null, null, tags, lookups);
                }
            }
            IntBuffer each = stack.ints(HB_SET_VALUE_INVALID);
            while (hb_set_next(lookups, each)) {
                hb_ot_layout_lookup_collect_glyphs(face, table, each.get(0), glyphs, glyphs, glyphs, glyphs);
            }
            BitSet found = new BitSet();
            each.put(0, HB_SET_VALUE_INVALID);
            while (hb_set_next(glyphs, each) && Integer.compareUnsigned(each.get(0), MOST_GLYPHS) <= 0) {
                found.set(each.get(0));
            }
            return found;
        } finally {
            hb_set_destroy(lookups);
            hb_set_destroy(glyphs);
        }
    }

    @Override
    public void close() {
        features.free();
        hb_font_destroy(font);
        hb_face_destroy(face);
    }
}
