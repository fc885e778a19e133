package dev.kiln.core.widget;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Window;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.core.internal.input.TextInputLease;
import dev.kiln.core.internal.text.TextBuffer;
import dev.kiln.core.widget.Theme.Part;
import dev.kiln.core.widget.Theme.State;
import dev.kiln.pack.font.Carets;
import dev.kiln.pack.font.TextLayout;
import org.jspecify.annotations.Nullable;

/** Shows the text that is being typed, with its selection, its caret and any composition, scrolled to the caret. */
final class FieldView {
    private static final float BLINK_SECONDS = 0.53f;
    private static final float SELECTION_OPACITY = 0.4f;

    private final Geometry geometry;
    private final Theme theme;
    private final TextBuffer buffer;
    private @Nullable TextLayout kept;
    private @Nullable String laidOut;
    private @Nullable Node field;
    private float scroll;
    private float sinceMoved;
    private boolean composing;

    // The caret's position as it was last reported to the platform.
    private float toldX;
    private float toldY;

    FieldView(Geometry geometry, TextBuffer buffer) {
        this.geometry = geometry;
        this.theme = geometry.theme;
        this.buffer = buffer;
    }

    void open(Node node) {
        field = node;
        scroll = 0;
        toldX = Float.NaN;
    }

    /**
     * Says in each frame whether the platform's text input is on. When the field changes during a composition, it is turned off and on
     * again to drop that composition.
     */
    void keepTextInput(Frame frame, boolean on) {
        TextInputLease lease = ((InputState) frame.input()).textInput();
        if (!on || composing && Float.isNaN(toldX)) {
            lease.release(this);
            composing = false;
        }
        if (on) {
            lease.renew(this);
        }
    }

    Carets carets() {
        return layOut(buffer.text()).carets();
    }

    int caretAt(float x) {
        TextLayout layout = layOut(buffer.text());
        return field == null ? 0 : layout.carets().at(x - origin(field, layout), 0);
    }

    private TextLayout layOut(String text) {
        kept = kept == null ? new TextLayout() : kept;
        float em = theme.textSize * (field == null ? 1 : field.options.textScale);
        if (!text.equals(laidOut) || kept.size() != em) {
            laidOut = text;
            kept.set(theme.font.get(), text, em);
        }
        return kept.update(theme.font.get());
    }

    private float room(Node node) {
        return Math.max(0, node.width() - geometry.controlStart(node) - 2 * theme.inset());
    }

    private float roomLeft(Node node) {
        return geometry.left(node, geometry.controlStart(node) + theme.inset(), room(node));
    }

    /** The x of the text's left side. */
    private float origin(Node node, TextLayout layout) {
        return roomLeft(node) - scroll + (geometry.mirrored ? Math.max(0, room(node) - layout.width()) : 0);
    }

    void draw(Frame frame, Node node, int ink) {
        Canvas canvas = frame.canvas();
        String composed = frame.input().composition();
        composing = !composed.isEmpty();
        int from = buffer.start();
        int to = composing ? from + composed.length() : buffer.end();
        int caret = composing ? from + frame.input().compositionCaret() : buffer.caret();
        TextLayout layout = layOut(composing ? withComposition(composed) : buffer.text());
        Carets carets = layout.carets();
        scroll = Math.max(carets.x(caret) - room(node), Math.min(scroll, carets.x(caret)));
        scroll = Math.max(0, Math.min(scroll, layout.width() - room(node)));

        float left = origin(node, layout);
        float top = node.middle(Node.Y) - layout.height() / 2;
        float thickness = Math.max(1, Math.round(theme.textSize / 12));
        int accent = theme.skin(Part.ACCENT, State.NORMAL).fill();
        canvas.save().clip(roomLeft(node) - thickness, node.y(), room(node) + 2 * thickness, node.height());
        // The pieces of the selection get hard edges, so that no seams show between them.
        canvas.save().smooth(false);
        for (int at = from; at < to; at = carets.next(at)) {
            float x = left + carets.clusterLeft(at);
            float width = carets.clusterRight(at) - carets.clusterLeft(at);
            if (composing) {
                canvas.rect(x, top + layout.height(), width, thickness, ink);
            } else {
                canvas.rect(x, top, width, layout.height(), Colors.fade(accent, SELECTION_OPACITY));
            }
        }
        canvas.restore().text(theme.font, layout).color(ink).drawAt(left, top);
        float caretX = left + carets.x(caret);
        sinceMoved = caretX == toldX ? sinceMoved + frame.delta() : 0;
        if (sinceMoved % (2 * BLINK_SECONDS) < BLINK_SECONDS) {
            canvas.rect(Math.round(caretX - thickness / 2), top, thickness, layout.height(), accent);
        }
        canvas.restore();
        tellCaret(frame, caretX, top, layout.height());
    }

    /**
     * Returns the text with the composition in place of the selection. While neither changes, it returns the same
     * string.
     */
    private String withComposition(String composed) {
        String text = buffer.text();
        int start = buffer.start();
        int after = text.length() - buffer.end();
        boolean same = laidOut != null
                && laidOut.length() == start + composed.length() + after
                && laidOut.regionMatches(0, text, 0, start)
                && laidOut.startsWith(composed, start)
                && laidOut.regionMatches(start + composed.length(), text, buffer.end(), after);
        return same && laidOut != null ? laidOut : text.substring(0, start) + composed + text.substring(buffer.end());
    }

    private void tellCaret(Frame frame, float x, float y, float height) {
        if (x != toldX || y != toldY) {
            toldX = x;
            toldY = y;
            Canvas canvas = frame.canvas();
            Window window = frame.window();
            float top = canvas.toPixelY(y) / window.density();
            window.textCaret(
                    canvas.toPixelX(x) / window.density(), top, canvas.toPixelY(y + height) / window.density() - top);
        }
    }
}
