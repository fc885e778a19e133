package dev.kiln.pack.internal.vorbis;

import static dev.kiln.pack.internal.vorbis.VorbisException.require;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A floor of type 1: the envelope of a spectrum, as straight lines between posts on a scale of decibels. */
final class Floor {
    private static final int[] RANGES = {256, 128, 86, 64};

    /** 256 even steps over 140 dB. */
    private static final float[] AMPLITUDES = new float[256];

    static {
        for (int step = 0; step < AMPLITUDES.length; step++) {
            AMPLITUDES[step] = (float) StrictMath.pow(10, (step - 255) * 140.0 / 256 / 20);
        }
    }

    /** How a group of posts is coded: the master book chooses the book of each. */
    private record Partition(
            int posts,
            int choiceBits,
            @Nullable Codebook master,
            @Nullable Codebook[] books) {}

    private final Partition[] partitions;
    private final int multiplier;
    private final int range;
    private final int[] xs;
    private final int[] leftToRight;
    private final int[] lowNeighbours;
    private final int[] highNeighbours;

    private final int[] ys;
    private final boolean[] drawn;

    Floor(Bits bits, Codebook[] books) {
        require(bits.read(16) == 1, "has a floor other than type 1, which encoders have written since 2001");
        int[] classOfPartition = new int[bits.read(5)];
        Arrays.setAll(classOfPartition, index -> bits.read(4));
        Partition[] classes =
                new Partition[Arrays.stream(classOfPartition).max().orElse(-1) + 1];
        Arrays.setAll(classes, index -> partition(bits, books));
        partitions = Arrays.stream(classOfPartition)
                .mapToObj(index -> classes[index])
                .toArray(Partition[]::new);
        multiplier = bits.read(2) + 1;
        range = RANGES[multiplier - 1];

        int xBits = bits.read(4);
        xs = new int[2 + Arrays.stream(partitions).mapToInt(Partition::posts).sum()];
        Arrays.setAll(xs, post -> post < 2 ? post << xBits : bits.read(xBits));
        require(Arrays.stream(xs).distinct().count() == xs.length, "has a floor with two posts in one place");
        leftToRight = IntStream.range(0, xs.length)
                .boxed()
                .sorted(Comparator.comparingInt(post -> xs[post]))
                .mapToInt(post -> post)
                .toArray();
        lowNeighbours = neighbours(0, -1);
        highNeighbours = neighbours(1, 1);
        ys = new int[xs.length];
        drawn = new boolean[xs.length];
    }

    private static Partition partition(Bits bits, Codebook[] books) {
        int posts = bits.read(3) + 1;
        int choiceBits = bits.read(2);
        Codebook master = choiceBits > 0 ? bits.choice(books) : null;
        @Nullable Codebook[] choices = new Codebook[1 << choiceBits];
        for (int choice = 0; choice < choices.length; choice++) {
            int book = bits.read(8) - 1;
            choices[choice] = book < 0 ? null : Bits.choice(books, book);
        }
        return new Partition(posts, choiceBits, master, choices);
    }

    /** For each post, the nearest of those before it in the list that lies on one side of it. */
    private int[] neighbours(int outermost, int side) {
        int[] nearest = new int[xs.length];
        for (int post = 2; post < xs.length; post++) {
            nearest[post] = outermost;
            for (int other = 2; other < post; other++) {
                if ((xs[other] - xs[post]) * side > 0 && (xs[other] - xs[nearest[post]]) * side < 0) {
                    nearest[post] = other;
                }
            }
        }
        return nearest;
    }

    /** Reads one channel's floor into the first {@code size} values of {@code curve}; false if the channel is silent. */
    boolean decode(Bits bits, float[] curve, int size) {
        if (!bits.flag() || !readPosts(bits)) {
            return false;
        }
        for (int post = 2; post < xs.length; post++) {
            resolve(post);
        }
        int x = 0;
        int y = height(0);
        for (int index = 1; index < xs.length; index++) {
            int post = leftToRight[index];
            if (post == 1 || drawn[post]) {
                line(x, y, xs[post], height(post), curve, size);
                x = xs[post];
                y = height(post);
            }
        }
        Arrays.fill(curve, Math.min(x, size), size, AMPLITUDES[y]);
        return true;
    }

    private boolean readPosts(Bits bits) {
        ys[0] = bits.read(Bits.width(range - 1));
        ys[1] = bits.read(Bits.width(range - 1));
        int post = 2;
        for (Partition partition : partitions) {
            int choices = partition.master == null ? 0 : partition.master.decode(bits);
            for (int index = 0; index < partition.posts; index++) {
                Codebook book = partition.books[choices & partition.books.length - 1];
                ys[post++] = book == null ? 0 : book.decode(bits);
                choices >>= partition.choiceBits;
            }
        }
        return !bits.hasEnded();
    }

    /** Turns a post's coded difference from the line between its neighbours into its height. */
    private void resolve(int post) {
        int low = lowNeighbours[post];
        int high = highNeighbours[post];
        int predicted = ys[low] + (ys[high] - ys[low]) * (xs[post] - xs[low]) / (xs[high] - xs[low]);
        int coded = ys[post];
        int above = range - predicted;
        drawn[post] = coded != 0;
        drawn[low] |= coded != 0;
        drawn[high] |= coded != 0;
        if (coded == 0 || coded < 2 * Math.min(above, predicted)) {
            ys[post] = predicted + (coded % 2 == 0 ? coded / 2 : -(coded + 1) / 2);
        } else {
            ys[post] = above > predicted ? coded : range - 1 - coded;
        }
    }

    private int height(int post) {
        return Math.max(0, Math.min(AMPLITUDES.length - 1, ys[post] * multiplier));
    }

    private static void line(int fromX, int fromY, int toX, int toY, float[] curve, int size) {
        int run = toX - fromX;
        int rise = Math.abs(toY - fromY);
        int direction = Integer.signum(toY - fromY);
        for (int x = fromX, y = fromY, error = 0; x < Math.min(toX, size); x++) {
            curve[x] = AMPLITUDES[y];
            for (error += rise; error >= run; error -= run) {
                y += direction;
            }
        }
    }
}
