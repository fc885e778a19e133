package dev.kiln.ship.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;

/**
 * One line between the build tool and the fork. Paths travel as text, since the tool's locale may not hold
 * them, and each line is marked, since a baker or a dying JVM may print to the same stream.
 */
public record Message(Type type, String text) {
    private static final String MARK = "[kiln-fork] ";

    /** What a message says. */
    public enum Type {
        // To the fork: the request, and then what to do with it.
        FOLDER,
        SOURCE,
        OUTPUT,
        CONFIG,
        OVERRIDE,
        DEFAULT,
        DEFAULT_PACKAGE,
        MAVEN_DIAGNOSTICS,
        PROFILE,
        CACHE,
        NO_CACHE,
        JOBS,
        KEEP_GOING,
        STRICT,
        GROUP,
        ARTIFACT,
        TITLE,
        VERSION,
        TARGET,
        CLASSES,
        LIBRARY,
        TOOL,
        OPTION,
        BAKE,
        WATCH,
        REPORT,
        BAKE_FOR,
        SHIP,
        JAR,
        SERVE,
        // From the fork. A pack that one fork has baked is also sent to the next.
        STARTED,
        FINISHED,
        INFO,
        WARNING,
        ERROR,
        PACK,
        JAVA,
        SUCCEEDED,
        FAILED
    }

    /** A message of {@code KEY=VALUE}. */
    public static Message pair(Type type, String key, Object value) {
        return new Message(type, key + "=" + value);
    }

    String key() {
        return text.substring(0, text.indexOf('='));
    }

    String value() {
        return text.substring(text.indexOf('=') + 1);
    }

    public String toLine() {
        return MARK + type + " " + URLEncoder.encode(text, UTF_8);
    }

    /** Parses a line, or returns nothing if something else printed it. */
    public static Optional<Message> parse(String line) {
        int mark = line.indexOf(MARK);
        int space = mark < 0 ? -1 : line.indexOf(' ', mark + MARK.length());
        if (space < 0) {
            return Optional.empty();
        }
        Type type = Type.valueOf(line.substring(mark + MARK.length(), space));
        return Optional.of(new Message(type, URLDecoder.decode(line.substring(space + 1), UTF_8)));
    }
}
