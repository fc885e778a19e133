package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;

import dev.kiln.pack.Key;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import java.util.List;

/**
 * One picture of a sprite or an animation, and where it lies on a page. Nothing here allocates.
 *
 * <p>To draw it exactly as its source would be drawn, cover the rectangle from ({@link #left}, {@link #top}) to
 * ({@link #right}, {@link #bottom}), in the source's pixels, and give each corner the coordinates {@link #u} and
 * {@link #v}. That undoes trimming and rotation. To draw a part, such as a tile, clip the part to that rectangle first.
 */
public final class SpriteFrame {
    private final Key<Texture> page;
    private final int pageIndex;
    private final int index;
    private final int pageWidth;
    private final int pageHeight;
    private final int x;
    private final int y;
    private final int trimmedWidth;
    private final int trimmedHeight;
    private final int trimLeft;
    private final int trimTop;
    private final int width;
    private final int height;
    private final int milliseconds;
    private final float pivotX;
    private final float pivotY;
    private final float fringe;
    private final boolean rotated;

    private SpriteFrame(Struct record, List<Key<Texture>> pages) {
        pageIndex = record.u16(FRAME_PAGE);
        index = record.u16(FRAME_INDEX);
        pageWidth = record.u16(FRAME_PAGE_WIDTH);
        pageHeight = record.u16(FRAME_PAGE_HEIGHT);
        x = record.u16(FRAME_X);
        y = record.u16(FRAME_Y);
        trimmedWidth = record.u16(FRAME_TRIMMED_WIDTH);
        trimmedHeight = record.u16(FRAME_TRIMMED_HEIGHT);
        trimLeft = record.u16(FRAME_TRIM_LEFT);
        trimTop = record.u16(FRAME_TRIM_TOP);
        width = record.u16(FRAME_WIDTH);
        height = record.u16(FRAME_HEIGHT);
        milliseconds = record.u16(FRAME_DURATION);
        pivotX = record.f32(FRAME_PIVOT_X);
        pivotY = record.f32(FRAME_PIVOT_Y);
        fringe = record.u16(FRAME_FRINGE) / 2f;
        rotated = record.flag(FRAME_ROTATED);
        if (pageIndex >= pages.size()) {
            throw record.damaged("a frame is on page " + pageIndex + " of " + pages.size());
        }
        page = pages.get(pageIndex);
        if (x + (rotated ? trimmedHeight : trimmedWidth) > pageWidth
                || y + (rotated ? trimmedWidth : trimmedHeight) > pageHeight
                || trimLeft + trimmedWidth > width
                || trimTop + trimmedHeight > height) {
            throw record.damaged("a frame reaches beyond its page or its source");
        }
        if (trimmedWidth == 0 || trimmedHeight == 0 || milliseconds == 0 || !Float.isFinite(pivotX + pivotY)) {
            throw record.damaged("a frame has no size, no duration or no pivot");
        }
    }

    /** The frames of a sprite's or an animation's payload; there is at least one. */
    static List<SpriteFrame> allOf(Struct root, List<Key<Texture>> pages) {
        Table records = root.table(FRAMES, FRAME_SIZE);
        if (records.count() == 0) {
            throw root.damaged("there is no frame");
        }
        SpriteFrame[] frames = new SpriteFrame[records.count()];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = new SpriteFrame(records.get(i), pages);
        }
        return List.of(frames);
    }

    /** The texture that holds this frame. */
    public Key<Texture> page() {
        return page;
    }

    /** The position of {@link #page} among the pages of the sprite or animation. */
    public int pageIndex() {
        return pageIndex;
    }

    /** The position of this frame in the sprite that it comes from, as {@link Sprite#slice} takes it. */
    public int index() {
        return index;
    }

    /** The source's width in pixels, before trimming. */
    public int width() {
        return width;
    }

    /** The source's height in pixels, before trimming. */
    public int height() {
        return height;
    }

    /** The point to place and turn the frame by, in the source's pixels; 0 unless a pivot was set. */
    public float pivotX() {
        return pivotX;
    }

    /** See {@link #pivotX}. */
    public float pivotY() {
        return pivotY;
    }

    /** How long the frame shows in an animation. */
    public int milliseconds() {
        return milliseconds;
    }

    /**
     * The left edge of what there is to draw, in the source's pixels. It lies a little outside the trimmed picture, in
     * the page's transparent gutter, so that a filtered edge fades out as the source's would.
     */
    public float left() {
        return Math.max(0, trimLeft - fringe);
    }

    /** See {@link #left}. */
    public float top() {
        return Math.max(0, trimTop - fringe);
    }

    /** See {@link #left}. */
    public float right() {
        return Math.min(width, trimLeft + trimmedWidth + fringe);
    }

    /** See {@link #left}. */
    public float bottom() {
        return Math.min(height, trimTop + trimmedHeight + fringe);
    }

    /** The page's horizontal coordinate, from 0 to 1, of a point in the source's pixels. */
    public float u(float sourceX, float sourceY) {
        return (rotated ? x + trimmedHeight + trimTop - sourceY : x - trimLeft + sourceX) / pageWidth;
    }

    /** The page's vertical coordinate, from 0 at its first row to 1, of a point in the source's pixels. */
    public float v(float sourceX, float sourceY) {
        return (rotated ? y - trimLeft + sourceX : y - trimTop + sourceY) / pageHeight;
    }

    /** Whether the picture lies on the page a quarter turn clockwise, with its width running down. */
    public boolean isRotated() {
        return rotated;
    }

    /** The first column of the page that the trimmed picture covers. */
    public int x() {
        return x;
    }

    /** The first row of the page that the trimmed picture covers. */
    public int y() {
        return y;
    }

    /** The width that is left after trimming, whether or not the picture is rotated. */
    public int trimmedWidth() {
        return trimmedWidth;
    }

    /** The height that is left after trimming, whether or not the picture is rotated. */
    public int trimmedHeight() {
        return trimmedHeight;
    }

    /** The number of transparent columns that were trimmed from the source's left. */
    public int trimLeft() {
        return trimLeft;
    }

    /** The number of transparent rows that were trimmed from the source's top. */
    public int trimTop() {
        return trimTop;
    }
}
