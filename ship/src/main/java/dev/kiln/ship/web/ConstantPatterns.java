package dev.kiln.ship.web;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Finds what a browser lacks in a regular expression or a format that is a constant. The runtime throws at the same
 * things in one that is put together later.
 */
final class ConstantPatterns {
    private static final Pattern TAKES_REGEX = Pattern.compile(
            "java\\.lang\\.String\\.(matches|split|replace(All|First))|java\\.util\\.regex\\.Pattern\\.(compile|matches)");
    private static final Pattern TAKES_FORMAT = Pattern.compile(
            "java\\.(lang\\.String|io\\.Print(Stream|Writer)|util\\.Formatter)\\.(format(ted)?|printf)");

    /** Any specifier of a format. The group has its conversion, if that cannot work. */
    private static final Pattern SPECIFIER = Pattern.compile("%[-#+ ,(<\\d$.]*(?:([aAtT])|.)");

    /** Any escape of a regular expression. The group has it, if it cannot work. */
    private final Pattern escape;

    ConstantPatterns(ClassReaderSource classes) {
        escape = Pattern.compile((String) classes.get(Patches.PACKAGE + ".text.Escapes")
                .getField("ESCAPE")
                .getInitialValue());
    }

    /** Why the call cannot work, and the way out. */
    Optional<String> refusal(MethodReader caller, InvokeInstruction call) {
        String called = call.getMethod().getClassName() + "." + call.getMethod().getName();
        if (TAKES_REGEX.matcher(called).matches()) {
            return firstGroup(escape, caller, call.getArguments().get(0))
                    .map(found -> "a regular expression has no " + found + " in a browser; write it another way");
        } else if (TAKES_FORMAT.matcher(called).matches()) {
            // The format comes just before the array of arguments.
            int count = call.getArguments().size();
            return firstGroup(
                            SPECIFIER,
                            caller,
                            count < 2 ? call.getInstance() : call.getArguments().get(count - 2))
                    .map(found -> "a format has no %" + found
                            + " in a browser; use a DateTimeFormatter for a date, and %e for a number");
        }
        return Optional.empty();
    }

    private static Optional<String> firstGroup(Pattern pattern, MethodReader caller, Variable text) {
        return Instructions.find(caller, StringConstantInstruction.class).stream()
                .filter(constant -> constant.getReceiver() == text)
                .flatMap(constant -> pattern.matcher(constant.getConstant()).results())
                .map(match -> match.group(1))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
