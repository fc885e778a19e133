package dev.kiln.pipeline.kinds.image.decode;

import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Composes the frames of a GIF, PNG or WebP animation as a browser does, by drawing each over the previous result. */
public final class Compositor {
    /** Browsers slow down frames that are this short or shorter, and files rely on that. */
    private static final int TOO_SHORT_MILLISECONDS = 10;

    /** What becomes of a frame's area once it has been shown. */
    public enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /** @param blends whether the canvas shows through the frame's pixels, or is replaced by them */
    public record Frame(
            int x, int y, long milliseconds, boolean blends, Disposal disposal, Supplier<RgbaImage> pixels) {}

    private final Size size;
    private final List<Frame> frames;
    private @Nullable RgbaImage canvas;
    private int drawn;

    private Compositor(Size size, List<Frame> frames) {
        this.size = size;
        this.frames = frames;
    }

    public static Artwork animation(Size size, List<Frame> frames) {
        Artwork.checkFrames(size, frames.size());
        List<Integer> durations = frames.stream().map(Compositor::duration).toList();
        return new Artwork(size, durations, new Compositor(size, frames)::frame, List.of(), List.of(), List.of());
    }

    private static int duration(Frame frame) {
        return frame.milliseconds() <= TOO_SHORT_MILLISECONDS
                ? Artwork.USUAL_MILLISECONDS
                : (int) Math.min(frame.milliseconds(), Character.MAX_VALUE);
    }

    /** Returns a frame. Asking for an earlier one replays the animation from its start. */
    private RgbaImage frame(int index) {
        if (canvas == null || index < drawn) {
            canvas = new RgbaImage(size);
            drawn = 0;
        }
        while (true) {
            Frame frame = frames.get(drawn++);
            RgbaImage pixels = frame.pixels().get();
            RgbaImage shown = canvas.copy();
            if (frame.blends()) {
                PixelBlend.NORMAL.draw(pixels, frame.x(), frame.y(), 0xFF, shown);
            } else {
                shown.paste(pixels, frame.x(), frame.y());
            }
            if (frame.disposal() != Disposal.RESTORE) {
                canvas.paste(shown, 0, 0);
            }
            if (frame.disposal() == Disposal.CLEAR) {
                canvas.paste(new RgbaImage(pixels.size()), frame.x(), frame.y());
            }
            if (drawn > index) {
                return shown;
            }
        }
    }
}
