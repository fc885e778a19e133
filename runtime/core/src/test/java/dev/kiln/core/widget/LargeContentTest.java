package dev.kiln.core.widget;

import static dev.kiln.core.input.KeyCode.BACKSPACE;
import static dev.kiln.core.input.KeyCode.HOME;
import static dev.kiln.core.input.KeyCode.LEFT_CONTROL;
import static dev.kiln.core.input.KeyCode.V;
import static dev.kiln.core.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Widgets with far more in them than is usual. */
class LargeContentTest extends UiFixture {
    private String text = "";

    @Test
    void aFieldTakesAThousandCharactersOfAPastedBook() {
        show(() -> text = ui.autofocus().textField("name", text));
        game.step().platform.window.clipboard("word ".repeat(1_000_000));
        chord(LEFT_CONTROL, V);
        assertThat(text).isEqualTo("word ".repeat(200));
    }

    @Test
    void aFieldWithAHigherLimitIsEditedAtBothEnds() {
        show(() -> text = ui.autofocus().limit(100_000).textField("name", text));
        game.step().platform.window.clipboard("x".repeat(100_001));
        chord(LEFT_CONTROL, V);
        game.tap(BACKSPACE).tap(HOME);
        type("ab");
        assertThat(text).isEqualTo("a" + "x".repeat(99_999));
    }

    @Test
    void theLastRowsOfTheLongestListLieOneBelowTheOther() {
        int last = Integer.MAX_VALUE - 1;
        show(() -> {
            ui.grow().list(last + 1);
            ui.reveal(last);
            for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
                ui.item("row " + row, false);
            }
            ui.end();
        });
        game.step(2);
        assertThat(at("row " + last).y()).isEqualTo(260);
        assertThat(at("row " + (last - 1)).y()).isEqualTo(220);
    }

    @Test
    void aDropDownOfManyChoicesOpensAtTheChosenOne() {
        List<String> choices =
                IntStream.range(0, 10_000).mapToObj(i -> "choice " + i).toList();
        show(() -> ui.dropDown("pick", choices, 9_999));
        click("pick");
        game.step(2);
        assertThat(at("choice 9998").y()).isBetween(0f, 300f);
    }

    @Test
    void ofMoreThan4096KeystrokesInAFrameTheRestAreNotSeen() {
        show(() -> text = ui.autofocus().limit(5000).textField("name", text));
        game.step();
        type("a".repeat(4096) + "b");
        type("c");
        assertThat(text).isEqualTo("a".repeat(4096) + "c");
    }

    @Test
    void twoHundredStepsCanBeUndone() {
        show(() -> text = ui.autofocus().textField("name", text));
        game.step().platform.window.clipboard("ab");
        IntStream.range(0, 201).forEach(step -> chord(LEFT_CONTROL, V));
        IntStream.range(0, 201).forEach(step -> chord(LEFT_CONTROL, Z));
        assertThat(text).isEqualTo("ab");
    }
}
