package dev.kiln.ship;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** A game's icon, at whatever size a platform wants. */
public final class Icon {
    private static final int LARGEST_SIDE = 4096;

    /** An icon this small is taken for pixel art, and is enlarged without blurring. */
    private static final int PIXEL_ART_SIDE = 64;

    private static final String ADVICE = "; give game.icon a square PNG, best of 1024 x 1024";

    private final BufferedImage source;

    private Icon(BufferedImage source) {
        this.source = source;
    }

    /** Reads a square PNG. */
    public static Icon read(Path file) throws ShipException {
        if (!Files.isRegularFile(file)) {
            throw new ShipException(file + ": there is no such file" + ADVICE);
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(stream, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (width != height || width > LARGEST_SIDE) {
                String limit =
                        Math.max(width, height) > LARGEST_SIDE ? ", and a side may be at most " + LARGEST_SIDE : "";
                throw new ShipException(file + ": the icon is " + width + " x " + height + limit + ADVICE);
            }
            return new Icon(reader.read(0));
        } catch (IOException | IllegalStateException e) {
            throw new ShipException(file + ": this cannot be read as a PNG" + ADVICE, e);
        } finally {
            reader.dispose();
        }
    }

    /** Returns the icon scaled to a square with this many pixels a side. */
    public BufferedImage image(int side) {
        BufferedImage scaled = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = scaled.createGraphics();
        if (side < source.getWidth()) {
            graphics.drawImage(source.getScaledInstance(side, side, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        } else {
            if (source.getWidth() > PIXEL_ART_SIDE) {
                graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
            }
            graphics.drawImage(source, 0, 0, side, side, null);
        }
        graphics.dispose();
        return scaled;
    }

    /** As {@link #image}, encoded as a PNG file. */
    public byte[] png(int side) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image(side), "png", bytes);
        return bytes.toByteArray();
    }
}
