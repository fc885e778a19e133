package dev.kiln.pipeline.kinds.font.face;

import static org.lwjgl.util.freetype.FreeType.*;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.font.woff2.Woff2;
import java.awt.geom.Path2D;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_CharMap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.TT_Header;

/** One typeface of a font file, open in FreeType. It belongs to one thread. */
public final class Face implements AutoCloseable {
    public static final int NO_GLYPH = 0;

    /** Where fonts with Windows's symbol encoding keep the characters 0 to 255. */
    private static final int SYMBOL_BASE = 0xF000;

    private final SourceFile file;
    private final ByteBuffer bytes;
    private final long library;
    private final FT_Face face;
    private final int encoding;
    private final int unitsPerEm;

    /** @param choice the index or the name of a face in a collection */
    public Face(SourceFile file, Optional<String> choice) {
        this.file = file;
        byte[] unpacked;
        try {
            unpacked = Woff2.unpack(file.bytes());
        } catch (BakeException e) {
            throw e.orAt(file.whole());
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            if (FT_Init_FreeType(out) != 0) {
                throw new OutOfMemoryError("FreeType did not start");
            }
            library = out.get(0);
        }
        bytes = MemoryUtil.memAlloc(Math.max(1, unpacked.length)).put(unpacked).flip();
        try {
            face = choice.map(this::choose).orElseGet(() -> open(0));
            encoding = selectCharacterMap();
            unitsPerEm = readUnitsPerEm();
            if (!hasOutlines() && face.num_fixed_sizes() == 0) {
                throw damaged("it has no glyphs");
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private FT_Face open(int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            if (FT_New_Memory_Face(library, bytes, index, out) != 0) {
                throw new BakeException(
                        file.whole(),
                        "this is no TrueType, OpenType, WOFF or BDF font, or it is damaged",
                        "get the file again, or set kind = \"raw\" to pack it as it is");
            }
            return FT_Face.create(out.get(0));
        }
    }

    private FT_Face choose(String choice) {
        List<String> names = new ArrayList<>();
        for (int index = 0; ; index++) {
            FT_Face candidate = open(index);
            if (choice.equals(String.valueOf(index))
                    || choice.equalsIgnoreCase(name(candidate))
                    || choice.equalsIgnoreCase(text(candidate, FT_Face.FAMILY_NAME))) {
                return candidate;
            }
            names.add(index + " \"" + name(candidate) + "\"");
            long count = candidate.num_faces();
            FT_Done_Face(candidate);
            if (index + 1 >= count) {
                throw new BakeException(
                        file.whole(),
                        "there is no face \"" + choice + "\" in this file",
                        "choose by number or name from " + String.join(", ", names));
            }
        }
    }

    /** FreeType selects a Unicode map by itself. Old and decorative fonts may have only another kind. */
    private int selectCharacterMap() {
        if (FT_Select_Charmap(face, FT_ENCODING_UNICODE) == 0) {
            return FT_ENCODING_UNICODE;
        } else if (FT_Select_Charmap(face, FT_ENCODING_MS_SYMBOL) == 0) {
            return FT_ENCODING_MS_SYMBOL;
        } else if (face.num_charmaps() > 0
                && FT_Set_Charmap(face, FT_CharMap.create(face.charmaps().get(0))) == 0) {
            return FT_ENCODING_NONE;
        }
        throw damaged("it has no map from characters to glyphs");
    }

    public SourceFile file() {
        return file;
    }

    long library() {
        return library;
    }

    public FT_Face handle() {
        return face;
    }

    /** The family and the style. */
    public String name() {
        return name(face);
    }

    String family() {
        return text(face, FT_Face.FAMILY_NAME);
    }

    private static String name(FT_Face face) {
        return (text(face, FT_Face.FAMILY_NAME) + " " + text(face, FT_Face.STYLE_NAME)).strip();
    }

    /** Reads a name field that may be null, as it often is in web fonts. LWJGL's accessors do not allow for that. */
    private static String text(FT_Face face, int field) {
        return Objects.requireNonNullElse(
                MemoryUtil.memASCIISafe(MemoryUtil.memGetAddress(face.address() + field)), "");
    }

    public boolean hasOutlines() {
        return FT_IS_SCALABLE(face) && unitsPerEm() > 0;
    }

    public boolean hasColours() {
        return FT_HAS_COLOR(face);
    }

    public int unitsPerEm() {
        return unitsPerEm;
    }

    /**
     * Reads the units per em from the font itself. FreeType omits them for a bitmap font, but its kerning is measured
     * in them.
     */
    private int readUnitsPerEm() {
        long head = FT_Get_Sfnt_Table(face, FT_SFNT_HEAD);
        return Short.toUnsignedInt(
                face.units_per_EM() != 0 || head == MemoryUtil.NULL
                        ? face.units_per_EM()
                        : TT_Header.create(head).Units_Per_EM());
    }

    /** The glyph for a character, or {@link #NO_GLYPH}. */
    public int glyphIndex(int codePoint) {
        // Other encodings can be relied on to agree with Unicode only for ASCII.
        int index = encoding == FT_ENCODING_NONE && codePoint > 0x7F ? NO_GLYPH : FT_Get_Char_Index(face, codePoint);
        if (index == NO_GLYPH && encoding == FT_ENCODING_MS_SYMBOL && codePoint <= 0xFF) {
            return FT_Get_Char_Index(face, SYMBOL_BASE + codePoint);
        }
        return index == NO_GLYPH && isHyphen(codePoint) ? glyphIndex('-') : index;
    }

    /** Whether this is a hyphen that is drawn as the plain one if a font has no glyph for it. */
    public static boolean isHyphen(int codePoint) {
        return codePoint == '\u2010' || codePoint == '\u2011';
    }

    /** Whether this is the index of a glyph other than {@link #NO_GLYPH}. */
    public boolean hasGlyph(int index) {
        return index > NO_GLYPH && index < face.num_glyphs();
    }

    /** Whether the face's own map of characters is by Unicode. */
    boolean isUnicode() {
        return encoding == FT_ENCODING_UNICODE;
    }

    /** Returns a string that differs between any two faces that may draw a glyph differently, apart from their axes. */
    public String fingerprint() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(bytes.duplicate());
            return HexFormat.of().formatHex(digest.digest()) + "#" + face.face_index();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Every character that the face has. */
    public BitSet codePoints() {
        BitSet codePoints = new BitSet();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer index = stack.mallocInt(1);
            long codePoint = FT_Get_First_Char(face, index);
            while (index.get(0) != NO_GLYPH && codePoint >= 0 && codePoint <= Character.MAX_CODE_POINT) {
                codePoints.set((int) codePoint);
                codePoint = FT_Get_Next_Char(face, codePoint, index);
            }
        }
        if (encoding == FT_ENCODING_MS_SYMBOL) {
            codePoints.or(codePoints.get(SYMBOL_BASE, SYMBOL_BASE + 0x100));
        }
        return codePoints;
    }

    /** Loads a glyph into FreeType's slot, where it stays until the next. */
    public FT_GlyphSlot load(int index, int flags) {
        check(FT_Load_Glyph(face, index, flags), "glyph " + index + " does not load");
        return Objects.requireNonNull(face.glyph());
    }

    /** A glyph's contours as they were drawn: in font units, with y down. */
    public Path2D path(int index) {
        return GlyphPaths.of(load(index, FT_LOAD_NO_SCALE).outline());
    }

    /** A glyph's advance in font units. */
    public long advance(int index) {
        return load(index, FT_LOAD_NO_SCALE).metrics().horiAdvance();
    }

    /** One of an OpenType font's tables, in memory that the caller frees. */
    Optional<ByteBuffer> table(int tag) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            CLongBuffer size = stack.callocCLong(1);
            if (FT_Load_Sfnt_Table(face, tag, 0, null, size) != 0 || size.get(0) <= 0 || size.get(0) >= 1 << 30) {
                return Optional.empty();
            }
            ByteBuffer table = MemoryUtil.memCalloc((int) size.get(0));
            FT_Load_Sfnt_Table(face, tag, 0, table, size);
            return Optional.of(table);
        }
    }

    /** Refuses the font unless a FreeType call succeeded. */
    public void check(int error, String failure) {
        if (error != 0) {
            throw damaged(failure + String.format(Locale.ROOT, " (FreeType error 0x%02X)", error));
        }
    }

    private BakeException damaged(String problem) {
        return new BakeException(
                file.whole(), "this font is damaged: " + problem, "get the file again, or export it again");
    }

    @Override
    public void close() {
        FT_Done_FreeType(library);
        MemoryUtil.memFree(bytes.clear());
    }
}
