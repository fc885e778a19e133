package dev.kiln.pipeline.baker;

import dev.kiln.pipeline.internal.text.JavaSyntax;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Names for generated Java. Any text gives a legal identifier that depends on that text alone, so it never changes
 * when other assets come or go. Different texts may give the same identifier; whoever generates must report that.
 */
public final class JavaNames {
    /** The package of generated code. Nothing is generated if it is absent or empty. */
    public static final Setting<Optional<String>> PACKAGE =
            new Setting<>("java.package", Optional.empty(), JavaNames::packageName);

    /** Replaces an asset's name when identifiers are made from it, so that a user can resolve a clash. */
    public static final Setting<Optional<String>> NAME = Setting.optional("java.name", Values::text);

    /** A method of one of these names would collide with one of {@code Object}'s, or could not be called. */
    private static final Set<String> TAKEN_METHODS = Set.of(
            "clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "yield");

    private JavaNames() {}

    /** {@code ui/heroIdle (2)} gives {@code UI_HERO_IDLE_2}. */
    public static String constant(String text) {
        return JavaSyntax.legal(String.join("_", words(text)).toUpperCase(Locale.ROOT));
    }

    /** {@code post/blur.frag} gives {@code PostBlurFrag}. */
    public static String type(String text) {
        StringBuilder name = new StringBuilder();
        for (String word : words(text)) {
            int second = word.offsetByCodePoints(0, 1);
            name.append(word.substring(0, second).toUpperCase(Locale.ROOT));
            name.append(word.substring(second).toLowerCase(Locale.ROOT));
        }
        return JavaSyntax.legal(name.toString());
    }

    /** {@code light_count} gives {@code lightCount}. */
    public static String member(String text) {
        String type = type(text);
        int second = type.offsetByCodePoints(0, 1);
        String name = type.substring(0, second).toLowerCase(Locale.ROOT) + type.substring(second);
        return JavaSyntax.isReserved(name) || TAKEN_METHODS.contains(name) ? name + "_" : name;
    }

    private static Optional<String> packageName(Object value) {
        String name = Values.text(value);
        if (!name.isEmpty() && !JavaSyntax.toPackageName(name).equals(name)) {
            throw Values.refusal(value, "a Java package, such as \"" + JavaSyntax.toPackageName(name) + "\"");
        }
        return name.isEmpty() ? Optional.empty() : Optional.of(name);
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        int previous = 0;
        for (int c :
                Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
            if (!JavaSyntax.isWordCharacter(c) || Character.isUpperCase(c) && Character.isLowerCase(previous)) {
                words.add(word.toString());
                word.setLength(0);
            }
            if (JavaSyntax.isWordCharacter(c)) {
                word.appendCodePoint(c);
            } else if (JavaSyntax.isSpeltAsNumber(c)) {
                words.add("u" + Integer.toHexString(c));
            }
            previous = c;
        }
        words.add(word.toString());
        words.removeIf(String::isEmpty);
        return words;
    }
}
