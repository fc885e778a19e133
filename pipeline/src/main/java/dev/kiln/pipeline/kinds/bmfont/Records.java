package dev.kiln.pipeline.kinds.bmfont;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Element;
import dev.kiln.pipeline.kinds.document.XmlDocument;
import dev.kiln.pipeline.kinds.document.XmlProlog;
import dev.kiln.pipeline.kinds.sheet.PageFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The records of a {@code .fnt} file by their tags, such as {@code info} and {@code char}, whatever its syntax. */
final class Records {
    private static final Pattern START = Pattern.compile("\\s*(BMF[\\x01-\\x04]|(info|common)\\s+\\w+=)");

    /** Some exporters line their numbers up, with spaces after the equals sign. */
    private static final Pattern PAIR = Pattern.compile("(?<!\\w)(\\w++)=(?:\"([^\"]*+)\"|(?:\\s++(?=-?\\d))?(\\S*+))");

    private static final Pattern BARE_FILE = Pattern.compile("\\sfile=([^\"]++)$");

    private final Map<String, List<DocumentNode>> byTag = new HashMap<>();

    static boolean begin(byte[] head) {
        String text = Text.decodeLeniently(head);
        return START.matcher(text).lookingAt() || XmlProlog.rootName(text).equals("font");
    }

    static Records read(SourceFile file) {
        Records records = new Records();
        byte[] bytes = PageFiles.checkSize(file).bytes();
        if (BinaryRecords.begin(bytes)) {
            new BinaryRecords(file, records).read(bytes);
            return records;
        }
        // Exporters write the face's name, and comments on letters, in their system's encoding, and do not declare it.
        String text = Text.decodeLeniently(bytes);
        if (XmlProlog.begins(bytes)) {
            records.addXml(XmlDocument.parse(file, text.contains("encoding=") ? bytes : text.getBytes(UTF_8)));
        } else {
            records.addText(file, text);
        }
        return records;
    }

    List<DocumentNode> all(String tag) {
        return byTag.getOrDefault(tag, List.of());
    }

    Optional<DocumentNode> first(String tag) {
        return all(tag).stream().findFirst();
    }

    void add(String tag, Location where, Map<String, ?> fields) {
        byTag.computeIfAbsent(tag, first -> new ArrayList<>()).add(DocumentNode.object(where, fields));
    }

    private void addXml(Element element) {
        add(element.name(), element.where(), element.attributes());
        element.children().forEach(this::addXml);
    }

    private void addText(SourceFile file, String text) {
        int number = 0;
        for (String written : text.split("\n")) {
            number++;
            String line = written.strip();
            Map<String, String> fields = new LinkedHashMap<>();
            for (Matcher pair = PAIR.matcher(line); pair.find(); ) {
                fields.putIfAbsent(pair.group(1), Objects.requireNonNullElse(pair.group(2), pair.group(3)));
            }
            if (fields.containsKey("file")) {
                BARE_FILE.matcher(line).results().forEach(name -> fields.put("file", name.group(1)));
            }
            if (!fields.isEmpty()) {
                add(line.split("\\s", 2)[0], file.at(number, 0), fields);
            }
        }
    }
}
