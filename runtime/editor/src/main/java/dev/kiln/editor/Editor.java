package dev.kiln.editor;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.widget.Rect;
import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.screen.EditorScreen;
import dev.kiln.pack.Internal;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
    private @Nullable EditorScreen screen;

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
        screen = new EditorScreen(game, font, sources, editable.apply(game), step);
        return new Switch(game, screen);
    }

    /** Where a widget lies, for a test. */
    @Internal
    public Optional<Rect> find(String label) {
        return Objects.requireNonNull(screen).find(label);
    }

    /** Where a point of the world shows, for a test. */
    @Internal
    public Rect find(float x, float y) {
        return Objects.requireNonNull(screen).find(x, y);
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

    /** Shows the editor or the game. The game starts when it is first shown, and is paused while it is not. */
    private final class Switch implements Scene {
        private final Game game;
        private final EditorScreen editor;
        private @Nullable Scene scene;
        private Runnable gameCanvas;
        private Scene shown;

        Switch(Game game, EditorScreen editor) {
            this.game = game;
            this.editor = editor;
            gameCanvas = game.canvas().settings();
            shown = editor;
        }

        @Override
        public void update(float seconds) {
            if (game.input().pressed(KeyCode.F2)) {
                flip();
            } else {
                shown.update(seconds);
            }
        }

        private void flip() {
            shown.pause();
            if (shown != editor) {
                gameCanvas = game.canvas().settings();
                game.canvas().fillWindow();
                game.mixer().master().pause();
                game.window().relativeMouse(false);
                game.window().pointer(true);
                shown = editor;
            } else if (scene == null) {
                gameCanvas.run();
                scene = setup.start(game);
                shown = scene;
            } else {
                gameCanvas.run();
                game.mixer().master().resume();
                scene.resume();
                shown = scene;
            }
        }

        @Override
        public void draw(Frame frame) {
            shown.draw(frame);
        }

        @Override
        public void pause() {
            shown.pause();
        }

        @Override
        public void resume() {
            shown.resume();
        }

        @Override
        public void deviceRestored() {
            if (scene != null) {
                scene.deviceRestored();
            }
        }

        @Override
        public boolean mayClose() {
            boolean may = editor.mayClose();
            if (!may && shown != editor) {
                flip();
            }
            return may;
        }

        @Override
        public void close() {
            editor.close();
            if (scene != null) {
                scene.close();
            }
        }
    }
}
