package dev.kiln.pipeline.kinds.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import com.ibm.icu.text.MessagePatternUtil.VariantNode;
import com.ibm.icu.text.PluralRules;
import dev.kiln.pack.internal.layout.StringsLayout.Operand;
import dev.kiln.pack.internal.layout.StringsLayout.Operation;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles a message to the steps that a game runs. A choice becomes its tests, and then its cases. */
final class MessageCompiler {
    /** A relation in a plural rule of CLDR, such as {@code i % 100 != 12..14}. */
    private static final Pattern RELATION = Pattern.compile("([nivwftec])(?: % (\\d+))? (!?)= ([\\d.,]+)");

    private final Language language;
    private final List<Consumer<Row>> steps = new ArrayList<>();

    /** A jump target, whose position is filled in when the compiler reaches it. */
    private static final class Label {
        int step;
    }

    private MessageCompiler(Language language) {
        this.language = language;
    }

    /** Writes a message that has nothing {@linkplain MessageSyntax#unsupported unsupported}. */
    static void write(MessageSyntax message, Language language, Row row) {
        MessageCompiler compiler = new MessageCompiler(language);
        compiler.compile(message.root(), null);
        language.write(row.table(MESSAGE_STEPS, STEP_SIZE, compiler.steps, (step, fill) -> fill.accept(step)));
    }

    /** @param plural the one whose number a {@code #} stands for */
    private void compile(MessageNode message, @Nullable ArgNode plural) {
        for (MessageContentsNode node : message.getContents()) {
            if (node instanceof TextNode text) {
                add(Operation.TEXT, null, step -> step.string(STEP_TEXT, text.getText()));
            } else if (!(node instanceof ArgNode argument)) {
                ArgNode counted = Objects.requireNonNull(plural);
                add(Operation.NUMBER, null, step -> name(step, counted).i32(STEP_OFFSET, offset(counted)));
            } else if (argument.getArgType() == ArgType.NONE) {
                add(Operation.ARGUMENT, null, step -> name(step, argument));
            } else if (argument.getArgType() == ArgType.SIMPLE) {
                compileNumber(argument);
            } else if (argument.getArgType() == ArgType.CHOICE) {
                compileChoice(argument);
            } else {
                compileCases(argument);
            }
        }
    }

    private void compileNumber(ArgNode number) {
        String style = MessageSyntax.style(number);
        NumberPattern pattern = NumberPattern.parse(style).orElse(null);
        if (pattern == null) {
            add(style.isEmpty() ? Operation.NUMBER : Operation.INTEGER, null, step -> name(step, number));
        } else {
            add(Operation.PATTERN, null, step -> name(step, number)
                    .u8(STEP_WHOLE_DIGITS, pattern.fewestWhole())
                    .flag(STEP_GROUPED, pattern.grouped())
                    .i32(STEP_LOW, pattern.fewestDecimals())
                    .i32(STEP_HIGH, pattern.mostDecimals()));
        }
    }

    /** Compiles Java's {@code choice}, which takes the case before the first limit that the number does not reach. */
    private void compileChoice(ArgNode choice) {
        List<VariantNode> cases = choice.getComplexStyle().getVariants();
        Label end = new Label();
        for (int i = 0; i < cases.size(); i++) {
            Label later = new Label();
            if (i + 1 < cases.size()) {
                VariantNode next = cases.get(i + 1);
                double limit = next.getSelectorValue();
                long bits = Double.doubleToLongBits(next.getSelector().equals("<") ? Math.nextUp(limit) : limit);
                add(Operation.JUMP_IF_AT_LEAST, later, step -> name(step, choice)
                        .i64(STEP_LOW, bits));
            }
            compile(cases.get(i).getMessage(), null);
            jump(end);
            place(later);
        }
        place(end);
    }

