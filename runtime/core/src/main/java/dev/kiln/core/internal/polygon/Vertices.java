package dev.kiln.core.internal.polygon;

import java.util.Arrays;

/** The vertices that the canvas's triangle brush has been given, in the target's pixels. */
public final class Vertices {
    private static final int FLOATS = 4;

    private float[] floats = new float[64 * FLOATS];
    private int[] colors = new int[64];
    private int count;

    public void clear() {
        count = 0;
    }

    public void truncate(int kept) {
        count = kept;
    }

    public int count() {
        return count;
    }

    public void add(float x, float y, float u, float v, int color) {
        if (count == colors.length) {
            floats = Arrays.copyOf(floats, Math.multiplyExact(floats.length, 2));
            colors = Arrays.copyOf(colors, 2 * count);
        }
        floats[count * FLOATS] = x;
        floats[count * FLOATS + 1] = y;
        floats[count * FLOATS + 2] = u;
        floats[count * FLOATS + 3] = v;
        colors[count++] = color;
    }

    public float x(int vertex) {
        return floats[vertex * FLOATS];
    }

    public float y(int vertex) {
        return floats[vertex * FLOATS + 1];
    }

    public float u(int vertex) {
        return floats[vertex * FLOATS + 2];
    }

    public float v(int vertex) {
        return floats[vertex * FLOATS + 3];
    }

    public int color(int vertex) {
        return colors[vertex];
    }

    /** Drops each vertex that lies on the one before it, and a last one that only closes the outline. */
    public void dropRepeats() {
        int given = count;
        count = 0;
        for (int vertex = 0; vertex < given; vertex++) {
            if (count == 0 || !coincide(vertex, count - 1)) {
                add(x(vertex), y(vertex), u(vertex), v(vertex), color(vertex));
            }
        }
        if (count > 1 && coincide(0, count - 1)) {
            count--;
        }
    }

    boolean coincide(int a, int b) {
        return x(a) == x(b) && y(a) == y(b);
    }

    /** Twice the area of a triangle, positive if it runs clockwise on the screen. */
    float turn(int a, int b, int c) {
        return (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
    }

    /** Returns twice the area of an outline, which is positive if it runs clockwise on the screen. */
    public float signedArea(int first, int corners) {
        float area = 0;
        for (int corner = 2; corner < corners; corner++) {
            area += turn(first, first + corner - 1, first + corner);
        }
        return area;
    }
}
