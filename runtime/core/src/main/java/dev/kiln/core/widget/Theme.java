package dev.kiln.core.widget;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Colors;
import dev.kiln.pack.font.Font;

/**
 * The font, sizes and skins of a {@link Ui}. It starts out dark, with an amber accent. A change shows in the next frame.
 *
 * <pre>{@code
 * Theme theme = new Theme(font).colors(0xF4F1EAFF, 0x26221CFF, 0x2B6CB0FF).skin(Part.PANEL, Skin.of(scroll, ink));
 * }</pre>
 */
public final class Theme {
    /** The parts of widgets that each have a skin of their own. */
    public enum Part {
        /** A panel or a dialog. Labels are drawn in its ink. */
        PANEL,
        /** A button, and the face of a drop-down. */
        BUTTON,
        /** What lies behind a toggle or a slider, with its label. */
        ROW,
        /** The box of a text or number field. */
        FIELD,
        /** A tab, or an item of a list. */
        ITEM,
        /** A tab or an item that is selected. */
        SELECTED,
        /** A slider's groove, and a toggle that is off. */
        TRACK,
        /**
         * The filled part of a slider, a toggle that is on, and a selection in text. That toggle's knob is drawn in its
         * ink.
         */
        ACCENT,
        /** The knob of a slider, or of a toggle that is off. */
        KNOB,
        /** The open list of a drop-down. */
        POPUP,
        /** A tooltip. */
        TOOLTIP,
        /** The thumb of a scroll bar. */
        SCROLL_BAR,
        /** What dims the screen behind a dialog. */
        SCRIM
    }

    /** The state of a widget. If several apply, the last in this order counts. */
    public enum State {
        NORMAL,
        HOVERED,
        FOCUSED,
        PRESSED,
        DISABLED
    }

    private static final Part[] PARTS = Part.values();
    private static final State[] STATES = State.values();
    private static final float DISABLED_OPACITY = 0.4f;

    final Asset<Font> font;
    float height = 40;
    float textSize = 18;
    float gap = 8;
    float radius = 8;

    /** The room between the sides of a toggle or a slider and what is on it. */
    float rowPadding;

    /** The share of a widget's width that its label takes. */
    float labelShare = 0.42f;

    private final Skin[] skins = new Skin[PARTS.length * STATES.length];

    /** The default look, with its text in this font. */
    public Theme(Asset<Font> font) {
        this.font = font;
        colors(0x22252DFF, 0xE9EBF0FF, 0xF5A83CFF);
    }

    /** Sets a widget's height, the size of its text, and the gap between two widgets. The defaults are 40, 18 and 8. */
    public Theme size(float widgetHeight, float em, float gapBetween) {
        if (!(widgetHeight > 0 && em > 0 && gapBetween >= 0 && Float.isFinite(widgetHeight + em + gapBetween))) {
            throw new IllegalArgumentException("a theme cannot have the sizes " + widgetHeight + ", " + em + " and "
                    + gapBetween + "; give a height and an em above 0, and a gap from 0 up");
        }
        height = widgetHeight;
        textSize = em;
        gap = gapBetween;
        return this;
    }

    /** Sets the radius of a widget's corners; 8 at first. */
    public Theme rounded(float cornerRadius) {
        radius = cornerRadius;
        return this;
    }

    /**
     * Replaces every skin with one made from three colours: that of a panel, that of its text, and an accent for what
     * is on or has the focus.
     */
    public Theme colors(int surface, int ink, int accent) {
        int line = Colors.mix(surface, ink, 0.16f);
        int onAccent = Math.abs(luma(accent) - luma(surface)) > Math.abs(luma(accent) - luma(ink)) ? surface : ink;
        int well = Colors.mix(surface, luma(surface) < luma(ink) ? Colors.BLACK : Colors.WHITE, 0.35f);
        skin(Part.PANEL, Skin.of(surface, ink).withBorder(line));
        responsive(Part.BUTTON, Skin.of(Colors.mix(surface, ink, 0.12f), ink), accent);
        responsive(Part.ROW, Skin.of(Colors.fade(ink, 0), ink), accent);
        responsive(Part.ITEM, Skin.of(Colors.fade(ink, 0), ink), accent);
        responsive(Part.SELECTED, Skin.of(Colors.mix(surface, accent, 0.3f), ink), accent);
        Skin field = Skin.of(well, ink).withBorder(line);
        skin(Part.FIELD, field);
        skin(Part.FIELD, State.HOVERED, field.withBorder(Colors.mix(surface, ink, 0.35f)));
        skin(Part.FIELD, State.FOCUSED, field.withBorder(accent));
        skin(Part.FIELD, State.PRESSED, field.withBorder(accent));
        skin(Part.TRACK, Skin.of(Colors.fade(ink, 0.22f), ink));
        skin(Part.ACCENT, Skin.of(accent, onAccent | 0xFF));
        skin(Part.KNOB, Skin.of(ink, surface));
        skin(
                Part.POPUP,
                Skin.of(Colors.mix(surface, ink, 0.05f) | 0xFF, ink).withBorder(Colors.mix(surface, ink, 0.3f)));
        skin(Part.TOOLTIP, Skin.of(ink, surface | 0xFF));
        skin(Part.SCROLL_BAR, Skin.of(Colors.fade(ink, 0.3f), ink));
        skin(Part.SCROLL_BAR, State.PRESSED, Skin.of(Colors.fade(ink, 0.6f), ink));
        return skin(Part.SCRIM, Skin.of(0x00000090, ink));
    }

    private void responsive(Part part, Skin skin, int accent) {
        skin(part, skin);
        Skin hovered = skin.withFill(Colors.mix(skin.fill(), skin.ink(), 0.08f));
        skin(part, State.HOVERED, hovered);
        skin(part, State.FOCUSED, hovered.withBorder(accent));
        skin(part, State.PRESSED, skin.withFill(Colors.mix(skin.fill(), skin.ink(), 0.18f)));
    }

    private static float luma(int color) {
        return 0.2126f * Colors.red(color) + 0.7152f * Colors.green(color) + 0.0722f * Colors.blue(color);
    }

    /**
     * Sets a part's skin in every state. It is drawn fainter while disabled, and gets a border in the accent colour
     * while focused.
     */
    public Theme skin(Part part, Skin skin) {
        for (State state : STATES) {
            skin(part, state, skin);
        }
        Skin accent = skin(Part.ACCENT, State.NORMAL);
        if (accent != null && part.compareTo(Part.BUTTON) >= 0 && part.compareTo(Part.SELECTED) <= 0) {
            skin(part, State.FOCUSED, skin.withBorder(accent.fill()));
        }
        return skin(
                part,
                State.DISABLED,
                new Skin(
                        skin.picture(),
                        Colors.fade(skin.fill(), part == Part.PANEL ? 1 : DISABLED_OPACITY),
                        Colors.fade(skin.border(), DISABLED_OPACITY),
                        Colors.fade(skin.ink(), DISABLED_OPACITY)));
    }

    /** Sets a part's skin in one state. */
    public Theme skin(Part part, State state, Skin skin) {
        skins[part.ordinal() * STATES.length + state.ordinal()] = skin;
        return this;
    }

    /** A part's skin in one state. */
    public Skin skin(Part part, State state) {
        return skins[part.ordinal() * STATES.length + state.ordinal()];
    }

    /** The room between the sides of a button or a field and its text. */
    float inset() {
        return Math.round(0.3f * height);
    }

    float knobRadius() {
        return 0.17f * height + (rowPadding == 0 ? 0.03f * height : 0);
    }

    float scrollBarWidth() {
        return Math.round(0.35f * height);
    }
}
