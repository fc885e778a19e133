package dev.kiln.desktop.internal.window;

import static org.lwjgl.sdl.SDLKeyboard.*;
import static org.lwjgl.sdl.SDLVideo.*;

import java.nio.IntBuffer;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;

/** A window's title, position, size and mode, kept so that a window which replaces it looks the same. */
record WindowState(String title, int x, int y, int width, int height, long flags, boolean typing) {
    static WindowState of(long window) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer x = stack.callocInt(1);
            IntBuffer y = stack.callocInt(1);
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowPosition(window, x, y);
            SDL_GetWindowSize(window, width, height);
            return new WindowState(
                    Objects.requireNonNullElse(SDL_GetWindowTitle(window), ""),
                    x.get(0),
                    y.get(0),
                    width.get(0),
                    height.get(0),
                    SDL_GetWindowFlags(window),
                    SDL_TextInputActive(window));
        }
    }

    void applyTo(long window) {
        SDL_SetWindowTitle(window, title);
        SDL_SetWindowPosition(window, x, y);
        if ((flags & SDL_WINDOW_FULLSCREEN) != 0) {
            SDL_SetWindowFullscreen(window, true);
        } else if ((flags & SDL_WINDOW_MAXIMIZED) != 0) {
            SDL_MaximizeWindow(window);
        } else {
            SDL_SetWindowSize(window, width, height);
        }
        SDL_ShowWindow(window);
        if (typing) {
            SDL_StartTextInput(window);
        }
    }
}