    private void compileCases(ArgNode choice) {
        Map<String, Label> labels = new LinkedHashMap<>();
        List<VariantNode> cases = new ArrayList<>(choice.getComplexStyle().getVariants());
        cases.removeIf(each -> labels.putIfAbsent(each.getSelector(), new Label()) != null);
        for (VariantNode each : cases) {
            Label label = labels.get(each.getSelector());
            if (choice.getArgType() == ArgType.SELECT) {
                add(Operation.JUMP_IF_TEXT, label, step -> name(step, choice).string(STEP_TEXT, each.getSelector()));
            } else if (each.isSelectorNumeric()) {
                int value = (int) each.getSelectorValue();
                add(Operation.JUMP_IF_NUMBER, label, step -> name(step, choice)
                        .choice(STEP_OPERAND, Operand.VALUE)
                        .i32(STEP_LOW, value)
                        .i32(STEP_HIGH, value));
            }
        }
        if (MessageSyntax.isPlural(choice)) {
            for (String rule : language.rules(choice.getArgType()).toString().split(";")) {
                String form = rule.substring(0, rule.indexOf(':')).strip();
                if (labels.containsKey(form) && !form.equals(PluralRules.KEYWORD_OTHER)) {
                    compileRule(choice, rule.substring(rule.indexOf(':') + 1).split("@")[0], labels.get(form));
                }
            }
        }
        jump(labels.get(PluralRules.KEYWORD_OTHER));
        Label end = new Label();
        for (VariantNode each : cases) {
            place(labels.get(each.getSelector()));
            compile(each.getMessage(), choice);
            jump(end);
        }
        place(end);
    }

    /** Jumps to {@code form} if all the relations of one of the rule's alternatives hold. */
    private void compileRule(ArgNode plural, String rule, @Nullable Label form) {
        for (String alternative : rule.split(" or ")) {
            Label failed = new Label();
            for (String text : alternative.split(" and ")) {
                Matcher relation = RELATION.matcher(text.strip());
                if (!relation.matches()) {
                    throw new IllegalStateException("ICU has a plural rule of a new kind: " + rule);
                }
                Operand operand = operand(relation.group(1));
                int modulus = relation.group(2) == null ? 0 : Integer.parseInt(relation.group(2));
                boolean negated = !relation.group(3).isEmpty();
                Label held = new Label();
                for (String range : relation.group(4).split(",")) {
                    String[] ends = range.split("\\.\\.");
                    add(Operation.JUMP_IF_NUMBER, negated ? failed : held, step -> name(step, plural)
                            .choice(STEP_OPERAND, operand)
                            .i32(STEP_OFFSET, offset(plural))
                            .i32(STEP_MODULUS, modulus)
                            .i32(STEP_LOW, Integer.parseInt(ends[0]))
                            .i32(STEP_HIGH, Integer.parseInt(ends[ends.length - 1])));
                }
                if (!negated) {
                    jump(failed);
                }
                place(held);
            }
            jump(form);
            place(failed);
        }
    }

    private static Operand operand(String letter) {
        return switch (letter) {
            case "n" -> Operand.MAGNITUDE;
            case "i" -> Operand.WHOLE;
            case "v", "w" -> Operand.FRACTION_DIGITS;
            case "f", "t" -> Operand.FRACTION;
            default -> Operand.EXPONENT;
        };
    }

    private static int offset(ArgNode plural) {
        return (int) plural.getComplexStyle().getOffset();
    }

    private static Row name(Row step, ArgNode argument) {
        return step.string(STEP_ARGUMENT, argument.getName());
    }

    private void place(@Nullable Label label) {
        Objects.requireNonNull(label).step = steps.size();
    }

    private void jump(@Nullable Label target) {
        add(Operation.JUMP, Objects.requireNonNull(target), step -> {});
    }

    private void add(Operation operation, @Nullable Label target, Consumer<Row> fields) {
        int next = steps.size() + 1;
        steps.add(step -> fields.accept(
                step.choice(STEP_OPERATION, operation).i32(STEP_TARGET, target == null ? next : target.step)));
    }
}
