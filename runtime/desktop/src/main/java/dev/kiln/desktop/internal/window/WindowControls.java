package dev.kiln.desktop.internal.window;

import static org.lwjgl.sdl.SDLClipboard.*;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLMouse.SDL_HideCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_ShowCursor;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.Device;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;

/** The window as a game sees it. */
public final class WindowControls implements Window {
    private final SdlWindow window;
    private final Device device;
    private final Thread owner = Thread.currentThread();

    public WindowControls(SdlWindow window, Device device) {
        this.window = window;
        this.device = device;
    }

    @Override
    public int width() {
        return Math.round(window.pixelWidth() / density());
    }

    @Override
    public int height() {
        return Math.round(window.pixelHeight() / density());
    }

    @Override
    public float density() {
        return window.density();
    }

    @Override
    public boolean hasFocus() {
        return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_INPUT_FOCUS) != 0;
    }

    @Override
    public boolean isFullScreen() {
        return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
    }

    @Override
    public void fullScreen(boolean on) {
        SDL_SetWindowFullscreen(handle(), on);
    }

    @Override
    public void vsync(boolean on) {
        device.vsync(on);
    }

    @Override
    public void title(String title) {
        SDL_SetWindowTitle(handle(), title);
    }

    @Override
    public void pointer(boolean visible) {
        handle();
        if (visible) {
            SDL_ShowCursor();
        } else {
            SDL_HideCursor();
        }
    }

    @Override
    public void textInput(boolean on) {
        if (on) {
            SDL_StartTextInput(handle());
        } else {
            SDL_StopTextInput(handle());
        }
    }

    @Override
    public String clipboard() {
        handle();
        return Objects.requireNonNullElse(SDL_GetClipboardText(), "");
    }

    @Override
    public void clipboard(String text) {
        handle();
        // Not on LWJGL's stack, which is too small for a long text.
        ByteBuffer bytes = MemoryUtil.memUTF8(text);
        SDL_SetClipboardText(bytes);
        MemoryUtil.memFree(bytes);
    }

    /** From another thread, SDL's window calls can take the process down. */
    private long handle() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException(
                    "the window belongs to the thread '" + owner.getName() + "'; use it from the game's callbacks");
        }
        return window.handle();
    }
}
