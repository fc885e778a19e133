package dev.kiln.browser;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** One browser for a class of tests, and for each test a server, and so an origin, of its own. */
abstract class ProbeFixture {
    static ProbeSite probe;
    static Browser browser;

    FileServer server;

    @BeforeAll
    static void openBrowser() throws Exception {
        probe = ProbeSite.get();
        browser = new Browser();
    }

    @BeforeEach
    void serve() throws Exception {
        server = new FileServer(probe.site());
        browser.resize(Browser.WIDTH, Browser.HEIGHT, 1);
    }

    @AfterEach
    void stopServing() {
        browser.driver.get("about:blank");
        server.close();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    void play() {
        browser.play(server.address());
    }

    /** Fetches a pack, and gives "ready" or the failure. */
    static String fetch(String name) {
        browser.ask("fetch", name);
        browser.await(name + " arrives", () -> !browser.ask("arrival").isEmpty());
        return browser.ask("arrival");
    }
}
