package dev.kiln.pipeline.kinds.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.ULocale;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What CLDR says of the language of a table. A table with no locale counts as English. */
final class Language {
    private final ULocale locale;
    private final String minus;
    private final String groupSign;
    private final String decimalSign;
    private final int zero;
    private final int lastGroup;
    private final int otherGroups;
    private final int groupsFrom;

    Language(Locale named) {
        locale = named.equals(Locale.ROOT) ? ULocale.ENGLISH : ULocale.createCanonical(ULocale.forLocale(named));
        // For a language that it has no data for, ICU would fall back to this machine's locale.
        ULocale numbers = isKnown(locale) ? locale : ULocale.ENGLISH;
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(numbers);
        minus = symbols.getMinusSignString();
        groupSign = symbols.getGroupingSeparatorString();
        decimalSign = symbols.getDecimalSeparatorString();
        zero = symbols.getDigitStrings()[0].codePointAt(0);
        String[] groups = format(numbers, 1_000_000_000_000L).split(Pattern.quote(groupSign), -1);
        lastGroup = digits(groups[groups.length - 1]);
        otherGroups = digits(groups[Math.max(0, groups.length - 2)]);
        groupsFrom =
                lastGroup + (format(numbers, (long) Math.pow(10, lastGroup)).contains(groupSign) ? 1 : 2);
    }

    private static boolean isKnown(ULocale locale) {
        return Arrays.stream(ULocale.getAvailableLocales())
                .anyMatch(available -> available.getLanguage().equals(locale.getLanguage()));
    }

    private static String format(ULocale locale, long number) {
        return NumberFormatter.withLocale(locale).format(number).toString();
    }

    private static int digits(String group) {
        return group.codePointCount(0, group.length());
    }

    /** The rules of a plural, or of a selectordinal. */
    PluralRules rules(ArgType choice) {
        return PluralRules.forLocale(locale, choice == ArgType.PLURAL ? PluralType.CARDINAL : PluralType.ORDINAL);
    }

    /** Every character that a number may be written with. */
    String numerals() {
        StringBuilder all = new StringBuilder(minus);
        IntStream.range(zero, zero + 10).forEach(all::appendCodePoint);
        return all.append(groupSign).append(decimalSign).toString();
    }

    /** Fills in the fields of a message that depend on its language. */
    void write(Row message) {
        message.string(MESSAGE_MINUS, minus)
                .string(MESSAGE_GROUP_SIGN, groupSign)
                .string(MESSAGE_DECIMAL_SIGN, decimalSign)
                .i32(MESSAGE_ZERO, zero)
                .u8(MESSAGE_LAST_GROUP, lastGroup)
                .u8(MESSAGE_OTHER_GROUPS, otherGroups)
                .u8(MESSAGE_GROUPS_FROM, groupsFrom)
                .flag(MESSAGE_RIGHT_TO_LEFT, locale.isRightToLeft());
    }

    @Override
    public String toString() {
        return locale.toLanguageTag();
    }
}
