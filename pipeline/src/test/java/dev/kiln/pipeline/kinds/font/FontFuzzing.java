package dev.kiln.pipeline.kinds.font;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.fuzz.BakerSubject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.brotli.dec.BrotliInputStream;

/** Font files, and text that is laid out in what they give. */
public final class FontFuzzing extends BakerSubject {
    private static final int WOFF2_COMPRESSED_SIZE = 20;
    private static final int WOFF2_TABLE_COUNT = 12;
    private static final int WOFF2_DIRECTORY = 48;

    private final TextLayout layout = new TextLayout().wrap(25);

    public FontFuzzing() {
        super(new FontBaker());
    }

    @Override
    protected void put(Bakery bakery) throws IOException {
        Path web = Files.write(bakery.folder().resolve("web.ttf"), font(false).ttf());
        Command.of(Needs.program("woff2_compress"), web).run().ok();
        bakery.toml("font = { size = 8, page-size = 64, ranges = 'U+41-56', characters = 'A\u0301' }")
                .put("a.ttf", font(false).ttf())
                .put("legacy.woff", font(true).woff())
                .put("a.woff2", uncompressed(Files.readAllBytes(web.resolveSibling("web.woff2"))));
    }

    private static TestFont font(boolean legacyKerning) {
        return new TestFont("Small").squares("AV\u0301", 700).kern('A', 'V', -50, legacyKerning);
    }

    /** The same WOFF2 file with its tables in a stored Brotli block, where a changed byte reaches them. */
    private static byte[] uncompressed(byte[] woff2) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(woff2).position(WOFF2_DIRECTORY);
        for (int table = 0; table < file.getChar(WOFF2_TABLE_COUNT); table++) {
            int flags = file.get();
            boolean isTransformed = flags == 10 || flags == 11; // glyf and loca, which have two lengths.
            for (int lengths = isTransformed ? 2 : 1; lengths > 0; ) {
                lengths -= file.get() >= 0 ? 1 : 0;
            }
        }
        int start = file.position();
        byte[] tables = new BrotliInputStream(
                        new ByteArrayInputStream(woff2, start, file.getInt(WOFF2_COMPRESSED_SIZE)))
                .readAllBytes();
        // RFC 7932: a window of 16 bits, a block that is not the last, its length, and that it is stored.
        int block = tables.length - 1 << 4 | 1 << 20;
        byte emptyLastBlock = 0b11;
        return ByteBuffer.allocate(start + tables.length + 4)
                .put(woff2, 0, start)
                .putInt(WOFF2_COMPRESSED_SIZE, tables.length + 4)
                .order(LITTLE_ENDIAN)
                .putShort((short) block)
                .put((byte) (block >> 16))
                .put(tables)
                .put(emptyLastBlock)
                .array();
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.name().equals("a.ttf");
    }

    @Override
    protected void use(Object view, Pack pack) {
        if (view instanceof Font font) {
            layout.set(font, "AVA\u0301 z\tV\u00ADA\n😀", 10);
            for (int quad = 0; quad < layout.quadCount(); quad++) {
                assertThat(layout.page(quad)).isLessThan(font.pages().size());
                assertThat(Math.max(layout.u1(quad), layout.v1(quad))).isLessThanOrEqualTo(1);
                assertThat(layout.right(quad) + layout.bottom(quad)).isFinite();
            }
        }
    }
}
