package dev.kiln.editor;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.input.MouseButton;
import dev.kiln.core.widget.Rect;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.TextureFiles;
import dev.kiln.world.Body;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor, worked by scripted input on the null platform. */
class EditorTest extends EditorFixture {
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
    void thePickerListsTexturesThatTheCanvasRefusesToDraw(@TempDir Path project) throws IOException {
        Bakery bakery = new Bakery(project)
                .toml("""
                        kind = 'texture'
                        rule = [{ match = '1.png', texture.shape = 'cube' }, { match = '2.png', texture.srgb = true }]
                        """)
                .put("1.png", TextureFiles.png(6, 1, (x, y) -> -1))
                .put("2.png", TextureFiles.png(1, 1, (x, y) -> -1))
                .put("3.hdr", TextureFiles.hdr(1, 1, (x, y) -> new double[] {1, 1, 1}));
        game.game.assets().mount(bakery.pack());
        List<String> names = List.of("1.png", "2.png", "3.hdr");
        for (String name : names) {
            Files.writeString(folder.resolve(name), "");
        }
        click(4, 0);
        click("…");
        assertThat(names).allMatch(name -> editor.find(name).isPresent());
        click("3.hdr");
        assertThat(saved()).contains("Label: \"3.hdr\"");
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
    void aFileThatIsBrokenOutsideIsLoadedOnceItIsMended() throws IOException {
        load("Entities: [");
        click("OK");
        game.step(70);
        assertThat(editor.find("OK")).isEmpty();
        load(Toys.FILE.replace("[ 4 0 ]", "[ 3 0 ]"));
        drag(3, 0, 2, 0);
        assertThat(saved()).isEqualTo(Toys.FILE.replace("[ 4 0 ]", "[ 2 0 ]"));
    }

    @Test
    void aCopyOfUnsavedWorkThatFailsIsToldOnceAndMadeLater() throws IOException {
        Path copy = folder.resolve(".a.archetype.unsaved");
        Path obstacle = Files.createDirectories(copy.resolve("obstacle"));
        drag(4, 0, 5, 0);
        game.step(70);
        click("OK");
        game.step(70);
        assertThat(editor.find("OK")).isEmpty();
        Files.delete(obstacle);
        Files.delete(copy);
        game.step(70);
        assertThat(copy).hasContent(Toys.FILE.replace("[ 4 0 ]", "[ 5 0 ]"));
    }

    @Test
    void theKeyThatSavesDoesNotDismissTheOfferOfUnsavedWork() throws IOException {
        drag(4, 0, 5, 0);
        game.step(70);
        start();
        Files.writeString(file, "Entities: []");
        control(S);
        assertThat(editor.find("Restore it")).isPresent();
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
