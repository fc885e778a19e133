package dev.kiln.examples.libgdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kiln.gdx.GdxAssets;
import dev.kiln.gdx.GdxFont;
import dev.kiln.pack.font.TextLayout;

/** A libGDX game that shows two sprites, a line of English and one of Arabic, and follows {@code kiln watch}. */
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
        private final SpriteBatch batch = new SpriteBatch();
        private final TextLayout arabic = new TextLayout().wrap(400);
        private final GdxAssets assets;
        private final TextureRegion rocket;
        private final Sprite comet;
        private final GdxFont font;

        Title() {
            assets = new GdxAssets(Assets.pack());
            TextureAtlas atlas = assets.atlas(Assets.Atlases.SPRITES);
            rocket = atlas.findRegion("rocket");
            comet = atlas.createSprite("comet");
            font = assets.font(Assets.Fonts.SANS);
            comet.setPosition(260, 226);
        }

        @Override
        public void render(float seconds) {
            ScreenUtils.clear(0.2f, 0.2f, 0.4f, 1);
            assets.update();
            batch.begin();
            batch.draw(rocket, 100, 198);
            comet.draw(batch);
            font.draw(batch, "To the stars", 40, 180, 64);
            arabic.set(font.get(), assets.get(Assets.Strings.TITLE_AR).get("title"), 48);
            font.draw(batch, arabic, 40, 90);
            batch.end();
        }

        @Override
        public void hide() {
            batch.dispose();
            assets.dispose();
        }
    }
}
