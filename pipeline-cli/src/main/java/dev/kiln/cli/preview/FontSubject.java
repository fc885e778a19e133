package dev.kiln.cli.preview;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.TextBrush;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import java.util.stream.Collectors;

/** Shows white text in a font: the text that was asked for, or else the characters that the font has. */
record FontSubject(Canvas canvas, Asset<Font> font, Request request) implements Subject {
    private static final float USUAL_SIZE = 32;
    private static final int MOST_CHARACTERS = 1024;
    private static final int EMS_IN_A_ROW = 24;

    private float size() {
        Float asked = request.size();
        if (asked != null) {
            return asked;
        }
        float baked = font.get().texelsPerEm();
        return font.get().mode() == Font.Mode.BITMAP ? baked * Math.max(1, Math.round(USUAL_SIZE / baked)) : USUAL_SIZE;
    }

    private TextBrush text() {
        String asked = request.text();
        if (asked != null) {
            return canvas.text(font, asked, size());
        }
        String characters = font.get()
                .codePoints()
                .filter(point -> !Character.isSpaceChar(point) && !Character.isISOControl(point))
                .limit(MOST_CHARACTERS)
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
        return canvas.text(font, characters, size()).wrap(EMS_IN_A_ROW * size()).align(Align.LEFT);
    }

    /** Returns the room to leave for glyphs that reach outside their line, as the swashes of a script font do. */
    private int margin() {
        return (int) Math.ceil(size() / 2);
    }

    @Override
    public int width() {
        return (int) Math.ceil(text().width()) + 2 * margin();
    }

    @Override
    public int height() {
        return (int) Math.ceil(text().height()) + 2 * margin();
    }

    @Override
    public void draw(Canvas target, double seconds) {
        text().drawAt(margin(), margin());
    }
}
