package dev.kiln.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.testing.Slow;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WindowType;

/** Loading, drawing, storing and stopping. */
@Slow
class PageTest extends ProbeFixture {
    private static final String WITHOUT = """
            const getContext = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
              return /%s/.test(kind) ? null : getContext.call(this, kind, options);
            };
            """;

    /** The texture, the effect with its JOML matrix, and the texture whose BC form WebGL would refuse. */
    static void assertDrawn(int density) {
        BufferedImage seen = browser.screenshot();
        assertThat(Stream.of(10, 30, 59, 61).map(x -> "%06x".formatted(seen.getRGB(x * density, 10) & 0xFFFFFF)))
                .containsExactly("ff8000", "00ff00", "0000ff", "000000");
    }

    @Test
    void aGameDrawsWithItsGeneratedCodeAndFetchesOnlyItsMainPack() {
        play();
        assertDrawn(1);
        assertThat(browser.ask("backend")).isEqualTo("gles30");
        assertThat(browser.driver.getTitle()).isEqualTo(Sites.TITLE);
        assertThat(browser.ask("verify")).isEqualTo("done");
        assertThat(browser.ask("resource", "notes.txt")).isEqualTo("embedded");
        assertThat(browser.run("return document.querySelector('progress').value"))
                .isEqualTo(1L);
        assertThat(server.requests).allMatch(name -> name.matches("index.html|(icon|game)-.*"));
        assertThat(browser.console()).isEmpty();
    }

    @Test
    void everyFileButThePageIsNamedForItsBytes() throws Exception {
        try (Stream<Path> files = Files.list(probe.site())) {
            List<Path> others =
                    files.filter(file -> !file.endsWith("index.html")).toList();
            assertThat(others).hasSize(6);
            for (Path file : others) {
                byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
                assertThat(file.getFileName().toString())
                        .contains(HexFormat.of().formatHex(hash, 0, 8));
            }
        }
    }

    @Test
    void withoutWebGl2ItFallsBackToWebGl1() throws Exception {
        try (AutoCloseable prepared = browser.prepare(WITHOUT.formatted("webgl2"))) {
            play();
        }
        assertDrawn(1);
        assertThat(browser.ask("backend")).isEqualTo("gles20");
        assertThat(browser.console()).isEmpty();
    }

    @Test
    void compressedFormatsFollowTheExtensions() throws Exception {
        try (AutoCloseable prepared = browser.prepare(
                "WebGL2RenderingContext.prototype.getSupportedExtensions = () => ['WEBGL_compressed_texture_s3tc']")) {
            play();
        }
        assertThat(browser.ask("formats")).isEqualTo("[BC1, BC3, BC1A, BC2]");
    }

    @Test
    void itRunsInAnIframeOfAnotherSiteAndTakesKeysThere() throws Exception {
        try (FileServer outer = new FileServer(probe.site())) {
            outer.fault = (name, bytes) ->
                    ("<body style='margin: 0; height: 9000px'><iframe frameborder=0 width=200 height=100 src='"
                                    + server.address() + "index.html?v=1'></iframe>")
                            .getBytes(UTF_8);
            browser.visit(outer.address().replace("127.0.0.1", "localhost"));
            browser.driver.switchTo().frame(0);
            browser.awaitStart();
            assertThat(browser.ask("window")).isEqualTo("200 100 1.0 false");
            browser.driver.findElement(By.id("stage")).click();
            browser.press("Space");
            assertThat(browser.ask("events")).endsWith("+SPACE -SPACE");
            browser.driver.switchTo().defaultContent();
            assertDrawn(1);
        }
    }

    @Test
    void theCanvasFollowsThePagesSizeAndDensity() {
        play();
        browser.resize(200, 120, 2);
        browser.frames(3);
        assertThat(browser.ask("window")).isEqualTo("200 120 2.0 false");
        assertThat(browser.run("const canvas = document.querySelector('canvas'); return [canvas.width, canvas.height]"))
                .isEqualTo(List.of(400L, 240L));
        assertDrawn(2);
    }

    @Test
    void fullScreenComesWithTheNextGesture() {
        play();
        browser.ask("fullscreen", true);
        browser.frames(2);
        browser.driver.findElement(By.id("stage")).click();
        browser.await("the screen is full", () -> browser.ask("window").endsWith("true"));
        browser.ask("fullscreen", false);
        browser.await("the screen is a window", () -> browser.ask("window").endsWith("false"));
    }

