package dev.kiln.pipeline.kinds.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Slice;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import dev.kiln.pipeline.kinds.image.Size;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Describes the cells, sprites and clips that one source adds to an atlas. A contribution holds the manifest's length
 * in bytes, the manifest as little-endian words, and then the cells' pixels. So the atlas is laid out before any pixel
 * is read.
 */
record CellManifest(List<Cell> cells, List<SpritePlan> sprites, List<Clip> clips) {
    /** Most manifests are no larger. */
    private static final int USUAL_SIZE = 256;

    /** A trimmed picture with its gutter. Cells that are equal hold the same pixels. */
    record Cell(int width, int height, long checksums) {
        int byteSize() {
            return width * height * Integer.BYTES;
        }
    }

    /** The size of all cells' pixels, with which a contribution ends. */
    int pixelBytes() {
        int size = 0;
        for (Cell cell : cells) {
            size += cell.byteSize();
        }
        return size;
    }

    /** The length and the manifest. */
    byte[] encode() {
        Words out = new Words();
        out.put(0, cells.size(), sprites.size(), clips.size());
        for (Cell cell : cells) {
            out.put(cell.width(), cell.height(), (int) (cell.checksums() >> Integer.SIZE), (int) cell.checksums());
        }
        for (SpritePlan sprite : sprites) {
            out.text(sprite.name())
                    .put(sprite.original().width(), sprite.original().height());
            out.frames(sprite.frames()).put(sprite.ninePatch().isPresent() ? 1 : 0);
            if (sprite.ninePatch().isPresent()) {
                out.insets(sprite.ninePatch().get().borders())
                        .insets(sprite.ninePatch().get().padding());
            }
            out.put(sprite.slices().size());
            for (Slice slice : sprite.slices()) {
                out.text(slice.name()).put(slice.firstFrame(), slice.x(), slice.y(), slice.width(), slice.height());
                out.put(slice.pivotX(), slice.pivotY());
            }
        }
        for (Clip clip : clips) {
            out.text(clip.name())
                    .text(clip.number())
                    .frames(clip.frames())
                    .put(clip.direction().ordinal(), clip.repeat());
        }
        byte[] bytes = out.bytes.toByteArray();
        ByteBuffer.wrap(bytes).putInt(0, Integer.reverseBytes(bytes.length));
        return bytes;
    }

    static CellManifest read(Part part) {
        ByteBuffer in = part.head(part.head(Integer.BYTES).getInt()).position(Integer.BYTES);
        int cellCount = in.getInt();
        int spriteCount = in.getInt();
        int clipCount = in.getInt();
        CellManifest manifest =
                new CellManifest(new ArrayList<>(cellCount), new ArrayList<>(spriteCount), new ArrayList<>(clipCount));
        while (manifest.cells.size() < cellCount) {
            manifest.cells.add(new Cell(
                    in.getInt(),
                    in.getInt(),
                    (long) in.getInt() << Integer.SIZE | Integer.toUnsignedLong(in.getInt())));
        }
        while (manifest.sprites.size() < spriteCount) {
            manifest.sprites.add(new SpritePlan(
                    text(in),
                    new Size(in.getInt(), in.getInt()),
                    frames(in),
                    in.getInt() == 0 ? Optional.empty() : Optional.of(new NinePatch(insets(in), insets(in))),
                    slices(in)));
        }
        while (manifest.clips.size() < clipCount) {
            manifest.clips.add(new Clip(text(in), text(in), frames(in), Direction.values()[in.getInt()], in.getInt()));
        }
        return manifest;
    }

    private static List<Cutout> frames(ByteBuffer in) {
        Cutout[] frames = new Cutout[in.getInt()];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = new Cutout(
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    new Area(in.getInt(), in.getInt(), in.getInt(), in.getInt()),
                    new Size(in.getInt(), in.getInt()),
                    in.getInt(),
                    in.getInt(),
                    in.getFloat(),
                    in.getFloat(),
                    in.getInt());
        }
        return List.of(frames);
    }

    private static List<Slice> slices(ByteBuffer in) {
        Slice[] slices = new Slice[in.getInt()];
        for (int i = 0; i < slices.length; i++) {
            slices[i] = new Slice(
                    text(in),
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    in.getInt());
        }
        return List.of(slices);
    }

    private static Insets insets(ByteBuffer in) {
        return new Insets(in.getInt(), in.getInt(), in.getInt(), in.getInt());
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }

    private static final class Words {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(USUAL_SIZE);

        Words put(int... words) {
            byte[] encoded = new byte[words.length * Integer.BYTES];
            for (int i = 0; i < encoded.length; i++) {
                encoded[i] = (byte) (words[i / Integer.BYTES] >> i % Integer.BYTES * Byte.SIZE);
            }
            bytes.writeBytes(encoded);
            return this;
        }

        Words text(String text) {
            byte[] encoded = text.getBytes(UTF_8);
            put(encoded.length).bytes.writeBytes(encoded);
            return this;
        }

        Words insets(Insets insets) {
            return put(insets.left(), insets.top(), insets.right(), insets.bottom());
        }

        Words frames(List<Cutout> frames) {
            put(frames.size());
            for (Cutout frame : frames) {
                Area trimmed = frame.trimmed();
                put(
                        frame.cell(),
                        frame.insetX(),
                        frame.insetY(),
                        trimmed.x(),
                        trimmed.y(),
                        trimmed.width(),
                        trimmed.height());
                put(frame.size().width(), frame.size().height(), frame.fringe(), frame.index());
                put(Float.floatToIntBits(frame.pivotX()), Float.floatToIntBits(frame.pivotY()), frame.milliseconds());
            }
            return this;
        }
    }
}
