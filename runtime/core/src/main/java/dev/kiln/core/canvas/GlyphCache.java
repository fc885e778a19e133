package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import dev.kiln.pack.Internal;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the quads of a text that was drawn, so that later frames can copy them while the pen stays the same. That saves
 * laying the text out again, and takes far less memory than a kept layout.
 */
@Internal
public final class GlyphCache {
    private final Pen pen = new Pen();
    private int[] quads = {};
    private int[] figures = {};
    private int count;
    private int firstQuad;
    private int firstFigure;
    private int groupRequests;
    private @Nullable Image page;

    /** Draws the recorded glyphs and returns true, or returns false if they no longer suit the canvas's state. */
    public boolean replay(Canvas canvas) {
        Recording recording = canvas.recording();
        if (page == null
                || !hasPlainPaint(recording)
                || !pen.drawsAs(recording.pen)
                || !recording.figures.isForTargetOf(figures)) {
            return false;
        }
        int slot = recording.forDistanceField(page);
        recording.quads.addAll(quads, count, slot, recording.figures.addAll(figures, count));
        return true;
    }

    /** Starts recording. Call it before the text is drawn. */
    public void begin(Canvas canvas) {
        page = null;
        firstQuad = canvas.recording().quads.count();
        firstFigure = canvas.recording().figures.count();
        groupRequests = canvas.groups().requests();
    }

    /** Ends recording, and keeps the glyphs if they all lie on one page, and none needs a group. */
    public void end(Canvas canvas) {
        Recording recording = canvas.recording();
        count = recording.quads.count() - firstQuad;
        if (count == 0
                || count != recording.figures.count() - firstFigure
                || groupRequests != canvas.groups().requests()
                || !hasPlainPaint(recording)) {
            return;
        }
        if (quads.length < count * Quads.WORDS) {
            quads = new int[2 * count * Quads.WORDS];
            figures = new int[2 * count * Figures.WORDS];
        }
        System.arraycopy(recording.quads.words(), firstQuad * Quads.WORDS, quads, 0, count * Quads.WORDS);
        System.arraycopy(recording.figures.words(), firstFigure * Figures.WORDS, figures, 0, count * Figures.WORDS);
        pen.set(recording.pen);
        page = recording.onlyImageSince(firstQuad);
    }

    private static boolean hasPlainPaint(Recording recording) {
        return recording.pen.paint.effect == null && recording.pen.paint.blend.equals(Blend.PREMULTIPLIED);
    }

    /** Drops what was recorded. */
    public void forget() {
        page = null;
    }
}
