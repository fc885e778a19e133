package dev.kiln.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the ordinary form of {@code kiln bake} without picocli, whose classes are too old for the JVM to archive and
 * take longer to load than a bake with nothing to do. Whatever is unusual or wrong is left to picocli, so there is one
 * source of help and of errors.
 */
final class PlainBake {
    private PlainBake() {}

    static Optional<BakeOptions> parse(String... arguments) {
        if (arguments.length == 0 || !arguments[0].equals("bake")) {
            return Optional.empty();
        }
        BakeOptions options = new BakeOptions();
        Set<String> seen = new HashSet<>();
        try {
            for (int i = 1; i < arguments.length; i++) {
                String word = arguments[i];
                if (!word.startsWith("-")) {
                    options.sources.add(Path.of(word));
                } else if (!seen.add(word) && !word.equals("--set")
                        || !setFlag(options, word)
                                && (++i == arguments.length || !setValue(options, word, arguments[i]))) {
                    return Optional.empty();
                }
            }
        } catch (InvalidPathException | NumberFormatException e) {
            return Optional.empty();
        }
        return options.mistake().isEmpty() ? Optional.of(options) : Optional.empty();
    }

    private static boolean setFlag(BakeOptions options, String name) {
        switch (name) {
            case "--no-cache" -> options.noCache = true;
            case "--keep-going" -> options.keepGoing = true;
            case "--strict" -> options.strict = true;
            case "--json" -> options.json = true;
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean setValue(BakeOptions options, String name, String value) {
        switch (name) {
            case "-o" -> options.output = Path.of(value);
            case "--config" -> options.config = Path.of(value);
            case "--set" -> options.overrides.add(value);
            case "--profile" -> options.profile = value;
            case "--cache" -> options.cache = Path.of(value);
            case "-j" -> options.jobs = Integer.parseInt(value);
            default -> {
                return false;
            }
        }
        return !value.startsWith("-");
    }
}
