package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;

/** Shows a sprite and a line of text, and prints a line once the first frame has been presented. */
public final class FirstFrame extends ApplicationAdapter {
    private boolean presented;

    private FirstFrame() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setWindowedMode(1280, 720);
        // Kiln opens the sound device only for a game that asks for its mixer.
        settings.disableAudio(true);
        new Lwjgl3Application(new FirstFrame(), settings);
    }

    @Override
    public void render() {
        if (presented) {
            System.out.println("presented");
            Gdx.app.exit();
            return;
        }
        SpriteBatch batch = new SpriteBatch();
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        batch.draw(new Texture(Gdx.files.local("assets-src/0.png")), 100, 100);
        new BitmapFont().draw(batch, "Hello, world", 100, 200);
        batch.end();
        presented = true;
    }
}
