package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Slow;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Events as the browser itself sends them, on a dense display. Only gamepads are stood in for. */
@Slow
class InputTest extends ProbeFixture {
    @BeforeEach
    void start() {
        browser.resize(Browser.WIDTH, Browser.HEIGHT, 2);
        play();
    }

    private static String events() {
        browser.frames(3);
        return browser.ask("events");
    }

    private static void mouse(String type, String button, int buttons) {
        browser.devTools(
                "Input.dispatchMouseEvent", "type", type, "x", 30, "y", 40, "button", button, "buttons", buttons);
    }

    @Test
    void keysAreKnownByTheirPlaces() {
        Map.of(
                        "KeyA",
                        "A",
                        "Digit0",
                        "DIGIT_0",
                        "Backslash",
                        "BACKSLASH",
                        "Quote",
                        "APOSTROPHE",
                        "F10",
                        "F10",
                        "ArrowUp",
                        "UP",
                        "NumpadDecimal",
                        "NUMPAD_PERIOD",
                        "MetaRight",
                        "RIGHT_SYSTEM")
                .forEach((code, key) -> {
                    browser.press(code);
                    assertThat(browser.ask("events")).isEqualTo("+" + key + " -" + key);
                });
    }

    @Test
    void aRepeatIsNoPressAndLosingTheFocusReleasesKeys() {
        browser.key("KeyW", true);
        assertThat(events()).isEqualTo("+W");
        browser.key("KeyW", true);
        browser.run("dispatchEvent(new Event('blur'))");
        assertThat(events()).isEqualTo("-W");
    }

    @Test
    void theMouseHasItsPlaceItsButtonsAndAWheel() {
        mouse("mousePressed", "left", 1);
        assertThat(events()).isEqualTo("+mouse.LEFT");
        mouse("mousePressed", "right", 3);
        assertThat(events()).isEqualTo("+mouse.RIGHT");
        mouse("mouseReleased", "left", 2);
        mouse("mouseReleased", "right", 0);
        assertThat(events()).isEqualTo("-mouse.LEFT -mouse.RIGHT");
        assertThat(browser.ask("input")).isEqualTo("mouse 30.0 40.0");
        browser.run("stage.dispatchEvent(new WheelEvent('wheel', {deltaX: 3, deltaY: -6, deltaMode: 1}))");
        assertThat(events()).isEqualTo("wheel 1.0 2.0");
    }

    @Test
    void fingersAreListedAndTheFirstWorksTheMouse() {
        browser.touch("touchStart", 10, 20);
        browser.touch("touchStart", 10, 20, 200, 100);
        browser.touch("touchMove", 50, 60, 200, 100);
        assertThat(events()).isEqualTo("+mouse.LEFT");
        assertThat(browser.ask("input")).isEqualTo("mouse 50.0 60.0, finger 50.0 60.0, finger 200.0 100.0");
        browser.touch("touchEnd");
        assertThat(events()).isEqualTo("-mouse.LEFT");
        assertThat(browser.ask("input")).doesNotContain("finger");
    }

    @Test
    void textIsTypedOnlyWhileTheGameAsksAndAnInputMethodGivesOnlyItsResult() {
        browser.devTools("Input.insertText", "text", "early");
        browser.ask("typing", true);
        browser.devTools("Input.dispatchKeyEvent", "type", "keyDown", "code", "KeyQ", "key", "ä", "text", "ä");
        assertThat(events()).isEqualTo("+Q 'ä'");
        browser.devTools("Input.imeSetComposition", "text", "niho", "selectionStart", 4, "selectionEnd", 4);
        assertThat(events()).isEmpty();
        browser.devTools("Input.insertText", "text", "日本");
        assertThat(events()).isEqualTo("'日本'");
        // As Safari sends the key that confirmed it.
        browser.run("dispatchEvent(new KeyboardEvent('keydown', {code: 'Enter', key: 'Enter', keyCode: 229}))");
        assertThat(events()).isEmpty();
        // As a screen keyboard deletes: with no key.
        browser.run("document.execCommand('delete')");
        assertThat(events()).isEqualTo("+BACKSPACE -BACKSPACE");
        browser.ask("typing", false);
        browser.devTools("Input.insertText", "text", "late");
        assertThat(events()).isEmpty();
    }

    @Test
    void aTextFieldTakesTypingRepeatsShortcutsAndAComposition() {
        browser.ask("widgets");
        browser.frames(3);
        browser.devTools("Input.insertText", "text", "abcd");
        for (String type : List.of("rawKeyDown", "rawKeyDown", "keyUp")) {
            browser.devTools("Input.dispatchKeyEvent", "type", type, "code", "Backspace", "key", "Backspace");
        }
        browser.devTools("Input.imeSetComposition", "text", "niho", "selectionStart", 4, "selectionEnd", 4);
        assertThat(field()).isEqualTo("ab|niho");
        browser.devTools("Input.insertText", "text", "日本");
        assertThat(field()).isEqualTo("ab日本|");

        // A German keyboard has Z where the US one has Y.
        browser.key("ControlLeft", true);
        browser.devTools("Input.dispatchKeyEvent", "type", "rawKeyDown", "code", "KeyY", "key", "z", "modifiers", 2);
        browser.key("ControlLeft", false);
        assertThat(field()).isEqualTo("ab|");
    }

    private static String field() {
        browser.frames(3);
        return browser.ask("field");
    }

    @Test
    void theClipboardHoldsWhatWasCopiedOrPasted() {
        browser.ask("copy", "mine");
        assertThat(browser.ask("clipboard")).isEqualTo("mine");
        browser.run("""
                const clipboardData = new DataTransfer();
                clipboardData.setData('text/plain', 'theirs');
                dispatchEvent(new ClipboardEvent('paste', {clipboardData}));
                """);
        assertThat(browser.ask("clipboard")).isEqualTo("theirs");
    }

    @Test
    void aGamepadsPressAsksForSound() {
        browser.run("""
                kiln.speakers.resume = () => window.asked = true;
                window.button = {value: 0, pressed: false};
                navigator.getGamepads = () => [{connected: true, buttons: [button], axes: []}];
                """);
        browser.frames(2);
        assertThat(browser.is("window.asked")).isFalse();
        browser.run("Object.assign(button, {value: 1, pressed: true})");
        browser.frames(2);
        assertThat(browser.is("window.asked")).isTrue();
    }

    @Test
    void aGamepadTakesTheFirstFreePlaceAndFollowsTheStandardMapping() {
        browser.run("""
                const buttons = Array.from({length: 18}, (_, index) => ({value: {0: 1, 7: 0.5, 14: 1, 17: 1}[index] ?? 0}));
                window.pads = [null, null, {connected: true, buttons, axes: [0, -1, 0, 0, 1]}];
                navigator.getGamepads = () => pads;
                buttons.forEach(button => button.pressed = button.value > 0);
                """);
        assertThat(events()).isEqualTo("+pad.SOUTH +pad.LEFT +pad.LEFT_STICK_UP");
        assertThat(browser.ask("input")).endsWith("player 0 LEFT_Y -1.0 RIGHT_TRIGGER 0.5");
        browser.run("pads[2] = null");
        assertThat(events()).isEqualTo("-pad.SOUTH -pad.LEFT -pad.LEFT_STICK_UP");
        assertThat(browser.ask("input")).doesNotContain("player");
    }
}
