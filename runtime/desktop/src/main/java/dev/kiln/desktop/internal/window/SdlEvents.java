package dev.kiln.desktop.internal.window;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLKeyboard.SDL_GetKeyFromScancode;
import static org.lwjgl.sdl.SDLKeyboard.SDL_TextInputActive;
import static org.lwjgl.sdl.SDLScancode.*;
import static org.lwjgl.system.MemoryUtil.*;

import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.input.GamepadSlots;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.core.internal.loop.Runner;
import java.util.Objects;
import org.lwjgl.sdl.SDL_GamepadAxisEvent;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;
import org.lwjgl.sdl.SDL_GamepadDeviceEvent;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TextEditingEvent;
import org.lwjgl.sdl.SDL_TextInputEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/**
 * Passes SDL's events to a game. Kiln's enums of keys, buttons and axes are in SDL's order, so no tables are needed.
 */
public final class SdlEvents implements AutoCloseable {
    /** The size of an {@code SDL_Event}, which SDL fixes for every platform. Each begins with its type. */
    private static final int EVENT_BYTES = 128;

    private static final KeyCode[] KEYS = KeyCode.values();
    private static final MouseButton[] MOUSE_BUTTONS = MouseButton.values();
    private static final PadButton[] PAD_BUTTONS = PadButton.values();
    private static final PadAxis[] PAD_AXES = PadAxis.values();

    private final SdlWindow window;
    private final Runner game;
    private final InputState input;
    private final GamepadSlots slots;
    private final long[] pads = new long[Input.GAMEPADS];

    // One union, and a view for each of its members that are frequent. LWJGL's SDL_Event is not used, because it loads
    // the
    // classes of all forty members, and makes a new view at every call.
    private final long event = nmemCallocChecked(1, EVENT_BYTES);
    private final SDL_KeyboardEvent key = SDL_KeyboardEvent.create(event);
    private final SDL_MouseMotionEvent motion = SDL_MouseMotionEvent.create(event);
    private final SDL_MouseButtonEvent click = SDL_MouseButtonEvent.create(event);
    private final SDL_MouseWheelEvent wheel = SDL_MouseWheelEvent.create(event);
    private final SDL_TouchFingerEvent finger = SDL_TouchFingerEvent.create(event);
    private final SDL_GamepadButtonEvent padButton = SDL_GamepadButtonEvent.create(event);
    private final SDL_GamepadAxisEvent padAxis = SDL_GamepadAxisEvent.create(event);

    private boolean hasGamepads;

    public SdlEvents(SdlWindow window, Runner game) {
        this.window = window;
        this.game = game;
        this.input = game.input();
        this.slots = new GamepadSlots(input);
        input.rumbleWith(this::rumble);
        labelKeys();
    }

    /** Starts to look for gamepads. That asks every input device, so it waits until the first frame is on the screen. */
    public void openGamepads() {
        hasGamepads = hasGamepads || SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }

    /** Handles all waiting events. */
    public void poll() {
        while (nSDL_PollEvent(event)) {
            handle(memGetInt(event));
        }
        // Not every input method says that it has dropped its composition.
        if (!input.composition().isEmpty() && !SDL_TextInputActive(window.handle())) {
            input.onComposition("", 0);
        }
    }

    /** Sleeps until something happens, or this long. */
    public void await(int millis) {
        SDL_WaitEventTimeout(null, millis);
    }

