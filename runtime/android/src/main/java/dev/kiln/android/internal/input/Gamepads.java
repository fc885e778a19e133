package dev.kiln.android.internal.input;

import static android.view.KeyEvent.*;
import static android.view.MotionEvent.*;

import android.hardware.input.InputManager;
import android.os.Handler;
import android.os.VibrationEffect;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.input.GamepadSlots;
import dev.kiln.core.internal.input.InputState;
import org.jspecify.annotations.Nullable;

/** Gives each gamepad the first free player, and reports what it does. */
final class Gamepads implements InputManager.InputDeviceListener, AutoCloseable {
    private static final float HAT_PRESSED = 0.5f;

    private final InputManager devices;
    private final InputState input;
    private final GamepadSlots slots;
    private final @Nullable Pad[] pads = new Pad[Input.GAMEPADS];

    /**
     * The layout of one gamepad. Makers differ in the axes that they use, and in whether the d-pad and the triggers are
     * axes or keys.
     */
    private static final class Pad {
        final int id;
        final int rightX;
        final int rightY;
        final boolean hasTriggerAxes;
        int hatX;
        int hatY;

        Pad(int id, @Nullable InputDevice device) {
            this.id = id;
            boolean rotated = has(device, AXIS_RX) && has(device, AXIS_RY) && !has(device, AXIS_RZ);
            rightX = rotated ? AXIS_RX : AXIS_Z;
            rightY = rotated ? AXIS_RY : AXIS_RZ;
            hasTriggerAxes = has(device, AXIS_LTRIGGER) || has(device, AXIS_BRAKE);
        }

        private static boolean has(@Nullable InputDevice device, int axis) {
            return device != null && device.getMotionRange(axis) != null;
        }
    }

    /** @param thread the game's thread, on which the changes of devices are reported */
    Gamepads(InputManager devices, InputState input, Handler thread) {
        this.devices = devices;
        this.input = input;
        slots = new GamepadSlots(input);
        input.rumbleWith(this::rumble);
        devices.registerInputDeviceListener(this, thread);
        for (int id : devices.getInputDeviceIds()) {
            onInputDeviceAdded(id);
        }
    }

    static boolean owns(KeyEvent event) {
        int code = event.getKeyCode();
        return isTrigger(code) || button(code) != null && (isGamepadButton(code) || isFromPad(event));
    }

    /**
     * Whether an event comes from a real gamepad. A keyboard's arrows have the d-pad's key codes, and some keyboards
     * claim to be gamepads too.
     */
    private static boolean isFromPad(KeyEvent event) {
        InputDevice device = event.getDevice();
        return (event.isFromSource(InputDevice.SOURCE_GAMEPAD) || event.isFromSource(InputDevice.SOURCE_JOYSTICK))
                && (device == null || device.getKeyboardType() != InputDevice.KEYBOARD_TYPE_ALPHABETIC);
    }

    private static boolean isTrigger(int code) {
        return code == KEYCODE_BUTTON_L2 || code == KEYCODE_BUTTON_R2;
    }

    private static @Nullable PadButton button(int code) {
        return switch (code) {
            case KEYCODE_BUTTON_A, KEYCODE_DPAD_CENTER -> PadButton.SOUTH;
            case KEYCODE_BUTTON_B -> PadButton.EAST;
            case KEYCODE_BUTTON_X -> PadButton.WEST;
            case KEYCODE_BUTTON_Y -> PadButton.NORTH;
            case KEYCODE_BUTTON_SELECT, KEYCODE_BACK -> PadButton.BACK;
            case KEYCODE_BUTTON_MODE -> PadButton.GUIDE;
            case KEYCODE_BUTTON_START, KEYCODE_MENU -> PadButton.START;
            case KEYCODE_BUTTON_THUMBL -> PadButton.LEFT_STICK;
            case KEYCODE_BUTTON_THUMBR -> PadButton.RIGHT_STICK;
            case KEYCODE_BUTTON_L1 -> PadButton.LEFT_SHOULDER;
            case KEYCODE_BUTTON_R1 -> PadButton.RIGHT_SHOULDER;
            case KEYCODE_DPAD_UP -> PadButton.UP;
            case KEYCODE_DPAD_DOWN -> PadButton.DOWN;
            case KEYCODE_DPAD_LEFT -> PadButton.LEFT;
            case KEYCODE_DPAD_RIGHT -> PadButton.RIGHT;
            default -> null;
        };
    }

