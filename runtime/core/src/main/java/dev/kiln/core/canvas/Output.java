package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.TargetDesc;
import org.jspecify.annotations.Nullable;

/** The passes of a frame: straight into the target, or for pixel art into a small image that is then enlarged. */
final class Output {
    private static final PassDesc KEEP = PassDesc.keep();
    private static final PassDesc TRANSPARENT = PassDesc.clear(0, 0, 0, 0);

    final Scaling scaling = new Scaling();

    private final Device device;
    private final Recording recording;
    private final Batcher batcher;
    private PassDesc pass = KEEP;
    private PassDesc clearing = TRANSPARENT;
    private int background = Colors.CLEAR;
    private @Nullable Small small;
    private int quads;
    private int batches;

    private record Small(int width, int height, Image image, RenderTarget target) {}

    Output(Shading shading, Recording recording) {
        this.device = shading.device;
        this.recording = recording;
        this.batcher = new Batcher(shading, recording);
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

    /** An action that chooses the present background again. */
    Runnable choice() {
        int color = background;
        return pass == KEEP ? this::noBackground : () -> background(color);
    }

    void begin() {
        scaling.apply();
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
        pen.layer = 0;
        pen.opacity = 1;
        pen.smooth = !scaling.pixelArt;
        pen.paint.blend = Blend.PREMULTIPLIED;
        pen.paint.effect = null;
        pen.paint.left = left;
        pen.paint.top = top;
        pen.paint.right = right;
        pen.paint.bottom = bottom;
    }

    void end(RenderTarget target) {
        quads = recording.quads.count();
        try {
            if (scaling.pixelArt) {
                Small sized = small((int) scaling.width, (int) scaling.height);
                batches = batcher.render(sized.target(), pass == KEEP ? TRANSPARENT : pass);
                enlarge(sized.image(), target);
            } else {
                batches = batcher.render(target, pass);
            }
        } finally {
            recording.close();
        }
    }

    private void enlarge(Image image, RenderTarget target) {
        recording.open(scaling.pixelWidth, scaling.pixelHeight);
        resetPen(scaling.left, scaling.top, scaling.right, scaling.bottom);
        recording.changePen().paint.blend = pass == KEEP ? Blend.PREMULTIPLIED : Blend.NONE;
        int style = recording.forPicture(image) + Quads.PICTURE;
        int figure = recording
                .figures
                .add(1, 0, 0, 1, scaling.left, scaling.top, scaling.right, scaling.bottom)
                .show(0, 0, 1, 1, Figures.UNCLAMPED, Figures.UNCLAMPED);
        recording.quads.add(figure, style, Colors.WHITE, 0, 0);
        batcher.render(target, pass);
    }

    private Small small(int width, int height) {
        if (small == null || small.width() != width || small.height() != height) {
            destroy();
            Image image = device.createImage(ImageDesc.of(width, height)
                    .renderable()
                    .sampler(SamplerDesc.nearest())
                    .label("canvas pixel art"));
            small = new Small(width, height, image, device.createTarget(TargetDesc.of(image)));
        }
        return small;
    }

    int quads() {
        return quads;
    }

    int batches() {
        return batches;
    }

    void destroy() {
        if (small != null) {
            device.destroy(small.target());
            device.destroy(small.image());
            small = null;
        }
    }
}
