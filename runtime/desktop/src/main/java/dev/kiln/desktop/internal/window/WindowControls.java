package dev.kiln.desktop.internal.window;

import static org.lwjgl.sdl.SDLClipboard.*;
import static org.lwjgl.sdl.SDLKeyboard.SDL_SetTextInputArea;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLMouse.SDL_HideCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_SetWindowRelativeMouseMode;
import static org.lwjgl.sdl.SDLMouse.SDL_ShowCursor;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ABGR8888;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.kiln.core.game.Insets;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.Device;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.sdl.SDLSurface;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryStack;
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
    public void relativeMouse(boolean on) {
        SDL_SetWindowRelativeMouseMode(handle(), on);
    }

    @Override
    public void icon(int side, byte[] rgba) {
        if (side <= 0 || rgba.length != 4L * side * side) {
            throw new IllegalArgumentException(
                    rgba.length + " bytes are no square of side " + side + "; give four for each pixel");
        }
        long shown = handle();
        ByteBuffer pixels = MemoryUtil.memAlloc(rgba.length).put(0, rgba);
        SDL_Surface icon = SDLSurface.SDL_CreateSurfaceFrom(side, side, SDL_PIXELFORMAT_ABGR8888, pixels, 4 * side);
        if (icon != null) {
            SDL_SetWindowIcon(shown, icon);
            SDLSurface.SDL_DestroySurface(icon);
        }
        MemoryUtil.memFree(pixels);
    }

    @Override
    public Insets safeArea() {
        return window.safeArea();
    }

    @Override
    public void textCaret(float x, float y, float height) {
        float scale = density() / window.pixelsPerCoordinate();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect.Buffer line = SDL_Rect.calloc(1, stack);
            line.x(Math.round(x * scale)).y(Math.round(y * scale)).w(1).h(Math.round(height * scale));
            SDL_SetTextInputArea(handle(), line, 0);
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
        // The text goes on the heap, because LWJGL's stack is too small for a long one.
        ByteBuffer bytes = MemoryUtil.memUTF8(text);
        SDL_SetClipboardText(bytes);
        MemoryUtil.memFree(bytes);
    }

    /**
     * Returns the window's handle, after checking the thread. SDL's window calls can crash the process from any other.
     */
    private long handle() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException(
                    "the window belongs to the thread '" + owner.getName() + "'; use it from the game's callbacks");
        }
        return window.handle();
    }
}
