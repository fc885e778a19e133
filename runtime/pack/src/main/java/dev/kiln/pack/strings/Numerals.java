package dev.kiln.pack.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import dev.kiln.pack.internal.cursor.Struct;

/** How a language writes numbers. The fields are those of a message in {@code StringsLayout}. */
record Numerals(
        String minus, String groupSign, String decimalSign, int zero, int lastGroup, int otherGroups, int groupsFrom) {
    static final Numerals PLAIN = new Numerals("-", "", ".", '0', 3, 3, 4);

    static Numerals read(Struct message) {
        return new Numerals(
                message.name(MESSAGE_MINUS),
                message.name(MESSAGE_GROUP_SIGN),
                message.name(MESSAGE_DECIMAL_SIGN),
                message.i32(MESSAGE_ZERO, "the digit zero", 0, Character.MAX_CODE_POINT - 9),
                message.u8(MESSAGE_LAST_GROUP),
                Math.max(1, message.u8(MESSAGE_OTHER_GROUPS)),
                message.u8(MESSAGE_GROUPS_FROM));
    }

    void write(Decimal number, NumberStyle style, StringBuilder out) {
        if (number.isNegative()) {
            out.append(minus);
        }
        int digits = 1;
        long power = 1;
        while (number.whole() / power / 10 != 0) {
            power *= 10;
            digits++;
        }
        // As in Java, "#.00" shows a half as ".50".
        int shown = style.fewestWhole() == 0 && number.whole() == 0 ? 0 : Math.max(digits, style.fewestWhole());
        boolean grouped = style.grouped() && shown >= groupsFrom;
        for (int left = shown - 1; left >= 0; left--) {
            if (left < digits) {
                writeDigit(number.whole() / power, out);
                power /= 10;
            } else {
                writeDigit(0, out);
            }
            if (grouped && left >= lastGroup && (left - lastGroup) % otherGroups == 0) {
                out.append(groupSign);
            }
        }
        int rest = number.thousandths();
        for (int place = 0; rest != 0 || place < style.fewestDecimals(); place++) {
            if (place == 0) {
                out.append(decimalSign);
            }
            writeDigit(rest / 100, out);
            rest = rest * 10 % Decimal.THOUSAND;
        }
    }

    private void writeDigit(long last, StringBuilder out) {
        int digit = zero + (int) Math.abs(last % 10);
        if (Character.isBmpCodePoint(digit)) {
            out.append((char) digit);
        } else {
            out.append(Character.highSurrogate(digit)).append(Character.lowSurrogate(digit));
        }
    }
}
