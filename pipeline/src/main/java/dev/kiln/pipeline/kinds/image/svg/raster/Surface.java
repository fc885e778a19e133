package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.kinds.image.svg.dom.CssColors;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.payload.Heap;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rectangle of the picture's pixels, as premultiplied ARGB, that starts out clear. */
public final class Surface {
    static final int RED = 0;
    static final int GREEN = 1;
    static final int BLUE = 2;
    public static final int ALPHA = 3;

    /** Shifts shapes slightly, so that a hard edge through pixel centres covers the same pixels as in browsers. */
    private static final AffineTransform TIE_BREAK = AffineTransform.getTranslateInstance(1.0 / 256, 1.0 / 256);

    /** Gives the pixel at x, y. */
    public interface Source {
        int pixel(int x, int y);
    }

    /** Works on two premultiplied colours, and leaves the result in {@code back}. */
    public interface Mix {
        void apply(double[] front, double[] back);
    }

    public final Rectangle area;
    public final BufferedImage image;
    public final int[] pixels;
    private @Nullable Graphics2D graphics;

    public Surface(Rectangle area) {
        Heap.require((long) area.width * area.height * Integer.BYTES, "a layer of this drawing");
        this.area = area;
        image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB_PRE);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public static Surface of(Rectangle area, Source source) {
        Surface layer = new Surface(area);
        for (int y = 0, i = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                layer.pixels[i++] = source.pixel(area.x + x, area.y + y);
            }
        }
        return layer;
    }

    public static Surface of(Rectangle area, RenderNode content, AffineTransform toPixels) {
        Surface layer = new Surface(area);
        content.draw(layer, toPixels);
        return layer;
    }

    /** Returns a pixel. Everything outside the area is transparent. */
    public int get(int x, int y) {
        return area.contains(x, y) ? pixels[index(x, y)] : 0;
    }

    /** The pixel at x, y or, outside the area, the nearest one. */
    public int nearest(int x, int y) {
        return nearest(x, y, area);
    }

    /** The pixel at x, y or, outside {@code edges}, the nearest one within them. */
    int nearest(int x, int y, Rectangle edges) {
        return get(
                Math.max(edges.x, Math.min(edges.x + edges.width - 1, x)),
                Math.max(edges.y, Math.min(edges.y + edges.height - 1, y)));
    }

    /** The pixels of a tile, repeated without end. */
    public Source repeating(Rectangle tile) {
        return (x, y) ->
                get(tile.x + Math.floorMod(x - tile.x, tile.width), tile.y + Math.floorMod(y - tile.y, tile.height));
    }

    /** A copy of some pixels, which may reach outside the area. */
    public Surface part(Rectangle part) {
        Surface copy = new Surface(part);
        Rectangle common = area.intersection(part);
        for (int y = common.y; !common.isEmpty() && y < common.y + common.height; y++) {
            System.arraycopy(pixels, index(common.x, y), copy.pixels, copy.index(common.x, y), common.width);
        }
        return copy;
    }

    /** As {@link #part}, for a caller that changes nothing, so the whole is not copied. */
    public Surface within(Rectangle part) {
        return part.equals(area) ? this : part(part);
    }

    private int index(int x, int y) {
        return (y - area.y) * area.width + x - area.x;
    }

    /** The part of the area that a node can touch. */
    public Rectangle under(RenderNode node, AffineTransform toPixels) {
        return node.pixels(toPixels).intersection(area);
    }

    public void fill(Shape shape, Paint paint, double opacity, boolean smooth) {
        Shape near = GuardBand.clip(shape, area);
        Graphics2D pen = graphics(opacity);
        pen.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        pen.setPaint(paint);
        pen.fill(smooth ? near : TIE_BREAK.createTransformedShape(near));
    }

    /** Lays another layer over this one. */
    public void draw(Surface front, double opacity) {
        graphics(opacity).drawImage(front.image, front.area.x, front.area.y, null);
    }

    private Graphics2D graphics(double opacity) {
        if (graphics == null) {
            graphics = image.createGraphics();
            graphics.translate(-area.x, -area.y);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        }
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        return graphics;
    }

    /** Mixes in a layer that lies within this one. */
    public void mix(Surface front, Mix mix) {
        double[] top = new double[4];
        double[] back = new double[4];
        for (int y = 0, from = 0; y < front.area.height; y++) {
            int to = index(front.area.x, front.area.y + y);
            for (int x = 0; x < front.area.width; x++, to++) {
                mix.apply(unpack(front.pixels[from++], top), unpack(pixels[to], back));
                pixels[to] = pack(back);
            }
        }
    }

    /** A copy in which each colour is changed. The change sees it with straight alpha. */
    public Surface mapped(Consumer<double[]> change) {
        Surface result = new Surface(area);
        double[] color = new double[4];
        for (int i = 0; i < pixels.length; i++) {
            if (i > 0 && pixels[i] == pixels[i - 1]) {
                result.pixels[i] = result.pixels[i - 1];
            } else {
                change.accept(straight(unpack(pixels[i], color)));
                result.pixels[i] = pack(premultiplied(color));
            }
        }
        return result;
    }

    /** Returns a paint that puts these pixels at their own positions. */
    public Paint paint() {
        return paint(new AffineTransform(), false);
    }

    /** These pixels, repeated and transformed, as a paint. */
    public Paint paint(AffineTransform toPixels, boolean smooth) {
        // Java2D samples at the corners of pixels and texels, so shift both to sample at their centres.
        AffineTransform centred = Transforms.product(AffineTransform.getTranslateInstance(-0.5, -0.5), toPixels);
        centred.translate(smooth ? 0.5 : 0, smooth ? 0.5 : 0);
        RenderingHints sampling = new RenderingHints(
                RenderingHints.KEY_INTERPOLATION,
                smooth
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        return new TexturePaint(image, area) {
            @Override
            public PaintContext createContext(
                    ColorModel model,
                    Rectangle device,
                    Rectangle2D user,
                    AffineTransform toDevice,
                    RenderingHints hints) {
                return super.createContext(model, device, user, Transforms.product(toDevice, centred), sampling);
            }
        };
    }

    public static int shift(int channel) {
        return channel == ALPHA ? 24 : 16 - 8 * channel;
    }

    public static double[] unpack(int pixel, double[] color) {
        for (int channel = RED; channel <= ALPHA; channel++) {
            color[channel] = (pixel >>> shift(channel) & 0xFF) * (1 / 255.0);
        }
        return color;
    }

    /** Packs a premultiplied colour, clamping each channel to its range. */
    public static int pack(double[] color) {
        int alpha = CssColors.toByte(color[ALPHA]);
        int pixel = alpha << shift(ALPHA);
        for (int channel = RED; channel <= BLUE; channel++) {
            pixel |= Math.min(alpha, CssColors.toByte(color[channel])) << shift(channel);
        }
        return pixel;
    }

    public static int pack(Color color) {
        return pack(premultiplied(unpack(color.getRGB(), new double[4])));
    }

    public static double[] straight(double[] color) {
        for (int channel = RED; channel <= BLUE && color[ALPHA] > 0; channel++) {
            color[channel] /= color[ALPHA];
        }
        return color;
    }

    public static double[] premultiplied(double[] color) {
        for (int channel = RED; channel <= BLUE; channel++) {
            color[channel] = CssColors.clamp(color[channel]) * CssColors.clamp(color[ALPHA]);
        }
        return color;
    }
}