    @Test
    void aHiddenTabPausesTheGame() {
        play();
        String game = browser.driver.getWindowHandle();
        browser.run("document.onvisibilitychange = () => (window.counts ??= []).push(probe('frames'))");
        browser.driver.switchTo().newWindow(WindowType.TAB);
        browser.driver.executeAsyncScript("setTimeout(arguments[0], 300)");
        browser.driver.close();
        browser.driver.switchTo().window(game);
        browser.await("the tab is back", () -> browser.is("window.counts?.length === 2"));
        browser.frames(2);
        assertThat(browser.ask("events")).isEqualTo("pause resume");
        assertThat(browser.is("counts[0] === counts[1] && Number(probe('frames')) > counts[1]"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itDrawsAgainAfterALostContextWhetherOrNotTheBrowserRestoresIt(boolean restores) {
        play();
        for (int loss = 0; loss < 2; loss++) {
            browser.run("""
                    const canvas = document.querySelector('canvas');
                    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
                    if (arguments[0]) {
                      canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext(), 100), {once: true});
                    }
                    extension.loseContext();
                    """, restores);
            browser.await("the game is told", () -> browser.ask("events").equals("restore"));
            browser.frames(2);
            assertDrawn(1);
        }
    }

    @Test
    void aNamedPackIsFetchedLaterAndAgainAfterAFailure() {
        Entry later = Pack.open(probe.bakery().result().packs().get(1)).entry("later.txt");
        assertThat(later.storedSize()).as("the size of a deflated entry").isLessThan(later.size());
        play();
        assertThat(browser.ask("later")).contains("later.kpak", "game.assets().fetch(\"later\")");
        server.fault = (name, bytes) -> null;
        assertThat(fetch("later")).contains("PackException: later.kpak", "reload the page");
        server.fault = (name, bytes) -> bytes;
        assertThat(fetch("later")).isEqualTo("ready");
        assertThat(browser.ask("later")).isEqualTo("fetched".repeat(100));
        assertThat(fetch("latter")).contains("latter.kpak", "no such pack", "later.kpak");
    }

    @Test
    void whenMemoryIsFullABufferAndAPackAreRefusedAndTheGameGoesOn() {
        play();
        assertThat(browser.ask("reserve", 1 << 30)).isEqualTo("done");
        for (int tooMany : new int[] {1 << 30, Integer.MAX_VALUE}) {
            assertThat(browser.ask("reserve", tooMany))
                    .contains("OutOfMemoryError", tooMany + " bytes", "at most 2 GiB", "reuse buffers");
        }
        for (int bytes = 1 << 29; bytes >= 1 << 12; ) {
            bytes /= browser.ask("reserve", bytes).equals("done") ? 1 : 2;
        }
        assertThat(fetch("scenes")).contains("PackException: scenes.kpak", "at most 2 GiB", "fetch fewer packs");
        browser.frames(2);
        assertDrawn(1);
    }

    @Test
    void valuesOutlastAReloadAndOneThatDoesNotFitLeavesTheOld() {
        play();
        browser.ask("put", "größe/1", "zwölf 😀 \0");
        browser.ask("put", "gone", "soon");
        browser.ask("remove", "gone");
        assertThat(browser.ask("fill", "größe/1", 6_000_000))
                .contains("StorageException", "stays as it was", "no more room");
        browser.run("localStorage['kiln/another.game/best'] = '1'");
        play();
        assertThat(browser.ask("names")).isEqualTo("[größe/1]");
        assertThat(browser.ask("get", "größe/1")).isEqualTo("zwölf 😀 \0");
    }

    @Test
    void whereStorageIsBlockedAGameStartsAndIsToldWhenItStores() throws Exception {
        try (AutoCloseable prepared = browser.prepare(
                "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})")) {
            play();
        }
        assertThat(browser.ask("get", "best")).isEqualTo("nothing");
        assertThat(browser.ask("put", "best", 1)).contains("StorageException", "site data");
    }

    @Test
    void theDefaultLocaleIsThePlayers() throws Exception {
        try (AutoCloseable prepared =
                browser.prepare("Object.defineProperty(navigator, 'language', {value: 'zh-Hant-TW'})")) {
            play();
        }
        assertThat(browser.ask("locale")).isEqualTo("zh-Hant-TW");
    }

    @Test
    void theDefaultTimeZoneIsThePlayers() {
        browser.devTools("Emulation.setTimezoneOverride", "timezoneId", "Asia/Tokyo");
        play();
        assertThat(browser.ask("zone")).isEqualTo("540");
    }

    @Test
    void anUncaughtExceptionOrATrapIsShownAsText() {
        play();
        browser.ask("fault", "throw");
        assertThat(browser.notice()).contains("stopped with an error", "IllegalStateException: no <b>coins</b> left");
        play();
        browser.ask("fault", "recurse");
        assertThat(browser.notice()).contains("stopped with an error", "call stack");
    }

    @Test
    void quittingClosesTheGameAndSaysSo() {
        play();
        browser.ask("quit");
        assertThat(browser.notice()).contains("The game has ended");
        browser.driver.findElement(By.tagName("button")).click();
        browser.awaitStart();
        assertThat(browser.ask("get", "closed")).isEqualTo("yes");
    }

    @Test
    void aFailedDownloadIsExplained() {
        server.fault = (name, bytes) -> name.startsWith("game-kpak") ? null : bytes;
        browser.visit(server.address());
        assertThat(browser.notice()).contains("could not be downloaded", "game-kpak", "may have been updated");
        server.fault = (name, bytes) -> name.startsWith("game-wasm") ? Arrays.copyOf(bytes, bytes.length - 1) : bytes;
        browser.visit(server.address());
        assertThat(browser.notice()).contains("could not be downloaded", "did not arrive whole");
        browser.visit(probe.site().resolve("index.html").toUri());
        assertThat(browser.notice()).contains("could not be downloaded", "web server");
    }

    @Test
    void aBrowserThatCannotRunTheGameSaysWhatItLacks() throws Exception {
        try (AutoCloseable prepared = browser.prepare(WITHOUT.formatted("webgl"))) {
            browser.visit(server.address());
            assertThat(browser.notice()).contains("cannot run the game", "needs WebGL");
        }
        try (AutoCloseable prepared = browser.prepare("delete window.WebAssembly")) {
            browser.visit(server.address());
            assertThat(browser.notice()).contains("cannot run the game", "needs WebAssembly");
        }
    }
}
