package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.kinds.bmfont.BmFont.Drawing;
import dev.kiln.pipeline.kinds.bmfont.BmFont.Glyph;
import dev.kiln.pipeline.kinds.bmfont.BmFont.PageFile;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.sheet.PageFiles;
import dev.kiln.pipeline.kinds.sheet.PageFiles.RegionPicture;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Cuts a font's glyphs out of its pages, as pictures with straight alpha or as distances. */
final class GlyphPictures {
    /** Where in a pixel each value of {@code chnl} lies: 1 is blue, 2 green, 4 red and 8 alpha. */
    private static final Map<Integer, Integer> SHIFTS = Map.of(1, 16, 2, 8, 4, 0, 8, 24);

    private static final int RED = 4;
    private static final int HALF = 0x80;

    private final SourceFile source;
    private final BmFont font;
    private final ImportContext context;
    private final Map<Drawing, RgbaImage> pictures = new LinkedHashMap<>();
    private boolean isSmooth;

    GlyphPictures(SourceFile source, BmFont font, ImportContext context) {
        this.source = source;
        this.font = font;
        this.context = context;
        checkArea(font);
        Map<Integer, List<Glyph>> byPage = font.glyphs.values().stream()
                .filter(glyph -> glyph.drawing().isVisible())
                .collect(Collectors.groupingBy(glyph -> glyph.drawing().page()));
        font.pages.forEach((id, file) -> cut(page(id, file), byPage.getOrDefault(id, List.of())));
    }

    /** The picture of each visible drawing, by page and then by code point. */
    Map<Drawing, RgbaImage> all() {
        return pictures;
    }

    /** Whether a page came from an atlas that has a linear filter. */
    boolean isSmooth() {
        return isSmooth;
    }

    private void cut(RgbaImage page, List<Glyph> glyphs) {
        boolean hasThreeDistances =
                font.field.filter(DistanceField::isMultiChannel).isPresent();
        int whole = !hasThreeDistances && isGreyMask(page) ? RED : BmFont.ALL_CHANNELS;
        for (Glyph glyph : glyphs) {
            Drawing drawing = glyph.drawing();
            PageFiles.checkInside(drawing.area(), page, "this character", glyph.where());
            int channel = SHIFTS.containsKey(drawing.channel()) ? drawing.channel() : whole;
            pictures.computeIfAbsent(drawing, unseen -> {
                RgbaImage picture = picture(page.crop(drawing.area()), channel, font.hasOutlineInChannel);
                font.field.ifPresent(field -> field.fillChannels(picture));
                return picture;
            });
        }
    }

    private static void checkArea(BmFont font) {
        long pixels = font.glyphs.values().stream()
                .map(Glyph::drawing)
                .distinct()
                .mapToLong(drawing ->
                        (long) drawing.area().width() * drawing.area().height())
                .sum();
        if (pixels > Artwork.MOST_PIXELS) {
            throw new BakeException(
                    "the glyphs come to over " + Artwork.MOST_PIXELS + " pixels",
                    "export the font with fewer characters");
        }
    }

    /** A libGDX skin keeps its fonts' pages as regions of its atlas, which are named after the page or the font. */
    private RgbaImage page(int id, PageFile page) {
        PageFiles files = new PageFiles(context);
        Optional<SourceFile> file = files.find(page.path(), page.where());
        if (file.isPresent()) {
            context.absorb(file.get());
            return files.decode(file.get());
        }
        String name = PageFiles.stem(PageFiles.fileName(source.name()));
        List<String> labels = List.of(PageFiles.stem(page.path()), name + "_" + id, id == 0 ? name : name + id);
        Size exported = font.pageSize;
        RegionPicture found = files.findRegion(source, labels, exported)
                .orElseThrow(() -> PageFiles.missing("page", page.path(), page.where()));
        isSmooth |= found.isSmooth();
        RgbaImage region = found.image();
        // The page's empty margin was often cropped before it was packed, and glyphs' rectangles reach into it.
        RgbaImage whole =
                new RgbaImage(Math.max(region.width(), exported.width()), Math.max(region.height(), exported.height()));
        whole.paste(region, 0, 0);
        return whole;
    }

    /** Whether a page is shades of grey with one alpha all over, so that its brightness is the glyphs' shape. */
    private static boolean isGreyMask(RgbaImage page) {
        int alpha = RgbaImage.alpha(page.get(0, 0));
        return (alpha == 0 || alpha == 0xFF)
                && Arrays.stream(page.pixels())
                        .allMatch(pixel -> pixel
                                == RgbaImage.pixel(
                                        RgbaImage.red(pixel), RgbaImage.red(pixel), RgbaImage.red(pixel), alpha));
    }

    private static RgbaImage picture(RgbaImage cut, int channel, boolean outlined) {
        Integer shift = SHIFTS.get(channel);
        if (shift != null) {
            int[] pixels = cut.pixels();
            Arrays.setAll(pixels, i -> ink(pixels[i] >>> shift & 0xFF, outlined));
        }
        return cut;
    }

    /** With an outline, the lower half of the range fades it in, and the upper half goes from its black to white. */
    private static int ink(int value, boolean outlined) {
        if (!outlined) {
            return RgbaImage.pixel(0xFF, 0xFF, 0xFF, value);
        }
        int grey = Math.max(0, 2 * value - 0xFF);
        return RgbaImage.pixel(grey, grey, grey, value < HALF ? 2 * value : 0xFF);
    }
}
