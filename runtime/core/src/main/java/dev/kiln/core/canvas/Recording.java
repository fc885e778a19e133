package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.memory.Arena;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that has been drawn since the frame began, and the pen that draws what comes next. */
final class Recording {
    final Pen pen = new Pen();
    final Quads quads = new Quads();
    final Runs runs = new Runs();
    final Arena frameArena = new Arena();

    private final List<Paint> paints = new ArrayList<>();
    private final Paint wanted = new Paint();
    private int paintCount;
    private int runLayer;
    private long frame;
    private @Nullable Thread thread;

    /** Whether the latest run is known to have the pen's layer and paint. */
    private boolean current;

    void open(int pixelWidth, int pixelHeight) {
        quads.reset(pixelWidth, pixelHeight);
        runs.reset();
        frameArena.reset();
        paintCount = 0;
        current = false;
        frame++;
        thread = Thread.currentThread();
    }

    void close() {
        thread = null;
    }

    boolean isOpen() {
        return thread != null;
    }

    void requireOpen() {
        if (thread != Thread.currentThread()) {
            throw new IllegalStateException(
                    thread == null
                            ? "the canvas draws only within a frame; move this call into draw(Frame)"
                            : "the canvas belongs to the thread '" + thread.getName() + "'; draw on that one");
        }
    }

    /** The pen, for a change to its layer or paint. */
    Pen changePen() {
        requireOpen();
        current = false;
        return pen;
    }

    Paint paint(int index) {
        return paints.get(index);
    }

    /** Readies the quads for one that shows an image, through the pen's effect if it has one. */
    Quads forPicture(Image image) {
        return next(image, pen.paint.effect);
    }

    /** Readies the quads for one that only the canvas's own shader can draw. */
    Quads forDistanceField(@Nullable Image image) {
        return next(image, null);
    }

    private Quads next(@Nullable Image image, @Nullable Effect effect) {
        requireOpen();
        if (!current) {
            adoptPen(effect);
        }
        if (image != null) {
            int slot = runs.slotOf(image);
            if (slot < 0) {
                startRun();
                slot = runs.slotOf(image);
            }
            quads.useSlot(slot);
        }
        return quads;
    }

    private void startRun() {
        runLayer = pen.layer;
        runs.start(quads.count(), runLayer, paintCount - 1);
        quads.useSlot(0);
    }

    private void adoptPen(@Nullable Effect effect) {
        wanted.set(pen.paint);
        wanted.effect = effect;
        wanted.uniforms = effect == null ? 0 : effect.snapshot(frameArena, frame);
        boolean samePaint = paintCount > 0 && paints.get(paintCount - 1).matches(wanted);
        if (!samePaint) {
            if (paintCount == paints.size()) {
                paints.add(new Paint());
            }
            paints.get(paintCount++).set(wanted);
        }
        if (!samePaint || runLayer != pen.layer) {
            startRun();
        }
        // An effect's blocks can be written at any time, so they are looked at for every quad.
        current = pen.paint.effect == null;
    }
}
