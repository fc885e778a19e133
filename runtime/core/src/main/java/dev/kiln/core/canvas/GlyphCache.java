package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import dev.kiln.pack.Internal;
import org.jspecify.annotations.Nullable;

/**
 * The records of a text that was drawn, which later frames copy for as long as the pen is the same. That spares a label
 * its layout, in a fraction of the memory that a kept layout takes.
 */
@Internal
public final class GlyphCache {
    private final Pen pen = new Pen();
    private int[] quads = {};
    private int[] figures = {};
    private int count;
    private int firstQuad;
    private int firstFigure;
    private @Nullable Image page;

    /** Draws what was recorded, and says whether it could. */
    public boolean replay(Canvas canvas) {
        Recording recording = canvas.recording();
        if (page == null
                || recording.pen.paint.effect != null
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
    }

    /** Ends recording, and keeps the glyphs if they all lie on one page. */
    public void end(Canvas canvas) {
        Recording recording = canvas.recording();
        count = recording.quads.count() - firstQuad;
        if (count == 0 || count != recording.figures.count() - firstFigure || recording.pen.paint.effect != null) {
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

    /** Drops what was recorded. */
    public void forget() {
        page = null;
    }
}
