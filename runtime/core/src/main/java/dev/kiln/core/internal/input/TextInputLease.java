package dev.kiln.core.internal.input;

import dev.kiln.core.game.Window;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the window's text input on for as long as a text field asks for it in every frame. So a screen keyboard goes away
 * when the game stops showing the field, which cannot know of that itself.
 */
public final class TextInputLease {
    private final Window window;
    private @Nullable Object holder;
    private boolean isRenewed;

    TextInputLease(Window window) {
        this.window = window;
    }

    /** Has text input on until the end of the next frame. */
    public void renew(Object by) {
        if (holder == null) {
            window.textInput(true);
        }
        holder = by;
        isRenewed = true;
    }

    /** Turns text input off at once, if this was the last to renew it. */
    public void release(@Nullable Object by) {
        if (holder != null && holder == by) {
            window.textInput(false);
            holder = null;
        }
    }

    /** Turns text input off, unless this frame has renewed it. */
    public void endFrame() {
        if (!isRenewed) {
            release(holder);
        }
        isRenewed = false;
    }
}
