package dev.kiln.core.widget;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Frame;
import dev.kiln.core.widget.Theme.Part;
import dev.kiln.core.widget.Theme.State;
import dev.kiln.pack.font.Font;

/**
 * A column of buttons, toggles and sliders that works by keyboard, mouse, touch and gamepad. Each call draws a row and
 * says what the player did with it, so the game keeps its own values and a frame allocates nothing.
 *
 * <p>Make one for each screen. A menu that was not shown in the previous frame opens afresh, on its first row. For
 * more than this, use a {@link Ui}.
 *
 * <pre>{@code
 * menu.begin(frame, 160, 20);
 * if (menu.button("Play")) {
 *     plays++;
 * }
 * volume = menu.slider("Music", volume);
 * }</pre>
 */
public final class Menu {
    private static final float TEXT_SIZE = 0.44f;
    private static final float TRACK_OPACITY = 0.3f;

    private final Theme theme;
    private final Ui ui;
    private float width;
    private float left;
    private float top;
    private int rows;
    private boolean canceled;

    /** A menu with its labels in this font. */
    public Menu(Asset<Font> font) {
        theme = new Theme(font);
        theme.labelShare = 0.5f;
        ui = new Ui(theme);
        ui.interaction.isMenu = true;
        size(320, 52, 12).rounded(12).colors(0x202430E0, Colors.WHITE).focusedColors(Colors.WHITE, 0x202430FF);
    }

    /**
     * Sets the size of a row and the gap between rows. The text scales with the height. The defaults are 320, 52 and
     * 12.
     */
    public Menu size(float rowWidth, float rowHeight, float rowGap) {
        width = rowWidth;
        theme.height = rowHeight;
        theme.textSize = TEXT_SIZE * rowHeight;
        theme.rowPadding = rowHeight / 2;
        theme.gap = rowGap;
        return this;
    }

    /** Sets the radius of a row's corners; 12 at first. */
    public Menu rounded(float cornerRadius) {
        theme.rounded(cornerRadius);
        return this;
    }

    /** Sets the colours of a row and of what is on it. */
    public Menu colors(int background, int foreground) {
        return paint(State.NORMAL, State.HOVERED, background, foreground);
    }

    /** Sets the colours of the row that has the focus, and of what is on it. */
    public Menu focusedColors(int background, int foreground) {
        return paint(State.FOCUSED, State.PRESSED, background, foreground);
    }

    /**
     * Sets the skins of two states. A game may set the colours in every frame, so unchanged colours allocate nothing.
     */
    private Menu paint(State state, State alike, int fill, int ink) {
        Skin present = theme.skin(Part.ROW, state);
        if (present.fill() != fill || present.ink() != ink) {
            for (State each : new State[] {state, alike}) {
                theme.skin(Part.BUTTON, each, Skin.of(fill, ink)).skin(Part.ROW, each, Skin.of(fill, ink));
                theme.skin(Part.ACCENT, each, Skin.of(ink, fill)).skin(Part.KNOB, each, Skin.of(ink, fill));
                theme.skin(Part.TRACK, each, Skin.of(Colors.fade(ink, TRACK_OPACITY), ink));
            }
        }
        return this;
    }

    /**
     * Starts this frame's column, with the middle of its top edge at a point. That is in the canvas's own units, as the
     * pointer is, so draw a menu under no camera or transform.
     */
    public void begin(Frame frame, float centerX, float y) {
        ui.endUndrawn();
        ui.begin(frame);
        canceled = ui.canceled();
        left = centerX - width / 2;
        top = y;
        rows = 0;
    }

    /** Draws a button, and says whether it was chosen in this frame. */
    public boolean button(CharSequence label) {
        boolean chosen = ui.id(rows).button(label);
        drawRow();
        return chosen;
    }

    /** Draws a switch, and returns its new value. */
    public boolean toggle(CharSequence label, boolean on) {
        boolean value = ui.id(rows).toggle(label, on);
        drawRow();
        return value;
    }

    /** Draws a slider from 0 to 1, and returns its new value. Keys and pads move it in tenths. */
    public float slider(CharSequence label, float value) {
        float moved = ui.id(rows).slider(label, value);
        drawRow();
        return moved;
    }

    /** Whether the player asked to go back in this frame, by Escape or a pad's east button. */
    public boolean canceled() {
        return canceled;
    }

    /** Whether the focus moved to another row in this frame. Use it to play a sound. */
    public boolean focusMoved() {
        return ui.focusMoved();
    }

    private void drawRow() {
        ui.drawLatest(left, top + rows++ * (theme.height + theme.gap), width, theme.height);
    }
}
