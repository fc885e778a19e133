package dev.kiln.core.input;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.internal.input.GamepadSlots;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InputTest {
    private final Player player =
            new Player(new NullPlatform(8, 8), GameOptions.defaults(), List.of(), game -> frame -> {});
    private final InputState input = player.input;

    @AfterEach
    void stop() {
        player.close();
    }

    @Test
    void aGamepadTakesTheFirstFreePlayerAndKeepsIt() {
        GamepadSlots slots = new GamepadSlots(input);
        assertThat(List.of(slots.connect(0), slots.connect(-1), slots.connect(0)))
                .containsExactly(0, 1, 0);
        assertThat(slots.disconnect(0)).isZero();
        assertThat(List.of(input.gamepad(0).isConnected(), input.gamepad(1).isConnected()))
                .containsExactly(false, true);
        assertThat(slots.connect(70)).isZero();
        assertThat(List.of(slots.deviceOf(0), slots.deviceOf(1))).containsExactly(70, -1);
    }

    @Test
    void aGamepadBeyondTheLastPlayerIsIgnored() {
        GamepadSlots slots = new GamepadSlots(input);
        IntStream.range(0, Input.GAMEPADS).forEach(slots::connect);
        assertThat(slots.connect(99)).isEqualTo(GamepadSlots.NO_PLAYER);
        assertThat(slots.disconnect(99)).isEqualTo(GamepadSlots.NO_PLAYER);
        assertThat(IntStream.range(0, Input.GAMEPADS))
                .allMatch(each -> input.gamepad(each).isConnected());
    }

    @Test
    void aRepeatIsAKeystrokeAndNoPress() {
        player.press(LEFT).step().press(LEFT);
        assertThat(List.of(input.pressed(LEFT), input.repeated(LEFT))).containsExactly(false, true);
        assertThat(player.step().input.repeated(LEFT)).isFalse();
    }

    @Test
    void keysAndTextKeepTheirOrderAndAnInputMethodKeepsItsKeys() {
        input.onText("a");
        player.press(BACKSPACE).release(BACKSPACE);
        input.onComposition("に", 9);
        assertThat(input.compositionCaret()).isEqualTo(1);
        player.press(ENTER).release(ENTER);
        input.onText("日");
        assertThat(input.composition()).isEmpty();
        assertThat(IntStream.range(0, input.keystrokeCount())
                        .mapToObj(input::keystroke)
                        .map(stroke -> stroke.key() + stroke.text()))
                .containsExactly("nulla", "BACKSPACE", "null日");
    }

    @Test
    void shortcutsAndNamesFollowThePlayersLayout() {
        input.onKeyLabel(Y, 'z');
        input.onKeyLabel(C, 'с');
        player.press(LEFT_CONTROL).press(Y).press(C).release(LEFT_CONTROL);
        assertThat(input.keystroke(1).isShortcut('Z')).as("German").isTrue();
        assertThat(input.keystroke(2).isShortcut('C')).as("Russian").isTrue();
        assertThat(List.of(Y, C, DIGIT_1, LEFT_SHIFT, MouseButton.LEFT, PadButton.RIGHT_TRIGGER))
                .map(input::nameOf)
                .containsExactly("Z", "C", "1", "Left shift", "Mouse left", "Pad right trigger");
    }

    @Test
    void aConsumedPressIsStillHeld() {
        player.press(SPACE).input.consume(SPACE);
        assertThat(List.of(input.pressed(SPACE), input.repeated(SPACE), input.down(SPACE)))
                .containsExactly(false, false, true);
    }

    @Test
    void motionAddsUpInTheWindowsUnits() {
        player.resize(8, 8, 2).step();
        input.onMouseMovedBy(4, 2);
        input.onMouseMovedBy(2, -8);
        assertThat(List.of(input.mouseDeltaX(), input.mouseDeltaY())).containsExactly(3f, -3f);
        assertThat(player.step().input.mouseDeltaX()).isZero();
    }

    @Test
    void onlyAConnectedPadRumblesAndWithinItsRange() {
        List<String> calls = new ArrayList<>();
        input.rumbleWith((pad, low, high, millis) -> calls.add(pad + " " + low + " " + high + " " + millis));
        input.onPadConnected(1, true);
        input.gamepad(0).rumble(1, 1, 1);
        input.gamepad(1).rumble(7, Float.NaN, 0.25f);
        input.gamepad(1).rumble(1, 1, 5.1f);
        assertThat(calls).containsExactly("1 1.0 0.0 250", "1 1.0 1.0 5000");
    }
}
