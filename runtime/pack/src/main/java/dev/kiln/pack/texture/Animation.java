package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.ANIMATION_LENGTH;
import static dev.kiln.pack.internal.layout.SpriteLayout.ANIMATION_SIZE;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import java.util.Arrays;
import java.util.List;

/** Frames in time. It has no clock: a game keeps the seconds since the start and asks for {@link #frameAt}. */
public final class Animation {
    /** The kind of Aseprite tags, of a sheet's clips and of runs of numbered files. */
    public static final Kind<Animation> KIND = new Kind<>("animation", 1, Animation.class, Animation::new);

    private static final double MILLISECONDS = 1000;

    private final String name;
    private final List<Key<Texture>> pages;
    private final List<SpriteFrame> frames;
    private final long[] starts;
    private final long cycle;
    private final long length;

    private Animation(Entry entry) {
        Struct root = Struct.root(entry, ANIMATION_SIZE);
        name = entry.name();
        pages = EntryKeys.pages(root);
        frames = SpriteFrame.allOf(root, pages);
        length = root.i64(ANIMATION_LENGTH);
        if (length < 0) {
            throw root.damaged("the length is " + length + " ms");
        }
        starts = new long[frames.size()];
        long time = 0;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = time;
            time += frames.get(i).milliseconds();
        }
        cycle = time;
    }

    /** The asset's name. */
    public String name() {
        return name;
    }

    /** The textures that hold the frames. */
    public List<Key<Texture>> pages() {
        return pages;
    }

    /** The frames of one cycle in the order of play, so a ping-pong has its inner frames twice. */
    public List<SpriteFrame> frames() {
        return frames;
    }

    /** Whether it goes on for ever. Otherwise it stays on its last frame. */
    public boolean loops() {
        return length == 0;
    }

    /** The seconds until it ends, repeats included; for one that loops, the seconds of a cycle. */
    public double duration() {
        return (loops() ? cycle : length) / MILLISECONDS;
    }

    /** Whether it has ended, this many seconds after its start. */
    public boolean isFinished(double seconds) {
        return !loops() && milliseconds(seconds) >= length;
    }

    /** The frame to show this many seconds after the start. Allocates nothing. */
    public SpriteFrame frameAt(double seconds) {
        return frames.get(positionAt(seconds));
    }

    /** The position of {@link #frameAt} among {@link #frames}. */
    public int positionAt(double seconds) {
        long time = milliseconds(seconds);
        int found = Arrays.binarySearch(
                starts, Math.floorMod(loops() ? time : Math.max(0, Math.min(time, length - 1)), cycle));
        return found >= 0 ? found : -found - 2;
    }

    /** Rounded, since a sum of steps such as 0.1 lands a hair before the frame that it means. */
    private static long milliseconds(double seconds) {
        return Math.round(seconds * MILLISECONDS);
    }
}
