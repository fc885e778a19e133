package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.prepared.Page;
import dev.kiln.core.internal.prepared.PreparedFrames;
import dev.kiln.core.internal.prepared.PreparedTexture;
import dev.kiln.core.internal.prepared.Region;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import dev.kiln.core.internal.quad.Trig;
import dev.kiln.pack.texture.Picture;

/** The picture that the canvas is about to draw. It is a texture, a frame on an atlas page, or an image. */
final class PictureSource {
    private final Recording recording;
    private final Pen pen;
    private final PlainImage plainImage;
    private final Region ofImage;
    private Region region;

    /** An image that the game made itself, and that is no asset. */
    private static final class PlainImage implements Page {
        Image image;

        PlainImage(Image image) {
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

    PictureSource(Recording recording, Image first) {
        this.recording = recording;
        pen = recording.pen;
        plainImage = new PlainImage(first);
        ofImage = new Region(plainImage);
        region = ofImage;
    }

    Region region() {
        return region;
    }

    void set(Asset<? extends Picture> picture) {
        Object prepared = picture.prepared();
        show(prepared instanceof PreparedFrames frames ? frames.first() : ((PreparedTexture) prepared).whole());
    }

    /** @param owner a sprite or an animation */
    void set(Asset<?> owner, int frame) {
        PreparedFrames frames = (PreparedFrames) owner.prepared();
        if (frame < 0 || frame >= frames.count()) {
            throw new IndexOutOfBoundsException(
                    owner + " has no frame " + frame + "; its frames are 0 to " + (frames.count() - 1));
        }
        show(frames.region(frame));
    }

    void set(Image whole, int width, int height) {
        plainImage.image = whole;
        ofImage.cover(width, height);
        show(ofImage);
    }

    /** Skips the store if the picture is the same as the last, since storing a reference costs a write barrier. */
    private void show(Region next) {
        if (region != next) {
            region = next;
        }
    }

    /** Draws the whole picture with its pivot at a pixel, scaled and turned about the pivot. */
    void drawWhole(float pivotX, float pivotY, float x, float y, float scaleX, float scaleY, float angle, int tint) {
        Region shown = region;
        int color = Colors.fade(tint, pen.opacity);
        boolean hasFigure =
                recording.canRepeat(shown.stamp) && shown.figurePivotX == pivotX && shown.figurePivotY == pivotY;
        if (hasFigure && shown.figureBasis == pen.basisVersion) {
            recording.quads.add(shown.figure, shown.style, color, x, y, scaleX, scaleY, angle);
        } else if (hasFigure && angle == 0) {
            recording.quads.addWithSteps(
                    shown.figure,
                    shown.style,
                    color,
                    x,
                    y,
                    pen.acrossX * scaleX,
                    pen.acrossY * scaleX,
                    pen.downX * scaleY,
                    pen.downY * scaleY);
        } else {
            drawRareCase(hasFigure, pivotX, pivotY, x, y, scaleX, scaleY, angle, color);
        }
    }

    /**
     * Draws a sprite that needs a new figure, or that is turned under another transform than its figure's. Both are in one
     * method because HotSpot inlines none of over 325 bytes, which keeps the usual cases small enough to be inlined into a
     * game's loop.
     */
    private void drawRareCase(
            boolean hasFigure,
            float pivotX,
            float pivotY,
            float x,
            float y,
            float scaleX,
            float scaleY,
            float angle,
            int color) {
        if (hasFigure) {
            float cos = Trig.cos(angle);
            float sin = Trig.sin(angle);
            float acrossX = (pen.acrossX * cos + pen.downX * sin) * scaleX;
            float acrossY = (pen.acrossY * cos + pen.downY * sin) * scaleX;
            float downX = (pen.downX * cos - pen.acrossX * sin) * scaleY;
            float downY = (pen.downY * cos - pen.acrossY * sin) * scaleY;
            recording.quads.addWithSteps(region.figure, region.style, color, x, y, acrossX, acrossY, downX, downY);
            return;
        }
        region.style = nextStyle(region.rotated);
        region.figure = pen.addFigure(
                        recording.figures,
                        region.left - pivotX,
                        region.top - pivotY,
                        region.right - pivotX,
                        region.bottom - pivotY)
                .show(region.firstU, region.firstV, region.lastU, region.lastV, Figures.UNCLAMPED, Figures.UNCLAMPED);
        region.figureBasis = pen.basisVersion;
        region.figurePivotX = pivotX;
        region.figurePivotY = pivotY;
        region.stamp = recording.stamp();
        recording.quads.add(region.figure, region.style, color, x, y, scaleX, scaleY, angle);
    }

    /** Prepares the recording for a quad of this picture, and returns that quad's style. */
    int nextStyle(boolean transposed) {
        return recording.forPicture(region.page.image())
                + (region.page.hasStraightAlpha() ? Quads.STRAIGHT_PICTURE : Quads.PICTURE)
                + (transposed ? Quads.TRANSPOSED : 0);
    }

    /**
     * Draws a rectangle of the picture's pixels onto a rectangle in the pen's units. Nothing outside the first is
     * sampled.
     */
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
        // A trimmed edge is widened to whole texels of the gutter, so that clamping ends on a transparent texel.
        float a0 = Math.max(fromX0, (int) region.left);
        float b0 = Math.max(fromY0, (int) region.top);
        float a1 = Math.min(fromX1, (float) Math.ceil(region.right));
        float b1 = Math.min(fromY1, (float) Math.ceil(region.bottom));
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
        int style = nextStyle(region.rotated != diagonal);
        int figure = pen.addFigure(
                        recording.figures,
                        between(x0, x1, diagonal ? t0 : s0, flipX),
                        between(y0, y1, diagonal ? s0 : t0, flipY),
                        between(x0, x1, diagonal ? t1 : s1, flipX),
                        between(y0, y1, diagonal ? s1 : t1, flipY))
                .show(
                        region.u(a0, b0),
                        region.v(a0, b0),
                        region.u(a1, b1),
                        region.v(a1, b1),
                        Math.abs(region.stepU) / 2,
                        region.stepV / 2);
        recording.quads.add(figure, style, Colors.fade(tint, pen.opacity), pen.originX, pen.originY);
    }

    /** Interpolates so that a share of 0 or 1 gives an end exactly, which leaves no seam between neighbours. */
    private static float between(float start, float end, float share, boolean flipped) {
        return flipped ? end * (1 - share) + start * share : start * (1 - share) + end * share;
    }
}
