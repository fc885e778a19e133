package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.batch.CanvasResources;
import dev.kiln.core.internal.batch.Recording;
import java.util.function.Consumer;

/**
 * An image to draw into, with one of its pixels to each unit. {@link Canvas#createOffscreen} makes one.
 *
 * <pre>{@code
 * map.draw(canvas -> canvas.circle(64, 64, 60, Colors.WHITE));
 * frame.canvas().sprite(map.image()).drawAt(10, 10);
 * }</pre>
 *
 * It keeps its picture from frame to frame, until the device is lost. The canvas that made it reads it when the frame
 * ends, so all its sprites show what was drawn last.
 */
public final class Offscreen implements AutoCloseable {
    private final Device device;
    private final CanvasResources shared;
    private final Recording frame;
    private final Canvas canvas;
    private final Image image;
    private final RenderTarget target;
    private final Runnable closer = this::close;
    private boolean blank = true;
    private boolean closed;

    Offscreen(CanvasResources shared, ScratchPages scratch, Recording frame, ImageDesc desc) {
        this.device = shared.device;
        this.shared = shared;
        this.frame = frame;
        canvas = new Canvas(shared, scratch, desc.width(), desc.height());
        image = device.createImage(desc.renderable());
        target = device.createTarget(TargetDesc.of(image));
        shared.adopt(closer);
    }

    /** The picture, premultiplied, for {@link Canvas#sprite(Image)} or an {@link Effect}. */
    public Image image() {
        return image;
    }

    /**
     * Clears the image, and calls {@code painter} to draw into it. Call this within a frame, and outside any pass of
     * your own.
     */
    public void draw(Consumer<Canvas> painter) {
        canvas.background(Colors.CLEAR);
        paint(painter);
    }

    /** As {@link #draw}, but keeps what the image holds, as for footprints or a fog that lifts. */
    public void drawOver(Consumer<Canvas> painter) {
        if (blank) {
            canvas.background(Colors.CLEAR);
        } else {
            canvas.noBackground();
        }
        paint(painter);
    }

    private void paint(Consumer<Canvas> painter) {
        if (closed) {
            throw new IllegalStateException("this offscreen is closed; make another with canvas.createOffscreen");
        }
        frame.requireOpen();
        canvas.begin();
        painter.accept(canvas);
        canvas.end(target);
        blank = false;
    }

    /** Destroys the image. One that is never closed goes with its canvas. */
    @Override
    public void close() {
        if (shared.disown(closer)) {
            closed = true;
            canvas.release();
            device.destroy(target);
            device.destroy(image);
        }
    }
}
