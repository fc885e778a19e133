package dev.kiln.ship.web;

import static java.util.stream.Collectors.joining;

import dev.kiln.ship.Shipment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills in {@code index.html}. All scripts are inside it: they then need no MIME type of the server, and are always of the
 * page's own version.
 */
final class IndexPage {
    private static final String FOLDER = "dev/kiln/web/page/";
    private static final String TEAVM_LOADER = "org/teavm/backend/wasm/wasm-gc-runtime.min.js";
    private static final Pattern SLOT = Pattern.compile("\\{\\{([a-z.]+)}}");

    private final CompilerClasspath classpath;

    IndexPage(CompilerClasspath classpath) {
        this.classpath = classpath;
    }

    String render(Shipment game, SiteFile icon, SiteFile code, List<SiteFile> packs) {
        String manifest = "{id: " + literal(game.id()) + ", code: " + literal(code) + ", packs: ["
                + packs.stream().map(IndexPage::literal).collect(joining(", ")) + "]}";
        Map<String, String> values = Map.of(
                "title", html(game.title()), "icon", icon.url(), "manifest", manifest, "teavm.js", read(TEAVM_LOADER));
        // All slots are filled in one pass, so that a title which looks like a slot stays text.
        return SLOT.matcher(read(FOLDER + "index.html")).replaceAll(slot -> {
            String name = slot.group(1);
            return Matcher.quoteReplacement(values.containsKey(name) ? values.get(name) : read(FOLDER + name));
        });
    }

    private String read(String resource) {
        try {
            return classpath.text(resource);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String literal(SiteFile file) {
        return "{name: " + literal(file.name()) + ", url: " + literal(file.url()) + ", size: " + file.size() + "}";
    }

    private static String literal(String text) {
        return text.chars()
                .mapToObj(c -> c < 128 && Character.isLetterOrDigit(c) || "._-".indexOf(c) >= 0
                        ? Character.toString(c)
                        : String.format("\\u%04x", c))
                .collect(joining("", "\"", "\""));
    }

    private static String html(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
