package dev.kiln.core.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.font.Font;
import dev.kiln.testing.Allocations;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rows span x = 0 to 320 and have their middles at y = 46, 110 and 174. The slider runs from x = 160 to 294. */
class MenuTest {
    private final Allocations allocations = new Allocations();
    private Player game;
    private Menu menu;
    private boolean shown = true;
    private int plays;
    private float volume = 0.5f;
    private boolean subtitles;
    private int moves;
    private int cancels;

    @BeforeEach
    void start() {
        game = new Player(new NullPlatform(320, 220), GameOptions.defaults(), List.of(Samples.pack()), given -> {
            menu = new Menu(given.assets().load(Font.KIND, "sans.ttf"));
            return frame -> {
                if (shown) {
                    allocations.begin();
                    draw(frame);
                    allocations.end();
                }
            };
        });
        game.step();
    }

    private void draw(Frame frame) {
        menu.begin(frame, 160, 20);
        if (menu.button("Play")) {
            plays++;
        }
        volume = menu.slider("Music", volume);
        subtitles = menu.toggle("Subtitles", subtitles);

        moves += menu.focusMoved() ? 1 : 0;
        cancels += menu.canceled() ? 1 : 0;
    }

    @AfterEach
    void stop() {
        game.close();
    }

    @Test
    void theKeysWorkEveryRowAndWrapAround() {
        game.tap(KeyCode.ENTER).tap(KeyCode.DOWN).tap(KeyCode.RIGHT).tap(KeyCode.RIGHT);
        game.tap(KeyCode.DOWN).tap(KeyCode.SPACE).tap(KeyCode.DOWN).tap(KeyCode.ENTER);
        game.tap(KeyCode.ESCAPE).step();
        assertThat(plays).isEqualTo(2);
        assertThat(volume).isEqualTo(0.7f);
        assertThat(subtitles).isTrue();
        assertThat(moves).isEqualTo(3);
        assertThat(cancels).isEqualTo(1);
    }

    @Test
    void thePadWorksEveryRow() {
        game.tap(PadButton.SOUTH).tap(PadButton.UP).tap(PadButton.RIGHT).tap(PadButton.RIGHT);
        game.tap(PadButton.UP).tap(PadButton.LEFT).tap(PadButton.EAST);
        assertThat(plays).isEqualTo(1);
        assertThat(subtitles).isTrue();
        assertThat(volume).isEqualTo(0.4f);
        assertThat(cancels).isEqualTo(1);
    }

    @Test
    void aHeldStickStepsOnceThenRepeatsAndStopsAtTheEnd() {
        game.input.onPadAxis(0, PadAxis.LEFT_Y, 1);
        game.step(20).input.onPadAxis(0, PadAxis.LEFT_Y, 0);
        assertThat(moves).isEqualTo(1);
        game.input.onPadAxis(0, PadAxis.LEFT_X, -1);
        game.step(20);
        assertThat(volume).isEqualTo(0.4f);
        game.step(45);
        assertThat(volume).isZero();
    }

    @Test
    void aClickCountsOnlyIfItEndsOnTheRowThatItBeganOn() {
        game.pointAt(100, 46).press(MouseButton.LEFT).step(2);
        assertThat(plays).isZero();
        game.pointAt(100, 174).release(MouseButton.LEFT).step(2);
        assertThat(plays).isZero();
        assertThat(subtitles).isFalse();

        game.pointAt(100, 46).press(MouseButton.LEFT).release(MouseButton.LEFT).step(3);
        assertThat(plays).as("a click within one frame").isEqualTo(1);
    }

    @Test
    void aSliderFollowsADragThatLeavesItsRow() {
        game.pointAt(200, 110).press(MouseButton.LEFT).step();
        game.pointAt(160 + 134 * 0.75f, 200).step();
        assertThat(volume).isCloseTo(0.75f, within(0.001f));
        game.pointAt(20, 110).step();
        assertThat(volume).isZero();
        game.release(MouseButton.LEFT).step().pointAt(290, 110).step();
        assertThat(volume).isZero();
    }

    @Test
    void aClickOnASlidersLabelLeavesItsValue() {
        game.pointAt(40, 110).tap(MouseButton.LEFT).step();
        assertThat(volume).isEqualTo(0.5f);
    }

    @Test
    void aMovingPointerTakesTheFocusAndAStillOneLeavesItToTheKeys() {
        game.pointAt(100, 174).step(2).tap(KeyCode.ENTER);
        assertThat(subtitles).isTrue();
        game.tap(KeyCode.UP).step(2).tap(KeyCode.RIGHT);
        assertThat(volume).isEqualTo(0.6f);
    }

    @Test
    void aMenuReopensOnItsFirstRowAndIgnoresWhatOpenedIt() {
        game.tap(KeyCode.DOWN);
        shown = false;
        game.step();
        shown = true;
        game.press(KeyCode.DOWN).press(KeyCode.ESCAPE).tap(KeyCode.ENTER).step(40);
        assertThat(plays + cancels).isZero();
        game.tap(KeyCode.ENTER);
        assertThat(plays).isEqualTo(1);
    }

    @Test
    void aFrameAllocatesNothing() {
        allocations.assertNoneInParts(() -> game.tap(KeyCode.DOWN).step(4));
    }
}
