package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pack.internal.layout.PackLayout.PAYLOAD_ALIGNMENT;
import static dev.kiln.pack.internal.layout.TextureLayout.*;
import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Image;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes images, which it leaves unchanged, as the payloads of textures. Their alpha comes in straight. */
public final class TextureWriter {
    private static final int BLOCK_SIDE = 4;

    /** A level is stored in strips of about this many texels, which bounds memory and gives the threads their work. */
    private static final int STRIP_TEXELS = 1 << 17;

    private final TextureOptions options;
    private final BakeContext context;

    public TextureWriter(TextureOptions options, BakeContext context) {
        this.options = options;
        this.context = context;
    }

    /** The payload of an image. */
    public ByteBuffer write(Image image) {
        return write(image, image.size(), Integer.MAX_VALUE);
    }

    /**
     * The payload of an image that may have been shrunk, or that only some mip levels suit.
     *
     * @param lastLevel the last mip level that may be sampled
     */
    public ByteBuffer write(Image image, Size original, int lastLevel) {
        options.checkSize(image.size());
        options.checkAlpha(image);
        int chain = options.mipmaps() ? fullChain(image.width(), image.height()) : 1;
        int maxLevel = Math.min(lastLevel, chain - 1);
        List<Size> sizes = IntStream.range(0, options.gles20() ? chain : maxLevel + 1)
                .mapToObj(level -> new Size(Math.max(1, image.width() >> level), Math.max(1, image.height() >> level)))
                .toList();

        List<Slot> slots = new ArrayList<>();
        long end = SIZE;
        for (TextureFormat format : options.formats()) {
            for (Size size : sizes) {
                slots.add(new Slot(format, size, (int) end));
                end += format.size(size.width(), size.height()) + PAYLOAD_ALIGNMENT - 1 & -PAYLOAD_ALIGNMENT;
            }
        }
        // The texels count as part of the root, so that they can be encoded in place.
        long tables = (long) slots.size() * (ENCODING_SIZE + LEVEL_SIZE);
        PayloadWriter payload = new PayloadWriter((int) Math.min(end, Integer.MAX_VALUE), tables);
        payload.root()
                .i32(WIDTH, image.width())
                .i32(HEIGHT, image.height())
                .i32(ORIGINAL_WIDTH, original.width())
                .i32(ORIGINAL_HEIGHT, original.height())
                .u8(LEVEL_COUNT, sizes.size())
                .u8(MAX_LEVEL, maxLevel)
                .choice(FILTER, options.filter())
                .choice(WRAP, options.wrap())
                .flag(PREMULTIPLIED, options.alpha() == Alpha.PREMULTIPLIED)
                .flag(OPAQUE, image.isOpaque())
                .flag(DATA, options.alpha() == Alpha.DATA)
                .table(ENCODINGS, ENCODING_SIZE, options.formats(), (row, format) -> describe(row, format, slots));

        ByteBuffer bytes = payload.finish();
        Image level = image;
        for (Size size : sizes) {
            level = Downsampler.shrink(level, size, options.alpha());
            store(level, slots.stream().filter(slot -> slot.size() == size).toList(), bytes);
        }
        return bytes;
    }

    /** Where in the payload one level of one format goes. */
    private record Slot(TextureFormat format, Size size, int offset) {
        ByteBuffer from(int row, ByteBuffer payload) {
            int start = offset + (int) format.size(size.width(), row);
            return payload.duplicate().position(start).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    private static void describe(Row encoding, TextureFormat format, List<Slot> slots) {
        List<Slot> levels =
                slots.stream().filter(slot -> slot.format() == format).toList();
        encoding.choice(ENCODING_FORMAT, format).table(ENCODING_LEVELS, LEVEL_SIZE, levels, (row, slot) -> {
            row.i32(LEVEL_BYTES + Span.OFFSET, slot.offset());
            row.i32(LEVEL_BYTES + Span.COUNT, (int)
                    format.size(slot.size().width(), slot.size().height()));
        });
    }

    private void store(Image level, List<Slot> slots, ByteBuffer payload) {
        int rows = toBlocks(STRIP_TEXELS / level.width());
        context.parallel((level.height() + rows - 1) / rows, strip -> {
            int top = strip * rows;
            Image texels = level.crop(new Area(0, top, level.width(), Math.min(rows, level.height() - top)));
            if (options.alpha() == Alpha.PREMULTIPLIED) {
                Alphas.premultiply(texels.pixels());
            }
            storeStrip(texels, top, slots, payload);
            return strip;
        });
    }

    private void storeStrip(Image texels, int top, List<Slot> slots, ByteBuffer payload) {
        List<Slot> transcoded = new ArrayList<>();
        for (Slot slot : slots) {
            if (slot.format() == RGBA8) {
                slot.from(top, payload).asIntBuffer().put(texels.pixels());
            } else if (slot.format() == ASTC) {
                try (Ktx astc = Ktx.of(inWholeBlocks(texels))) {
                    astc.encodeAstc(options.quality());
                    slot.from(top, payload).put(astc.bytes());
                }
            } else {
                transcoded.add(slot);
            }
        }
        if (transcoded.isEmpty()) {
            return;
        }
        try (Ktx uastc = Ktx.of(inWholeBlocks(texels))) {
            uastc.encodeUastc(
                    options.quality(),
                    options.formats().contains(ETC1) || options.formats().contains(ETC2));
            for (Slot slot : transcoded) {
                try (Ktx blocks = uastc.copy()) {
                    blocks.transcode(slot.format());
                    slot.from(top, payload).put(blocks.bytes());
                }
            }
        }
    }

    private static Image inWholeBlocks(Image texels) {
        return texels.crop(new Area(0, 0, toBlocks(texels.width()), toBlocks(texels.height())));
    }

    private static int toBlocks(int texels) {
        return texels + BLOCK_SIDE - 1 & -BLOCK_SIDE;
    }
}
