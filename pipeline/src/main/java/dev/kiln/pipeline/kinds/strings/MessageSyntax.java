package dev.kiln.pipeline.kinds.strings;

import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import com.ibm.icu.text.MessagePatternUtil.VariantNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A message that ICU has parsed, with queries on its syntax tree. */
record MessageSyntax(MessageNode root) {
    private static final int MAX_DEPTH = 32;

    /**
     * Matches an apostrophe before an argument. ICU would read it as a quote, which nobody means by {@code l'{item}}.
     */
    private static final Pattern BEFORE_ARGUMENT = Pattern.compile("(?<!')'(?=\\{\\s*[\\p{L}\\p{N}_]+\\s*[,}])");

    /** Matches an apostrophe at the end of a case of Java's {@code choice}, unless it closes a quoted sign. */
    private static final Pattern BEFORE_BAR = Pattern.compile("(?<!'|'[{}#|])'(?=\\|(?!'))");

    private static final Pattern PLURAL_OR_SELECT = Pattern.compile("\\{[^{},]+,\\s*(plural|selectordinal|select)\\b");

    private static final Pattern BRACE_PAIRS = Pattern.compile("(?:\\{\\{)++");

    /** An argument of another syntax, such as Mustache's, which would lose only one of its braces. */
    private static final Pattern DOUBLE_BRACED = Pattern.compile("(?<!\\{)\\{\\{[^{}]*+}}");

    /** Whether formatting the text as a message may change it. */
    static boolean mayDiffer(String text) {
        return text.contains("{") || text.contains("'}'") || text.contains("''");
    }

    /** Whether the text has a plural or a select, and so is surely meant as a message. */
    static boolean hasPluralOrSelect(String text) {
        return PLURAL_OR_SELECT.matcher(text).find();
    }

    /** @throws IllegalArgumentException with the reason, if the text is no message */
    static MessageSyntax parse(String text) {
        int depth = 0;
        for (char c : text.toCharArray()) {
            depth = Math.max(0, depth + (c == '{' ? 1 : c == '}' ? -1 : 0));
            if (depth > MAX_DEPTH) {
                throw new IllegalArgumentException("its braces lie more than " + MAX_DEPTH + " deep");
            }
        }
        try {
            String unquoted = BEFORE_ARGUMENT.matcher(text).replaceAll("''");
            return build(BEFORE_BAR.matcher(unquoted).replaceAll("''"));
        } catch (IllegalArgumentException notIcus) {
            return ofI18nBundle(text).orElseThrow(() -> notIcus);
        }
    }

    /** In libGDX's bundles an apostrophe quotes nothing, and two opening braces stand for one. */
    private static Optional<MessageSyntax> ofI18nBundle(String text) {
        if (DOUBLE_BRACED.matcher(text).find()) {
            return Optional.empty();
        }
        try {
            return Optional.of(build(BRACE_PAIRS
                    .matcher(text.replace("'", "''"))
                    .replaceAll(pairs -> "'" + "{".repeat(pairs.group().length() / 2) + "'")));
        } catch (IllegalArgumentException neither) {
            return Optional.empty();
        }
    }

    private static MessageSyntax build(String pattern) {
        try {
            MessageSyntax message = new MessageSyntax(MessagePatternUtil.buildMessageNode(pattern));
            message.arguments().forEach(MessageSyntax::checkHasOther);
            return message;
        } catch (IndexOutOfBoundsException tooLarge) {
            throw new IllegalArgumentException(tooLarge.getMessage(), tooLarge);
        }
    }

    /** ICU checks this too, but takes any start of the word for it, such as {@code othe}. */
    private static void checkHasOther(ArgNode argument) {
        if ((isPlural(argument) || argument.getArgType() == ArgType.SELECT)
                && argument.getComplexStyle().getVariants().stream()
                        .noneMatch(each -> each.getSelector().equals("other"))) {
            throw new IllegalArgumentException("'" + argument.getName() + "' has no case 'other'");
        }
    }

    static Optional<MessageSyntax> tryParse(String text) {
        try {
            return Optional.of(parse(text));
        } catch (IllegalArgumentException noMessage) {
            return Optional.empty();
        }
    }

