package dev.kiln.cli.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.internal.text.JavaSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * The files of a new game. In a template, a line that starts with <code>{{pixel}}</code> or <code>{{smooth}}</code> is
 * kept only for that style.
 */
public final class StarterGame {
    private final String name;
    private final String javaPackage;
    private final String id;
    private final String style;
    private final String version;

    /** The folder's name goes into XML, TOML and Java, so all but its plain letters and digits are dropped. */
    public StarterGame(String folderName, boolean pixelArt, String version) {
        this.version = version;
        String plain = Normalizer.normalize(folderName, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        this.name = plain.isEmpty() ? "game" : plain;
        this.javaPackage = JavaSyntax.toPackageName("com.example." + name.replace("-", ""));
        // The id gets a random suffix, because all games on a site such as itch.io share one storage, and two authors
        // may choose the same name.
        this.id = javaPackage.replace("._", ".game") + "_" + HexFormat.of().toHexDigits(new Random().nextInt());
        this.style = pixelArt ? "pixel" : "smooth";
    }

    /** Returns the contents of each file, by its path in the game's folder. */
    public Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("pom.xml", filled("pom.xml"));
        files.put("kiln.toml", filled("kiln.toml"));
        files.put("README.md", filled("README.md"));
        files.put(".gitignore", filled("gitignore"));
        files.put("shaders-src/sky.frag", filled("sky.frag"));
        files.put("assets-src/coin.png", resource("coin-" + style + ".png"));
        files.put("assets-src/chime.wav", resource("chime.wav"));
        for (String source : List.of("Main.java", "Play.java")) {
            files.put("src/main/java/" + javaPackage.replace('.', '/') + "/" + source, filled(source));
        }
        return files;
    }

    private byte[] filled(String template) throws IOException {
        return new String(resource(template + ".template"), UTF_8)
                .replace("{{name}}", name)
                .replace("{{package}}", javaPackage)
                .replace("{{id}}", id)
                .replace("{{version}}", version)
                .replace("{{" + style + "}}", "")
                .lines()
                .filter(line -> !line.startsWith("{{"))
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(UTF_8);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream stream = Objects.requireNonNull(StarterGame.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        }
    }
}
