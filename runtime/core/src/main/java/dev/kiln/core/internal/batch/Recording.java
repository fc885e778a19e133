package dev.kiln.core.internal.batch;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.memory.Arena;
import dev.kiln.core.internal.prepared.Region;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** All that has been drawn since the frame began, and the pen that draws what comes next. */
public final class Recording {
    /**
     * Counts the frames of all canvases. Canvases share pictures, so their {@linkplain #stamp stamps} must never be
     * equal.
     */
    private static final AtomicLong FRAMES = new AtomicLong();

    public final Pen pen = new Pen();
    public final Quads quads = new Quads();
    public final Figures figures = new Figures();
    final Runs runs = new Runs();
    final Layers layers = new Layers();
    final Arena frameArena = new Arena();

    private final List<Paint> paints = new ArrayList<>();
    private final Paint wanted = new Paint();
    private int paintCount;
    private int runStart;
    private int slot;
    private long frame;
    private long stamp;
    private @Nullable Thread thread;

    /** Whether the latest run is known to have the pen's paint. */
    private boolean current;

    public void open(int pixelWidth, int pixelHeight) {
        quads.reset();
        figures.reset(pixelWidth, pixelHeight);
        runs.reset();
        frameArena.reset();
        paintCount = 0;
        current = false;
        layers.reset();
        pen.layer = 0;
        frame = FRAMES.incrementAndGet();
        stamp = frame << Integer.SIZE;
        thread = Thread.currentThread();
    }

    public void close() {
        thread = null;
    }

    public boolean isOpen() {
        return thread != null;
    }

    public void requireOpen() {
        if (thread != Thread.currentThread()) {
            throw new IllegalStateException(
                    thread == null
                            ? "the canvas draws only within a frame; move this call into draw(Frame)"
                            : "the canvas belongs to the thread '" + thread.getName() + "'; draw on that one");
        }
    }

    /** Returns the pen, so that anything but its paint and its layer can be changed. */
    public Pen changePen() {
        requireOpen();
        return pen;
    }

    /** Returns the pen's paint so that it can be changed. */
    public Paint changePaint() {
        requireOpen();
        forgetPaint();
        return pen.changePaint();
    }

    public void changeLayer(int layer) {
        requireOpen();
        if (layer != pen.layer) {
            pen.layer = layer;
            layers.start(quads.count(), layer, runs.count() - 1);
        }
    }

    /** Sets the whole pen to one that was saved. */
    public void restore(Pen saved) {
        changeLayer(saved.layer);
        if (pen.set(saved)) {
            forgetPaint();
        }
    }

    private void forgetPaint() {
        current = false;
        stamp++;
    }

    /** Returns a number that stays the same for as long as the latest quad's figure and texture slot can be reused. */
    public long stamp() {
        return current ? stamp : Region.NO_STAMP;
    }

    /**
     * Whether a quad can be added with no preparation, reusing a figure and a slot from when the stamp was
     * {@code since}.
     */
    public boolean canRepeat(long since) {
        requireOpen();
        return since == stamp && quads.hasRoom();
    }

    /** Returns the image that all quads from this one on show, or null if they may show several. */
    @Nullable
    public Image onlyImageSince(int firstQuad) {
        for (int quad = firstQuad; quad < quads.count(); quad++) {
            if (quad < runStart || quads.slotOf(quad) != slot) {
                return null;
            }
        }
        return runs.image(runs.count() - 1, slot);
    }

    public Paint paint(int index) {
        return paints.get(index);
    }

    /**
     * Prepares for a quad that shows an image, through the pen's effect if it has one, and returns the image's slot.
     */
    public int forPicture(Image image) {
        return next(image, pen.paint.effect);
    }

    /** As {@link #forPicture}, for a glyph or a shape, which is never drawn through an effect. */
    public int forDistanceField(@Nullable Image image) {
        return next(image, null);
    }

    private int next(@Nullable Image image, @Nullable Material effect) {
        requireOpen();
        if (!current) {
            adoptPaint(effect);
        }
        quads.makeRoom(1);
        if (image != null && (slot = runs.slotOf(image)) < 0) {
            startRun();
            slot = runs.slotOf(image);
        }
        return slot;
    }

    private void startRun() {
        runStart = quads.count();
        layers.start(runStart, pen.layer, runs.count());
        runs.start(runStart, paintCount - 1);
        slot = 0;
        stamp++;
    }

    private void adoptPaint(@Nullable Material effect) {
        wanted.set(pen.paint);
        wanted.effect = effect;
        wanted.uniforms = effect == null ? 0 : effect.snapshot(frameArena, frame);
        if (paintCount == 0 || !paints.get(paintCount - 1).matches(wanted)) {
            if (paintCount == paints.size()) {
                paints.add(new Paint());
            }
            paints.get(paintCount++).set(wanted);
            startRun();
        }
        // The game can write an effect's blocks at any time, so with an effect the paint is checked for every quad.
        current = pen.paint.effect == null;
    }
}
