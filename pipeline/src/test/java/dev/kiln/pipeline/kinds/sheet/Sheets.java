package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pipeline.kinds.image.Pictures.load;

import dev.kiln.pack.Entry;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** What the tests of imported files share. */
public final class Sheets {
    /** The rules of a new game. */
    public static final String RULES = """
            [[rule]]
            match = ["**/*.atlas", "**/*.json"]
            kind = "atlas"
            optional = true

            [[rule]]
            match = "**/*.fnt"
            kind = "font"
            optional = true
            """;

    private Sheets() {}

    /** A file of the skin and the fonts that come in libGDX's jars. */
    public static byte[] ofLibGdx(String name) throws IOException {
        try (InputStream in = Sheets.class.getResourceAsStream("/" + name)) {
            return in.readAllBytes();
        }
    }

    /** The text as Windows saves it, with a mark, a blank line after each line, and {@code art\} for {@code art/}. */
    public static String untidy(String text, String backslash) {
        return "\uFEFF\r\n" + text.replace("art/", "art" + backslash).replace("\n", "\r\n \r\n");
    }

    public static List<String> names(Bakery bakery) {
        return bakery.pack().entries().stream().map(Entry::name).toList();
    }

    /** With each colour times alpha, to the nearest. */
    public static RgbaImage multiplied(RgbaImage image) {
        return Pictures.paint(image.width(), image.height(), (x, y) -> {
            int pixel = image.get(x, y);
            float alpha = RgbaImage.alpha(pixel) / 255f;
            return RgbaImage.pixel(
                    Math.round(RgbaImage.red(pixel) * alpha),
                    Math.round(RgbaImage.green(pixel) * alpha),
                    Math.round(RgbaImage.blue(pixel) * alpha),
                    RgbaImage.alpha(pixel));
        });
    }

    static RgbaImage picture(Bakery bakery, String sprite) {
        return load(bakery.extract(sprite).resolve("image.png"));
    }

    static Sprite sprite(Bakery bakery, String name) {
        return bakery.pack().entry(name).as(Sprite.KIND);
    }

    static Animation animation(Bakery bakery, String name) {
        return bakery.pack().entry(name).as(Animation.KIND);
    }
}
