package dev.kiln.editor;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.widget.Rect;
import dev.kiln.world.Body;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor, worked by scripted input on the null platform. */
class EditorTest {
    @TempDir
    Path folder;

    private final Toys toys = new Toys();
    private Path file;
    private Editor editor;
    private Player game;
    private int gameFrames;

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(folder.resolve("a.archetype"), Toys.FILE);
        start();
        click("a.archetype");
    }

    private void start() {
        editor = new Editor(given -> frame -> gameFrames++, folder, given -> toys);
        game = new Player(new NullPlatform(1280, 720), GameOptions.defaults(), List.of(Samples.pack()), editor).step(2);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    private void click(String label) {
        Rect widget = editor.find(label).orElseThrow(() -> new AssertionError("nothing shows " + label));
        game.pointAt(widget.centerX(), widget.centerY()).tap(MouseButton.LEFT).step(3);
    }

    private void drag(float x, float y, float toX, float toY) {
        game.pointAt(editor.find(x, y).x(), editor.find(x, y).y())
                .press(MouseButton.LEFT)
                .step();
        game.pointAt(editor.find(toX, toY).x(), editor.find(toX, toY).y())
                .step()
                .release(MouseButton.LEFT)
                .step(2);
    }

    private void control(KeyCode key) {
        game.press(LEFT_CONTROL).tap(key).release(LEFT_CONTROL).step(2);
    }

    private String saved() throws IOException {
        control(S);
        return Files.readString(file);
    }

    @Test
    void handlesMoveResizeAndTurnAndEachDragIsOneStep() throws IOException {
        drag(4, 0, 5.02f, 1);
        drag(5.5f, 1, 6.5f, 1);
        drag(5.5f, 0.5f - 26 / 64f, 9, 1);
        assertThat(saved()).isEqualTo(Toys.FILE.replace("[ 4 0 ]", "[ 5.5 1 ]  Size: [ 2 1 ]  Angle: 1.5708"));
        control(Z);
        control(Z);
        control(Z);
        assertThat(saved()).isEqualTo(Toys.FILE);
    }

    @Test
    void theInspectorKeepsToRangesAndPicksAssetsForAllThatAreSelected() throws IOException {
        Files.writeString(folder.resolve("grid.png"), "");
        drag(-2, -1, 5, 4);
        click("1");
        game.input.onText("99");
        game.tap(ENTER).step();
        click("…");
        click("grid.png");
        click("DYNAMIC");
        click("STATIC");
        assertThat(saved().split("Charm: 5  Label: \"grid.png\"  Motion: STATIC }", -1))
                .hasSize(3);
    }

    @Test
    void playingLeavesTheDocumentAloneAndCanBeScrubbed() {
        long edited = toys.drawn.hash();
        game.tap(F5).step(60).tap(F6).step();
        assertThat(toys.drawn.get(toys.drawn.first(Toys.BOX), Body.Y)).isGreaterThan(6);
        Rect stop = editor.find("Stop").orElseThrow();
        game.pointAt(stop.x() + stop.width() + 8, stop.centerY())
                .tap(MouseButton.LEFT)
                .step();
        assertThat(toys.drawn.get(toys.drawn.first(Toys.BOX), Body.Y)).isEqualTo(2);
        game.tap(ESCAPE).step();
        assertThat(toys.drawn.hash()).isEqualTo(edited);
        game.tap(F2).step(2);
        assertThat(gameFrames).isEqualTo(3);
    }

    @Test
    void aChangeFromOutsideIsLoadedOrAskedAbout() throws IOException {
        Files.writeString(file, Toys.FILE.replace("[ 4 0 ]", "[ 3 0 ]"));
        game.step(70);
        drag(3, 0, 2, 0);
        Files.writeString(file, "Entities: []");
        assertThat(saved()).isEqualTo("Entities: []");
        click("Save anyway");
        assertThat(file).hasContent(Toys.FILE.replace("[ 4 0 ]", "[ 2 0 ]"));
    }

    @Test
    void unsavedWorkIsAskedAboutAndOutlastsACrash() throws IOException {
        drag(4, 0, 5, 0);
        game.game.closeRequested();
        game.step(2);
        click("Cancel");
        assertThat(game.step(70).game.isQuitting()).isFalse();

        start();
        click("Restore it");
        assertThat(saved()).isEqualTo(Toys.FILE.replace("[ 4 0 ]", "[ 5 0 ]"));
        assertThat(folder.toFile().list()).containsExactly("a.archetype");
    }

    @Test
    void aNewFileTakesKindsFromThePalette() {
        control(O);
        game.input.onText("levels/new");
        game.step(2);
        click("Make a new file");
        click("Box");
        drag(1.1f, 2, 1.1f, 2);
        control(S);
        assertThat(folder.resolve("levels/new.archetype"))
                .hasContent("Entities: [\n  { Kind: Box  Position: [ 1 2 ] }\n]\n");
    }
}