    private void handle(int type) {
        switch (type) {
            case SDL_EVENT_QUIT -> game.closeRequested();
            case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> key(key.scancode(), type == SDL_EVENT_KEY_DOWN);
            case SDL_EVENT_TEXT_INPUT ->
                input.onText(Objects.requireNonNullElse(SDL_TextInputEvent.ntextString(event), ""));
            case SDL_EVENT_TEXT_EDITING ->
                compose(
                        Objects.requireNonNullElse(SDL_TextEditingEvent.ntextString(event), ""),
                        SDL_TextEditingEvent.nstart(event));
            case SDL_EVENT_KEYMAP_CHANGED -> labelKeys();
            case SDL_EVENT_MOUSE_MOTION -> move();
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> click(type == SDL_EVENT_MOUSE_BUTTON_DOWN);
            case SDL_EVENT_MOUSE_WHEEL -> input.onWheel(wheel.x(), wheel.y());
            case SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION ->
                input.onTouch(finger.fingerID(), finger.x() * window.pixelWidth(), finger.y() * window.pixelHeight());
            case SDL_EVENT_FINGER_UP, SDL_EVENT_FINGER_CANCELED -> input.onTouchEnded(finger.fingerID());
            case SDL_EVENT_GAMEPAD_ADDED -> connect(SDL_GamepadDeviceEvent.nwhich(event));
            case SDL_EVENT_GAMEPAD_REMOVED -> closePad(slots.disconnect(SDL_GamepadDeviceEvent.nwhich(event)));
            case SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDL_EVENT_GAMEPAD_BUTTON_UP ->
                padButton(type == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
            case SDL_EVENT_GAMEPAD_AXIS_MOTION -> padAxis();
            default -> {
                if (type >= SDL_EVENT_WINDOW_FIRST && type <= SDL_EVENT_WINDOW_LAST) {
                    window.measure();
                    game.paused(window.pixelWidth() == 0 || window.pixelHeight() == 0);
                }
            }
        }
    }

    private void key(int scancode, boolean down) {
        if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_APPLICATION) {
            input.onButton(KEYS[scancode - SDL_SCANCODE_A], down);
        } else if (scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI) {
            input.onButton(KEYS[KeyCode.LEFT_CONTROL.ordinal() + scancode - SDL_SCANCODE_LCTRL], down);
        }
    }

    private void labelKeys() {
        for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_APPLICATION; scancode++) {
            input.onKeyLabel(KEYS[scancode - SDL_SCANCODE_A], SDL_GetKeyFromScancode(scancode, (short) 0, false));
        }
    }

    /** Reports a composition. SDL counts its caret in code points, and gives -1 if it does not know it. */
    private void compose(String text, int caret) {
        boolean known = caret >= 0 && caret <= text.codePointCount(0, text.length());
        input.onComposition(text, known ? text.offsetByCodePoints(0, caret) : text.length());
    }

    private void move() {
        point(motion.x(), motion.y());
        float scale = window.pixelsPerCoordinate();
        input.onMouseMovedBy(motion.xrel() * scale, motion.yrel() * scale);
    }

    private void point(float x, float y) {
        input.onMouseMoved(x * window.pixelsPerCoordinate(), y * window.pixelsPerCoordinate());
    }

    private void click(boolean down) {
        point(click.x(), click.y());
        int button = click.button() - 1;
        if (button >= 0 && button < MOUSE_BUTTONS.length) {
            input.onButton(MOUSE_BUTTONS[button], down);
        }
    }

    private void padButton(boolean down) {
        int player = slots.playerOf(padButton.which());
        int button = Byte.toUnsignedInt(padButton.button());
        if (player >= 0 && button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT) {
            input.onPadButton(player, PAD_BUTTONS[button], down);
        }
    }

    private void padAxis() {
        int player = slots.playerOf(padAxis.which());
        int axis = Byte.toUnsignedInt(padAxis.axis());
        if (player >= 0 && axis < PAD_AXES.length) {
            input.onPadAxis(player, PAD_AXES[axis], (float) padAxis.value() / Short.MAX_VALUE);
        }
    }

    private void rumble(int player, float low, float high, int millis) {
        if (pads[player] != NULL) {
            SDL_RumbleGamepad(pads[player], (short) (low * 0xFFFF), (short) (high * 0xFFFF), millis);
        }
    }

    private void connect(int id) {
        long pad = slots.playerOf(id) >= 0 ? NULL : SDL_OpenGamepad(id);
        if (pad == NULL) {
            return;
        }
        int player = slots.connect(id);
        if (player >= 0) {
            pads[player] = pad;
        } else {
            SDL_CloseGamepad(pad);
        }
    }

    private void closePad(int player) {
        if (player >= 0 && pads[player] != NULL) {
            SDL_CloseGamepad(pads[player]);
            pads[player] = NULL;
        }
    }

    @Override
    public void close() {
        for (int player = 0; player < pads.length; player++) {
            closePad(player);
        }
        if (hasGamepads) {
            SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
        }
        nmemFree(event);
    }
}
