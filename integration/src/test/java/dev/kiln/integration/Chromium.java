package dev.kiln.integration;

import dev.kiln.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import javax.imageio.ImageIO;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A headless browser whose page has 640 by 360 pixels. */
final class Chromium implements AutoCloseable {
    private final ChromeDriver driver;

    Chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium"))
                .addArguments("--headless", "--enable-unsafe-swiftshader", "--no-first-run", "--disable-quic")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption(
                "mobileEmulation", Map.of("deviceMetrics", Map.of("width", 640, "height", 360, "pixelRatio", 1)));
        File program = new File(Needs.program("chromedriver"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(program).build(), options);
    }

    void open(String address) {
        driver.get(address);
    }

    BufferedImage screenshot() throws IOException {
        return ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
