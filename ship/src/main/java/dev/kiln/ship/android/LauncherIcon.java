package dev.kiln.ship.android;

import dev.kiln.ship.Icon;
import dev.kiln.ship.ShipException;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Makes an adaptive icon, which launchers cut to their own shape. A plain one would be shrunk into a white disc. */
final class LauncherIcon {
    // An adaptive icon's layers are 108 dp wide. The middle 72 may show, and a circle of 66 always does.
    private static final int PIXELS_PER_DP = 4;
    private static final int LAYER = 108 * PIXELS_PER_DP;
    private static final int SHOWN = 72 * PIXELS_PER_DP;
    private static final int INSIDE_CIRCLE = 48 * PIXELS_PER_DP;

    private static final int WHITE = 0xFFFFFFFF;

    private LauncherIcon() {}

    /**
     * Writes the icon's resources. A picture with opaque corners fills the launcher's shape. One with transparent
     * corners is shown whole, on white.
     */
    static void write(Path png, Path res) throws IOException, ShipException {
        Icon icon = Icon.read(png);
        int corner = icon.image(SHOWN).getRGB(0, 0);
        boolean solid = corner >>> 24 == 0xFF;
        int side = solid ? SHOWN : INSIDE_CIRCLE;
        BufferedImage layer = new BufferedImage(LAYER, LAYER, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = layer.createGraphics();
        graphics.drawImage(icon.image(side), (LAYER - side) / 2, (LAYER - side) / 2, null);
        graphics.dispose();

        Path pictures = Files.createDirectories(res.resolve("mipmap-xxxhdpi"));
        ImageIO.write(layer, "png", pictures.resolve("foreground.png").toFile());
        Files.writeString(Files.createDirectories(res.resolve("mipmap-anydpi")).resolve("icon.xml"), """
                <?xml version="1.0" encoding="utf-8"?>
                <adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
                  <background><color android:color="#%08x"/></background>
                  <foreground android:drawable="@mipmap/foreground"/>
                </adaptive-icon>
                """.formatted(
                        solid ? corner : WHITE));
    }
}
