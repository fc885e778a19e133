package dev.kiln.desktop;

import static org.lwjgl.sdl.SDLJoystick.*;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** An ordinary game that prints what happens to it. It is blue, with a red square at the top right. */
final class EchoGame implements Scene {
    static final String TITLE = "Kiln echo";

    private static final List<Button> BUTTONS = Stream.<Button>concat(
                    Stream.of(KeyCode.values()), Stream.of(PadButton.values()))
            .toList();

    private final Game game;
    private String state = "";
    private int updates;
    private long pad;

    private EchoGame(Game game) {
        this.game = game;
        System.out.println(
                "set up on " + game.canvas().width() + "x" + game.canvas().height());
        game.window().textInput(true);
        game.canvas().background(0x0000FFFF);
    }

    public static void main(String[] arguments) {
        Desktop.window(TITLE, 160, 120).run(EchoGame::new);
    }

    @Override
    public void update(float seconds) {
        Input input = game.input();
        updates++;
        BUTTONS.stream().filter(input::pressed).forEach(button -> System.out.println("pressed " + button));
        if (input.typed().length() > 0) {
            System.out.println("typed " + input.typed());
        }
        if (input.pressed(KeyCode.F2)) {
            game.window().icon(1, new byte[] {1, 2, 3, -1});
            game.window().textCaret(4, 4, 12);
            input.gamepad(0).rumble(1, 1, 0.1f);
            game.window().relativeMouse(true);
            System.out.println("relative, with " + game.window().safeArea());
        }
        if (input.mouseDeltaX() != 0) {
            System.out.println("moved " + input.mouseDeltaX());
        }
        if (input.pressed(KeyCode.F1)) {
            plugInGamepad();
        }
        if (pad != 0 && input.gamepad(0).isConnected()) {
            SDL_SetJoystickVirtualButton(pad, PadButton.START.ordinal(), true);
            SDL_SetJoystickVirtualAxis(pad, PadAxis.RIGHT_Y.ordinal(), Short.MAX_VALUE);
        }
        if (input.pressed(KeyCode.ESCAPE)) {
            game.quit();
        }
    }

    /** SDL's own simulated device, which goes through the same events as a real one. */
    private void plugInGamepad() {
        try (SDL_VirtualJoystickDesc desc = SDL_VirtualJoystickDesc.calloc()) {
            desc.version(SDL_VirtualJoystickDesc.SIZEOF).type((short) SDL_JOYSTICK_TYPE_GAMEPAD);
            desc.naxes((short) 6).nbuttons((short) 15);
            // LWJGL's wrapper demands the callbacks, which SDL takes as optional.
            pad = SDL_OpenJoystick(JNI.invokePI(desc.address(), SDLJoystick.Functions.AttachVirtualJoystick));
        }
    }

    @Override
    public void draw(Frame frame) {
        frame.canvas().rect(frame.canvas().width() - 20, 0, 20, 20, 0xFF0000FF);
        Input input = frame.input();
        String now = game.device().capabilities().backend() + " size "
                + game.window().width() + "x"
                + game.window().height() + " mouse " + (int) input.mouseX() + "," + (int) input.mouseY() + " stick "
                + input.axis(PadAxis.RIGHT_Y);
        if (!now.equals(state)) {
            state = now;
            System.out.println(now);
        }
    }

    @Override
    public void close() {
        System.out.println("closed after " + updates + " updates, saving in " + game.saveFolder());
    }
}
