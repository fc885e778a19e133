package dev.kiln.pipeline.kinds.strings;

import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.VariantNode;
import com.ibm.icu.text.PluralRules;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.strings.PropertiesFile.Property;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds what would go wrong when a game formats the strings of one table. */
final class MessageChecks {
    private static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", "other");

    /**
     * A plural form is required if a count below this needs it. The forms for millions and fractions may fall back to
     * "other".
     */
    private static final int COUNTS_TRIED = 1000;

    private static final String OR_TURN_OFF = ", or set strings.arguments = false if its braces are no arguments";

    private final Translation table;
    private final BakeContext context;

    MessageChecks(Translation table, BakeContext context) {
        this.table = table;
        this.context = context;
    }

    /** @param original the default table, by whose texts the game gives arguments */
    void check(Translation original) {
        for (Property property : table.strings().values()) {
            Property source = original == table ? null : original.strings().get(property.key());
            if (MessageSyntax.mayDiffer(property.text())
                    || (source != null && MessageSyntax.mayDiffer(source.text()))) {
                Optional<MessageSyntax> model = source == null || !original.hasArguments()
                        ? Optional.empty()
                        : MessageSyntax.tryParse(source.text());
                parse(property, model).ifPresent(message -> {
                    message.arguments().filter(MessageSyntax::isPlural).forEach(each -> checkForms(property, each));
                    model.ifPresent(each -> compare(property, message, each, original));
                    if (model.flatMap(MessageSyntax::unsupported).isEmpty()) {
                        message.unsupported().ifPresent(argument -> warnUnsupported(property, argument));
                    }
                });
            }
        }
    }

    /**
     * Parses a text as a message. Braces that do not parse count as plain text, unless something shows that a message
     * was meant.
     */
    private Optional<MessageSyntax> parse(Property property, Optional<MessageSyntax> model) {
        try {
            return Optional.of(MessageSyntax.parse(property.text()));
        } catch (IllegalArgumentException e) {
            if (MessageSyntax.hasPluralOrSelect(property.text())
                    || model.stream()
                            .flatMap(MessageSyntax::arguments)
                            .findAny()
                            .isPresent()) {
                error(
                        property,
                        "is no well-formed message (" + e.getMessage() + ")",
                        "write {name} or {name, plural, one {...} other {...}}, and '{' for a brace" + OR_TURN_OFF);
            }
            return Optional.empty();
        }
    }

    private void checkForms(Property property, ArgNode plural) {
        List<VariantNode> cases = plural.getComplexStyle().getVariants();
        Set<String> given = new TreeSet<>();
        Set<Double> exact = new TreeSet<>();
        for (VariantNode each : cases) {
            if (each.isSelectorNumeric()) {
                exact.add(each.getSelectorValue());
            } else if (FORMS.contains(each.getSelector())) {
                given.add(each.getSelector());
            } else {
                error(
                        property,
                        "has the plural form '" + each.getSelector() + "'",
                        "use " + String.join(", ", FORMS) + ", which are never translated, or a number such as =1");
            }
        }
        PluralRules rules = table.language().rules(plural.getArgType());
        List<String> missing = new ArrayList<>();
        for (int count = 0; count < COUNTS_TRIED; count++) {
            String form = rules.select(count);
            if (!exact.contains(count + plural.getComplexStyle().getOffset()) && given.add(form)) {
                missing.add("'" + form + "' (as for " + count + ")");
            }
        }
        checkCountIsShown(property, plural, exact);
        boolean unnamed = table.locale().equals(Locale.ROOT);
        if (!missing.isEmpty()) {
            error(
                    property,
                    "lacks a plural form of {" + plural.getName() + "} that " + table.language() + " needs: "
                            + String.join(", ", missing),
                    "add it" + (unnamed ? ", or set strings.default-locale if this table is not English" : ""));
        } else if (unnamed
                && given.stream()
                        .anyMatch(form ->
                                !form.equals("zero") && !rules.getKeywords().contains(form))) {
            error(
                    property,
                    "has plural forms that English never takes, and this table names no language",
                    "set strings.default-locale");
        }
    }

    /**
     * Checks that a plural form shows its number if it covers several: "a coin" suits English's "one", but Russian uses
     * it for 21 too.
     */
    private void checkCountIsShown(Property property, ArgNode plural, Set<Double> exact) {
        Map<String, Boolean> shows = new HashMap<>();
        for (VariantNode each : plural.getComplexStyle().getVariants()) {
            shows.putIfAbsent(each.getSelector(), new MessageSyntax(each.getMessage()).showsCountOf(plural));
        }
        PluralRules rules = table.language().rules(plural.getArgType());
        for (int count = 3; count < COUNTS_TRIED && shows.getOrDefault("other", false); count++) {
            String form = rules.select(count);
            if (FORMS.indexOf(form) <= FORMS.indexOf("two")
                    && !shows.getOrDefault(form, true)
                    && !exact.contains(count + plural.getComplexStyle().getOffset())) {
                error(
                        property,
                        "does not show {" + plural.getName() + "} in the form '" + form + "', which " + table.language()
                                + " takes for " + count + " too",
                        "put # in it, and give a number that is spelled out a case of its own, such as =1");
                return;
            }
        }
    }

    private void compare(Property property, MessageSyntax message, MessageSyntax model, Translation original) {
        Set<String> lost = new TreeSet<>();
        for (boolean always : List.of(false, true)) {
            model.shown(always).stream()
                    .filter(name -> !message.shown(always).contains(name))
                    .forEach(lost::add);
        }
        Set<String> unknown = names(message);
        unknown.removeAll(names(model));
        String source = original.file().name();
        if (!lost.isEmpty()) {
            error(
                    property,
                    "loses " + braced(lost) + ", which " + source + " shows"
                            + (unknown.isEmpty() ? "" : ", and has " + braced(unknown)),
                    "put it in with its name untranslated, in every case" + OR_TURN_OFF);
        } else if (!unknown.isEmpty()) {
            error(
                    property,
                    "has " + braced(unknown) + ", which " + source + " has not, so the game will not give it",
                    "take it out, or add it there, if only as {"
                            + unknown.iterator().next() + ", select, other {}}" + OR_TURN_OFF);
        }
    }

    /** This is no error, since the game may give the text to a formatter of its own. */
    private void warnUnsupported(Property property, ArgNode argument) {
        context.warn(
                where(property),
                "'" + property.key() + "' has " + argument + ", which Strings.message cannot format",
                "write {" + argument.getName()
                        + "} and format the value in the game, or set strings.arguments = false");
    }

    private static Set<String> names(MessageSyntax message) {
        return message.arguments().map(ArgNode::getName).collect(Collectors.toCollection(TreeSet::new));
    }

    private static String braced(Collection<String> names) {
        return "{" + String.join("}, {", names) + "}";
    }

    private void error(Property property, String problem, String remedy) {
        context.error(where(property), "'" + property.key() + "' " + problem, remedy);
    }

    private Location where(Property property) {
        return table.file().at(property.line(), 0);
    }
}
