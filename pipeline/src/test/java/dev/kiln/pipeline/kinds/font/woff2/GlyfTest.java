package dev.kiln.pipeline.kinds.font.woff2;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class GlyfTest {
    /** An empty glyph, and two of one point each, whose left edges are 7 and 9. */
    private static Glyf threeGlyphs() {
        SfntOutput table = new SfntOutput();
        table.write16(0, 0, 3, 0);
        for (int streamSize : new int[] {6, 2, 2, 4, 0, 4, 0}) {
            table.write32(streamSize);
        }
        table.write16(0, 1, 1);
        table.writeBytes(new byte[] {1, 1, 11, 11, 7, 0, 9, 0, 0, 0, 0, 0});
        return new Glyf(new Woff2Input(ByteBuffer.wrap(table.toByteArray())));
    }

    /** The metrics of those glyphs, of which the first two have an advance. */
    private static short[] metrics(int omitted, int... stored) {
        SfntOutput table = new SfntOutput();
        table.write(omitted);
        table.write16(stored);
        byte[] hmtx = threeGlyphs().hmtx(new Woff2Input(ByteBuffer.wrap(table.toByteArray())), 2);
        short[] words = new short[hmtx.length / Short.BYTES];
        ByteBuffer.wrap(hmtx).asShortBuffer().get(words);
        return words;
    }

    @Test
    void sideBearingsThatWereLeftOutAreTheGlyphsLeftEdges() {
        assertThat(metrics(1, 500, 600, 42)).containsExactly(500, 0, 600, 7, 42);
        assertThat(metrics(2, 500, 600, -1, 2)).containsExactly(500, -1, 600, 2, 9);
        assertThat(metrics(3, 500, 600)).containsExactly(500, 0, 600, 7, 9);
    }
}
