package dev.kiln.browser;

import static org.assertj.core.api.Assertions.fail;

import dev.kiln.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** A headless Chromium with a fresh profile, whose page has {@link #WIDTH} by {@link #HEIGHT} pixels at first. */
final class Browser implements AutoCloseable {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;

    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final String FLAGS =
            "--headless --no-sandbox --enable-unsafe-swiftshader --disable-quic --no-first-run"
                    + " --disable-background-networking --disable-component-update --disable-sync";

    /** Held, since a logger that is collected forgets its level. Selenium warns of DevTools bindings that are not used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;

    Browser(String... flags) {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium"))
                .addArguments(FLAGS.split(" "))
                .addArguments(flags);
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(Needs.program("chromedriver")))
                        .withTimeout(PATIENCE)
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
        resize(WIDTH, HEIGHT, 1);
    }

    /** Opens a game, which must start. */
    void play(Object address) {
        visit(address);
        awaitStart();
    }

    void visit(Object address) {
        driver.get("about:blank");
        console();
        driver.get(address.toString());
    }

    void awaitStart() {
        await("the game starts", () -> is("document.getElementById('notice')?.hidden || window.kiln?.isStopped"));
        frames(2);
    }

    /** Waits for some frames of a game that must not stop. */
    void frames(int count) {
        driver.executeAsyncScript(
                "let [left, done] = arguments; const next = () => left-- ? requestAnimationFrame(next) : done(); next()",
                count);
        if (is("kiln.isStopped")) {
            fail("the game has stopped: " + notice() + "\n" + console());
        }
    }

    /** Waits for the message that the page ends with. */
    String notice() {
        await("a message shows", () -> driver.findElement(By.cssSelector("#notice button"))
                .isDisplayed());
        return driver.findElement(By.id("notice")).getText();
    }

    void await(String what, BooleanSupplier condition) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > end) {
                fail("gave up waiting until " + what + "; the console has " + console());
            }
            driver.executeAsyncScript("setTimeout(arguments[0], 50)");
        }
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    boolean is(String expression) {
        return (Boolean) run("return Boolean(" + expression + ")");
    }

    /** Runs a script ahead of each page's own, until the result is closed. */
    AutoCloseable prepare(String script) {
        Map<String, Object> id = devTools("Page.addScriptToEvaluateOnNewDocument", "source", script);
        return () -> driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", id);
    }

    /** The warnings and errors since the last call, but for the driver's hints on speed. */
    List<String> console() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .filter(message ->
                        !message.contains("(OpenGL, Performance,") && !message.contains("AudioContext was not allowed"))
                .toList();
    }

    void resize(int width, int height, double density) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                "width",
                width,
                "height",
                height,
                "deviceScaleFactor",
                density,
                "mobile",
                false);
    }

    /** @param code as {@code KeyboardEvent.code} has it */
    void key(String code, boolean down) {
        devTools("Input.dispatchKeyEvent", "type", down ? "keyDown" : "keyUp", "code", code, "key", code);
    }

    /** Holds a key for a few frames. */
    void press(String code) {
        key(code, true);
        frames(3);
        key(code, false);
        frames(3);
    }

    /** @param places x and y of each finger that is down, in CSS pixels */
    void touch(String type, int... places) {
        List<Map<String, Integer>> points = IntStream.range(0, places.length / 2)
                .mapToObj(finger -> Map.of("id", finger, "x", places[2 * finger], "y", places[2 * finger + 1]))
                .toList();
        devTools("Input.dispatchTouchEvent", "type", type, "touchPoints", points);
    }

    /** @param parameters names and values in turn */
    Map<String, Object> devTools(String command, Object... parameters) {
        Map<String, Object> named = new HashMap<>();
        for (int i = 0; i < parameters.length; i += 2) {
            named.put((String) parameters[i], parameters[i + 1]);
        }
        return driver.executeCdpCommand(command, named);
    }

    /** What the player sees. */
    BufferedImage screenshot() {
        try {
            return ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A pixel of what the player sees, as {@code rrggbb}. */
    String pixel(int x, int y) {
        return "%06x".formatted(screenshot().getRGB(x, y) & 0xFFFFFF);
    }

    /** Gives a command to {@link dev.kiln.browser.probe.Probe}. */
    String ask(Object... words) {
        return (String) run(
                "return probe(arguments[0])",
                String.join(" ", Arrays.stream(words).map(String::valueOf).toList()));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
