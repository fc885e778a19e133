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
    /** The frames of all canvases, since they share pictures and so must not share {@linkplain #stamp stamps}. */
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

    /** The pen, for a change to anything but its paint and its layer. */
    public Pen changePen() {
        requireOpen();
        return pen;
    }

    /** The pen's paint, for a change. */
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

    /** A number that stays the same for as long as the latest quad's figure and slot may be used again. */
    public long stamp() {
        return current ? stamp : Region.NO_STAMP;
    }

    /** Whether a quad can be added at once, with a figure and a slot from the time of this stamp. */
    public boolean canRepeat(long since) {
        requireOpen();
        return since == stamp && quads.hasRoom();
    }

    /** The image of all quads from this one on, or null if they may have several. */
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

    /** Gets ready for a quad that shows an image, through the pen's effect if it has one, and gives its slot. */
    public int forPicture(Image image) {
        return next(image, pen.paint.effect);
    }

    /** The same for a quad that only the canvas's own shader can draw. */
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
        // An effect's blocks can be written at any time, so they are looked at for every quad.
        current = pen.paint.effect == null;
    }
}
