package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings of the bake itself. Each baker brings its own. */
public final class BakeKeys {
    public static final Setting<List<Path>> SOURCES =
            Setting.list("sources", List.of(Path.of("shaders-src"), Path.of("assets-src")), BakeKeys::path);
    public static final Setting<Path> OUTPUT =
            new Setting<>("output", Path.of("build-output/game.kpak"), BakeKeys::path);
    public static final Setting<List<Glob>> EXCLUDE = Setting.list("exclude", List.of(), Glob::read);
    public static final Setting<List<Path>> LINKS_ALLOW = Setting.list("links.allow", List.of(), BakeKeys::path);
    public static final Setting<List<String>> BUILTIN =
            Setting.list("builtin", List.of(), value -> Values.oneOf(value, List.of("sans.ttf")));
    public static final Setting<Path> JAVA_OUTPUT =
            new Setting<>("java.output", Path.of("build-output/java"), BakeKeys::path);
    public static final Setting<Long> CACHE_SIZE = new Setting<>("cache.size", 4L << 30, BakeKeys::byteCount);
    public static final Setting<Optional<URI>> CACHE_REMOTE = Setting.optional("cache.remote", BakeKeys::url);
    public static final Setting<Boolean> CACHE_PUSH = Setting.flag("cache.push", false);
    public static final Setting<Double> CACHE_PATIENCE = Setting.number("cache.patience", 4, 0.1, 3600);

    public static final Setting<Optional<String>> KIND = Setting.optional("kind", Values::text);

    /** Makes a rule's {@code kind} pass over files of other formats, and lets the rule match nothing. */
    public static final Setting<Boolean> OPTIONAL = Setting.flag("optional", false);

    public static final Setting<Optional<String>> PACK_NAME = Setting.optional("pack.name", BakeKeys::packName);
    public static final Setting<Compression> COMPRESSION = Setting.choice("pack.compression", Compression.NONE);
    public static final Setting<Integer> TIMEOUT = Setting.integer("bake.timeout", 300, 1, 1_000_000);

    /** Settings that hold for the whole project, and so not in a rule. */
    static final List<Setting<?>> OF_PROJECT = List.of(
            SOURCES,
            OUTPUT,
            EXCLUDE,
            LINKS_ALLOW,
            BUILTIN,
            JavaNames.PACKAGE,
            JAVA_OUTPUT,
            CACHE_SIZE,
            CACHE_REMOTE,
            CACHE_PUSH,
            CACHE_PATIENCE);

    /** Settings that every asset has, whatever its baker. */
    public static final List<Setting<?>> OF_ASSET =
            List.of(KIND, OPTIONAL, PACK_NAME, COMPRESSION, TIMEOUT, JavaNames.NAME);

    /** How a payload is stored. */
    public enum Compression {
        NONE,
        DEFLATE,
        COMPACT
    }

    private BakeKeys() {}

    static Path path(Object value) {
        try {
            return Path.of(Values.text(value).replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw Values.refusal(value, "a path that this system allows");
        }
    }

    private static String packName(Object value) {
        if (!Values.text(value).matches("[a-z0-9][a-z0-9_-]{0,63}")) {
            throw Values.refusal(value, "a name of lower-case letters, digits, '-' and '_', with no extension");
        }
        return Values.text(value);
    }

    private static long byteCount(Object value) {
        Matcher size = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?([kmgt])(i?)b")
                .matcher(value.toString().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw Values.refusal(value, "a size with a unit, such as \"500 MB\" or \"4 GiB\"");
        }
        double unit = Math.pow(size.group(3).isEmpty() ? 1000 : 1024, "kmgt".indexOf(size.group(2)) + 1);
        return (long) (Double.parseDouble(size.group(1)) * unit);
    }

    /** Reads a URL. No error quotes the value, since it may hold a password. */
    private static URI url(Object value) {
        String text = value.toString();
        if (text.contains("@") || text.contains("?")) {
            throw new BakeException(
                    "cannot hold credentials or a query",
                    "set KILN_CACHE_USER and KILN_CACHE_PASSWORD, or KILN_CACHE_TOKEN, in the environment");
        }
        BakeException refusal = new BakeException("is not an HTTP URL", "write it as \"https://host/path\"");
        try {
            URI url = new URI(text.endsWith("/") ? text : text + "/");
            if (url.getHost() == null || !List.of("http", "https").contains(String.valueOf(url.getScheme()))) {
                throw refusal;
            }
            return url;
        } catch (URISyntaxException e) {
            throw refusal;
        }
    }
}
