package dev.kiln.examples.ember;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.widget.Rect;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.editor.Editor;
import dev.kiln.editor.internal.screen.ScreenSwitch;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.pack.level.Archetype;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    private static final String NAME = "sections/drumroll.archetype";

    @TempDir
    Path folder;

    private EmberEditor ember;
    private ScreenSwitch screens;

    @Test
    void aSectionIsEditedUndoneRedonePlayedSavedAndBaked() throws IOException {
        String original = Files.readString(Path.of("../assets-src", NAME));
        Bakery bakery = new Bakery(folder).put(NAME, original);
        Editor editor = new Editor(new Ember(), bakery.source(""), game -> ember = new EmberEditor(game));
        try (Headless game =
                Desktop.headless(900, 300, Assets.pack(), given -> screens = (ScreenSwitch) editor.start(given))) {
            game.step(2).tap(ENTER).step(2);
            Rect ice = screens.find(8, -0.4f);
            game.pointAt(ice.x(), ice.y())
                    .tap(MouseButton.LEFT)
                    .press(LEFT_SHIFT)
                    .tap(LEFT)
                    .release(LEFT_SHIFT);
            game.press(LEFT_CONTROL).tap(Z).tap(S);
            assertThat(bakery.source(NAME)).hasContent(original);
            game.tap(Y).tap(S).release(LEFT_CONTROL).tap(F5);
            for (int frame = 0; frame < 8; frame++) {
                game.frameAfter(0.2);
            }
            assertThat(ember.run.ball().isOut()).isTrue();
            assertThat(ember.run.ball().x()).as("at ice that now begins at 6").isBetween(5.4f, 6f);
        } catch (GpuException e) {
            Needs.missing("a graphics driver: " + e.getMessage());
        }
        assertThat(bakery.source(NAME)).hasContent(original.replace("[ 8 -0.4 ]", "[ 7 -0.4 ]"));
        Archetype.Entity moved =
                bakery.pack().get(Archetype.KIND.key(NAME)).entities().get(1);
        assertThat(moved.properties().find("Position").orElseThrow().x()).isEqualTo(7);
    }
}
