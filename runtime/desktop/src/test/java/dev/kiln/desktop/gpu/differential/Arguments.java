package dev.kiln.desktop.gpu.differential;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** What the cases are given in one row: the push constants of {@code frame.glsl}. */
record Arguments(float[] abc, float[] s, int[] i, int[] j, int[] u) {
    private static final int[] EDGES = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 0x80008080, 0x00010000};

    static List<Arguments> rows(long seed, int count) {
        Random random = new Random(seed);
        return IntStream.range(0, count).mapToObj(row -> next(random)).toList();
    }

    private static Arguments next(Random random) {
        Arguments row = new Arguments(new float[12], new float[4], new int[4], new int[4], new int[4]);
        for (int n = 0; n < row.abc.length; n++) {
            row.abc[n] = real(random);
        }
        for (int n = 0; n < 4; n++) {
            row.s[n] = random.nextFloat(-0.999f, 0.999f);
            row.i[n] = whole(random);
            int divisor = whole(random);
            row.j[n] = divisor == 0 ? 3 : divisor;
            row.u[n] = random.nextInt(4) == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextInt();
        }
        return row;
    }

    private static float real(Random random) {
        float sign = random.nextBoolean() ? 1 : -1;
        return switch (random.nextInt(6)) {
            case 0 -> random.nextInt(-8, 9) / 2f;
            case 1 -> sign * random.nextInt(1 << 24) / (1 + random.nextInt(2));
            case 2 -> sign * (float) Math.pow(10, random.nextDouble(-12, 0));
            case 3 -> sign * (float) Math.pow(10, random.nextDouble(2, 12));
            default -> random.nextFloat(-100, 100);
        };
    }

    private static int whole(Random random) {
        int bound = 1 << new int[] {2, 4, 6, 15, 24}[random.nextInt(5)];
        return random.nextInt(-bound, bound);
    }

    ByteBuffer bytes() {
        ByteBuffer bytes = ByteBuffer.allocateDirect(7 * 16).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(abc).put(s);
        bytes.asIntBuffer().position(16).put(i).put(j).put(u);
        return bytes;
    }

    @Override
    public String toString() {
        return "a, b, c = " + Arrays.toString(abc) + ", s = " + Arrays.toString(s) + ", i = " + Arrays.toString(i)
                + ", j = " + Arrays.toString(j) + ", u = " + Arrays.toString(u);
    }
}
