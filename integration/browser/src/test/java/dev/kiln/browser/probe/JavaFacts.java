package dev.kiln.browser.probe;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** What Java's operators and library give where TeaVM alone would differ. A JVM must print the same lines. */
public final class JavaFacts extends Facts {
    private static final double[] EDGES = {
        0,
        -0.0,
        0.5,
        -0.5,
        1.5,
        -1.5,
        2.5,
        -2.5,
        0.49999997f,
        0.49999999999999994,
        8_388_609,
        0x1p52 + 1,
        0.1,
        1e30,
        -1e30,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private JavaFacts() {}

    public static String report() {
        JavaFacts facts = new JavaFacts();
        facts.numbers();
        facts.functions();
        facts.regexes();
        facts.faults(0, -1, null);
        facts.randoms();
        facts.bytes();
        facts.locales();
        facts.joml();
        facts.fact("order of effects", SideEffects::report);
        return facts.lines.toString();
    }

    private void numbers() {
        for (double a : EDGES) {
            fact("round " + bits(a), () -> Math.round(a) + " " + Math.round((float) a) + " " + bits(Math.rint(a)));
            digest(
                    "remainders of " + bits(a),
                    EDGES.length,
                    i -> bits(a % EDGES[i]) + bits((float) a % (float) EDGES[i]));
        }
        digest("remainders", 10_000, i -> bits(anyFloat(i) % anyFloat(-i)));
        digest("parsed floats", 50_000, i -> bits(Float.parseFloat(mix(i) % 1_000_000_000 + "e" + (i % 50 - 35))));
        digest(
                "parsed doubles",
                50_000,
                i -> bits(Double.parseDouble(mix(i) % 100_000_000_000_000_000L + "e" + (i % 50 - 35))));
        digest("printed floats", 20_000, i -> bits(Float.parseFloat(Float.toString(anyFloat(i)))));
        digest(
                "printed doubles",
                20_000,
                i -> bits(Double.parseDouble(Double.toString(Double.longBitsToDouble(mix(i))))));
        for (float value :
                new float[] {0, -0f, 1, -0.1f, 0.001f, 9.9e-4f, 9_999_999, 1e7f, 1234.5f, 1e-10f, Float.NaN, 1 / -0f}) {
            fact("print", () -> value + " " + String.valueOf(value) + " " + Float.valueOf(value) + " " + value / 4.0);
        }
        for (String text :
                new String[] {" 1.5f ", "-0", "NaN", "-Infinity", ".5", "5.", "1e400", "", "1,5", "0x10", "e"}) {
            fact("parse '" + text + "'", () -> bits(Double.parseDouble(text)) + " " + bits(Float.valueOf(text)));
        }
    }

    private void functions() {
        for (double a : EDGES) {
            fact("ulp " + bits(a), () -> bits(Math.ulp(a)));
            digest("nearest remainders of " + bits(a), EDGES.length, i -> bits(Math.IEEEremainder(a, EDGES[i])));
        }
        digest("wrapped angles", 1000, i -> bits(Math.IEEEremainder(i - 500, 2 * Math.PI)));
        digest("ties", 100, i -> bits(Math.IEEEremainder(i - 50, 4)));
        digest("angles", 1000, i -> bits(Math.toRadians(i)) + bits(Math.toDegrees(i * 0.01)));
        fact("exact", () -> Math.log10(1000) + " " + Math.cbrt(64) + " " + Math.tanh(800));
        fact("far", () -> Math.hypot(0x3p900, 0x4p900) / 0x1p900 + " " + Math.hypot(0x3p-900, 0x4p-900) / 0x1p-900);
        fact("endless", () -> Math.hypot(Double.NaN, 1 / -0.0) + " " + (float) (Math.cosh(-710) / 1e300));
        fact("strict", () -> StrictMath.sqrt(2) + " " + StrictMath.rint(2.5) + " " + StrictMath.round(-0.5));
        fact("small", () -> Math.log1p(1e-20) + " " + Math.expm1(1e-20) + " " + Math.sinh(1e-20));
    }

    private void regexes() {
        for (String category : new String[] {"\\p{N}", "\\pN", "\\P{N}", "[^\\p{L}\\p{N}]", "\\p{S}", "\\p{C}"}) {
            fact(category, () -> "a1\u00bd\u2167+\u20ac\u00ab\u00bb\t\u200d-".replaceAll(category, "_"));
        }
        // A letter, an ideograph, an emoji, a skin tone and a digit past U+FFFF, and an ideograph below it.
        String wide = new String(new int[] {0x10400, 0x20021, 0x1F600, 0x1F3FD, 0x1D7D8, 0x4E2D, 'a'}, 0, 7);
        for (String category : "\\p{L} \\P{L} \\p{Lu} \\p{So} \\p{Sk} \\p{N} \\p{C} [^\\p{L}\\p{N}]".split(" ")) {
            fact(
                    "wide " + category,
                    () -> Arrays.toString(wide.replaceAll(category, "_").chars().toArray()));
        }
    }

    private void faults(int zero, int minusOne, int[] none) {
        fact("int / 0", () -> 1 / zero);
        fact("int % 0", () -> 1 % zero);
        fact("long / 0", () -> 1L / zero);
        fact("long % 0", () -> 1L % zero);
        fact("floorMod 0", () -> Math.floorMod(1, zero));
        fact(
                "overflow",
                () -> Integer.MIN_VALUE / minusOne + " " + Long.MIN_VALUE / minusOne + " "
                        + Integer.MIN_VALUE % minusOne);
        fact("null", () -> none.length);
        fact("bounds", () -> EDGES[minusOne]);
        fact("cast", () -> (String) (Object) lines);
    }

    private void randoms() {
        Random random = new Random(1);
        digest("bounded ints", 3000, i -> random.nextInt(1 + i) + random.nextInt(1 + i * 700_000));
        digest(
                "ints in a range",
                3000,
                i -> random.nextInt(-5, i) + random.nextInt(-i * 700_000 - 1, Integer.MAX_VALUE));
        digest("longs", 3000, i -> random.nextLong(1 + i) + random.nextLong(-5, i * 3_000_000_000_000_000L));
        digest(
                "fractions",
                3000,
                i -> bits(random.nextFloat(-2, 1 + i))
                        + bits(random.nextDouble(1 + i))
                        + (random.nextBoolean() ? 1 : 0));
        fact("stream", () -> Arrays.toString(random.ints(9, 0, 12).toArray()));
        List<Integer> deck = Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9);
        Collections.shuffle(deck, random);
        fact("shuffle", () -> deck);
    }

