package dev.kiln.world.internal.geometry;

/** The cosine and sine of an angle, found together and with the same bits everywhere. */
public final class Rotation {
    public float cos = 1;
    public float sin;

    /** Takes whole quarter turns off the angle, and sums Taylor's series for the rest, to within 2e-9. */
    public void set(float angle) {
        // A joint asks for many small turns, which need no reduction.
        if (Math.abs(angle) < 0.75f) {
            sumSeries(angle);
            return;
        }
        double wrapped = Arithmetic.wrap(angle);
        int quarters = (int) (wrapped * (2 / Math.PI) + 4.5) - 4;
        sumSeries(wrapped - quarters * (Math.PI / 2));
        float s = sin;
        float c = cos;
        float sign = 1 - (quarters & 2);
        boolean odd = (quarters & 1) != 0;
        cos = sign * (odd ? -s : c);
        sin = sign * (odd ? c : s);
    }

    private void sumSeries(double rest) {
        double q = rest * rest;
        sin = (float) (rest * (1 + q * (-1 / 6.0 + q * (1 / 120.0 + q * (-1 / 5040.0 + q * (1 / 362880.0))))));
        cos = (float)
                (1 + q * (-1 / 2.0 + q * (1 / 24.0 + q * (-1 / 720.0 + q * (1 / 40320.0 + q * (-1 / 3628800.0))))));
    }

    /** The x of a vector once it is turned. */
    public float x(float x, float y) {
        return cos * x - sin * y;
    }

    /** The y of a vector once it is turned. */
    public float y(float x, float y) {
        return sin * x + cos * y;
    }
}
