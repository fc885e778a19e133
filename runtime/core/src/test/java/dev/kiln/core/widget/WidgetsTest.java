package dev.kiln.core.widget;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.input.Action;
import dev.kiln.core.input.Controls;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WidgetsTest extends UiFixture {
    private static final List<String> CHOICES = List.of("one", "two", "three");
    private static final List<String> TABS = List.of("left", "right");

    private final List<String> log = new ArrayList<>();
    private boolean on;
    private float level = 2;
    private int count = 5;
    private float fraction = 0.2f;
    private int choice;
    private int tab;
    private int rows;

    private void button(String label) {
        if (ui.button(label)) {
            log.add(label);
        }
    }

    private void form() {
        button("go");
        on = ui.toggle("toggle", on);
        level = ui.slider("slider", level, 0, 10, 0.5f);
        count = ui.numberField("count", count, 0, 50);
        choice = ui.dropDown("drop", CHOICES, choice);
        tab = ui.tabs(TABS, tab);
    }

    @Test
    void theKeysWorkEveryWidget() {
        show(this::form);
        game.tap(ENTER).tap(DOWN).tap(SPACE).tap(DOWN).tap(RIGHT).tap(TAB);
        type("12");
        game.tap(UP)
                .tap(TAB)
                .tap(ENTER)
                .tap(DOWN)
                .tap(ENTER)
                .tap(DOWN)
                .tap(RIGHT)
                .tap(ENTER);
        assertThat(List.of(log, on, level, count, choice, tab)).containsExactly(List.of("go"), true, 2.5f, 13, 1, 1);
    }

    @Test
    void aPadWorksEveryWidget() {
        show(this::form);
        game.tap(PadButton.SOUTH)
                .tap(PadButton.DOWN)
                .tap(PadButton.SOUTH)
                .tap(PadButton.DOWN)
                .tap(PadButton.LEFT);
        game.tap(PadButton.DOWN)
                .tap(PadButton.SOUTH)
                .tap(PadButton.DOWN)
                .tap(PadButton.SOUTH)
                .tap(PadButton.DOWN);
        game.tap(PadButton.SOUTH).tap(PadButton.DOWN).tap(PadButton.DOWN).tap(PadButton.SOUTH);
        game.tap(PadButton.RIGHT_SHOULDER);
        assertThat(List.of(log, on, level, count, choice, tab)).containsExactly(List.of("go"), true, 1.5f, 4, 2, 1);
    }

    @Test
    void theMouseWorksEveryWidget() {
        show(this::form);
        click("go");
        click("toggle");
        // The groove runs from 168 + 8 to 400 - 8.
        click(284, at("slider").centerY());
        game.pointAt(20, at("count").centerY()).press(MouseButton.LEFT).step();
        game.pointAt(81, 0).step().release(MouseButton.LEFT).step();
        click("drop");
        click("three");
        click("right");
        assertThat(List.of(log, on, level, count, choice, tab)).containsExactly(List.of("go"), true, 5f, 15, 2, 1);
    }

    @Test
    void aMirroredSliderRisesToTheLeft() {
        ui.rightToLeft(true);
        show(() -> level = ui.slider("slider", level, 0, 10, 1));
        game.tap(LEFT);
        assertThat(level).isEqualTo(3);
        click(2, 20);
        assertThat(level).isEqualTo(10);
    }

    @Test
    void aNumberIsTakenAsItIsTypedAndKeptInItsRange() {
        show(() -> fraction = ui.numberField("number", fraction, -1, 1, 0.1f));
        game.tap(ENTER).tap(UP);
        assertThat(fraction).isEqualTo(0.3f);
        type("-0,25");
        assertThat(fraction).isEqualTo(-0.25f);
        type("x");
        assertThat(fraction).isEqualTo(-0.25f);
        game.tap(ESCAPE);
        assertThat(fraction).isEqualTo(0.2f);
        game.tap(ENTER);
        type("1e99");
        game.tap(ENTER);
        assertThat(fraction).isEqualTo(1);
        assertThat(ui.find("1")).isPresent();
    }

    @Test
    void aClickOutsideOfAnOpenListOnlyClosesIt() {
        show(this::form);
        click("drop");
        assertThat(ui.find("go")).isEmpty();
        click(20, 20);
        assertThat(ui.find("go")).isPresent();
        assertThat(log).isEmpty();
    }

    @Test
    void aDialogTakesAllInputAndGivesTheFocusBack() {
        show(() -> {
            button("first");
            on |= ui.button("ask");
            if (ui.canceled()) {
                log.add("left the screen");
            }
            if (on) {
                ui.dialog("sure?");
                button("yes");
                on = !ui.canceled();
                ui.end();
            }
        });
        game.tap(DOWN).tap(ENTER);
        click(20, 20);
        game.tap(ENTER).tap(ESCAPE).step();
        assertThat(log).containsExactly("yes");
        assertThat(on).isFalse();
        game.tap(ENTER);
        assertThat(on).isTrue();
    }

    @Test
    void theGameCanAskWhatTheWidgetsWant() {
        screen = () -> ui.pointerOnly().anchor(Anchor.TOP_START).button("pause");
        game.step(2).pointAt(5, 5);
        assertThat(List.of(ui.wantsPointer(), ui.wantsKeys())).containsExactly(true, false);
        game.pointAt(300, 200);
        assertThat(ui.wantsPointer()).isFalse();
        show(this::form);
        assertThat(ui.wantsKeys()).isTrue();
        game.press(SPACE).frameAfter(0.0001);
        assertThat(log).containsExactly("go");
        assertThat(game.input.pressed(SPACE)).isFalse();
        screen = null;
        game.step();
        assertThat(ui.wantsKeys()).isFalse();
    }

    @Test
    void theFocusStaysWhenWidgetsComeGoOrChangeTheirLabels() {
        show(() -> {
            if (on) {
                button("new");
            }
            ui.enabled(false);
            button("disabled");
            button("a" + count);
            button("b" + count);
        });
        game.tap(DOWN);
        on = true;
        game.step().tap(ENTER);
        count++;
        game.step().tap(ENTER);
        click("disabled");
        assertThat(log).containsExactly("b5", "b6");
    }

    private void list() {
        rows = 0;
        ui.grow().list(100_000);
        for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
            rows++;
            choice = ui.item("row " + row, row == choice) ? row : choice;
        }
        ui.end();
    }

    @Test
    void aLongListDeclaresOnlyWhatShowsAndScrollsByEveryDevice() {
        show(this::list);
        game.step();
        for (int i = 0; i < 20; i++) {
            game.tap(DOWN);
        }
        game.tap(ENTER);
        assertThat(choice).isEqualTo(20);
        assertThat(at("row 20").y()).isEqualTo(260);
        assertThat(rows).isLessThan(12);

        game.pointAt(50, 50).input.onWheel(0, -1);
        game.step();
        assertThat(at("row 20").y()).isEqualTo(180);

        game.input.onTouch(1, 50, 200);
        game.step().input.onTouch(1, 50, 100);
        game.step(30).input.onTouchEnded(1);
        game.step(2);
        assertThat(at("row 20").y()).isEqualTo(80);
        assertThat(choice).as("a drag is no tap").isEqualTo(20);

        game.pointAt(395, 10)
                .press(MouseButton.LEFT)
                .step()
                .pointAt(395, 900)
                .step()
                .release(MouseButton.LEFT)
                .step();
        assertThat(at("row 99999").y()).isEqualTo(260);
    }

    @Test
    void aPanelThatDoesNotFitScrollsToItsFocus() {
        screen = () -> {
            ui.panel();
            for (int i = 0; i < 12; i++) {
                button("b" + i);
            }
            ui.end();
        };
        game.step(2).tap(UP);
        assertThat(at("b11").y()).isEqualTo(300 - 16 - 40);
    }

    @Test
    void aTooltipShowsOnceThePointerHasRested() {
        show(() -> ui.tooltip("IIII IIII").button("b"));
        game.pointAt(20, 20).step(10);
        int quads = game.game.canvas().quadCount();
        assertThat(game.step(30).game.canvas().quadCount()).isEqualTo(quads + 1 + 8);
        assertThat(game.pointAt(20, 200).step().game.canvas().quadCount()).isEqualTo(quads);
    }

    @Test
    void aBindingTakesTheNextButtonButNotEscape() {
        Action jump = new Controls(game.input, game.game.storage()).add("jump", SPACE);
        show(() -> {
            ui.binding(jump, 0);
            button("other");
            on |= ui.canceled();
        });
        game.tap(ENTER).step();
        assertThat(ui.find("Press a button")).isPresent();
        game.tap(ESCAPE).step();
        click("Space");
        game.tap(DOWN).step().tap(ENTER).tap(PadButton.EAST).step();
        assertThat(jump.buttons()).containsExactly(PadButton.EAST);
        assertThat(List.of(on, log)).containsExactly(false, List.of());
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        show(() -> {
            form();
            ui.autofocus().textField("name", "text");
            ui.list(3);
            for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
                ui.item(CHOICES.get(row), false);
            }
            ui.end();
        });
        allocations.assertNoneInParts(() -> game.step(5));
    }
}
