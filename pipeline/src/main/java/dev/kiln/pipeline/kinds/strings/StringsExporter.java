package dev.kiln.pipeline.kinds.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a string table as the game gets it, with its gaps filled. */
public final class StringsExporter implements Exporter<Strings> {
    @Override
    public Kind<Strings> kind() {
        return Strings.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Strings strings, Pack pack) {
        return Json.object(
                "locale", strings.locale().toLanguageTag(),
                "locales", strings.locales().stream().map(Locale::toLanguageTag).toList(),
                "keys", strings.keys());
    }

    @Override
    public void extract(Strings strings, Pack pack, ExportedFiles files) throws IOException {
        try (Writer file = new OutputStreamWriter(files.create("strings.properties"), UTF_8)) {
            for (String key : strings.keys()) {
                // Only in a damaged table can a listed key not be found.
                String text = strings.has(key) ? strings.get(key) : "";
                file.write(escaped(key).replaceAll("[ =:#!]", "\\\\$0") + "=");
                file.write(escaped(text).replaceFirst("^ ", "\\\\ ") + "\n");
            }
        }
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                .replace("\f", "\\f");
    }
}
