package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.resident.Cut;
import dev.kiln.core.internal.resident.ResidentFrames;
import dev.kiln.core.internal.resident.ResidentTexture;
import dev.kiln.pack.texture.Picture;

/** The picture about to be drawn, whether a texture, a frame on an atlas page or an image. */
final class Source {
    private final Recording recording;
    private final Cut ofImage = new Cut(1, 1);
    private Cut cut = ofImage;
    private Image image;
    private int style;

    Source(Recording recording, Image first) {
        this.recording = recording;
        this.image = first;
    }

    Cut cut() {
        return cut;
    }

    void set(Asset<? extends Picture> picture) {
        Object resident = picture.prepared(Object.class);
        if (resident instanceof ResidentTexture texture) {
            show(texture, texture.whole());
        } else {
            show((ResidentFrames) resident, 0);
        }
    }

    /** @param owner a sprite or an animation */
    void set(Asset<?> owner, int frame) {
        ResidentFrames frames = owner.prepared(ResidentFrames.class);
        if (frame < 0 || frame >= frames.count()) {
            throw new IndexOutOfBoundsException(
                    owner + " has no frame " + frame + "; its frames are 0 to " + (frames.count() - 1));
        }
        show(frames, frame);
    }

    void set(Image whole, int width, int height) {
        ofImage.cover(width, height);
        cut = ofImage;
        image = whole;
        style = Quads.PICTURE;
    }

    private void show(ResidentFrames frames, int frame) {
        Cut next = frames.cut(frame);
        show(frames.page(next), next);
    }

    /** Storing a reference costs a collector's barrier, and one picture is mostly like the last. */
    private void show(ResidentTexture texture, Cut next) {
        if (cut != next) {
            cut = next;
        }
        if (image != texture.image()) {
            image = texture.image();
        }
        style = texture.hasStraightAlpha() ? Quads.STRAIGHT_PICTURE : Quads.PICTURE;
    }

    /** Adds a quad that shows it all. {@link Quads#place} must follow. */
    Quads addWhole(int tint) {
        Quads quads = recording.forPicture(image);
        quads.add();
        quads.fill(
                cut.firstU,
                cut.firstV,
                cut.lastU,
                cut.lastV,
                recording.pen.color(tint),
                cut.rotated ? style + Quads.TRANSPOSED : style,
                Quads.UNCLAMPED,
                Quads.UNCLAMPED);
        return quads;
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
        Quads quads = recording.forPicture(image);
        quads.addRectangle(
                recording.pen,
                between(x0, x1, diagonal ? t0 : s0, flipX),
                between(y0, y1, diagonal ? s0 : t0, flipY),
                between(x0, x1, diagonal ? t1 : s1, flipX),
                between(y0, y1, diagonal ? s1 : t1, flipY));
        quads.fill(
                cut.u(a0, b0),
                cut.v(a0, b0),
                cut.u(a1, b1),
                cut.v(a1, b1),
                recording.pen.color(tint),
                cut.rotated != diagonal ? style + Quads.TRANSPOSED : style,
                Math.abs(cut.stepU) / 2,
                cut.stepV / 2);
    }

    /** Gives the very ends at 0 and 1, which is what lets neighbours meet. */
    private static float between(float start, float end, float share, boolean flipped) {
        return flipped ? end * (1 - share) + start * share : start * (1 - share) + end * share;
    }
}
