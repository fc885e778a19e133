package dev.kiln.examples.libgdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.TextLayout;

/** A libGDX game that shows two sprites, a line of English and one of Arabic. */
public final class Demo extends Game {
    private Demo() {}

    /** On macOS, start the JVM with {@code -XstartOnFirstThread}. */
    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setTitle("Kiln with libGDX");
        settings.setWindowedMode(480, 320);
        settings.setForegroundFPS(60);
        settings.disableAudio(true);
        new Lwjgl3Application(new Demo(), settings);
    }

    @Override
    public void create() {
        setScreen(new Title());
    }

    private static final class Title extends ScreenAdapter {
        private final Pack pack = Assets.pack();
        private final PackBatch batch = new PackBatch(pack);
        private final TextLayout title = new TextLayout().set(pack.get(Assets.Fonts.SANS), "To the stars", 64);
        private final TextLayout arabic = new TextLayout()
                .wrap(400)
                .set(
                        pack.get(Assets.Fonts.SANS),
                        pack.get(Assets.Strings.TITLE_AR).get("title"),
                        48);

        @Override
        public void render(float seconds) {
            ScreenUtils.clear(0.2f, 0.2f, 0.4f, 1);
            batch.begin();
            batch.draw(pack.get(Assets.Sprites.ROCKET).frame(), 100, 198);
            batch.draw(pack.get(Assets.Sprites.COMET).frame(), 260, 226);
            batch.draw(title, 40, 180);
            batch.draw(arabic, 40, 90);
            batch.end();
        }

        @Override
        public void hide() {
            batch.dispose();
            pack.close();
        }
    }
}
