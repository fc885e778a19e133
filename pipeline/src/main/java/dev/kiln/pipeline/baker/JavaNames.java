package dev.kiln.pipeline.baker;

import dev.kiln.pack.Internal;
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

    private static final Set<String> RESERVED =
            Set.of(("_ abstract assert boolean break byte case catch char class const"
                            + " continue default do double else enum extends false final finally float for goto if implements"
                            + " import instanceof int interface long native new null package private protected public return"
                            + " short static strictfp super switch synchronized this throw throws transient true try void"
                            + " volatile while")
                    .split(" "));

    /** A method of one of these names would collide with one of {@code Object}'s, or could not be called. */
    private static final Set<String> TAKEN_METHODS = Set.of(
            "clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "yield");

    private JavaNames() {}

    /** {@code ui/heroIdle (2)} gives {@code UI_HERO_IDLE_2}. */
    public static String constant(String text) {
        return legal(String.join("_", words(text)).toUpperCase(Locale.ROOT));
    }

    /** {@code post/blur.frag} gives {@code PostBlurFrag}. */
    public static String type(String text) {
        StringBuilder name = new StringBuilder();
        for (String word : words(text)) {
            int second = word.offsetByCodePoints(0, 1);
            name.append(word.substring(0, second).toUpperCase(Locale.ROOT));
            name.append(word.substring(second).toLowerCase(Locale.ROOT));
        }
        return legal(name.toString());
    }

    /** {@code light_count} gives {@code lightCount}. */
    public static String member(String text) {
        String type = type(text);
        int second = type.offsetByCodePoints(0, 1);
        String name = type.substring(0, second).toLowerCase(Locale.ROOT) + type.substring(second);
        return RESERVED.contains(name) || TAKEN_METHODS.contains(name) ? name + "_" : name;
    }

    /** Returns the nearest legal package name: {@code com.my-studio.2d} gives {@code com.my_studio._2d}. */
    @Internal
    public static String packageLike(String text) {
        List<String> parts = new ArrayList<>();
        for (String part : text.split("\\.", -1)) {
            StringBuilder kept = new StringBuilder();
            part.codePoints().forEach(c -> kept.appendCodePoint(isWordCharacter(c) ? c : '_'));
            String name = legal(kept.toString());
            parts.add(RESERVED.contains(name) ? name + "_" : name);
        }
        return String.join(".", parts);
    }

    private static Optional<String> packageName(Object value) {
        String name = Values.text(value);
        if (!name.isEmpty() && !packageLike(name).equals(name)) {
            throw Values.refusal(value, "a Java package, such as \"" + packageLike(name) + "\"");
        }
        return name.isEmpty() ? Optional.empty() : Optional.of(name);
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        int previous = 0;
        for (int c :
                Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
            if (!isWordCharacter(c) || Character.isUpperCase(c) && Character.isLowerCase(previous)) {
                words.add(word.toString());
                word.setLength(0);
            }
            if (isWordCharacter(c)) {
                word.appendCodePoint(c);
            } else if (isSpeltAsNumber(c)) {
                words.add("u" + Integer.toHexString(c));
            }
            previous = c;
        }
        words.add(word.toString());
        words.removeIf(String::isEmpty);
        return words;
    }

    private static boolean isWordCharacter(int c) {
        return c != '_'
                && c != '$'
                && !isSpeltAsNumber(c)
                && Character.isJavaIdentifierPart(c)
                && !Character.isIdentifierIgnorable(c);
    }

    /**
     * Whether a character is written as its code point. It cannot be dropped, since an emoji or a sign may be all that
     * tells two files apart. Characters beyond 16 bits count too, since JDKs disagree on which of them are letters.
     */
    private static boolean isSpeltAsNumber(int c) {
        int type = Character.getType(c);
        return !Character.isBmpCodePoint(c) || type == Character.OTHER_SYMBOL || type == Character.UNASSIGNED;
    }

    private static String legal(String name) {
        return name.isEmpty() ? "__" : Character.isJavaIdentifierStart(name.codePointAt(0)) ? name : "_" + name;
    }
}
