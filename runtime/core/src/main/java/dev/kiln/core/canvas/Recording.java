package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.memory.Arena;
import dev.kiln.core.internal.resident.Cut;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * All that has been drawn since the frame began, and the pen that draws what comes next. Quads share figures only within
 * a run, so a run can be drawn at any place in the order, and in any upload, with its own figures alone.
 */
final class Recording {
    /** The frames of all canvases, since they share pictures and so must not share {@linkplain #stamp stamps}. */
    private static final AtomicLong FRAMES = new AtomicLong();

    final Pen pen = new Pen();
    final Quads quads = new Quads();
    final Figures figures = new Figures();
    final Runs runs = new Runs();
    final Arena frameArena = new Arena();

    private final int longestRun;
    private final List<Paint> paints = new ArrayList<>();
    private final Paint wanted = new Paint();
    private int paintCount;
    private int runLayer;
    private int runStart;
    private int slot;
    private long frame;
    private long stamp;
    private @Nullable Thread thread;

    /** Below this many quads, neither their array nor the latest run is full. */
    private int room;

    /** Whether the latest run is known to have the pen's layer and paint. */
    private boolean current;

    Recording(int longestRun) {
        this.longestRun = longestRun;
    }

    void open(int pixelWidth, int pixelHeight) {
        quads.reset();
        figures.reset(pixelWidth, pixelHeight);
        runs.reset();
        frameArena.reset();
        paintCount = 0;
        current = false;
        room = 0;
        frame = FRAMES.incrementAndGet();
        stamp = frame << Integer.SIZE;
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

    /** The pen, for a change to its transform. */
    Pen movePen() {
        requireOpen();
        stamp++;
        return pen;
    }

    /** The pen, for any change. */
    Pen changePen() {
        movePen();
        current = false;
        return pen;
    }

    /** Stays the same for as long as the figures and slots of the latest quads may be used again. */
    long stamp() {
        return current ? stamp : Cut.NO_STAMP;
    }

    /** Whether a quad can be added at once, with a figure and a slot from the time of this stamp. */
    boolean canRepeat(long since) {
        requireOpen();
        return since == stamp && quads.count() < room;
    }

    /** How many quads can be added at once, after getting ready for one. */
    int roomLeft() {
        return room - quads.count();
    }

    /** The image of all quads from this one on, or null if they may have several. */
    @Nullable
    Image onlyImageSince(int firstQuad) {
        for (int quad = firstQuad; quad < quads.count(); quad++) {
            if (quad < runStart || quads.slotOf(quad) != slot) {
                return null;
            }
        }
        return runs.image(runs.count() - 1, slot);
    }

    Paint paint(int index) {
        return paints.get(index);
    }

    /** Gets ready for a quad that shows an image, through the pen's effect if it has one, and gives its slot. */
    int forPicture(Image image) {
        return next(image, pen.paint.effect);
    }

    /** The same for a quad that only the canvas's own shader can draw. */
    int forDistanceField(@Nullable Image image) {
        return next(image, null);
    }

    private int next(@Nullable Image image, @Nullable Effect effect) {
        requireOpen();
        if (!current) {
            adoptPen(effect);
        }
        if (quads.count() >= room) {
            makeRoom();
        }
        if (image != null && (slot = runs.slotOf(image)) < 0) {
            startRun();
            slot = runs.slotOf(image);
        }
        return slot;
    }

    private void makeRoom() {
        if (quads.count() - runStart == longestRun) {
            startRun();
        }
        room = Math.min(quads.makeRoom(), runStart + longestRun);
    }

    private void startRun() {
        runLayer = pen.layer;
        runStart = quads.count();
        runs.start(runStart, figures.count(), runLayer, paintCount - 1);
        slot = 0;
        stamp++;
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
