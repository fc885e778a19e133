package dev.kiln.examples.basics;

import dev.kiln.desktop.Desktop;

/** A sprite in a window. */
public final class Hello {
    private Hello() {}

    public static void main(String[] arguments) {
        Desktop.run("Hello", 1280, 720, Assets.pack(), game -> {
            var coin = game.assets().load(Assets.Sprites.COIN);
            return frame -> frame.canvas().draw(coin, 100, 100);
        });
    }
}
