package dev.kiln.pipeline.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.ContentHash;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The HTML around the data. Each asset's card is a block of its own, which the browser parses only when it is shown;
 * the index of all assets comes last.
 */
final class ReportPage {
    private static final Pattern INDENT = Pattern.compile("\n *");

    private final ChunkedIo.Sink file;
    private final String script;

    ReportPage(ChunkedIo.Sink file) throws IOException {
        this.file = file;
        this.script = resource("elements.js") + resource("pictures.js") + resource("detail.js") + resource("index.js");
    }

    /** Encodes a value as JSON, escaped so that it cannot end the script element that holds it. */
    static String json(Object value) {
        return INDENT.matcher(Json.text(value)).replaceAll("").replace("<", "\\u003c");
    }

    void begin() throws IOException {
        String hash = Base64.getEncoder().encodeToString(ContentHash.sha256().digest(script.getBytes(UTF_8)));
        write(resource("page.html").replace("${scriptHash}", hash).replace("${style}", resource("page.css")));
        write("<div id=\"cards\" hidden>\n");
    }

    void addCard(String json) throws IOException {
        write("<script type=\"application/json\">" + json + "</script>\n");
    }

    void end(Object index) throws IOException {
        write("</div>\n<script type=\"application/json\" id=\"index\">" + json(index) + "</script>\n");
        write("<script type=\"module\">" + script + "</script>\n");
    }

    private void write(String text) throws IOException {
        file.accept(ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    /** Reads a resource without carriage returns, since a browser drops those before it hashes a script. */
    private static String resource(String name) throws IOException {
        try (InputStream stream = Objects.requireNonNull(ReportPage.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), UTF_8).replace("\r", "");
        }
    }
}
