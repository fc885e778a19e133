package dev.kiln.pack.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.StringsLayout.Operation;

/** Which digits of a number a step shows. */
record NumberStyle(int fewestWhole, int fewestDecimals, int mostDecimals, boolean grouped) {
    static final NumberStyle PLAIN = new NumberStyle(1, 0, MOST_DECIMALS, true);
    private static final NumberStyle INTEGER = new NumberStyle(1, 0, 0, true);

    static NumberStyle read(Operation operation, Struct step) {
        if (operation != Operation.PATTERN) {
            return operation == Operation.INTEGER ? INTEGER : PLAIN;
        }
        return new NumberStyle(
                step.u8(STEP_WHOLE_DIGITS),
                step.i32(STEP_LOW, "the fewest decimals", 0, MOST_DECIMALS),
                step.i32(STEP_HIGH, "the most decimals", 0, MOST_DECIMALS),
                step.flag(STEP_GROUPED));
    }
}
