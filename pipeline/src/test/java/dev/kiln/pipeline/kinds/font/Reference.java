package dev.kiln.pipeline.kinds.font;

import static org.lwjgl.util.freetype.FreeType.*;

import dev.kiln.pack.font.TextLayout;
import dev.kiln.pipeline.kinds.font.face.Face;
import java.nio.ByteBuffer;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/** FreeType's own rendering of one character, unhinted, to hold a distance field against. */
final class Reference {
    private final byte[] rows;
    private final int left;
    private final int top;
    private final int pitch;
    private final int width;

    /** Draws at the size, and on the baseline, of a snapped layout. */
    Reference(Face face, int codePoint, TextLayout layout) {
        FT_Set_Pixel_Sizes(face.handle(), 0, (int) layout.size());
        FT_GlyphSlot slot = face.load(face.glyphIndex(codePoint), FT_LOAD_NO_HINTING | FT_LOAD_RENDER);
        pitch = slot.bitmap().pitch();
        width = slot.bitmap().width();
        left = slot.bitmap_left();
        top = Math.round(layout.font().ascent() * layout.size()) - slot.bitmap_top();
        rows = new byte[pitch * slot.bitmap().rows()];
        ByteBuffer buffer = slot.bitmap().buffer(rows.length);
        if (buffer != null) {
            buffer.get(rows);
        }
    }

    /** The pixels that are on the wrong side of the edge, and more than a pixel from it. */
    int strayPixels(Screen screen) {
        int strays = 0;
        for (int y = -Screen.MARGIN; y < screen.height - Screen.MARGIN; y++) {
            for (int x = -Screen.MARGIN; x < screen.width - Screen.MARGIN; x++) {
                boolean stray = true;
                for (int near = 0; near < 9 && stray; near++) {
                    stray = Math.abs(screen.at(x, y) - at(x + near % 3 - 1, y + near / 3 - 1)) > 0.5f;
                }
                strays += stray ? 1 : 0;
            }
        }
        return strays;
    }

    private float at(int x, int y) {
        int index = (y - top) * pitch + x - left;
        return x < left || x >= left + width || index < 0 || index >= rows.length ? 0 : (rows[index] & 0xFF) / 255f;
    }
}
