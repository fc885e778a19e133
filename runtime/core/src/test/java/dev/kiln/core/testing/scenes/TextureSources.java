package dev.kiln.core.testing.scenes;

import static dev.kiln.core.testing.scenes.TextureScenes.*;
import static dev.kiln.testing.TextureFiles.*;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.testing.Bakery;
import java.util.List;
import java.util.Map;

/** The sources of what {@link TextureScenes} samples. */
final class TextureSources {
    /** The number of each block format in {@code VkFormat}. */
    private static final Map<String, Integer> VK_FORMATS = Map.of(
            "bc1", 131, "bc1a", 133, "bc2", 135, "bc3", 137, "bc4", 139, "bc5", 141, "bc6h", 143, "bc7", 145, "etc2",
            151);

    private static final String RULES = """
            [[rule]]
            match = "**/*.{hdr,ktx2,dds,cube}"
            kind = "texture"
            [[rule]]
            match = "faces/*"
            texture = { shape = "cube", name = "faces" }
            [[rule]]
            match = "panorama.*"
            texture = { shape = "cube", content = "data", filter = "linear" }
            [[rule]]
            match = "layers/*"
            texture = { shape = "array", name = "layers", mipmaps = true, format = ["bc7", "etc2", "rgba8"] }
            [[rule]]
            match = "volume.png"
            texture = { shape = "volume", content = "data", mipmaps = true }
            [[rule]]
            match = "table.png"
            texture.shape = "lut"
            [[rule]]
            match = "deep/*"
            texture.content = "data"
            [[rule]]
            match = "srgb/*"
            texture = { srgb = true, mipmaps = true }
            [[rule]]
            match = "decoded/*"
            texture.format = "rgba16f"
            """;

    private TextureSources() {}

    /** Puts the files, and returns their rules. */
    static String put(Bakery bakery) {
        StringBuilder rules = new StringBuilder(RULES);
        List<String> faces = List.of("right", "left", "top", "bottom", "front", "back");
        for (int i = 0; i < faces.size(); i++) {
            int color = mark(i);
            bakery.put("faces/" + faces.get(i) + ".png", png(2, 2, (x, y) -> x + y == 0 ? color : BLACK));
            bakery.put("layers/" + (7 + i) + ".png", png(8, 8, (x, y) -> y < 4 ? color : BLACK));
        }
        bakery.put("panorama.hdr", hdr(128, 64, TextureSources::direction));
        bakery.put("panorama.png", png(128, 64, (x, y) -> {
            double[] color = direction(x, y);
            return rgba(255 * color[0], 255 * color[1], 255 * color[2], 255);
        }));
        bakery.put("volume.png", png(8, 2, (x, y) -> rgba(x % 2 * 200, y * 100, x / 2 * 60, 255)));
        bakery.put("table.cube", cube(4));
        bakery.put("table.png", png(16, 4, (x, y) -> rgba(y * 85, x / 4 * 85, x % 4 * 85, 255)));
        bakery.put("bright.hdr", hdr(1, 1, (x, y) -> new double[] {1000, 500, 0}));

        byte[] deep = png16(4, 4, (x, y) -> new int[] {0x1234, 0x5678, 0x9ABC, 0xFFFF});
        bakery.put("deep/default.png", deep)
                .put("srgb/halves.png", png(2, 2, (x, y) -> x == 0 ? 0xFF8000FF : 0x00FF0000));
        for (TextureFormat format : DEEP) {
            put(bakery, rules, "deep", format, deep);
        }
        for (TextureFormat format : ImageScenes.COLOR_FORMATS) {
            put(bakery, rules, "srgb", format, ScenePack.quarters(16, 16));
        }
        for (TextureFormat format : FOREIGN) {
            byte[] blocks = noise((int) format.size(SIDE, SIDE));
            byte[] file = new Ktx2File(VK_FORMATS.get(format.toString()), SIDE, SIDE).levels(blocks);
            bakery.put("blocks/" + format + ".ktx2", file).put("decoded/" + format + ".ktx2", file);
        }
        return rules.toString();
    }

    private static void put(Bakery bakery, StringBuilder rules, String folder, TextureFormat format, byte[] file) {
        bakery.put(folder + "/" + format + ".png", file);
        rules.append("[[rule]]\nmatch = '%s/%s.png'\ntexture.format = '%2$s'\n".formatted(folder, format));
    }

    /** The direction of a panorama's pixel, as a colour. */
    private static double[] direction(int x, int y) {
        double turn = (x + 0.5 - 64) / 64 * Math.PI;
        double rise = (32 - y - 0.5) / 64 * Math.PI;
        return new double[] {
            (1 + Math.sin(turn) * Math.cos(rise)) / 2,
            (1 + Math.sin(rise)) / 2,
            (1 + Math.cos(turn) * Math.cos(rise)) / 2
        };
    }
}
