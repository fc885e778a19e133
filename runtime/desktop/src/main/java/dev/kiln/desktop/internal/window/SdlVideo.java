package dev.kiln.desktop.internal.window;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.internal.host.Host;

/** Starts and stops SDL's video subsystem. SDL counts its users, so each acquire needs a release. */
public final class SdlVideo {
    private static final String WAY_OUT = "; start a display, or set KILN_HEADLESS=1 to run with none";

    private SdlVideo() {}

    /** Whether this thread may have windows. On macOS that is the process's first, which {@code java} marks. */
    public static boolean mayStart() {
        return Host.current() != Host.MACOS
                || System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        != null;
    }

    static void acquire() {
        if (!mayStart()) {
            throw new GpuException(
                    "on macOS, OpenGL and windows need the first thread; give the JVM -XstartOnFirstThread");
        }
        Natives.prepare();
        // SDL must leave Ctrl+C to the JVM, which runs its shutdown hooks.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // The game's text fields show a composition themselves, and the system shows the candidates.
        SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
        if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
            throw new GpuException("there is no display (" + SDL_GetError() + ")" + WAY_OUT);
        }
    }

    /**
     * Holds the video until {@link #release}, having checked that a player could see it. With no display SDL falls back
     * to a driver that shows nothing, and the game would run on unseen.
     */
    public static void acquireDisplay() {
        acquire();
        String driver = SDL_GetCurrentVideoDriver();
        if (("offscreen".equals(driver) || "dummy".equals(driver)) && SDL_GetHint(SDL_HINT_VIDEO_DRIVER) == null) {
            release();
            throw new GpuException("there is no display" + WAY_OUT);
        }
    }

    public static void release() {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}
