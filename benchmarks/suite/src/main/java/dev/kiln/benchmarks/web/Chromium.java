package dev.kiln.benchmarks.web;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A headless Chromium whose WebGL drops all draws, as {@code GALLIUM_NOOP} makes Mesa do for the JVM. */
final class Chromium implements AutoCloseable {
    private static final String FLAGS =
            "--headless --no-sandbox --enable-unsafe-swiftshader --disable-quic --no-first-run"
                    + " --disable-background-networking --disable-component-update --disable-sync --window-size=640,480"
                    + " --autoplay-policy=no-user-gesture-required";

    private static final String PREPARATION = """
            for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"]) {
              WebGL2RenderingContext.prototype[call] = () => {};
            }
            const Memory = WebAssembly.Memory;
            WebAssembly.Memory = function (limits) {
              return window.linearMemory = new Memory(limits);
            };
            window.started = new Promise(resolve => addEventListener("kilnstart", resolve));
            window.pause = millis => new Promise(resolve => setTimeout(resolve, millis));
            """;

    /** Held, since a logger that is collected forgets its level. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    Chromium() throws IOException {
        SELENIUM.setLevel(Level.SEVERE);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                new ChromeOptions().setBinary(program("chromium")).addArguments(FLAGS.split(" ")));
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", PREPARATION));
    }

    private static File program(String name) throws IOException {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IOException(name + " is not on PATH"));
    }

    /** Opens a game and waits for its start. */
    void play(String address) {
        driver.get(address);
        number("await started; return 0;");
    }

    /** What the body of an asynchronous function returns. */
    double number(String script) {
        return ((Number) Objects.requireNonNull(driver.executeScript("return (async () => {" + script + "})()")))
                .doubleValue();
    }

    /** The bytes of the program's objects and the page's after a collection, and of its direct buffers' memory. */
    double memory() {
        driver.executeCdpCommand("HeapProfiler.collectGarbage", Map.of());
        Object heap = driver.executeCdpCommand("Runtime.getHeapUsage", Map.of()).get("usedSize");
        return ((Number) Objects.requireNonNull(heap)).doubleValue() + number("return linearMemory.buffer.byteLength;");
    }

    @Override
    public void close() {
        driver.quit();
    }
}
