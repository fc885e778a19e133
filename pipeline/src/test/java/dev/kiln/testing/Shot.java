package dev.kiln.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;

/** What a {@link VirtualScreen} showed, to be compared with the JDK's reading of the sources. */
public record Shot(int width, int height, int[] pixels) {
    public int rgb(int x, int y) {
        return pixels[y * width + x] & 0xFFFFFF;
    }

    /** Checks that the whole of a picture lies over the background, with its top left corner at this place. */
    public void expectPicture(Path file, int left, int top, int background) throws IOException {
        BufferedImage source = ImageIO.read(file.toFile());
        for (int y = 0; y < source.getHeight(); y++) {
            for (int x = 0; x < source.getWidth(); x++) {
                int color = source.getRGB(x, y);
                double alpha = (color >>> 24) / 255.0;
                for (int shift = 0; shift < 24; shift += 8) {
                    double blended = (color >> shift & 0xFF) * alpha + (background >> shift & 0xFF) * (1 - alpha);
                    assertThat((double) (rgb(left + x, top + y) >> shift & 0xFF))
                            .as("%s at %d, %d", file, x, y)
                            .isCloseTo(blended, within(2.0));
                }
            }
        }
    }

    /**
     * Checks that the line below {@code top} has only white text in the built-in font, but within a pixel of its edges.
     * Text that runs from right to left starts at its right.
     */
    public void expectText(String text, float size, int start, int top, int background)
            throws IOException, FontFormatException {
        Shape ink = outline(text, size, start, top);
        int inked = 0;
        for (int y = top; y < Math.min(height, top + 1.3f * size); y++) {
            for (int x = 0; x < width; x++) {
                boolean inside = ink.contains(x - 0.5, y - 0.5, 2, 2);
                if (inside || !ink.intersects(x - 0.5, y - 0.5, 2, 2)) {
                    assertThat(rgb(x, y)).as("%d, %d", x, y).isEqualTo(inside ? 0xFFFFFF : background);
                    inked += inside ? 1 : 0;
                }
            }
        }
        assertThat(inked).isPositive();
    }

    private static Shape outline(String text, float size, int start, int top) throws IOException, FontFormatException {
        try (InputStream file = Shot.class.getResourceAsStream("/dev/kiln/pipeline/builtin/sans.ttf")) {
            Font font = Font.createFont(Font.TRUETYPE_FONT, file)
                    .deriveFont(Map.of(TextAttribute.SIZE, size, TextAttribute.KERNING, TextAttribute.KERNING_ON));
            TextLayout line = new TextLayout(text, font, new FontRenderContext(null, true, true));
            float left = line.isLeftToRight() ? start : start - line.getAdvance();
            return line.getOutline(AffineTransform.getTranslateInstance(left, top + line.getAscent()));
        }
    }
}
