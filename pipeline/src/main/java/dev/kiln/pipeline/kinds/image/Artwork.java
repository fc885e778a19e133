package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.baker.BakeException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * The contents of an image file: its frames, and their tags and slices.
 *
 * @param milliseconds how long each frame shows; a still picture has one
 * @param frames draws a frame, of the artwork's size, that the caller may change; a still picture is not copied for that
 * @param notes what the user should hear about the way the file was read
 */
public record Artwork(
        Size size,
        List<Integer> milliseconds,
        IntFunction<RgbaImage> frames,
        List<Tag> tags,
        List<Mark> marks,
        List<Note> notes) {
    /** How long a frame shows when its file does not say. */
    public static final int USUAL_MILLISECONDS = 100;

    /** The most frames that one file may have. */
    public static final int MOST_FRAMES = 65_535;

    /** The most pixels in all frames together: those of the largest image. */
    public static final long MOST_PIXELS = (long) MAX_SIDE * MAX_SIDE;

    /** The way that a run of frames is played. Aseprite stores these in this order. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PING_PONG,
        PING_PONG_REVERSE
    }

    /**
     * A named run of frames, both ends included.
     *
     * @param repeat the number of passes, of which a ping-pong has one each way; 0 for no end
     */
    public record Tag(String name, int first, int last, Direction direction, int repeat) {}

    /** A point in pixels. */
    public record Point(double x, double y) {}

    /**
     * Where a named slice lies from one frame on.
     *
     * @param borders the borders of a nine-patch
     * @param pivot measured from the corner of the artwork
     */
    public record Mark(String name, int frame, Area area, Optional<Insets> borders, Optional<Point> pivot) {}

    /** A warning. */
    public record Note(String problem, String remedy) {}

    /** One picture and nothing else. */
    public static Artwork still(RgbaImage image, Note... notes) {
        return new Artwork(
                image.size(), List.of(USUAL_MILLISECONDS), frame -> image, List.of(), List.of(), List.of(notes));
    }

    /** Makes a still that is decoded each time it is asked for, so that it can be refused for its size before that. */
    public static Artwork still(Size size, Supplier<RgbaImage> decoder) {
        return new Artwork(size, List.of(USUAL_MILLISECONDS), frame -> decoder.get(), List.of(), List.of(), List.of());
    }

    /** Refuses a file with no frames, or with too many. */
    public static void checkFrames(Size size, long count) {
        if (count < 1) {
            throw new BakeException("the file has no frame", "save or export it again");
        }
        if (count > MOST_FRAMES || count * size.area() > MOST_PIXELS) {
            throw new BakeException(
                    "there are " + count + " frames of " + size + ", and the limit is " + MOST_FRAMES + " frames and "
                            + MOST_PIXELS + " pixels in all",
                    "split the file");
        }
    }

    public int frameCount() {
        return milliseconds.size();
    }

    public RgbaImage frame(int index) {
        return frames.apply(index);
    }
}
