package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.resident.ResidentPages;
import dev.kiln.core.internal.resident.ResidentTexture;
import dev.kiln.pack.texture.Frame;
import dev.kiln.pack.texture.Picture;
import dev.kiln.pack.texture.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * The picture about to be drawn, whether a texture, a frame on an atlas page or an image. It is refilled for each, and
 * hides trimming and rotation: all coordinates are in the pixels of the picture as the artist made it.
 */
final class Source {
    private final Recording recording;
    private Image image;
    private int style;

    /** The frame whose figures these are. Particles, bullets and tiles come many times in a row. */
    private @Nullable Frame current;

    int width;
    int height;
    float pivotX;
    float pivotY;

    // What trimming left.
    float left;
    float top;
    float right;
    float bottom;

    // The texture coordinates of the picture's origin, and the steps of one pixel.
    private float originU;
    private float originV;
    private float stepU;
    private float stepV;
    private boolean rotated;

    // The texture coordinates of the first and last corners of what trimming left.
    private float firstU;
    private float firstV;
    private float lastU;
    private float lastV;

    Source(Recording recording, Image first) {
        this.recording = recording;
        this.image = first;
    }

    void set(Asset<? extends Picture> picture) {
        if (picture.get() instanceof Sprite sprite) {
            set(picture, sprite.frame());
        } else {
            ResidentTexture texture = picture.prepared(ResidentTexture.class);
            set(texture.image(), texture.width(), texture.height());
            style = styleOf(texture);
        }
    }

    /** @param owner the sprite or animation that the frame is from */
    void set(Asset<?> owner, Frame frame) {
        ResidentTexture page = owner.prepared(ResidentPages.class).get(frame.pageIndex());
        show(page.image());
        style = styleOf(page);
        if (frame != current) {
            current = frame;
            measure(frame, page);
        }
    }

    private void measure(Frame frame, ResidentTexture page) {
        width = frame.width();
        height = frame.height();
        pivotX = frame.pivotX();
        pivotY = frame.pivotY();
        left = frame.left();
        top = frame.top();
        right = frame.right();
        bottom = frame.bottom();
        rotated = frame.isRotated();
        originU = frame.u(0, 0);
        originV = frame.v(0, 0);
        stepU = (rotated ? -1f : 1f) / page.width();
        stepV = 1f / page.height();
        firstU = u(left, top);
        firstV = v(left, top);
        lastU = u(right, bottom);
        lastV = v(right, bottom);
    }

    void set(Image whole, int imageWidth, int imageHeight) {
        show(whole);
        current = null;
        style = Quads.PICTURE;
        width = imageWidth;
        height = imageHeight;
        pivotX = 0;
        pivotY = 0;
        left = 0;
        top = 0;
        right = imageWidth;
        bottom = imageHeight;
        rotated = false;
        originU = 0;
        originV = 0;
        stepU = 1f / imageWidth;
        stepV = 1f / imageHeight;
        firstU = 0;
        firstV = 0;
        lastU = 1;
        lastV = 1;
    }

    /** Storing a reference costs a collector's barrier, and one sprite mostly has the page of the last. */
    private void show(Image next) {
        if (image != next) {
            image = next;
        }
    }

    private static int styleOf(ResidentTexture texture) {
        return texture.hasStraightAlpha() ? Quads.STRAIGHT_PICTURE : Quads.PICTURE;
    }

    /** Draws it all, given in the target's pixels where its origin lies and where a step along each axis leads. */
    void drawWhole(float x, float y, float acrossX, float acrossY, float downX, float downY, int tint) {
        Quads quads = recording.forPicture(image);
        float across = right - left;
        float down = bottom - top;
        quads.addParallelogram(
                x + left * acrossX + top * downX,
                y + left * acrossY + top * downY,
                across * acrossX,
                across * acrossY,
                down * downX,
                down * downY);
        quads.fill(
                firstU,
                firstV,
                lastU,
                lastV,
                recording.pen.color(tint),
                rotated ? style + Quads.TRANSPOSED : style,
                Quads.UNCLAMPED,
                Quads.UNCLAMPED);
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
        float a0 = Math.max(fromX0, (int) left);
        float b0 = Math.max(fromY0, (int) top);
        float a1 = Math.min(fromX1, (float) Math.ceil(right));
        float b1 = Math.min(fromY1, (float) Math.ceil(bottom));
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
                u(a0, b0),
                v(a0, b0),
                u(a1, b1),
                v(a1, b1),
                recording.pen.color(tint),
                rotated != diagonal ? style + Quads.TRANSPOSED : style,
                Math.abs(stepU) / 2,
                stepV / 2);
    }

    /** Gives the very ends at 0 and 1, which is what lets neighbours meet. */
    private static float between(float start, float end, float share, boolean flipped) {
        return flipped ? end * (1 - share) + start * share : start * (1 - share) + end * share;
    }

    private float u(float x, float y) {
        return originU + (rotated ? y : x) * stepU;
    }

    private float v(float x, float y) {
        return originV + (rotated ? x : y) * stepV;
    }
}
