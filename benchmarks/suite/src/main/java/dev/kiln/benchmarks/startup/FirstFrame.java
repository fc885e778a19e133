package dev.kiln.benchmarks.startup;

import dev.kiln.core.canvas.Colors;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Sprite;
import java.nio.file.Path;

/** Shows a sprite and a line of text, and prints a line once the first frame has been presented. */
public final class FirstFrame {
    private FirstFrame() {}

    /** Takes the pack. */
    public static void main(String[] arguments) {
        Desktop.run("First frame", 1280, 720, Pack.open(Path.of(arguments[0])), game -> {
            var sprite = game.assets().load(Sprite.KIND, "0.png");
            var font = game.assets().load(Font.KIND, "sans.ttf");
            return frame -> {
                if (frame.number() == 1) {
                    System.out.println("presented");
                    game.quit();
                }
                frame.canvas().draw(sprite, 100, 100);
                frame.canvas().draw(font, "Hello, world", 100, 200, 15, Colors.WHITE);
            };
        });
    }
}
