package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pipeline.kinds.image.Pictures.noise;
import static dev.kiln.pipeline.kinds.image.Pictures.png;

import dev.kiln.pack.Entry;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;
import java.util.regex.Pattern;

/** The atlases of libGDX, TexturePacker and Aseprite. */
public final class SheetFuzzing extends BakerSubject {
    /** A side of thousands of pixels is within the limits, and would only fill the fuzzer's heap. */
    private static final Pattern LARGE = Pattern.compile("(?<!\\d)(\\d{4}|1[0-6]\\d{3})(?!\\d)|\\d[eE]\\+?[34]");

    public SheetFuzzing() {
        super(new SheetBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        bakery.toml(Sheets.RULES)
                .put("p.png", png(Sheets.multiplied(noise(16, 16, 1))))
                .put("art/p.png", png(noise(16, 16, 2)))
                .put("hash.json", JsonSheetTest.HASH)
                .put("aseprite.json", JsonSheetTest.ASEPRITE)
                .put("a.atlas", """
                        p.png
                        size: 16, 16
                        filter: Linear, Linear
                        pma: true
                        run
                          rotate: true
                          xy: 1, 2
                          size: 3, 4
                          orig: 6, 7
                          offset: 1, 1
                          index: 0

                        art/p.png
                        run
                        bounds: 2, 2, 8, 8
                        split: 1, 2, 3, 4
                        pad: -1, 1, 1, 1
                        index: 1
                        """);
    }

    @Override
    protected List<String> assetsOf(String source) {
        return source.endsWith(".png") ? List.of() : List.of(source);
    }

    @Override
    protected boolean changes(Entry entry) {
        return false;
    }

    @Override
    protected boolean isLarge(Object sourceOrView) {
        return sourceOrView instanceof SourceFile file
                && LARGE.matcher(Text.decodeLeniently(file.bytes())).find();
    }
}