    private void bytes() {
        digest("new memory", 200, i -> {
            ByteBuffer buffer = ByteBuffer.allocateDirect(64 + i);
            return buffer.getLong(0) | buffer.getLong(8) | buffer.getLong(16);
        });
        fact("put", () -> ByteBuffer.allocate(4)
                .put(0, ByteBuffer.allocate(4).putInt(7), 0, 4)
                .getInt());
        fact("inflate", () -> new Inflater().inflate(new byte[1]));
        for (int length : new int[] {0, 1, 55, 56, 63, 64, 65, 3000}) {
            byte[] input = new byte[length];
            for (int i = 0; i < length; i++) {
                input[i] = (byte) mix(i);
            }
            fact(
                    "sha " + length,
                    () -> Arrays.toString(MessageDigest.getInstance("SHA-256").digest(input)));
            fact("crc " + length, () -> {
                CRC32 checksum = new CRC32();
                checksum.update(ByteBuffer.wrap(input));
                return checksum.getValue();
            });
        }
    }

    private void locales() {
        for (String tag : "en|PT-br|zh-hant|zh-Hans-CN|es-419|de-CH-1996|sr-Latn-RS-ekavsk|und||x|en_US".split("\\|")) {
            Locale locale = Locale.forLanguageTag(tag);
            fact(
                    "locale " + tag,
                    () -> String.join(
                            "|",
                            locale.getLanguage(),
                            locale.getScript(),
                            locale.getCountry(),
                            locale.getVariant(),
                            locale.toLanguageTag(),
                            locale.toString()));
        }
    }

    private void joml() {
        Matrix4f matrix = new Matrix4f()
                .ortho2D(0, 320, 180, 0)
                .translate(3, 4, 5)
                .scale(1.7f)
                .invert();
        ByteBuffer bytes = matrix.get(ByteBuffer.allocateDirect(64).order(ByteOrder.LITTLE_ENDIAN));
        digest("matrix", 16, i -> bytes.getInt(4 * i));
        fact("length", () -> bits(new Vector2f(1.1f, 7).length()));
        fact(
                "printed vector",
                () -> new Vector3f(0, -1234.56f, 0.099999f).toString().replace(',', '.'));
    }

    private static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    private static float anyFloat(int seed) {
        return Float.intBitsToFloat((int) mix(seed));
    }
}
