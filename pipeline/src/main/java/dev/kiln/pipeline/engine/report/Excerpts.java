package dev.kiln.pipeline.engine.report;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts the text of an asset down to the room that it has on the page. */
final class Excerpts {
    private static final int MOST_RAW_BYTES = 4096;
    private static final int MOST_STRING_LENGTH = 500;

    private Excerpts() {}

    /** Returns each target's code, variant by variant. The source is omitted for SPIR-V and where it does not fit. */
    static Map<String, @Nullable Object> of(Shader shader, int room) {
        List<Object> variants = new ArrayList<>();
        long left = room;
        for (Shader variant : shader.variants()) {
            List<Object> forms = new ArrayList<>();
            for (Target target : variant.targets()) {
                ShaderCode code = variant.code(target);
                ShaderCode lowered = code.withoutVertexStorageBlocks();
                left -= addForm(forms, target.toString(), code, left);
                if (!lowered.glResources().equals(code.glResources())) {
                    left -= addForm(forms, target + " lowered", lowered, left);
                }
            }
            variants.add(Json.object("keywords", variant.enabledKeywords(), "forms", forms));
            if (left <= 0) {
                break;
            }
        }
        return Json.object(
                "variants", variants, "variantCount", shader.variants().size());
    }

    private static int addForm(List<Object> forms, String label, ShaderCode code, long room) {
        int size = code.bytes().remaining();
        boolean isText = code.target() != Target.VULKAN;
        String source = isText && size <= room ? US_ASCII.decode(code.bytes()).toString() : null;
        forms.add(Json.object("target", label, "size", size, "source", source));
        return isText ? size : 0;
    }

    /** Keys with their texts. */
    static Map<String, @Nullable Object> of(Strings strings, int room) {
        List<Object> rows = new ArrayList<>();
        long left = room;
        for (String key : strings.keys()) {
            String text = Summaries.shorten(strings.has(key) ? strings.get(key) : "", MOST_STRING_LENGTH);
            left -= key.length() + text.length();
            if (left < 0) {
                break;
            }
            rows.add(List.of(key, text));
        }
        return Json.object("strings", rows, "stringCount", strings.keys().size());
    }

    /** The start of a raw asset, or null if that is not text. */
    static @Nullable String text(Entry entry, int room) {
        try (InputStream stream = entry.stream()) {
            byte[] head = stream.readNBytes(Math.min(room, MOST_RAW_BYTES));
            boolean isWhole = head.length == entry.size();
            CharBuffer text = CharBuffer.allocate(head.length);
            if (UTF_8.newDecoder().decode(ByteBuffer.wrap(head), text, isWhole).isError()
                    || text.flip().chars().anyMatch(c -> c < ' ' && !Character.isWhitespace(c))) {
                return null;
            }
            return isWhole ? text.toString() : text + "\u2026";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
