package dev.kiln.editor;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.screen.EditorScreen;
import dev.kiln.editor.internal.screen.ScreenSwitch;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/**
 * A game with an editor for its archetypes. It starts in the editor, and F2 goes to the game and back.
 *
 * <pre>{@code
 * Desktop.run(Assets.pack(), new Editor(new Ember(), Path.of("assets-src"), EmberEditor::new));
 * }</pre>
 *
 * Keep that call in the test sources, and this library in the test scope, so that neither is ever shipped.
 */
public final class Editor implements Setup {
    private static final String PACK = "editor.kpak";

    private final Setup setup;
    private final Path sources;
    private final Function<Game, ? extends Editable> editable;

    /** @param sources the source folder that holds the archetypes */
    public Editor(Setup game, Path sources, Function<Game, ? extends Editable> editable) {
        if (!Files.isDirectory(sources)) {
            throw new IllegalArgumentException(sources.toAbsolutePath()
                    + " is no folder; name the game's source folder, or start the editor in the project's");
        }
        this.setup = game;
        this.sources = sources;
        this.editable = editable;
    }

    @Override
    public GameOptions configure(GameOptions options) {
        GameOptions own = setup.configure(options);
        return own.title().isEmpty() ? own.title("Editor") : own.resizable(true).fullScreen(false);
    }

    @Override
    public Scene start(Game game) {
        Asset<Font> font = loadFont(game);
        float step = 1f / configure(GameOptions.defaults()).updateRate();
        var screen = new EditorScreen(game, font, sources, editable.apply(game), step);
        return new ScreenSwitch(game, setup, screen);
    }

    /** A loaded asset outlasts its pack's mount, so the game's own assets are never overridden. */
    private static Asset<Font> loadFont(Game game) {
        try (InputStream stream = Objects.requireNonNull(Editor.class.getResourceAsStream(PACK), PACK)) {
            Pack pack = Pack.of(PACK, ByteBuffer.wrap(stream.readAllBytes()));
            game.assets().mount(pack);
            Asset<Font> font = game.assets().load(Font.KIND, "sans.ttf#kiln-editor");
            game.assets().unmount(pack);
            return font;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
