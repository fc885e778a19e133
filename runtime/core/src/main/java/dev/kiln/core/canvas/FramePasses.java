package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.batch.Batcher;
import dev.kiln.core.internal.batch.CanvasResources;
import dev.kiln.core.internal.batch.Paint;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import org.jspecify.annotations.Nullable;

/**
 * Draws a frame's passes. After its groups, it draws straight into the target, or for pixel art into a small image that
 * is then enlarged.
 */
final class FramePasses {
    private static final PassDesc KEEP = PassDesc.keep();
    private static final PassDesc TRANSPARENT = PassDesc.clear(0, 0, 0, 0);

    final Scaling scaling = new Scaling();
    final Groups groups;

    private final Device device;
    private final Recording recording;
    private final Batcher batcher;
    private PassDesc pass = KEEP;
    private PassDesc clearing = TRANSPARENT;
    private int background = Colors.CLEAR;
    private @Nullable PixelArtTarget pixelArt;
    private int quads;
    private int batches;

    private record PixelArtTarget(int width, int height, Image image, RenderTarget target) {}

    FramePasses(CanvasResources shared, ScratchPages scratch, Recording recording) {
        this.device = shared.device;
        this.recording = recording;
        this.batcher = new Batcher(shared, recording);
        this.groups = new Groups(scratch, recording);
        background(Colors.BLACK);
    }

    void background(int color) {
        if (color != background) {
            float alpha = Colors.alpha(color);
            background = color;
            clearing = PassDesc.clear(
                    Colors.red(color) * alpha, Colors.green(color) * alpha, Colors.blue(color) * alpha, alpha);
        }
        pass = clearing;
    }

    void noBackground() {
        pass = KEEP;
    }

    /** Returns an action that sets the current background again. */
    Runnable choice() {
        int color = background;
        return pass == KEEP ? this::noBackground : () -> background(color);
    }

    void begin() {
        scaling.apply();
        groups.reset();
        if (scaling.pixelArt) {
            recording.open((int) scaling.width, (int) scaling.height);
            resetPen(0, 0, (int) scaling.width, (int) scaling.height);
        } else {
            recording.open(scaling.pixelWidth, scaling.pixelHeight);
            resetPen(scaling.left, scaling.top, scaling.right, scaling.bottom);
        }
    }

    private void resetPen(int left, int top, int right, int bottom) {
        Pen pen = recording.changePen();
        scaling.place(pen);
        pen.opacity = 1;
        pen.smooth = !scaling.pixelArt;
        Paint paint = recording.changePaint();
        paint.blend = Blend.PREMULTIPLIED;
        paint.effect = null;
        paint.left = left;
        paint.top = top;
        paint.right = right;
        paint.bottom = bottom;
    }

    void end(RenderTarget target) {
        try {
            groups.render();
            quads = groups.quads() + recording.quads.count();
            batches = groups.batches();
            if (scaling.pixelArt) {
                PixelArtTarget sized = pixelArt((int) scaling.width, (int) scaling.height);
                batches += batcher.render(sized.target(), pass == KEEP ? TRANSPARENT : pass);
                enlarge(sized.image(), target);
            } else {
                batches += batcher.render(target, pass);
            }
        } finally {
            groups.reset();
            recording.close();
        }
    }

    private void enlarge(Image image, RenderTarget target) {
        recording.open(scaling.pixelWidth, scaling.pixelHeight);
        resetPen(scaling.left, scaling.top, scaling.right, scaling.bottom);
        recording.changePaint().blend = pass == KEEP ? Blend.PREMULTIPLIED : Blend.NONE;
        int style = recording.forPicture(image) + Quads.PICTURE;
        int figure = recording
                .figures
                .add(1, 0, 0, 1, scaling.left, scaling.top, scaling.right, scaling.bottom)
                .show(0, 0, 1, 1, Figures.UNCLAMPED, Figures.UNCLAMPED);
        recording.quads.add(figure, style, Colors.WHITE, 0, 0);
        batcher.render(target, pass);
    }

    private PixelArtTarget pixelArt(int width, int height) {
        if (pixelArt == null || pixelArt.width() != width || pixelArt.height() != height) {
            destroyPixelArt();
            Image image = device.createImage(ImageDesc.of(width, height)
                    .renderable()
                    .sampler(SamplerDesc.nearest())
                    .label("canvas pixel art"));
            pixelArt = new PixelArtTarget(width, height, image, device.createTarget(TargetDesc.of(image)));
        }
        return pixelArt;
    }

    int quads() {
        return quads;
    }

    int batches() {
        return batches;
    }

    void destroy() {
        groups.reset();
        destroyPixelArt();
    }

    private void destroyPixelArt() {
        if (pixelArt != null) {
            device.destroy(pixelArt.target());
            device.destroy(pixelArt.image());
            pixelArt = null;
        }
    }
}
