package dev.kiln.core.testing;

import dev.kiln.pack.Pack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.TextureFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;

/** One pack for the canvas's tests, of pictures whose every pixel follows from a formula. Colours are 0xRRGGBBAA. */
public final class Samples {
    public static final int[][] SHAPES = {{40, 6}, {6, 40}, {30, 9}, {9, 30}, {21, 5}, {5, 21}};
    public static final int BORDER = 3;
    public static final int TRANSLUCENT = 0xC8643280;

    /** An Arabic word that the distance-field font has. Its letters overlap where they join. */
    public static final String JOINED = "سلم";

    /** A bitmap font whose L is four pixels by four, on a pitch of five. */
    private static final String PIXEL_FONT = """
            STARTFONT 2.1
            FONT -test-pixel-medium-r-normal--4-40-75-75-c-50-iso10646-1
            SIZE 4 75 75
            FONTBOUNDINGBOX 4 4 0 0
            STARTPROPERTIES 5
            PIXEL_SIZE 4
            FONT_ASCENT 4
            FONT_DESCENT 0
            CHARSET_REGISTRY "ISO10646"
            CHARSET_ENCODING "1"
            ENDPROPERTIES
            CHARS 1
            STARTCHAR L
            ENCODING 76
            SWIDTH 1000 0
            DWIDTH 5 0
            BBX 4 4 0 0
            BITMAP
            80
            80
            80
            F0
            ENDCHAR
            ENDFONT
            """;

    private static final String EFFECT = """
            #version 450
            layout(location = 0) in vec2 uv;
            layout(location = 1) in vec4 tint;
            layout(location = 2) in vec2 corner;
            layout(set = 0, binding = 1) uniform sampler2D picture;
            layout(set = 1, binding = 0) uniform Mix { vec4 scale; } mixing;
            layout(set = 1, binding = 1) uniform sampler2D extra;
            layout(push_constant) uniform Push { float ramp; } push;
            layout(location = 0) out vec4 color;
            void main() {
                vec4 ramp = vec4(0.0, 0.0, corner.x * push.ramp, 0.0);
                color = texture(picture, uv) * tint * mixing.scale * texture(extra, corner) + ramp;
            }
            """;

    private static final String SETTINGS = """
            builtin = ["sans.ttf"]
            shader.targets = ["vulkan", "gl43", "gl33", "gles32", "gles30", "gles20"]
            font.ranges = []
            [[rule]]
            match = "sans.ttf"
            font.characters = "I سلم"
            [[rule]]
            match = "pixel.bdf"
            font.characters = "L"
            [[rule]]
            match = "atlas/**"
            atlas.name = "shapes"
            [[rule]]
            match = "straight.png"
            texture.premultiply = false
            [[rule]]
            match = "walk.png"
            sheet.cell = [4, 4]
            animation.fps = 10
            """;

    private static Path file;

    private Samples() {}

    public static Pack pack() {
        return Pack.open(file());
    }

    public static synchronized Path file() {
        if (file == null) {
            try {
                file = bake(
                        Files.createTempDirectory(Path.of("target"), "samples").toAbsolutePath());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return file;
    }

    private static Path bake(Path folder) {
        Bakery bakery = new Bakery(folder)
                .toml(SETTINGS)
                .put("pixel.bdf", PIXEL_FONT)
                .put("effect.frag", EFFECT)
                .put("greedy.frag", EFFECT.replace("set = 1, binding = 0", "set = 0, binding = 2"))
                .put("grid.png", png(8, 8, Samples::grid))
                .put("translucent.png", png(2, 2, (x, y) -> TRANSLUCENT))
                .put("straight.png", png(2, 2, (x, y) -> TRANSLUCENT))
                .put("checks.png", png(6, 6, (x, y) -> x / 2 == 1 && y / 2 == 1 ? 0x00FF00FF : 0xFF0000FF))
                .put("walk.png", png(12, 4, (x, y) -> solid(x / 4)))
                .put("panel.9.png", png(8, 8, Samples::panel));
        for (int i = 0; i < 12; i++) {
            int color = solid(i);
            bakery.put("solid" + i + ".png", png(2, 2, (x, y) -> color));
        }
        for (int i = 0; i < SHAPES.length; i++) {
            int shape = i;
            byte[] png = png(SHAPES[i][0] + 2 * BORDER, SHAPES[i][1] + 3 * BORDER, (x, y) -> shape(shape, x, y));
            bakery.put("atlas/" + i + ".png", png).put("loose/" + i + ".png", png);
        }
        bakery.pack();
        return bakery.packFile();
    }

    public static int grid(int x, int y) {
        return 20 + 30 * x << 24 | 10 + 30 * y << 16 | 0x40FF;
    }

    public static int solid(int index) {
        return 20 * index + 10 << 24 | 250 - 20 * index << 16 | index % 2 * 200 << 8 | 0xFF;
    }

    public static int shape(int shape, int x, int y) {
        boolean inside = x >= BORDER && x < BORDER + SHAPES[shape][0] && y >= BORDER && y < BORDER + SHAPES[shape][1];
        return inside ? 5 * x << 24 | 5 * y << 16 | 40 * shape << 8 | 0xFF : 0;
    }

    /** Nine cells of two by two, inside the marks of a nine-patch. */
    private static int panel(int x, int y) {
        if (x == 0 || y == 0 || x == 7 || y == 7) {
            return x == 0 && (y == 3 || y == 4) || y == 0 && (x == 3 || x == 4) ? 0xFF : 0;
        }
        return solid((y - 1) / 2 * 3 + (x - 1) / 2);
    }

    public static byte[] png(int width, int height, IntBinaryOperator color) {
        return TextureFiles.png(width, height, color);
    }
}