    /** Every argument, at any depth. */
    Stream<ArgNode> arguments() {
        return root.getContents().stream()
                .flatMap(node -> node instanceof ArgNode argument
                        ? Stream.concat(
                                Stream.of(argument), cases(argument).stream().flatMap(MessageSyntax::arguments))
                        : Stream.empty());
    }

    /** The first argument that a game cannot format, such as a date. */
    Optional<ArgNode> unsupported() {
        return arguments().filter(argument -> !isSupported(argument)).findFirst();
    }

    private static boolean isSupported(ArgNode argument) {
        return switch (argument.getArgType()) {
            case NONE, SELECT, CHOICE -> true;
            case PLURAL, SELECTORDINAL ->
                isInt(argument.getComplexStyle().getOffset())
                        && argument.getComplexStyle().getVariants().stream()
                                .allMatch(form -> !form.isSelectorNumeric() || isInt(form.getSelectorValue()));
            case SIMPLE ->
                argument.getTypeName().equals("number")
                        && (List.of("", "integer").contains(style(argument))
                                || NumberPattern.parse(style(argument)).isPresent());
        };
    }

    private static boolean isInt(double value) {
        return value == (int) value;
    }

    static String style(ArgNode argument) {
        return Objects.requireNonNullElse(argument.getSimpleStyle(), "").strip();
    }

    static boolean isPlural(ArgNode argument) {
        return argument.getArgType().hasPluralStyle();
    }

    /**
     * The names of the arguments whose values appear in the text.
     *
     * @param always whether they must appear in every case. A plural's own number need not, as "a coin" shows
     */
    Set<String> shown(boolean always) {
        Set<String> names = new TreeSet<>();
        for (MessageContentsNode node : root.getContents()) {
            if (node instanceof ArgNode argument) {
                List<MessageSyntax> cases = cases(argument);
                Set<String> inCases = new TreeSet<>();
                cases.forEach(each -> inCases.addAll(each.shown(always)));
                if (cases.isEmpty()
                        || inCases.contains(argument.getName())
                        || cases.stream().anyMatch(MessageSyntax::hasNumberSign)) {
                    names.add(argument.getName());
                }
                if (always) {
                    cases.forEach(each -> inCases.retainAll(each.shown(true)));
                }
                names.addAll(inCases);
            }
        }
        return names;
    }

    /** Whether this case of a plural shows its number. */
    boolean showsCountOf(ArgNode plural) {
        return hasNumberSign() || shown(false).contains(plural.getName());
    }

    private boolean hasNumberSign() {
        return root.getContents().stream().anyMatch(node -> node.getType() == MessageContentsNode.Type.REPLACE_NUMBER);
    }

    /** The message written out, once with each case of each choice, and with {@code gap} in place of each value. */
    List<String> expansions(String gap) {
        List<List<String>> pieces = new ArrayList<>();
        for (MessageContentsNode node : root.getContents()) {
            List<MessageSyntax> cases = node instanceof ArgNode argument ? cases(argument) : List.of();
            pieces.add(
                    cases.isEmpty()
                            ? List.of(node instanceof TextNode text ? text.getText() : gap)
                            : cases.stream()
                                    .flatMap(each -> each.expansions(gap).stream())
                                    .toList());
        }
        List<String> texts = new ArrayList<>();
        for (int round = 0; round < pieces.stream().mapToInt(List::size).max().orElse(1); round++) {
            StringBuilder text = new StringBuilder();
            for (List<String> piece : pieces) {
                text.append(piece.get(Math.min(round, piece.size() - 1)));
            }
            texts.add(text.toString());
        }
        return texts;
    }

    private static List<MessageSyntax> cases(ArgNode argument) {
        return argument.getArgType() == ArgType.NONE || argument.getArgType() == ArgType.SIMPLE
                ? List.of()
                : argument.getComplexStyle().getVariants().stream()
                        .map(VariantNode::getMessage)
                        .map(MessageSyntax::new)
                        .toList();
    }
}
