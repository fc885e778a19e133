package dev.kiln.android;

import static android.view.InputDevice.*;
import static android.view.KeyEvent.*;
import static android.view.MotionEvent.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.hardware.input.InputManager;
import android.hardware.input.InputManagerGlobal;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import dev.kiln.android.phone.Phone;
import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.InputDeviceBuilder;
import org.robolectric.shadows.ShadowInputManager;
import org.robolectric.util.ReflectionHelpers;

@RunWith(PhoneRunner.class)
@Config(
        sdk = {26, 34},
        qualifiers = "land-xhdpi")
public class InputTest {
    private final Probe probe = new Probe();
    private Phone phone;

    @Before
    public void launch() {
        phone = probe.launch();
        phone.frames(1);
    }

    @After
    public void close() {
        phone.close();
    }

    private <T> T input(Function<Input, T> question) {
        return probe.ask(game -> question.apply(game.input()));
    }

    private static Stream<Button> buttons() {
        return Stream.<Button[]>of(KeyCode.values(), MouseButton.values(), PadButton.values())
                .flatMap(Stream::of);
    }

    private List<Button> held() {
        return input(input -> buttons().filter(input::down).toList());
    }

    private List<Button> pressed() {
        return input(input -> buttons().filter(input::pressed).toList());
    }

    private List<String> touches() {
        return input(input -> IntStream.range(0, input.touchCount())
                .mapToObj(at -> input.touchId(at) + ": " + input.touchX(at) + " " + input.touchY(at))
                .toList());
    }

    private List<Float> mouse() {
        return input(input -> List.of(input.mouseX(), input.mouseY()));
    }

    @Test
    public void fingersKeepTheirIdsAndTheFirstIsTheMouse() {
        phone.touch(0, 20, 40);
        phone.touch(1, 100, 60);
        phone.touch(0, 22, 44);
        assertThat(touches()).containsExactly("1: 11.0 22.0", "2: 50.0 30.0");
        assertThat(mouse()).containsExactly(11f, 22f);
        assertThat(held()).containsExactly(MouseButton.LEFT);

        phone.lift(0);
        phone.touch(0, 2, 2);
        assertThat(touches()).containsExactly("2: 50.0 30.0", "3: 1.0 1.0");
        assertThat(held()).isEmpty();
        phone.cancelTouches();
        assertThat(touches()).isEmpty();
    }

    @Test
    public void aTapShorterThanAFrameIsSeen() {
        phone.touch(0, 20, 40);
        phone.lift(0);
        assertThat(pressed()).containsExactly(MouseButton.LEFT);
    }

    @Test
    public void whatIsHeldIsLetGoOnPause() {
        phone.touch(0, 20, 40);
        phone.key(KEYCODE_SPACE, true);
        phone.key(5, SOURCE_GAMEPAD, KEYCODE_BUTTON_A, 0, true);
        assertThat(held()).containsExactly(KeyCode.SPACE, MouseButton.LEFT, PadButton.SOUTH);
        phone.controller.pause().resume();
        assertThat(held()).isEmpty();
        assertThat(touches()).isEmpty();
    }

