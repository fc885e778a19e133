package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.htmlunit.cssparser.parser.condition.AttributeCondition;
import org.htmlunit.cssparser.parser.condition.ClassCondition;
import org.htmlunit.cssparser.parser.condition.Condition;
import org.htmlunit.cssparser.parser.condition.IdCondition;
import org.htmlunit.cssparser.parser.condition.IsPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.NotPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.NthPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.PseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.WherePseudoClassCondition;
import org.htmlunit.cssparser.parser.selector.ChildSelector;
import org.htmlunit.cssparser.parser.selector.DescendantSelector;
import org.htmlunit.cssparser.parser.selector.DirectAdjacentSelector;
import org.htmlunit.cssparser.parser.selector.ElementSelector;
import org.htmlunit.cssparser.parser.selector.GeneralAdjacentSelector;
import org.htmlunit.cssparser.parser.selector.PseudoElementSelector;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.jspecify.annotations.Nullable;

/** Matches the selectors of the rule at {@code where} against elements. */
final class Selectors {
    private record Attempt(Selector selector, SvgElement element) {}

    private final Location where;

    /** Without these, a long chain of combinators would try every choice of ancestors or siblings. */
    private final Set<Attempt> failed = new HashSet<>();

    Selectors(Location where) {
        this.where = where;
    }

    /** A class that each element which matches must have, or the empty string. */
    static String requiredClass(Selector selector) {
        return selector.getSimpleSelector() instanceof ElementSelector subject
                ? conditions(subject).stream()
                        .filter(ClassCondition.class::isInstance)
                        .map(Condition::getValue)
                        .findFirst()
                        .orElse("")
                : "";
    }

    static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split("\\s+"));
    }

    private static List<Condition> conditions(ElementSelector selector) {
        return Objects.requireNonNullElse(selector.getConditions(), List.of());
    }

    boolean matches(Selector selector, @Nullable SvgElement element) {
        if (element == null || selector instanceof PseudoElementSelector) {
            return false;
        } else if (selector instanceof ElementSelector simple) {
            return (simple.getLocalName() == null || element.is(simple.getLocalName()))
                    && conditions(simple).stream().allMatch(condition -> holds(condition, element));
        }
        Attempt attempt = new Attempt(selector, element);
        if (!matches(selector.getSimpleSelector(), element) || failed.contains(attempt)) {
            return false;
        } else if (matchesCombinator(selector, element)) {
            return true;
        }
        failed.add(attempt);
        return false;
    }

    private boolean matchesCombinator(Selector selector, SvgElement element) {
        if (selector instanceof ChildSelector child) {
            return matches(child.getAncestorSelector(), element.parent);
        } else if (selector instanceof DescendantSelector descendant) {
            return Stream.iterate(element.parent, Objects::nonNull, ancestor -> ancestor.parent)
                    .anyMatch(ancestor -> matches(descendant.getAncestorSelector(), ancestor));
        } else if (selector instanceof DirectAdjacentSelector next) {
            return element.index > 0
                    && matches(next.getSelector(), siblings(element).get(element.index - 1));
        } else if (selector instanceof GeneralAdjacentSelector later) {
            return siblings(element).subList(0, element.index).stream()
                    .anyMatch(sibling -> matches(later.getSelector(), sibling));
        }
        throw unsupported(selector);
    }

    private boolean matchesAny(List<Selector> selectors, SvgElement element) {
        return selectors.stream().anyMatch(selector -> matches(selector, element));
    }

    private boolean holds(Condition condition, SvgElement element) {
        if (condition instanceof ClassCondition) {
            return words(element.get("class", "").text()).contains(condition.getValue());
        } else if (condition instanceof IdCondition) {
            return condition.getValue().equals(element.attributes.get("id"));
        } else if (condition instanceof AttributeCondition attribute) {
            return holds(attribute, element.attributes.get(attribute.getLocalName()));
        } else if (condition instanceof NotPseudoClassCondition not) {
            return !matchesAny(not.getSelectors(), element);
        } else if (condition instanceof IsPseudoClassCondition is) {
            return matchesAny(is.getSelectors(), element);
        } else if (condition instanceof WherePseudoClassCondition any) {
            return matchesAny(any.getSelectors(), element);
        } else if (condition instanceof NthPseudoClassCondition nth && nth.getSelectors() == null) {
            return nth.matches(
                    position(element, nth.getType().isOfType(), nth.getType().isFromEnd()));
        } else if (!(condition instanceof PseudoClassCondition)) {
            throw unsupported(condition);
        }
        String name = condition.getValue().toLowerCase(Locale.ROOT);
        boolean ofType = name.endsWith("of-type");
        return switch (name) {
            case "root" -> element.parent == null;
            case "first-child", "first-of-type" -> position(element, ofType, false) == 1;
            case "last-child", "last-of-type" -> position(element, ofType, true) == 1;
            case "only-child", "only-of-type" ->
                position(element, ofType, false) + position(element, ofType, true) == 2;
            case "hover", "active", "focus", "focus-visible", "focus-within", "visited", "target", "host" -> false;
            default -> throw unsupported(condition);
        };
    }

    private static boolean holds(AttributeCondition condition, @Nullable String written) {
        if (written == null || condition.getValue() == null) {
            return written != null;
        }
        boolean anyCase = condition.isCaseInSensitive();
        String found = anyCase ? written.toLowerCase(Locale.ROOT) : written;
        String wanted = anyCase ? condition.getValue().toLowerCase(Locale.ROOT) : condition.getValue();
        return switch (condition.getOperator()) {
            case "~=" -> words(found.strip()).contains(wanted);
            case "|=" -> (found + "-").startsWith(wanted + "-");
            case "^=" -> !wanted.isEmpty() && found.startsWith(wanted);
            case "$=" -> !wanted.isEmpty() && found.endsWith(wanted);
            case "*=" -> !wanted.isEmpty() && found.contains(wanted);
            default -> found.equals(wanted);
        };
    }

    /** Counts from 1. */
    private static int position(SvgElement element, boolean ofType, boolean fromEnd) {
        List<SvgElement> all = siblings(element);
        List<SvgElement> passed = fromEnd ? all.subList(element.index, all.size()) : all.subList(0, element.index + 1);
        return ofType
                ? (int) passed.stream().filter(other -> other.is(element.name)).count()
                : passed.size();
    }

    private static List<SvgElement> siblings(SvgElement element) {
        return element.parent == null ? List.of(element) : element.parent.children;
    }

    private BakeException unsupported(Object part) {
        return new CssValue("a selector", part.toString(), where).unsupported();
    }
}
