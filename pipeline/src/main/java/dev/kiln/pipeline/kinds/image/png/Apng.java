package dev.kiln.pipeline.kinds.image.png;

import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.Compositor;
import dev.kiln.pipeline.kinds.image.decode.Compositor.Disposal;
import dev.kiln.pipeline.kinds.image.decode.Compositor.Frame;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads animated PNG files, which spng does not support. Each frame is passed to spng as a still picture with the
 * file's palette.
 */
final class Apng {
    private static final int USUAL_DENOMINATOR = 100;

    private Apng() {}

    static boolean isAnimated(List<PngChunk> chunks) {
        return !ofType(chunks, "acTL").isEmpty() && !ofType(chunks, "fcTL").isEmpty();
    }

    /**
     * A frame is a control chunk and the data up to the next one. Data before the first is a fallback for viewers
     * without APNG.
     */
    static Artwork read(Size size, List<PngChunk> chunks) {
        List<Frame> frames = new ArrayList<>();
        List<PngChunk> shared = new ArrayList<>();
        List<PngChunk> data = new ArrayList<>();
        for (PngChunk chunk : chunks) {
            switch (chunk.type()) {
                case "IHDR", "PLTE", "tRNS" -> shared.add(chunk);
                case "IDAT", "fdAT" -> data.add(chunk);
                case "fcTL" -> {
                    data = new ArrayList<>();
                    frames.add(frame(chunk.checked(), size, shared, data));
                }
                default -> {}
            }
        }
        long stated = ofType(chunks, "acTL").get(0).checked().u32();
        int whole = frames.size() - (data.isEmpty() ? 1 : 0);
        if (whole < stated) {
            throw ByteReader.damaged(Png.FORMAT, "it is cut off after " + whole + " of its " + stated + " frames");
        }
        return Compositor.animation(size, frames);
    }

    private static Frame frame(ByteReader control, Size whole, List<PngChunk> shared, List<PngChunk> data) {
        Size size = Size.checked(control.skip(Integer.BYTES).u32(), control.u32());
        long x = control.u32();
        long y = control.u32();
        int numerator = control.u16();
        int denominator = control.u16();
        int disposal = control.u8();
        if (x + size.width() > whole.width()
                || y + size.height() > whole.height()
                || disposal >= Disposal.values().length) {
            throw control.damaged("a frame lies outside the picture, or has an unknown disposal");
        }
        return new Frame(
                (int) x,
                (int) y,
                Math.round(1000.0 * numerator / (denominator == 0 ? USUAL_DENOMINATOR : denominator)),
                control.u8() != 0,
                Disposal.values()[disposal],
                () -> Png.decode(size, still(size, shared, data)));
    }

    private static List<PngChunk> still(Size size, List<PngChunk> shared, List<PngChunk> data) {
        List<PngChunk> chunks = new ArrayList<>(shared);
        ByteReader format = shared.get(0).checked().skip(2 * Integer.BYTES);
        ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES + format.remaining());
        header.putInt(size.width()).putInt(size.height()).put(format.bytes(format.remaining()));
        chunks.set(0, PngChunk.of("IHDR", header.flip()));
        for (PngChunk chunk : data) {
            ByteReader pixels = chunk.checked().skip(chunk.type().equals("fdAT") ? Integer.BYTES : 0);
            chunks.add(PngChunk.of("IDAT", pixels.bytes(pixels.remaining())));
        }
        return chunks;
    }

    private static List<PngChunk> ofType(List<PngChunk> chunks, String type) {
        return chunks.stream().filter(chunk -> chunk.type().equals(type)).toList();
    }
}
