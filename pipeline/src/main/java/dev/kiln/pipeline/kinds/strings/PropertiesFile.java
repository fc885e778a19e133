package dev.kiln.pipeline.kinds.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Reads a file as {@link Properties} does, and keeps the line of each property. */
public final class PropertiesFile {
    /** The extension of such files. */
    public static final String EXTENSION = "properties";

    private static final int MAX_SIZE = 64 << 20;
    private static final String KEEP_RAW = "set kind = \"raw\" if the game reads this file itself";

    /** One key and its text, from the line where it starts. */
    public record Property(String key, String text, int line) {}

    private PropertiesFile() {}

    /** The properties in the file's order. A key may come more than once. */
    public static List<Property> read(SourceFile file) {
        if (file.size() > MAX_SIZE) {
            throw new BakeException(file.whole(), "a string table must be under 64 MiB", "split it, or " + KEEP_RAW);
        }
        List<Property> properties = new ArrayList<>();
        String[] lines = file.text().split("\n", -1);
        for (int line = 0; line < lines.length; line++) {
            int first = line;
            StringBuilder whole = new StringBuilder(lines[line]).append('\n');
            while (!isComment(lines[first]) && continues(lines[line]) && line + 1 < lines.length) {
                whole.append(lines[++line]).append('\n');
            }
            Properties parsed = parse(file, first + 1, whole.toString());
            for (String key : parsed.stringPropertyNames()) {
                if (!isWellFormed(key) || !isWellFormed(parsed.getProperty(key))) {
                    throw new BakeException(
                            file.at(first + 1, 0),
                            "an escape gives half of a surrogate pair",
                            "add the other half, or write the character itself");
                }
                properties.add(new Property(key, parsed.getProperty(key), first + 1));
            }
        }
        return properties;
    }

    private static Properties parse(SourceFile file, int line, String text) {
        Properties parsed = new Properties();
        try {
            parsed.load(new StringReader(text));
        } catch (IllegalArgumentException e) {
            throw new BakeException(
                    file.at(line, 0),
                    "\\u is not followed by four hexadecimal digits",
                    "write \\\\ for a backslash, or " + KEEP_RAW);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return parsed;
    }

    private static boolean isComment(String line) {
        int at = 0;
        while (at < line.length() && " \t\f".indexOf(line.charAt(at)) >= 0) {
            at++;
        }
        return line.startsWith("#", at) || line.startsWith("!", at);
    }

    private static boolean continues(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\\') {
            end--;
        }
        return (line.length() - end) % 2 == 1;
    }

    private static boolean isWellFormed(String text) {
        return new String(text.getBytes(UTF_8), UTF_8).equals(text);
    }
}
