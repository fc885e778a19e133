package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pack.internal.layout.PackLayout.PAYLOAD_ALIGNMENT;
import static dev.kiln.pack.internal.layout.TextureLayout.*;

import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A texture's payload with all its tables, and room for the texels, which threads then fill in place. */
public final class TexturePayload {
    private final TextureHeader header;
    private final Map<TextureFormat, int[]> offsets = new EnumMap<>(TextureFormat.class);
    private final ByteBuffer bytes;

    public TexturePayload(TextureOptions options, TextureHeader header) {
        options.checkTargets(header.shape());
        options.checkSize(header.size());
        this.header = header;
        long end = SIZE;
        for (TextureFormat format : options.formats()) {
            int[] starts = new int[header.levels()];
            for (int level = 0; level < starts.length; level++) {
                starts[level] = (int) end;
                end += length(format, level) + PAYLOAD_ALIGNMENT - 1 & -PAYLOAD_ALIGNMENT;
            }
            offsets.put(format, starts);
        }
        // The texels count as part of the root, so that they can be encoded in place.
        long tables = (long) offsets.size() * header.levels() * (ENCODING_SIZE + LEVEL_SIZE);
        PayloadWriter payload = new PayloadWriter((int) Math.min(end, Integer.MAX_VALUE), tables);
        payload.root()
                .i32(WIDTH, header.size().width())
                .i32(HEIGHT, header.size().height())
                .i32(ORIGINAL_WIDTH, header.original().width())
                .i32(ORIGINAL_HEIGHT, header.original().height())
                .u8(LEVEL_COUNT, header.levels())
                .u8(MAX_LEVEL, header.maxLevel())
                .choice(FILTER, options.filter())
                .choice(WRAP, options.wrap())
                .flag(PREMULTIPLIED, options.alpha() == Alpha.PREMULTIPLIED)
                .flag(OPAQUE, header.opaque())
                .flag(DATA, options.alpha() == Alpha.DATA)
                .choice(SHAPE, header.shape())
                .i32(LAYERS, header.layers())
                .flag(SRGB, options.srgb())
                .flag(LINEAR, header.linear())
                .table(ENCODINGS, ENCODING_SIZE, options.formats(), this::describe);
        bytes = payload.finish();
    }

    private void describe(Row encoding, TextureFormat format) {
        List<Integer> levels = IntStream.range(0, header.levels()).boxed().toList();
        encoding.choice(ENCODING_FORMAT, format).table(ENCODING_LEVELS, LEVEL_SIZE, levels, (row, level) -> {
            row.i32(LEVEL_BYTES + Span.OFFSET, offset(format, level));
            row.i32(LEVEL_BYTES + Span.COUNT, (int) length(format, level));
        });
    }

    private long length(TextureFormat format, int level) {
        Size size = header.size(level);
        return format.size(size.width(), size.height()) * header.layers(level);
    }

    private int offset(TextureFormat format, int level) {
        return Objects.requireNonNull(offsets.get(format))[level];
    }

    /** A buffer whose position is at the start of a row of texels, which must be the first of a row of blocks. */
    public ByteBuffer at(TextureFormat format, int level, int layer, int row) {
        Size size = header.size(level);
        long before = format.size(size.width(), size.height()) * layer + format.size(size.width(), row);
        return bytes.duplicate().position(offset(format, level) + (int) before).order(ByteOrder.LITTLE_ENDIAN);
    }

    public ByteBuffer bytes() {
        return bytes;
    }
}
