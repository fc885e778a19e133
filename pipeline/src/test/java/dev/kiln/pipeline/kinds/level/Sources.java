package dev.kiln.pipeline.kinds.level;

import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.testing.Bakery;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Small level files, and ways to look at what they bake to. */
final class Sources {
    /** Eight tiles of 8 pixels, in four columns. */
    static final String TILESET =
            "<tileset firstgid='1' name='set' tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>";

    private Sources() {}

    static byte[] png(int width, int height) {
        RgbaImage image = new RgbaImage(width, height);
        Arrays.fill(image.pixels(), RgbaImage.pixel(255, 0, 255, 255));
        image.set(0, 0, RgbaImage.pixel(10, 20, 30, 255));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Png.write(image, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** An orthogonal map of 3 by 2 cells of 8 pixels. */
    static String tmx(String body) {
        return "<?xml version='1.0'?>\n<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>\n"
                + body + "\n</map>\n";
    }

    static String layer(String csv) {
        return "<layer name='ground' width='3' height='2'><data encoding='csv'>" + csv + "</data></layer>";
    }

    /** JSON that was written with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    static Level level(Bakery bakery, String name) {
        return bakery.pack().get(Level.KIND.key(name));
    }

    /** Each tile in the order of drawing, as {@code id@x,y}, then any of {@code X}, {@code Y} and a rotation. */
    static List<String> drawn(Level level, String layer) {
        List<String> tiles = new ArrayList<>();
        for (TileCursor at = new TileCursor(level.layer(layer, TileLayer.class)); at.next(); ) {
            tiles.add(level.tile(at.tile()).id() + "@" + (int) at.x() + "," + (int) at.y() + (at.flipX() ? " X" : "")
                    + (at.flipY() ? " Y" : "") + (at.rotationDegrees() == 0 ? "" : " " + at.rotationDegrees()));
        }
        return tiles;
    }
}
