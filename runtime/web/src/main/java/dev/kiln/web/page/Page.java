package dev.kiln.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Uint8Array;

/** The page that the game runs in. */
public interface Page extends JSObject {
    /** The game, as the page calls it. */
    interface Program extends JSObject {
        /** Hands over the main pack. This is called before {@link #start}, if the game has packs. */
        void mainPack(String file, Uint8Array bytes);

        /** Starts the game and returns the listener for its input, or null if it has stopped the page instead. */
        @Nullable
        InputListener start();

        void frame(double millis);

        void paused(boolean paused);

        /**
         * {@code kiln watch} has changed a pack.
         *
         * @param base the pack that it works from, or null if that is as last reported
         * @param edits its side pack, or null if there is none
         */
        void edit(String file, @Nullable Uint8Array base, @Nullable Uint8Array edits);
    }

    /** Receives the progress and the result of a download. */
    interface DownloadListener extends JSObject {
        void advance(float share);

        void complete(Uint8Array bytes);

        /** @param cause a phrase with the cause and the way out */
        void fail(String cause);
    }

    @JSBody(script = "return kiln;")
    static Page current() {
        throw new UnsupportedOperationException("there is a page only in a browser");
    }

    /** What the game was shipped as, such as {@code com.example.my_game}. */
    @JSProperty
    String getId();

    /** The player's language, as a tag such as {@code pt-BR}. */
    @JSProperty
    String getLanguage();

    @JSProperty
    Screen getScreen();

    @JSProperty
    Keyboard getKeyboard();

    @JSProperty
    Speakers getSpeakers();

    /** @param pad the browser's index of the gamepad */
    void rumble(int pad, float low, float high, int millis);

    void run(Program program);

    void fetchPack(String file, DownloadListener listener);

    /** Covers the game with a message, and stops calling it. */
    void stop(String headline, String detail);

    /** Adds pages of 64 kB to the program's memory, and tells whether the browser allowed that. */
    boolean growMemory(int pages);
}
