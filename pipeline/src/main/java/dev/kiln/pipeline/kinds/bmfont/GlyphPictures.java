package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.kinds.bmfont.BmFont.Drawing;
import dev.kiln.pipeline.kinds.bmfont.BmFont.Glyph;
import dev.kiln.pipeline.kinds.bmfont.BmFont.PageFile;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Image;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.sheet.PageFiles;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Cuts a font's glyphs out of its pages, as pictures with straight alpha. */
final class GlyphPictures {
    /** Where in a pixel each value of {@code chnl} lies: 1 is blue, 2 green, 4 red and 8 alpha. */
    private static final Map<Integer, Integer> SHIFTS = Map.of(1, 16, 2, 8, 4, 0, 8, 24);

    private static final int RED = 4;
    private static final int HALF = 0x80;

    private GlyphPictures() {}

    /** The picture of each visible drawing, by page and then by code point. */
    static Map<Drawing, Image> cut(SourceFile source, BmFont font, ImportContext context) {
        Map<Integer, List<Glyph>> byPage = font.glyphs.values().stream()
                .filter(glyph -> glyph.drawing().isVisible())
                .collect(Collectors.groupingBy(glyph -> glyph.drawing().page()));
        checkArea(font);
        Map<Drawing, Image> pictures = new LinkedHashMap<>();
        font.pages.forEach((id, file) -> {
            Image page = page(source, id, file, font.pageSize, context);
            int whole = isGreyMask(page) ? RED : BmFont.ALL_CHANNELS;
            for (Glyph glyph : byPage.getOrDefault(id, List.of())) {
                Drawing drawing = glyph.drawing();
                PageFiles.checkInside(drawing.area(), page, "this character", glyph.where());
                int channel = SHIFTS.containsKey(drawing.channel()) ? drawing.channel() : whole;
                pictures.computeIfAbsent(
                        drawing, unseen -> picture(page.crop(drawing.area()), channel, font.hasOutlineInChannel));
            }
        });
        return pictures;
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
    private static Image page(SourceFile source, int id, PageFile page, Size exported, ImportContext context) {
        PageFiles files = new PageFiles(context);
        Optional<SourceFile> file = files.find(page.path(), page.where());
        if (file.isPresent()) {
            context.absorb(file.get());
            return files.decode(file.get());
        }
        String font = PageFiles.stem(source.name().substring(source.name().lastIndexOf('/') + 1));
        List<String> regions = List.of(PageFiles.stem(page.path()), font + "_" + id, id == 0 ? font : font + id);
        Image region = files.regionBeside(source, regions)
                .orElseThrow(() -> PageFiles.missing("page", page.path(), page.where()));
        // The page's empty margin was often cropped before it was packed, and glyphs' rectangles reach into it.
        Image whole =
                new Image(Math.max(region.width(), exported.width()), Math.max(region.height(), exported.height()));
        whole.paste(region, 0, 0);
        return whole;
    }

    /** Whether a page is shades of grey with one alpha all over, so that its brightness is the glyphs' shape. */
    private static boolean isGreyMask(Image page) {
        int alpha = Image.alpha(page.get(0, 0));
        return (alpha == 0 || alpha == 0xFF)
                && Arrays.stream(page.pixels())
                        .allMatch(pixel ->
                                pixel == Image.pixel(Image.red(pixel), Image.red(pixel), Image.red(pixel), alpha));
    }

    private static Image picture(Image cut, int channel, boolean outlined) {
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
            return Image.pixel(0xFF, 0xFF, 0xFF, value);
        }
        int grey = Math.max(0, 2 * value - 0xFF);
        return Image.pixel(grey, grey, grey, value < HALF ? 2 * value : 0xFF);
    }
}
