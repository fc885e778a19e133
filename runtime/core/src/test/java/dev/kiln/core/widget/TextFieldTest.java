package dev.kiln.core.widget;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.font.Font;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TextFieldTest extends UiFixture {
    private String text = "old";
    private String other = "";
    private int submits;
    private boolean canceled;

    @BeforeEach
    void start() {
        show(() -> {
            text = ui.autofocus().limit(12).textField("", text);
            submits += ui.submitted() ? 1 : 0;
            other = ui.textField("other", other).toUpperCase(Locale.ROOT);
            canceled |= ui.canceled();
        });
    }

    @Test
    void typingReplacesTheSelectionAndEnterEndsIt() {
        assertThat(game.platform.window.isTyping()).isTrue();
        game.input.onText("ab");
        game.press(BACKSPACE).release(BACKSPACE).input.onText("c d");
        game.tap(ENTER);
        assertThat(text).isEqualTo("ac d");
        assertThat(submits).isEqualTo(1);
        assertThat(game.platform.window.isTyping()).isFalse();
    }

    @Test
    void aScreenKeyboardGoesWithAUiThatIsNoLongerShownAndComesBackWithIt() {
        Runnable shown = screen;
        game.step(3);
        assertThat(game.platform.window.isTyping()).isTrue();
        screen = null;
        game.step();
        assertThat(game.platform.window.isTyping()).isFalse();
        screen = shown;
        game.step();
        assertThat(game.platform.window.isTyping()).isTrue();
    }

    @Test
    void theNextUiTakesOverTheScreenKeyboard() {
        Ui first = ui;
        ui = new Ui(new Theme(game.game.assets().load(Font.KIND, "sans.ttf")));
        game.step(2);
        first.stopTyping();
        assertThat(game.platform.window.isTyping()).isTrue();
    }

    @Test
    void textInputThatTheGameTurnedOnStaysOn() {
        ui.stopTyping();
        game.platform.window.textInput(true);
        game.step();
        screen = null;
        game.step(2);
        assertThat(game.platform.window.isTyping()).isTrue();
    }

    @Test
    void aHeldKeyRepeatsAndDeletesWholeClusters() {
        type("ae\u0301\uD83D\uDE00");
        game.press(BACKSPACE).step().press(BACKSPACE).step(9);
        assertThat(text).isEqualTo("a");
    }

    @Test
    void theClipboardAndTheHistoryWork() {
        type("one two");
        game.press(LEFT_SHIFT);
        chord(LEFT_CONTROL, LEFT);
        game.release(LEFT_SHIFT);
        chord(LEFT_CONTROL, X);
        game.tap(HOME);
        chord(LEFT_SYSTEM, V);
        assertThat(text).isEqualTo("twoone ");
        chord(LEFT_CONTROL, Z);
        chord(LEFT_CONTROL, Z);
        assertThat(text).isEqualTo("one two");
        chord(LEFT_CONTROL, Z);
        assertThat(text).isEqualTo("one ");
        chord(LEFT_CONTROL, Z);
        assertThat(text).isEqualTo("old");
        chord(LEFT_CONTROL, Y);
        assertThat(text).isEqualTo("one ");
    }

    @Test
    void whatIsPastedBecomesOneLineWithinTheLimit() {
        game.platform.window.clipboard("\nline\r\ntwo\u0000abc\uD83D\uDE00");
        chord(LEFT_CONTROL, V);
        assertThat(text).isEqualTo("line twoabc");
    }

    @Test
    void aCompositionShowsInPlaceAndCountsOnceItIsDone() {
        game.tap(END).step(35);
        int quads = game.game.canvas().quadCount();
        game.input.onComposition("II", 2);
        game.tap(BACKSPACE).tap(ENTER);
        assertThat(text).isEqualTo("old");
        assertThat(game.game.canvas().quadCount())
                .as("two glyphs, their lines and the caret")
                .isEqualTo(quads + 5);
        game.input.onText("日本");
        game.input.onComposition("語", 1);
        click(200, 250);
        assertThat(text).isEqualTo("old日本語");
    }

    @Test
    void clicksPlaceTheCaretAndSelectAWord() {
        type("II II");
        click(1, 20);
        type("a");
        game.step(30);
        click(14, 20);
        click(14, 20);
        type("b");
        assertThat(text).isEqualTo("b II");
    }

    @Test
    void tabLeadsOnAndEscapeOnlyEndsTheTyping() {
        game.tap(TAB);
        type("a");
        type("b");
        game.tap(ESCAPE).step();
        assertThat(other).isEqualTo("AB");
        assertThat(canceled).isFalse();
        game.tap(ESCAPE);
        assertThat(canceled).isTrue();
    }
}
