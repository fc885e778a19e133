package dev.kiln.pack.internal.vorbis;

/** The inverse MDCT of one block size, by way of a complex FFT of a quarter of that size, and its window's slope. */
final class InverseMdct {
    /** The samples in a block; its spectrum has half as many lines. */
    final int size;

    /** The rising half of the window. */
    final float[] slope;

    private final float[] twistCos;
    private final float[] twistSin;
    private final float[] rootCos;
    private final float[] rootSin;
    private final float[] real;
    private final float[] imaginary;

    InverseMdct(int size) {
        this.size = size;
        int lines = size / 2;
        int points = size / 4;
        slope = new float[lines];
        for (int i = 0; i < lines; i++) {
            double sine = StrictMath.sin((i + 0.5) / lines * Math.PI / 2);
            slope[i] = (float) StrictMath.sin(Math.PI / 2 * sine * sine);
        }
        twistCos = new float[points];
        twistSin = new float[points];
        rootCos = new float[points];
        rootSin = new float[points];
        for (int i = 0; i < points; i++) {
            twistCos[i] = (float) StrictMath.cos(-Math.PI * (i + 0.125) / lines);
            twistSin[i] = (float) StrictMath.sin(-Math.PI * (i + 0.125) / lines);
            rootCos[i] = (float) StrictMath.cos(-2 * Math.PI * i / points);
            rootSin[i] = (float) StrictMath.sin(-2 * Math.PI * i / points);
        }
        real = new float[points];
        imaginary = new float[points];
    }

    /** Turns a spectrum, which it overwrites, into a block of samples that is not yet windowed. */
    void inverse(float[] spectrum, float[] block) {
        cosineTransform(spectrum);
        // The block is the cosine transform, shifted by a quarter and continued by its symmetries.
        int quarter = size / 4;
        for (int i = 0; i < quarter; i++) {
            block[i] = spectrum[quarter + i];
            block[2 * quarter - 1 - i] = -spectrum[quarter + i];
            block[3 * quarter - 1 - i] = -spectrum[i];
            block[3 * quarter + i] = -spectrum[i];
        }
    }

    /** A DCT of type IV, in place. */
    private void cosineTransform(float[] values) {
        int last = size / 2 - 1;
        int unusedBits = Integer.numberOfLeadingZeros(real.length) + 1;
        for (int i = 0; i < real.length; i++) {
            int reversed = Integer.reverse(i) >>> unusedBits;
            real[reversed] = values[2 * i] * twistCos[i] - values[last - 2 * i] * twistSin[i];
            imaginary[reversed] = values[2 * i] * twistSin[i] + values[last - 2 * i] * twistCos[i];
        }
        butterflies();
        for (int i = 0; i < real.length; i++) {
            values[2 * i] = real[i] * twistCos[i] - imaginary[i] * twistSin[i];
            values[last - 2 * i] = -(real[i] * twistSin[i] + imaginary[i] * twistCos[i]);
        }
    }

    /** The FFT of input in bit-reversed order. */
    private void butterflies() {
        for (int span = 1; span < real.length; span *= 2) {
            int rootStride = real.length / (2 * span);
            for (int first = 0; first < span; first++) {
                float cos = rootCos[first * rootStride];
                float sin = rootSin[first * rootStride];
                for (int low = first; low < real.length; low += 2 * span) {
                    int high = low + span;
                    float turnedReal = real[high] * cos - imaginary[high] * sin;
                    float turnedImaginary = real[high] * sin + imaginary[high] * cos;
                    real[high] = real[low] - turnedReal;
                    imaginary[high] = imaginary[low] - turnedImaginary;
                    real[low] += turnedReal;
                    imaginary[low] += turnedImaginary;
                }
            }
        }
    }
}
