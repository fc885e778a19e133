package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Region;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Undoes what a packer did to a picture: the turn, the trimming and the multiplication by alpha. */
final class RegionImages {
    private RegionImages() {}

    static RgbaImage restore(Region region, RgbaImage page, boolean premultiplied) {
        RgbaImage whole = new RgbaImage(region.size());
        Area packed = region.packed();
        if (packed.width() == 0 || packed.height() == 0) {
            return whole;
        }
        Area stored = region.stored();
        PageFiles.checkInside(stored, page, "the region " + Documents.quote(region.label()), region.where());
        RgbaImage picture = page.crop(stored);
        if (premultiplied) {
            int[] pixels = picture.pixels();
            Arrays.setAll(pixels, i -> straight(pixels[i]));
        }
        whole.paste(
                switch (region.degrees()) {
                    case 90 -> picture.flipped(true, true, false);
                    case 180 -> picture.flipped(false, true, true);
                    case 270 -> picture.flipped(true, false, true);
                    default -> picture;
                },
                -region.canvas().x(),
                -region.canvas().y());
        return whole;
    }

    /** Refuses regions whose rectangles share pixels that show, as those of polygons do. Equal pictures may share all. */
    static void checkApart(List<Region> regions, RgbaImage page) {
        BitSet covered = new BitSet();
        Set<Area> seen = new HashSet<>();
        for (Region region : regions) {
            Area area = region.stored();
            if (area.width() == 0 || area.height() == 0 || !seen.add(area)) {
                continue;
            }
            PageFiles.checkInside(area, page, "the region " + Documents.quote(region.label()), region.where());
            for (int y = area.y(); y < area.y() + area.height(); y++) {
                int start = y * page.width() + area.x();
                if (covered.get(start, start + area.width()).stream()
                        .anyMatch(x -> RgbaImage.alpha(page.pixels()[start + x]) != 0)) {
                    throw new BakeException(
                            region.where(),
                            "the rectangle of " + Documents.quote(region.label())
                                    + " holds a part of another region, as when Spine packs polygons",
                            "export it with Packing set to Rectangles, or keep it for Spine's runtime with kind = \"raw\"");
                }
                covered.set(start, start + area.width());
            }
        }
    }

    /** Rounded so that multiplying again gives the page's own bytes. */
    private static int straight(int pixel) {
        int alpha = RgbaImage.alpha(pixel);
        IntUnaryOperator divide = value -> Math.min(0xFF, (value * 0xFF + alpha / 2) / alpha);
        return alpha == 0 || alpha == 0xFF
                ? pixel
                : RgbaImage.pixel(
                        divide.applyAsInt(RgbaImage.red(pixel)),
                        divide.applyAsInt(RgbaImage.green(pixel)),
                        divide.applyAsInt(RgbaImage.blue(pixel)),
                        alpha);
    }
}