    @Test
    public void keysGoByTheirPlaceAndTheVolumeStaysTheSystems() {
        // On a French keyboard, Linux's KEY_Q gives A, and its KEY_SEMICOLON gives M.
        phone.key(3, SOURCE_KEYBOARD, KEYCODE_A, 16, true);
        phone.key(3, SOURCE_KEYBOARD, KEYCODE_M, 39, true);
        phone.key(3, SOURCE_KEYBOARD, KEYCODE_DPAD_LEFT, 105, true);
        phone.key(KEYCODE_F12, true);
        assertThat(held()).containsExactly(KeyCode.Q, KeyCode.SEMICOLON, KeyCode.F12, KeyCode.LEFT);
        assertThat(phone.view().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, KEYCODE_VOLUME_UP)))
                .isFalse();
    }

    @Test
    public void backIsEscapeAndLeavesTheChoiceToTheGame() {
        assertThat(phone.key(KEYCODE_BACK, true)).isTrue();
        phone.key(KEYCODE_BACK, false);
        assertThat(pressed()).containsExactly(KeyCode.ESCAPE);
        assertThat(phone.activity().isFinishing()).isFalse();
    }

    @Test
    public void aMouseMovesClicksAndScrolls() {
        phone.move(4, SOURCE_MOUSE, ACTION_HOVER_MOVE, 0, AXIS_X, 30, AXIS_Y, 10);
        assertThat(mouse()).containsExactly(15f, 5f);
        phone.move(4, SOURCE_MOUSE, ACTION_BUTTON_PRESS, MotionEvent.BUTTON_SECONDARY);
        phone.key(4, SOURCE_MOUSE, KEYCODE_BACK, 0, true);
        assertThat(held()).containsExactly(MouseButton.RIGHT);
        phone.move(4, SOURCE_MOUSE, ACTION_SCROLL, 0, AXIS_VSCROLL, 2);
        assertThat(input(Input::wheelY)).isEqualTo(2f);
        assertThat(touches()).isEmpty();
    }

    @Test
    @Config(sdk = 34)
    public void gamepadsTakeTheFirstFreePlayer() {
        ShadowInputManager devices = shadowOf(phone.activity().getSystemService(InputManager.class));
        for (int id : List.of(11, 12)) {
            devices.addInputDevice(InputDeviceBuilder.newBuilder()
                    .setId(id)
                    .setSources(SOURCE_GAMEPAD | SOURCE_JOYSTICK)
                    .addMotionRange(AXIS_BRAKE, SOURCE_JOYSTICK, 0, 1, 0, 0, 0)
                    .build());
            listener().onInputDeviceAdded(id);
        }
        assertThat(connected()).containsExactly(0, 1);

        phone.move(
                12,
                SOURCE_JOYSTICK,
                MotionEvent.ACTION_MOVE,
                0,
                AXIS_X,
                -1,
                AXIS_RZ,
                1,
                AXIS_GAS,
                0.5f,
                AXIS_HAT_Y,
                -1);
        phone.key(12, SOURCE_GAMEPAD, KEYCODE_BUTTON_B, 0, true);
        List<Float> axes = input(
                input -> Stream.of(PadAxis.values()).map(input.gamepad(1)::axis).toList());
        assertThat(axes).containsExactly(-1f, 0f, 0f, 1f, 0f, 0.5f);
        assertThat(held())
                .containsExactly(PadButton.EAST, PadButton.UP, PadButton.LEFT_STICK_LEFT, PadButton.RIGHT_STICK_DOWN);
        assertThat(this.<Boolean>input(input -> input.gamepad(0).down(PadButton.EAST)))
                .isFalse();

        devices.removeInputDevice(12);
        listener().onInputDeviceRemoved(12);
        assertThat(connected()).containsExactly(0);
        assertThat(held()).isEmpty();
    }

    /** Robolectric tells nobody of the devices that it adds. */
    private static InputManager.InputDeviceListener listener() {
        List<Object> all = ReflectionHelpers.getField(InputManagerGlobal.getInstance(), "mInputDeviceListeners");
        return ReflectionHelpers.getField(all.get(all.size() - 1), "mListener");
    }

    private List<Integer> connected() {
        return input(input -> IntStream.range(0, Input.GAMEPADS)
                .filter(player -> input.gamepad(player).isConnected())
                .boxed()
                .toList());
    }

    @Test
    public void theScreenKeyboardTypesOnlyWhileTextInputIsOn() {
        InputMethodManager keyboard = phone.activity().getSystemService(InputMethodManager.class);
        phone.key(KEYCODE_X, true);
        assertThat(typed()).isEmpty();

        probe.run(game -> game.window().textInput(true));
        assertThat(shadowOf(keyboard).isSoftInputVisible()).isTrue();
        InputConnection field = phone.view().onCreateInputConnection(new EditorInfo());
        field.setComposingText("にほ", 1);
        assertThat(input(Input::composition)).isEqualTo("にほ");
        field.commitText("日本", 1);
        field.setComposingText("é", 1);
        field.finishComposingText();
        phone.key(KEYCODE_B, true);
        phone.key(KEYCODE_TAB, true);
        assertThat(typed()).isEqualTo("日本éb");
        field.deleteSurroundingText(1, 0);
        field.performEditorAction(EditorInfo.IME_ACTION_DONE);
        assertThat(pressed()).containsExactly(KeyCode.ENTER, KeyCode.BACKSPACE);

        probe.run(game -> game.window().textInput(false));
        assertThat(shadowOf(keyboard).isSoftInputVisible()).isFalse();
    }

    private String typed() {
        return input(input -> input.typed().toString());
    }
}
