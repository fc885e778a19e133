package dev.kiln.pipeline.kinds.sound.signal;

import java.math.BigInteger;

/**
 * The low-pass filter between two rates: a Kaiser-windowed sinc that is flat to 90% of the lower rate's band and 100 dB
 * down from its edge on. It is tabulated at even steps between two input frames.
 */
public final class SincFilter {
    /** Taps on each side, at the lower rate. */
    private static final int REACH = 66;

    private static final double CUTOFF = 0.95;
    private static final double KAISER_BETA = 10.06;

    /** The table's steps for each frame of the lower rate. Interpolating between them errs by less than -100 dB. */
    private static final int FINE_STEPS = 512;

    /** The taps on each side of a position; even, so that all taps come in fours. */
    final int reach;

    final int steps;

    /** For each step and the one after the last, the weights of the frames from {@code 1 - reach} to {@code reach}. */
    final float[][] weights;

    public SincFilter(int fromRate, int toRate) {
        double band = Math.min(1, (double) toRate / fromRate);
        reach = (int) Math.ceil(REACH / band / 2) * 2;
        // Between the usual rates, positions fall on only a few fractions. A table with exactly those needs no
        // interpolation.
        int fractions = toRate
                / BigInteger.valueOf(fromRate).gcd(BigInteger.valueOf(toRate)).intValue();
        int fine = (int) Math.ceil(FINE_STEPS * band);
        steps = fractions <= 2 * fine ? (fine + fractions - 1) / fractions * fractions : fine;
        weights = new float[steps + 1][2 * reach];
        double windowPeak = bessel(KAISER_BETA);
        for (int step = 0; step <= steps / 2; step++) {
            for (int tap = 0; tap < 2 * reach; tap++) {
                double distance = tap + 1 - reach - (double) step / steps;
                double angle = Math.PI * distance * band * CUTOFF;
                double sinc = angle == 0 ? 1 : StrictMath.sin(angle) / angle;
                double window = bessel(KAISER_BETA * Math.sqrt(1 - distance * distance / reach / reach)) / windowPeak;
                weights[step][tap] = (float) (band * CUTOFF * sinc * window);
                weights[steps - step][2 * reach - 1 - tap] = weights[step][tap];
            }
        }
    }

    /** The modified Bessel function of order zero. */
    private static double bessel(double x) {
        double sum = 1;
        double term = 1;
        for (int k = 1; term > 1e-12 * sum; k++) {
            term *= x * x / (4.0 * k * k);
            sum += term;
        }
        return sum;
    }
}
