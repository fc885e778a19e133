package dev.kiln.world.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class FloatTextTest {
    @Test
    void floatsReadBackFromOurTextAndFromTheJdks() {
        for (long bits = 0; bits < 1L << 32; bits += Boolean.getBoolean("kiln.soak") ? 101 : 65_537) {
            float value = Float.intBitsToFloat((int) bits);
            if (Float.isFinite(value)) {
                assertEquals(value, Float.parseFloat(FloatText.format(value)));
                assertEquals(value, FloatText.parse(FloatText.format(value)));
                assertEquals(value, FloatText.parse(Float.toString(value)));
            }
        }
    }

    @Test
    void numbersAreWrittenAsPeopleWouldTypeThem() {
        for (String text : "0 -0 1 -2.5 0.1 0.001 1.0E-4 200 1000000 9999999 1.0E7 3.4028235E38 1.0E-45".split(" ")) {
            assertThat(FloatText.format(Float.parseFloat(text))).isEqualTo(text);
        }
    }

    @Test
    void aNumberNearlyHalfwayBetweenFloatsIsNotRoundedTwice() {
        assertEquals(7.038531E-26f, FloatText.parse("7.038531E-26"));
        assertEquals(-7.038531E-26f, FloatText.parse("-7.038531E-26"));
        BigDecimal halfway = new BigDecimal(1 + 0x1p-24);
        BigDecimal hair = new BigDecimal("1e-40");
        assertEquals(1f, FloatText.parse(halfway.toString()));
        assertEquals(1f, FloatText.parse(halfway.subtract(hair).toString()));
        assertEquals(Math.nextUp(1f), FloatText.parse(halfway.add(hair).toString()));
    }
}
