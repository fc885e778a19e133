package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.resident.Cut;
import dev.kiln.core.internal.resident.Page;
import dev.kiln.core.internal.resident.ResidentFrames;
import dev.kiln.core.internal.resident.ResidentTexture;
import dev.kiln.pack.texture.Picture;

/** The picture about to be drawn, whether a texture, a frame on an atlas page or an image. */
final class Source {
    private final Recording recording;
    private final Loose loose;
    private final Cut ofImage;
    private Cut cut;

    /** An image that is no asset. */
    private static final class Loose implements Page {
        Image image;

        Loose(Image image) {
            this.image = image;
        }

        @Override
        public Image image() {
            return image;
        }

        @Override
        public boolean hasStraightAlpha() {
            return false;
        }
    }

    Source(Recording recording, Image first) {
        this.recording = recording;
        loose = new Loose(first);
        ofImage = new Cut(loose);
        cut = ofImage;
    }

    Cut cut() {
        return cut;
    }

    void set(Asset<? extends Picture> picture) {
        Object resident = picture.prepared();
        show(resident instanceof ResidentFrames frames ? frames.first() : ((ResidentTexture) resident).whole());
    }

    /** @param owner a sprite or an animation */
    void set(Asset<?> owner, int frame) {
        ResidentFrames frames = (ResidentFrames) owner.prepared();
        if (frame < 0 || frame >= frames.count()) {
            throw new IndexOutOfBoundsException(
                    owner + " has no frame " + frame + "; its frames are 0 to " + (frames.count() - 1));
        }
        show(frames.cut(frame));
    }

    void set(Image whole, int width, int height) {
        loose.image = whole;
        ofImage.cover(width, height);
        show(ofImage);
    }

    /** Storing a reference costs a collector's barrier, and one picture is mostly like the last. */
    private void show(Cut next) {
        if (cut != next) {
            cut = next;
        }
    }

    /** Draws all of it, with one of its points at a pixel, and scaled and turned about that point. */
    void drawWhole(float pivotX, float pivotY, float x, float y, float scaleX, float scaleY, float angle, int tint) {
        Cut shown = cut;
        if (!recording.canRepeat(shown.stamp) || shown.figurePivotX != pivotX || shown.figurePivotY != pivotY) {
            addFigure(pivotX, pivotY);
        }
        recording.quads.add(shown.figure, shown.style, recording.pen.color(tint), x, y, scaleX, scaleY, angle);
    }

    private void addFigure(float pivotX, float pivotY) {
        cut.style = nextStyle(cut.rotated);
        cut.figure = recording
                .figures
                .add(recording.pen, cut.left - pivotX, cut.top - pivotY, cut.right - pivotX, cut.bottom - pivotY)
                .show(cut.firstU, cut.firstV, cut.lastU, cut.lastV, Figures.UNCLAMPED, Figures.UNCLAMPED);
        cut.figurePivotX = pivotX;
        cut.figurePivotY = pivotY;
        cut.stamp = recording.stamp();
    }

    /** Gets the recording ready for a quad of it, and gives that quad's style. */
    int nextStyle(boolean transposed) {
        return recording.forPicture(cut.page.image())
                + (cut.page.hasStraightAlpha() ? Quads.STRAIGHT_PICTURE : Quads.PICTURE)
                + (transposed ? Quads.TRANSPOSED : 0);
    }

    /** Draws the part between two of its points onto the rectangle between two of the pen's, sampling nothing outside. */
    void drawPart(
            float fromX0,
            float fromY0,
            float fromX1,
            float fromY1,
            float x0,
            float y0,
            float x1,
            float y1,
            int flips,
            int tint) {
        // A trimmed edge takes in whole texels of the gutter, so that clamping ends on a transparent one.
        float a0 = Math.max(fromX0, (int) cut.left);
        float b0 = Math.max(fromY0, (int) cut.top);
        float a1 = Math.min(fromX1, (float) Math.ceil(cut.right));
        float b1 = Math.min(fromY1, (float) Math.ceil(cut.bottom));
        if (!(a0 < a1 && b0 < b1)) {
            return;
        }
        float s0 = (a0 - fromX0) / (fromX1 - fromX0);
        float s1 = (a1 - fromX0) / (fromX1 - fromX0);
        float t0 = (b0 - fromY0) / (fromY1 - fromY0);
        float t1 = (b1 - fromY0) / (fromY1 - fromY0);
        boolean diagonal = (flips & Canvas.FLIP_DIAGONAL) != 0;
        boolean flipX = (flips & Canvas.FLIP_X) != 0;
        boolean flipY = (flips & Canvas.FLIP_Y) != 0;
        Pen pen = recording.pen;
        int style = nextStyle(cut.rotated != diagonal);
        int figure = recording
                .figures
                .add(
                        pen,
                        between(x0, x1, diagonal ? t0 : s0, flipX),
                        between(y0, y1, diagonal ? s0 : t0, flipY),
                        between(x0, x1, diagonal ? t1 : s1, flipX),
                        between(y0, y1, diagonal ? s1 : t1, flipY))
                .show(
                        cut.u(a0, b0),
                        cut.v(a0, b0),
                        cut.u(a1, b1),
                        cut.v(a1, b1),
                        Math.abs(cut.stepU) / 2,
                        cut.stepV / 2);
        recording.quads.add(figure, style, pen.color(tint), pen.originX, pen.originY);
    }

    /** Gives the very ends at 0 and 1, which is what lets neighbours meet. */
    private static float between(float start, float end, float share, boolean flipped) {
        return flipped ? end * (1 - share) + start * share : start * (1 - share) + end * share;
    }
}
