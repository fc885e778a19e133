package dev.kiln.core.widget;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.TextBrush;
import dev.kiln.core.game.Frame;
import dev.kiln.pack.font.Font;
import org.jspecify.annotations.Nullable;

/**
 * A column of buttons, toggles and sliders that works by keyboard, mouse, touch and gamepad. Each call draws a row and
 * says what the player did with it, so the game keeps its own values and a frame allocates nothing.
 *
 * <p>Make one for each screen. A menu that was not shown in the previous frame opens afresh, on its first row.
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
    private static final int SLIDER_STEPS = 10;

    // Shares of a row's height.
    private static final float TEXT_SIZE = 0.44f;
    private static final float MARGIN = 0.5f;
    private static final float KNOB_RADIUS = 0.17f;
    private static final float TRACK_HEIGHT = 0.1f;
    private static final float SWITCH_TRAVEL = 0.42f;

    private static final float TRACK_OPACITY = 0.3f;

    private final Asset<Font> font;
    private final Focus focus = new Focus();
    private float width = 320;
    private float height = 52;
    private float gap = 12;
    private float radius = 12;
    private int fill = 0x202430E0;
    private int ink = Colors.WHITE;
    private int focusedFill = Colors.WHITE;
    private int focusedInk = 0x202430FF;

    private @Nullable Canvas canvas;
    private long shownFrame = Long.MIN_VALUE;
    private float left;
    private float top;
    private int rows;

    /** A menu with its labels in this font. */
    public Menu(Asset<Font> font) {
        this.font = font;
    }

    /** Sets the size of a row, which the text follows, and the gap between rows; 320, 52 and 12 at first. */
    public Menu size(float rowWidth, float rowHeight, float rowGap) {
        width = rowWidth;
        height = rowHeight;
        gap = rowGap;
        return this;
    }

    /** Sets the radius of a row's corners; 12 at first. */
    public Menu rounded(float cornerRadius) {
        radius = cornerRadius;
        return this;
    }

    /** Sets the colours of a row and of what is on it. */
    public Menu colors(int background, int foreground) {
        fill = background;
        ink = foreground;
        return this;
    }

    /** Sets the same for the row that has the focus. */
    public Menu focusedColors(int background, int foreground) {
        focusedFill = background;
        focusedInk = foreground;
        return this;
    }

    /**
     * Starts this frame's column, with the middle of its top edge at a point. That is in the canvas's own units, as the
     * pointer is, so draw a menu under no camera or transform.
     */
    public void begin(Frame frame, float centerX, float y) {
        if (frame.number() == shownFrame + 1) {
            focus.read(frame.input(), frame.delta(), rows);
        } else {
            focus.open(frame.input());
        }
        shownFrame = frame.number();
        canvas = frame.canvas();
        left = centerX - width / 2;
        top = y;
        rows = 0;
    }

    /** Draws a button, and says whether it was chosen in this frame. */
    public boolean button(CharSequence label) {
        int row = rows;
        boolean chosen = addRow();
        text(row, label).centered().drawAt(left + width / 2, middle(row));
        return chosen;
    }

    /** Draws a switch, and returns its new value. */
    public boolean toggle(CharSequence label, boolean on) {
        int row = rows;
        boolean flipped = addRow() ? !on : on;
        boolean value = focus.sideways(row) == 0 ? flipped : focus.sideways(row) > 0;
        float knob = KNOB_RADIUS * height;
        float end = left + width - MARGIN * height - knob;
        float start = end - SWITCH_TRAVEL * height;
        drawLabel(row, label);
        drawBar(row, start, end, 2.6f * knob, Colors.fade(ink(row), value ? 1 : TRACK_OPACITY));
        canvas().circle(value ? end : start, middle(row), knob, value ? fill(row) : ink(row));
        return value;
    }

    /** Draws a slider from 0 to 1, and returns its new value. Keys and pads move it in tenths. */
    public float slider(CharSequence label, float value) {
        int row = rows;
        addRow();
        float knob = KNOB_RADIUS * height;
        float start = left + width / 2;
        float end = left + width - MARGIN * height;
        float moved = value;
        if (focus.isGrabbing(row) && focus.grabX() >= start - MARGIN * height) {
            moved = (focus.pointerX() - start) / (end - start);
        } else if (focus.sideways(row) != 0) {
            moved = (float) (Math.round(value * SLIDER_STEPS) + focus.sideways(row)) / SLIDER_STEPS;
        }
        moved = Math.max(0, Math.min(moved, 1));
        float knobX = start + (end - start) * moved;
        drawLabel(row, label);
        drawBar(row, start, end, TRACK_HEIGHT * height, Colors.fade(ink(row), TRACK_OPACITY));
        drawBar(row, start, knobX, TRACK_HEIGHT * height, ink(row));
        canvas().circle(knobX, middle(row), knob, ink(row));
        return moved;
    }

    /** Whether the player asked to go back in this frame, by Escape or a pad's east button. */
    public boolean canceled() {
        return focus.isCancelled();
    }

    /** Whether the focus went to another row in this frame: the time for a sound. Ask after the last row. */
    public boolean focusMoved() {
        return focus.hasMoved();
    }

    /** Draws the next row's background, and says whether the row was chosen. */
    private boolean addRow() {
        Canvas target = canvas();
        int row = rows++;
        float y = middle(row) - height / 2;
        boolean chosen = focus.visit(row, left, y, width, height);
        target.shape(fill(row)).rounded(radius).rect(left, y, width, height);
        return chosen;
    }

    private void drawLabel(int row, CharSequence label) {
        TextBrush text = text(row, label);
        text.drawAt(left + MARGIN * height, middle(row) - text.height() / 2);
    }

    private void drawBar(int row, float from, float to, float thickness, int color) {
        float half = thickness / 2;
        canvas().shape(color).rounded(half).rect(from - half, middle(row) - half, to - from + thickness, thickness);
    }

    private TextBrush text(int row, CharSequence label) {
        return canvas().text(font, label, TEXT_SIZE * height).color(ink(row));
    }

    private float middle(int row) {
        return top + row * (height + gap) + height / 2;
    }

    private int fill(int row) {
        return focus.isOn(row) ? focusedFill : fill;
    }

    private int ink(int row) {
        return focus.isOn(row) ? focusedInk : ink;
    }

    private Canvas canvas() {
        if (canvas == null) {
            throw new IllegalStateException("this menu has not begun; call begin(frame, x, y) before its rows");
        }
        return canvas;
    }
}