    void key(int device, int code, boolean down) {
        int player = connect(device);
        Pad pad = player < 0 ? null : pads[player];
        PadButton button = button(code);
        if (pad != null && button != null) {
            input.onPadButton(player, button, down);
        } else if (pad != null && !pad.hasTriggerAxes) {
            input.onPadAxis(
                    player, code == KEYCODE_BUTTON_L2 ? PadAxis.LEFT_TRIGGER : PadAxis.RIGHT_TRIGGER, down ? 1 : 0);
        }
    }

    void motion(MotionEvent event) {
        int player = connect(event.getDeviceId());
        Pad pad = player < 0 ? null : pads[player];
        if (pad == null) {
            return;
        }
        input.onPadAxis(player, PadAxis.LEFT_X, event.getAxisValue(AXIS_X));
        input.onPadAxis(player, PadAxis.LEFT_Y, event.getAxisValue(AXIS_Y));
        input.onPadAxis(player, PadAxis.RIGHT_X, event.getAxisValue(pad.rightX));
        input.onPadAxis(player, PadAxis.RIGHT_Y, event.getAxisValue(pad.rightY));
        if (pad.hasTriggerAxes) {
            float left = Math.max(event.getAxisValue(AXIS_LTRIGGER), event.getAxisValue(AXIS_BRAKE));
            float right = Math.max(event.getAxisValue(AXIS_RTRIGGER), event.getAxisValue(AXIS_GAS));
            input.onPadAxis(player, PadAxis.LEFT_TRIGGER, left);
            input.onPadAxis(player, PadAxis.RIGHT_TRIGGER, right);
        }
        pad.hatX = hat(player, pad.hatX, event.getAxisValue(AXIS_HAT_X), PadButton.LEFT, PadButton.RIGHT);
        pad.hatY = hat(player, pad.hatY, event.getAxisValue(AXIS_HAT_Y), PadButton.UP, PadButton.DOWN);
    }

    /**
     * Reports a hat axis as two buttons, and returns its new state. Only changes are reported, or moving a stick would
     * release a d-pad that sends keys.
     */
    private int hat(int player, int before, float position, PadButton negative, PadButton positive) {
        int now = Math.abs(position) < HAT_PRESSED ? 0 : (int) Math.signum(position);
        if (now != before) {
            input.onPadButton(player, negative, now < 0);
            input.onPadButton(player, positive, now > 0);
        }
        return now;
    }

    /** Runs all of a pad's motors at one strength, since older versions of Android cannot drive them apart. */
    @SuppressWarnings("deprecation")
    private void rumble(int player, float low, float high, int millis) {
        Pad pad = pads[player];
        InputDevice device = pad == null ? null : devices.getInputDevice(pad.id);
        if (device == null || !device.getVibrator().hasVibrator()) {
            return;
        }
        int strength = Math.round(255 * Math.max(low, high));
        if (strength == 0 || millis == 0) {
            device.getVibrator().cancel();
        } else {
            device.getVibrator().vibrate(VibrationEffect.createOneShot(millis, strength));
        }
    }

    void releaseAll() {
        for (int player = 0; player < pads.length; player++) {
            Pad pad = pads[player];
            if (pad != null) {
                pad.hatX = 0;
                pad.hatY = 0;
                input.onPadConnected(player, true);
            }
        }
    }

    /** Connects a device unless it is connected, and returns its player, or -1 if all are taken. */
    private int connect(int id) {
        int player = slots.connect(id);
        if (player >= 0 && pads[player] == null) {
            pads[player] = new Pad(id, devices.getInputDevice(id));
        }
        return player;
    }

    /**
     * Connects a device that is both a gamepad and a joystick. Fingerprint readers and remotes claim to be one of the
     * two, and get a player only when they are used.
     */
    @Override
    public void onInputDeviceAdded(int id) {
        InputDevice device = devices.getInputDevice(id);
        if (device != null
                && device.supportsSource(InputDevice.SOURCE_GAMEPAD)
                && device.supportsSource(InputDevice.SOURCE_JOYSTICK)) {
            connect(id);
        }
    }

    @Override
    public void onInputDeviceChanged(int id) {
        onInputDeviceAdded(id);
    }

    @Override
    public void onInputDeviceRemoved(int id) {
        int player = slots.disconnect(id);
        if (player >= 0) {
            pads[player] = null;
        }
    }

    @Override
    public void close() {
        devices.unregisterInputDeviceListener(this);
    }
}
