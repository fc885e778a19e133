package dev.kiln.pipeline.engine.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/** Headless Chromium with one tab, driven through its DevTools protocol. */
final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final long WAIT_SECONDS = 120;

    private final Process process;
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final List<String> complaints = new ArrayList<>();
    private WebSocket socket;
    private String session;
    private int calls;

    Browser(Path folder) throws Exception {
        process = Command.of(
                        Needs.program("chromium"),
                        List.of("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
                        List.of("--disable-background-networking", "--disable-component-update"),
                        System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of(),
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--window-size=1400,1000",
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + folder,
                        "about:blank")
                .env("TMPDIR", Files.createDirectories(folder))
                .builder()
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            connect(folder.resolve("DevToolsActivePort"));
        } catch (Exception | AssertionError e) {
            close();
            throw e;
        }
    }

    private void connect(Path portFile) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(WAIT_SECONDS);
        while (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2) {
            assertThat(process.isAlive() && System.nanoTime() < deadline)
                    .as("Chromium starts")
                    .isTrue();
            Thread.sleep(50);
        }
        URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, this)
                .get();
        String tab = call("Target.createTarget", "url", "about:blank").get("targetId");
        session =
                call("Target.attachToTarget", "targetId", tab, "flatten", true).get("sessionId");
        call("Runtime.enable");
        call("Log.enable");
    }

    void open(Path page) throws Exception {
        call("Page.navigate", "url", page.toUri().toString());
        await("location.pathname.endsWith('/" + page.getFileName() + "') && document.readyState === 'complete'");
    }

    /** The value of an expression, as text. */
    String evaluate(String expression) throws Exception {
        Map<String, String> answer = call("Runtime.evaluate", "expression", "String(" + expression + ")");
        assertThat(answer).as(expression).doesNotContainKey("exceptionId");
        return answer.get("value");
    }

    List<String> texts(String selector) throws Exception {
        return evaluate("[...document.querySelectorAll(`" + selector + "`)].map(e => e.textContent).join('\\n')")
                .lines()
                .toList();
    }

    void await(String condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(WAIT_SECONDS);
        while (!evaluate("Boolean(" + condition + ")").equals("true")) {
            assertThat(System.nanoTime() < deadline && complaints.isEmpty())
                    .as("%s comes true; the page said %s", condition, complaints)
                    .isTrue();
            Thread.sleep(20);
        }
    }

    /** Clicks the first of the elements that has the text in it. */
    void click(String selector, String text) throws Exception {
        evaluate("[...document.querySelectorAll(`" + selector + "`)].find(e => e.textContent.includes(`" + text
                + "`)).click()");
    }

    /** Types over what a field holds. */
    void type(String selector, String text) throws Exception {
        evaluate("(e => (e.focus(), e.select()))(document.querySelector(`" + selector + "`))");
        call("Input.insertText", "text", text);
    }

    void prefer(String scheme) throws Exception {
        call(
                "Emulation.setEmulatedMedia",
                "features",
                List.of(Map.of("name", "prefers-color-scheme", "value", scheme)));
    }

    /** What the screen shows, as {@code 0xRRGGBB}, at shares of an element's width and height. */
    int colourAt(String selector, double across, double down) throws Exception {
        String[] point = evaluate("(r => [r.x + r.width * %s | 0, r.y + r.height * %s | 0])".formatted(across, down)
                        + "(document.querySelector(`" + selector + "`).getBoundingClientRect())")
                .split(",");
        byte[] png = Base64.getDecoder().decode(call("Page.captureScreenshot").get("data"));
        return ImageIO.read(new ByteArrayInputStream(png))
                        .getRGB(Integer.parseInt(point[0]), Integer.parseInt(point[1]))
                & 0xFFFFFF;
    }

    /** The script errors and refused loads so far. */
    List<String> complaints() {
        return complaints;
    }

    private Map<String, String> call(String method, Object... parameters) throws Exception {
        Map<String, Object> request = Json.object("id", ++calls, "method", method, "params", Json.object(parameters));
        if (session != null) {
            request.put("sessionId", session);
        }
        socket.sendText(Json.text(request), true).get();
        while (true) {
            String message = messages.poll(WAIT_SECONDS, TimeUnit.SECONDS);
            assertThat(message).as("the answer to %s", method).isNotNull();
            if (message.startsWith("{\"id\":" + calls + ",")) {
                assertThat(message).doesNotStartWith("{\"id\":" + calls + ",\"error\"");
                return leaves(message);
            } else if (message.contains("\"Runtime.exceptionThrown\"") || message.contains("\"Log.entryAdded\"")) {
                complaints.add(message);
            }
        }
    }

    private static Map<String, String> leaves(String json) throws IOException {
        Map<String, String> leaves = new HashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken().isScalarValue()) {
                    leaves.putIfAbsent(parser.currentName(), parser.getText());
                }
            }
        }
        return leaves;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            messages.add(partial.toString());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
