package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of one compilation: the stage's own and those that it includes. The compiler knows each by a label, which
 * is its name made safe to stand in a {@code #line} directive and in a message.
 */
public final class SourceSet {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_INCLUDES = 4096;
    private static final int MAX_INCLUDED_BYTES = 32 << 20;
    private static final Pattern PRAGMA_ONCE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*pragma[ \\t]+once\\b");

    private final IncludeFinder finder;
    private final GlslText main;
    private final Map<String, GlslText> byLabel = new LinkedHashMap<>();
    private final Map<String, BakeException> failures = new HashMap<>();
    private int includes;
    private long includedBytes;

    /** A file as the compiler is to see it. */
    public record Labelled(String label, String text) {}

    public SourceSet(GlslText main, IncludeFinder finder) {
        this.main = main;
        this.finder = finder;
        byLabel.put(label(main), main);
    }

    /** The macro that is 1 while compiling for {@code target}, and otherwise 0. */
    public static String macro(Target target) {
        return "KILN_" + target.name();
    }

    /** Whether {@code text} can depend on the target's macro, by name or by pasting tokens. */
    public static boolean mayTest(String text, Target target) {
        return text.contains(macro(target)) || text.contains("##");
    }

    /** Whether a file that has been read can depend on the target's macro. */
    public boolean mayTest(Target target) {
        for (GlslText each : byLabel.values()) {
            if (mayTest(each.text(), target)) {
                return true;
            }
        }
        return false;
    }

    /** The location of a line that the compiler names by label. */
    public Location locate(SourceLine line) {
        GlslText text = byLabel.get(line.file());
        return text == null ? main.file().whole() : text.file().at(Math.max(0, line.line()), 0);
    }

    /** The place of a validator's fault: its line, or else the declaration of something that it names. */
    public Location locate(SpirvValidator.Fault fault) {
        Location where = locate(fault.line());
        for (Matcher name = Pattern.compile("%(\\w+)").matcher(fault.instruction());
                where.line() == 0 && name.find(); ) {
            where = declarationOf(name.group(1));
        }
        return where.line() == 0 ? main.file().at(1, 0) : where;
    }

    /** Whether a line is in one of these files. */
    public boolean knows(SourceLine line) {
        return byLabel.containsKey(line.file());
    }

    /** Where {@code name} is declared, or else the stage's file as a whole. */
    public Location declarationOf(String name) {
        return byLabel.values().stream()
                .flatMap(text -> text.declarationOf(name).stream())
                .findFirst()
                .orElse(main.file().whole());
    }

    /** The stage's own file. */
    public Labelled main() {
        return new Labelled(label(main), main.text());
    }

    /** Why {@link #include} failed for the request that a message of the compiler quotes, if it did. */
    Optional<BakeException> failureIn(String message) {
        return failures.entrySet().stream()
                .filter(failure -> message.contains(failure.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Records a failed include, and returns a token that the compiler will quote in its message. */
    String failed(BakeException failure) {
        String token = "[include " + failures.size() + "]";
        failures.put(token, failure);
        return token;
    }

    /**
     * The file that an {@code #include} names, or an empty one if it has {@code #pragma once} and was included before.
     *
     * @throws BakeException if there is none, or the stage has included too much
     */
    public Labelled include(String path, boolean quoted, String includerLabel, long depth) {
        if (depth > MAX_DEPTH) {
            throw new BakeException(
                    "including '" + path + "' never ends: the files include each other",
                    "put '#pragma once' at the top of each, or break the cycle");
        }
        if (++includes > MAX_INCLUDES) {
            throw new BakeException(
                    "the stage follows more than " + MAX_INCLUDES + " includes",
                    "include fewer files, or put '#pragma once' at the top of those that others share");
        }
        SourceFile includer = byLabel.getOrDefault(includerLabel, main).file();
        SourceFile file = finder.find(path, quoted, includer);
        includedBytes += file.size();
        if (includedBytes > MAX_INCLUDED_BYTES) {
            throw new BakeException(
                    "the stage includes more than " + (MAX_INCLUDED_BYTES >> 20) + " MiB", "include fewer files");
        }
        GlslText found = finder.read(file);
        String label = label(found);
        boolean seen = byLabel.putIfAbsent(label, found) != null;
        if (found.text().contains("pragma")) {
            Keywords.refuseIn(found);
            Matcher once = PRAGMA_ONCE.matcher(found.withoutComments());
            if (once.find()) {
                return new Labelled(
                        label,
                        seen
                                ? "\n"
                                : found.text().substring(0, once.start())
                                        + found.text().substring(once.end()) + "\n");
            }
        }
        return new Labelled(label, found.text() + "\n");
    }

    private String label(GlslText text) {
        StringBuilder safe = new StringBuilder();
        for (char c : text.file().name().toCharArray()) {
            safe.append(c < 128 && Character.isLetterOrDigit(c) || c == '.' || c == '/' || c == '-' ? c : '_');
        }
        String label = safe.toString();
        for (GlslText other; (other = byLabel.get(label)) != null; label += "_") {
            if (other.file().name().equals(text.file().name()) && other.text().equals(text.text())) {
                break;
            }
        }
        return label;
    }
}
