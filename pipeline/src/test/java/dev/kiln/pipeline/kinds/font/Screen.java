package dev.kiln.pipeline.kinds.font;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import java.util.List;

/** Draws a layout on the CPU with the shader that the docs give, as coverage from 0 to 1. */
final class Screen {
    static final int MARGIN = 32;

    final int width;
    final int height;
    private final float[] coverage;

    static List<RgbaImage> pages(Pack pack, Font font) {
        return font.pages().stream()
                .map(page -> TextureReader.read(pack.get(page), 0))
                .toList();
    }

    /** @param outline its width in pixels, or 0 for the fill alone */
    Screen(List<RgbaImage> pages, TextLayout layout, float outline) {
        Font font = layout.font();
        width = (int) layout.width() + 2 * MARGIN;
        height = (int) layout.height() + 2 * MARGIN;
        coverage = new float[width * height];
        float range = font.distanceRange() * layout.size() / font.texelsPerEm();
        for (int quad = 0; quad < layout.quadCount(); quad++) {
            RgbaImage page = pages.get(layout.page(quad));
            float left = layout.left(quad);
            float top = layout.top(quad);
            float uStep = (layout.u1(quad) - layout.u0(quad)) / (layout.right(quad) - left);
            float vStep = (layout.v1(quad) - layout.v0(quad)) / (layout.bottom(quad) - top);
            for (int y = Math.max(-MARGIN, Math.round(top));
                    y < Math.min(height - MARGIN, Math.round(layout.bottom(quad)));
                    y++) {
                for (int x = Math.max(-MARGIN, Math.round(left));
                        x < Math.min(width - MARGIN, Math.round(layout.right(quad)));
                        x++) {
                    float u = (layout.u0(quad) + (x + 0.5f - left) * uStep) * page.width();
                    float v = (layout.v0(quad) + (y + 0.5f - top) * vStep) * page.height();
                    float ink = font.mode() == Font.Mode.BITMAP
                            ? RgbaImage.alpha(page.get((int) u, (int) v)) / 255f
                            : shade(page, u, v, range, outline);
                    coverage[(y + MARGIN) * width + x + MARGIN] += ink * (1 - at(x, y));
                }
            }
        }
    }

    /** The pixel at x, y from the top left of the text. */
    float at(int x, int y) {
        return coverage[(y + MARGIN) * width + x + MARGIN];
    }

    double ink() {
        double sum = 0;
        for (float pixel : coverage) {
            sum += pixel;
        }
        return sum;
    }

    private static float shade(RgbaImage page, float u, float v, float range, float outline) {
        float r = sample(page, u, v, 0);
        float g = sample(page, u, v, 1);
        float median = Math.max(Math.min(r, g), Math.min(Math.max(r, g), sample(page, u, v, 2)));
        float distance = outline > 0 ? sample(page, u, v, 3) : median;
        return Math.max(0, Math.min(1, (distance - 0.5f) * range + outline + 0.5f));
    }

    private static float sample(RgbaImage page, float u, float v, int channel) {
        int left = (int) Math.floor(u - 0.5f);
        int top = (int) Math.floor(v - 0.5f);
        float sum = 0;
        for (int y = top; y <= top + 1; y++) {
            for (int x = left; x <= left + 1; x++) {
                float weight = (1 - Math.abs(u - 0.5f - x)) * (1 - Math.abs(v - 0.5f - y));
                sum += weight * (page.get(x, y) >> 8 * channel & 0xFF) / 255;
            }
        }
        return sum;
    }
}
