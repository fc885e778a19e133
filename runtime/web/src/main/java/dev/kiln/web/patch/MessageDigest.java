package dev.kiln.web.patch;

import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/**
 * Stands in for the whole of {@code java.security.MessageDigest}, with SHA-256 as FIPS 180-4 gives it. A browser's own
 * digest answers later, and only on a secure page.
 */
public final class MessageDigest {
    private static final int BLOCK_BYTES = 64;
    private static final int ROUNDS = 64;

    /** The first 32 bits of the fractions of the first primes' square roots, and of their cube roots. */
    private static final int[] START = new int[8];

    private static final int[] ROUND_CONSTANTS = new int[ROUNDS];

    static {
        for (int found = 0, number = 2; found < ROUNDS; number++) {
            int factor = 2;
            while (number % factor != 0) {
                factor++;
            }
            if (factor == number) {
                if (found < START.length) {
                    START[found] = fractionBits(Math.sqrt(number));
                }
                // A double has some 18 bits to spare here, so no browser's last bit can matter.
                ROUND_CONSTANTS[found++] = fractionBits(Math.pow(number, 1.0 / 3));
            }
        }
    }

    private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
    private final int[] schedule = new int[ROUNDS];
    private int[] hash = START.clone();
    private long length;

    private MessageDigest() {}

    private static int fractionBits(double root) {
        return (int) (long) (root * 0x1p32);
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (!algorithm.equalsIgnoreCase("SHA-256")) {
            throw new NoSuchAlgorithmException(algorithm + " is not available in a browser; use SHA-256");
        }
        return new MessageDigest();
    }

    public static boolean isEqual(byte[] first, byte[] second) {
        return Arrays.equals(first, second);
    }

    public void update(byte input) {
        length++;
        if (!block.put(input).hasRemaining()) {
            compress();
        }
    }

    public void update(byte[] input) {
        update(input, 0, input.length);
    }

    public void update(byte[] input, int offset, int count) {
        update(ByteBuffer.wrap(input, offset, count));
    }

    public void update(ByteBuffer input) {
        while (input.hasRemaining()) {
            update(input.get());
        }
    }

    public byte[] digest(byte[] input) {
        update(input);
        return digest();
    }

    public byte[] digest() {
        long bits = length * Byte.SIZE;
        update((byte) 0x80);
        while (block.remaining() != Long.BYTES) {
            update((byte) 0);
        }
        block.putLong(bits);
        compress();
        ByteBuffer result = ByteBuffer.allocate(hash.length * Integer.BYTES);
        for (int word : hash) {
            result.putInt(word);
        }
        reset();
        return result.array();
    }

    public void reset() {
        hash = START.clone();
        length = 0;
        block.clear();
    }

    private void compress() {
        int[] w = schedule;
        for (int t = 0; t < ROUNDS; t++) {
            w[t] = t < 16
                    ? block.getInt(t * Integer.BYTES)
                    : w[t - 16] + smallSigma(w[t - 15], 7, 18, 3) + w[t - 7] + smallSigma(w[t - 2], 17, 19, 10);
        }
        // These are the working variables that the standard calls a to h.
        int[] v = hash.clone();
        for (int t = 0; t < ROUNDS; t++) {
            int first = v[7] + bigSigma(v[4], 6, 11, 25) + (v[4] & v[5] ^ ~v[4] & v[6]) + ROUND_CONSTANTS[t] + w[t];
            int second = bigSigma(v[0], 2, 13, 22) + (v[0] & v[1] ^ v[0] & v[2] ^ v[1] & v[2]);
            for (int i = 7; i > 0; i--) {
                v[i] = v[i - 1];
            }
            v[4] += first;
            v[0] = first + second;
        }
        for (int i = 0; i < hash.length; i++) {
            hash[i] += v[i];
        }
        block.clear();
    }

    private static int smallSigma(int word, int firstTurn, int secondTurn, int shift) {
        return Integer.rotateRight(word, firstTurn) ^ Integer.rotateRight(word, secondTurn) ^ word >>> shift;
    }

    private static int bigSigma(int word, int firstTurn, int secondTurn, int thirdTurn) {
        return Integer.rotateRight(word, firstTurn)
                ^ Integer.rotateRight(word, secondTurn)
                ^ Integer.rotateRight(word, thirdTurn);
    }
}
