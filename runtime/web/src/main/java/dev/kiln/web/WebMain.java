package dev.kiln.web;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.web.page.Page;
import java.util.Locale;

/** The entry point. The build writes the bodies of the native methods, which make the game's own class. */
public final class WebMain {
    private WebMain() {}

    public static void main(String[] arguments) {
        Page page = Page.current();
        Locale.setDefault(Locale.forLanguageTag(page.getLanguage()));
        page.run(new WebGame(page, WebMain::newSetup));
    }

    /** Returns a new instance of the game's setup, or {@link #sceneSetup} if the game is only a scene. */
    private static native Setup newSetup();

    /** The setup of a game that is only a scene. */
    static Setup sceneSetup() {
        return WebMain::newScene;
    }

    private static native Scene newScene(Game game);
}
