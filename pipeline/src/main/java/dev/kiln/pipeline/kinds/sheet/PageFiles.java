package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Page;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Region;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and decodes the files that an imported atlas or font names. */
public final class PageFiles {
    /** How much of a file is read to tell its format. */
    public static final int HEAD_SIZE = 16 << 10;

    private static final int MOST_BYTES = 32 << 20;
    private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?/");

    private final BakeContext context;

    /** A region's pixels, and whether its page has a linear filter. */
    public record RegionPicture(RgbaImage image, boolean isSmooth) {}

    public PageFiles(BakeContext context) {
        this.context = context;
    }

    /** Refuses a description that is beyond the limit. */
    public static SourceFile checkSize(SourceFile file) {
        if (file.size() > MOST_BYTES) {
            throw new BakeException(
                    file.whole(),
                    "the file is larger than " + (MOST_BYTES >> 20) + " MiB",
                    "export it in several parts");
        }
        return file;
    }

    /** Refuses a rectangle that does not lie on its page. */
    public static void checkInside(Area area, RgbaImage page, String what, Location where) {
        if (area.x() + area.width() > page.width() || area.y() + area.height() > page.height()) {
            throw new BakeException(
                    where,
                    what + " reaches to " + (area.x() + area.width()) + ", " + (area.y() + area.height())
                            + ", outside its page of " + page.size() + " pixels",
                    "export the file and its pages again, together");
        }
    }

    /** A name less its extension. */
    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') ? name.substring(0, dot) : name;
    }

    /** The file at a path from the folder of {@code where}. Of a path on its author's disk, only the last part counts. */
    public Optional<SourceFile> find(String written, Location where) {
        String slashed = Normalizer.normalize(written, Normalizer.Form.NFC).replace('\\', '/');
        String path = ABSOLUTE.matcher(slashed).lookingAt() ? fileName(slashed) : slashed;
        try {
            Optional<SourceFile> found = context.findBeside(where.file(), path);
            found.ifPresent(file -> checkCase(file, path, where));
            return found;
        } catch (BakeException outside) {
            throw outside.orAt(where);
        }
    }

    /** As {@link #find}, for a file that must be there. */
    SourceFile get(String what, String path, Location where) {
        return find(path, where).orElseThrow(() -> missing(what, path, where));
    }

    public static BakeException missing(String what, String path, Location where) {
        return new BakeException(
                where,
                "the " + what + " " + Documents.quote(path) + " is missing",
                "put it beside this file, mend the name, or keep this file as it is with kind = \"raw\"");
    }

    public RgbaImage decode(SourceFile page) {
        if (!Images.isImage(page)) {
            throw new BakeException(
                    "the page " + page.name() + " is not named as a picture that Kiln can cut up",
                    "export the pages as PNG, and let texture.format compress them, or give this file kind = \"raw\"");
        }
        Size size = Images.size(page);
        Heap.require(size.area() * Integer.BYTES, "a page of " + size + " pixels");
        return Images.decode(page, context::findBeside);
    }

    /**
     * Finds a font's page among the regions of libGDX atlases, by the first of some labels that fits. A region of an atlas
     * in the font's folder needs only the label. Any other must have the page's size, and be the only one that does.
     */
    public Optional<RegionPicture> findRegion(SourceFile font, List<String> labels, Size size) {
        List<SourceFile> atlases = context.findAll("**/*.atlas");
        List<Region> near =
                regionsOf(atlases.stream().filter(atlas -> folder(atlas).equals(folder(font))));
        return labels.stream()
                .flatMap(label -> near.stream().filter(region -> region.label().equals(label)))
                .findFirst()
                .or(() -> onlyFit(regionsOf(atlases.stream()), labels, size))
                .map(this::picture);
    }

    private static List<Region> regionsOf(Stream<SourceFile> atlases) {
        return atlases.filter(atlas -> GdxAtlas.isIn(Text.decodeLeniently(atlas.head(HEAD_SIZE))))
                .flatMap(atlas -> GdxAtlas.read(checkSize(atlas)).regions().stream())
                .toList();
    }

    private static Optional<Region> onlyFit(List<Region> regions, List<String> labels, Size size) {
        List<Region> fits = regions.stream()
                .filter(region -> region.size().equals(size) && labels.contains(fileName(region.label())))
                .toList();
        return fits.size() == 1 ? Optional.of(fits.get(0)) : Optional.empty();
    }

    private RegionPicture picture(Region region) {
        Page page = region.page();
        RgbaImage image = decode(get("page", page.path(), page.where()));
        return new RegionPicture(
                RegionImages.restore(region, image, PageAlpha.isPremultiplied(page, image)),
                "linear".equals(page.defaults().get("texture.filter")));
    }

    /** A path less its folders. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String folder(SourceFile file) {
        return file.name().substring(0, file.name().lastIndexOf('/') + 1);
    }

    private void checkCase(SourceFile file, String path, Location where) {
        String tail = path.substring(path.lastIndexOf("./") + (path.contains("./") ? 2 : 1));
        String real = file.name().substring(Math.max(0, file.name().length() - tail.length()));
        if (!real.equals(tail) && real.equalsIgnoreCase(tail)) {
            context.warn(
                    where,
                    Documents.quote(tail) + " differs in letter case from the file " + file.name() + ", which is taken",
                    "spell both alike, or other programs will not find it on Linux and Android");
        }
    }
}
