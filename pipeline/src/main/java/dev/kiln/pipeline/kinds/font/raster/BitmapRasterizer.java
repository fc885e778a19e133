package dev.kiln.pipeline.kinds.font.raster;

import static org.lwjgl.util.freetype.FreeType.*;

import dev.kiln.pack.font.Font;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Size_Metrics;

/** Renders glyphs on whole pixels with FreeType, or takes the bitmaps that the font holds. */
final class BitmapRasterizer implements Rasterizer {
    private static final int DEFAULT_SIZE = 16;

    /** One pixel, in FreeType's fixed point. */
    private static final float PIXEL = 64;

    private final int size;
    private final boolean antialias;
    private final Map<Face, Integer> loadFlags = new HashMap<>();

    BitmapRasterizer(List<Face> faces, Settings settings) {
        size = settings.get(FontSettings.SIZE).orElseGet(() -> defaultSize(faces.get(0)));
        antialias = settings.get(FontSettings.ANTIALIAS);
        for (Face face : faces) {
            loadFlags.put(face, FT_LOAD_COLOR | (face.hasOutlines() ? scale(face) : selectStrike(face)));
        }
    }

    private static int defaultSize(Face face) {
        OptionalInt grid = face.hasOutlines() ? PixelGrid.size(face) : OptionalInt.empty();
        return grid.orElseGet(() -> strikes(face).stream()
                .min(Comparator.comparingInt(strike -> Math.abs(strike - DEFAULT_SIZE)))
                .orElse(DEFAULT_SIZE));
    }

    /** The sizes at which the face holds bitmaps. */
    private static List<Integer> strikes(Face face) {
        return IntStream.range(0, face.handle().num_fixed_sizes())
                .mapToObj(i ->
                        Objects.requireNonNull(face.handle().available_sizes()).get(i))
                .map(strike -> Math.max(1, strike.y_ppem() > 0 ? Math.round(strike.y_ppem() / PIXEL) : strike.height()))
                .toList();
    }

    private int selectStrike(Face face) {
        int strike = strikes(face).indexOf(size);
        if (strike < 0) {
            throw new BakeException(
                    face.file().name() + " holds no bitmaps of size " + size,
                    "set font.size to one of " + strikes(face));
        }
        face.check(FT_Select_Size(face.handle(), strike), "its bitmaps do not load");
        return FT_LOAD_DEFAULT;
    }

    private int scale(Face face) {
        face.check(FT_Set_Pixel_Sizes(face.handle(), 0, size), "it cannot be scaled");
        // A pixel font is on the grid already, and hinting would only move it off.
        if (PixelGrid.size(face).stream().anyMatch(grid -> size % grid == 0)) {
            return FT_LOAD_NO_HINTING;
        }
        return antialias ? FT_LOAD_TARGET_NORMAL : FT_LOAD_TARGET_MONO;
    }

    @Override
    public Font.Mode mode() {
        return Font.Mode.BITMAP;
    }

    @Override
    public int texelsPerEm() {
        return size;
    }

    @Override
    public float distanceRange() {
        return 0;
    }

    @Override
    public boolean isSmooth() {
        return antialias;
    }

    @Override
    public float texels(Face face, double units) {
        return Math.round(units * size / Math.max(1, face.unitsPerEm()));
    }

    @Override
    public LineMetrics lineMetrics(Face face) {
        if (face.hasOutlines()) {
            return LineMetrics.of(face, this);
        }
        FT_Size_Metrics metrics = Objects.requireNonNull(face.handle().size()).metrics();
        return new LineMetrics(pixels(metrics.ascender()), pixels(metrics.descender()), pixels(metrics.height()));
    }

    @Override
    public GlyphImage draw(Glyph glyph) {
        Face face = glyph.face();
        FT_GlyphSlot slot = face.load(glyph.index(), Objects.requireNonNull(loadFlags.get(face)));
        face.check(
                FT_Render_Glyph(slot, antialias ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO),
                "glyph " + glyph.index() + " cannot be drawn");
        float advance = pixels(slot.advance().x());
        if (slot.bitmap().width() == 0 || slot.bitmap().rows() == 0) {
            return GlyphImage.blank(advance);
        }
        RgbaImage picture = picture(slot.bitmap());
        if (Arrays.stream(picture.pixels()).allMatch(pixel -> RgbaImage.alpha(pixel) == 0)) {
            return GlyphImage.blank(advance);
        }
        return new GlyphImage(
                advance, slot.bitmap_left(), -slot.bitmap_top(), picture.width(), picture.height(), () -> picture);
    }

    /** A copy with straight alpha, which is white unless the font has colours. */
    private static RgbaImage picture(FT_Bitmap bitmap) {
        RgbaImage picture = new RgbaImage(Size.checked(bitmap.width(), bitmap.rows()));
        int pitch = bitmap.pitch();
        int mode = bitmap.pixel_mode();
        ByteBuffer rows = Objects.requireNonNull(bitmap.buffer(picture.height() * Math.abs(pitch)));
        for (int y = 0; y < picture.height(); y++) {
            int row = pitch > 0 ? y * pitch : (y + 1 - picture.height()) * pitch;
            for (int x = 0; x < picture.width(); x++) {
                int pixel =
                        switch (mode) {
                            case FT_PIXEL_MODE_MONO -> white(rows, row, x, 1);
                            case FT_PIXEL_MODE_GRAY2 -> white(rows, row, x, 2);
                            case FT_PIXEL_MODE_GRAY4 -> white(rows, row, x, 4);
                            case FT_PIXEL_MODE_BGRA -> colour(rows, row + x * Integer.BYTES);
                            default -> white(rows, row, x, Byte.SIZE);
                        };
                picture.set(x, y, pixel);
            }
        }
        return picture;
    }

    private static int white(ByteBuffer rows, int row, int x, int bits) {
        int full = (1 << bits) - 1;
        int level = rows.get(row + x * bits / Byte.SIZE) >> (Byte.SIZE - bits - x * bits % Byte.SIZE) & full;
        return RgbaImage.pixel(255, 255, 255, level * 255 / full);
    }

    private static int colour(ByteBuffer premultipliedBgra, int at) {
        int alpha = premultipliedBgra.get(at + 3) & 0xFF;
        IntUnaryOperator straight = channel ->
                Math.min(255, ((premultipliedBgra.get(at + channel) & 0xFF) * 255 + alpha / 2) / Math.max(1, alpha));
        return RgbaImage.pixel(straight.applyAsInt(2), straight.applyAsInt(1), straight.applyAsInt(0), alpha);
    }

    @Override
    public GlyphImage placeholder() {
        int stroke = Math.max(1, size / 16);
        int width = Math.max(3, Math.round(0.44f * size));
        int height = Math.max(4, Math.round(0.7f * size));
        RgbaImage box = new RgbaImage(width, height);
        Arrays.fill(box.pixels(), RgbaImage.pixel(255, 255, 255, 255));
        box.paste(new RgbaImage(width - 2 * stroke, height - 2 * stroke), stroke, stroke);
        return new GlyphImage(width + 2 * stroke, stroke, -height, width, height, () -> box);
    }

    private static int pixels(long fixed) {
        return Math.round(fixed / PIXEL);
    }
}
