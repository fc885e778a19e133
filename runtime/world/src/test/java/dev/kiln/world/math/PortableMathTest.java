package dev.kiln.world.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    private static final float[] SPECIAL = {
        0,
        Float.MIN_VALUE,
        0.5f,
        1,
        1.5f,
        2,
        3,
        0x1p24f - 1,
        0x1p24f,
        Float.MAX_VALUE,
        Float.POSITIVE_INFINITY,
        Float.NaN
    };

    private final Random random = new Random(1);

    @Test
    void functionsOfOneArgumentAreRightOverAllFloats() {
        for (long bits = 0; bits < 1L << 32; bits += Boolean.getBoolean("kiln.soak") ? 7 : 16_411) {
            checkAll(Float.intBitsToFloat((int) bits));
        }
    }

    @Test
    void anglesNextToAQuarterTurnKeepTheirPrecision() {
        for (int quarters = 1; quarters < 20_000; quarters++) {
            checkAll((float) (quarters * Math.PI / 2));
        }
        checkAll(16_367_173 * 0x1p72f); // The float that is nearest to a multiple of pi/2.
    }

    @Test
    void functionsOfTwoArgumentsAreRightForSmallAndLargeOnes() {
        for (int i = 0; i < 50_000; i++) {
            checkAll(anyFloat(), anyFloat());
            checkAll((float) random.nextGaussian() * 10, (float) random.nextGaussian() * 10);
            checkAll((float) random.nextGaussian() * 10, random.nextInt(61) - 30);
            checkAll(1 + (float) random.nextGaussian() * 1e-5f, (float) random.nextGaussian() * 5e6f);
        }
    }

    @Test
    void specialValuesAreThoseOfMath() {
        for (float first : SPECIAL) {
            checkAll(first);
            checkAll(-first);
            for (float second : SPECIAL) {
                checkAll(first, second);
                checkAll(first, -second);
                checkAll(-first, second);
                checkAll(-first, -second);
            }
        }
    }

    @Test
    void aPowerThatAFloatCanHoldIsExact() {
        for (int base = -60; base <= 60; base++) {
            assertThat(PortableMath.pow(base, 3)).isEqualTo(base * base * base);
            assertThat(PortableMath.pow(base * base, 0.5f)).isEqualTo(Math.abs(base));
            assertThat(PortableMath.pow(2, base)).isEqualTo(Math.scalb(1f, base));
        }
    }

    private float anyFloat() {
        return Float.intBitsToFloat(random.nextInt());
    }

    private static void checkAll(float x) {
        check("sin", x, 0, PortableMath.sin(x), StrictMath.sin(x));
        check("cos", x, 0, PortableMath.cos(x), StrictMath.cos(x));
        check("exp", x, 0, PortableMath.exp(x), StrictMath.exp(x));
    }

    private static void checkAll(float a, float b) {
        check("atan2", a, b, PortableMath.atan2(a, b), StrictMath.atan2(a, b));
        check("pow", a, b, PortableMath.pow(a, b), StrictMath.pow(a, b));
    }

    /** Rounding alone is off by half a place. A zero's sign counts, and there is only one NaN. */
    private static void check(String name, float a, float b, float actual, double exact) {
        boolean same = Float.floatToRawIntBits(actual) == Float.floatToIntBits((float) exact);
        if (!same && !(exact != 0 && Float.isFinite(actual) && Math.abs(actual - exact) < 0.52 * Math.ulp(actual))) {
            fail("%s(%s, %s) is %s, not %s", name, a, b, exact, actual);
        }
    }
}
