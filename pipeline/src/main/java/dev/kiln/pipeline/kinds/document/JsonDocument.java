package dev.kiln.pipeline.kinds.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads JSON, with the comments and trailing commas that editing by hand leaves in it. */
public final class JsonDocument {
    private static final String REMEDY = "mend the file, or save it again from its editor";

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Documents.MAX_SIZE)
                    .build())
            .build();

    private final SourceFile file;
    private final JsonParser parser;
    private final Set<String> ignored;

    private JsonDocument(SourceFile file, JsonParser parser, Set<String> ignored) {
        this.file = file;
        this.parser = parser;
        this.ignored = ignored;
    }

    /**
     * The object that a file holds.
     *
     * @param ignored fields, at any depth, that are left out to save memory
     */
    public static DocumentNode parse(SourceFile file, byte[] bytes, Set<String> ignored) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            JsonDocument document = new JsonDocument(file, parser, ignored);
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                String problem =
                        parser.currentToken() == null ? "the file is empty" : "the file does not start with '{'";
                throw new BakeException(document.here(), problem, REMEDY);
            }
            DocumentNode root = new DocumentNode(file, "", document.object(1), 0, 0);
            if (parser.nextToken() != null) {
                throw new BakeException(document.here(), "there is more after the closing '}'", REMEDY);
            }
            return root;
        } catch (JsonProcessingException e) {
            file.text(); // This throws a more helpful error for a byte that does not decode.
            String cause = e.getOriginalMessage().split("\\R|: enable `| \\((?:start marker|for \\w+ starting)", 2)[0];
            throw new BakeException(at(file, e.getLocation()), "this is not valid JSON: " + cause, REMEDY);
        } catch (IOException e) {
            throw new BakeException(file.whole(), "this is not valid JSON: " + e.getMessage(), REMEDY);
        }
    }

    /** Returns the top-level keys, as far as the text is valid JSON, each with its value if that is a string. */
    public static Map<String, String> outline(String text) {
        Map<String, String> outline = new HashMap<>();
        try (JsonParser parser = FACTORY.createParser(text)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                outline.put(key, parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : "");
                parser.skipChildren();
            }
            return outline;
        } catch (IOException brokenFromHere) {
            return outline;
        }
    }

    private @Nullable Object value(int depth) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(depth + 1);
            case START_ARRAY -> array(depth + 1);
            case VALUE_STRING -> parser.getText();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            default -> null;
        };
    }

    private Object number() throws IOException {
        if (atWhole()) {
            return parser.getLongValue();
        }
        return parser.getDoubleValue();
    }

    private DocumentNode.Fields object(int depth) throws IOException {
        Location start = here();
        Documents.checkDepth(depth, start);
        List<String> keys = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            if (ignored.contains(key)) {
                parser.skipChildren();
            } else {
                keys.add(key);
                values.add(value(depth));
            }
        }
        return new DocumentNode.Fields(keys.toArray(new String[0]), values.toArray(), start.line(), start.column());
    }

    /** Reads an array. One of whole numbers, which is most of a level, is kept unboxed. */
    private Object array(int depth) throws IOException {
        Documents.checkDepth(depth, here());
        long[] numbers = new long[2];
        int count = 0;
        for (parser.nextToken(); atWhole(); parser.nextToken()) {
            if (count == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * count);
            }
            numbers[count++] = parser.getLongValue();
        }
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return Arrays.copyOf(numbers, count);
        }
        List<@Nullable Object> items = new ArrayList<>();
        Arrays.stream(numbers, 0, count).forEach(items::add);
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            items.add(value(depth));
        }
        return items;
    }

    private boolean atWhole() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
    }

    private Location here() {
        return at(file, parser.currentTokenLocation());
    }

    private static Location at(SourceFile file, @Nullable JsonLocation place) {
        return place == null ? file.whole() : file.at(Math.max(0, place.getLineNr()), Math.max(0, place.getColumnNr()));
    }
}
