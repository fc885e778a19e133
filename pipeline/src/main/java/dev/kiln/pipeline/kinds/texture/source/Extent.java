package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.internal.layout.PackLayout.MAX_PAYLOAD_SIZE;
import static dev.kiln.pack.internal.layout.TextureLayout.CUBE_FACES;
import static dev.kiln.pack.internal.layout.TextureLayout.MAX_LAYERS;
import static dev.kiln.pack.internal.layout.TextureLayout.fullChain;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.payload.Heap;
import java.nio.ByteBuffer;

/** The shape and the sizes of a texture's levels. */
record Extent(TextureShape shape, Size size, int layers, int levels) {
    /** What a header states, if a texture can have it. */
    static Extent checked(TextureShape shape, Size size, long layers, long levels) {
        Grids.checkCount(layers);
        int longest = Math.max(size.width(), size.height());
        boolean volume = shape == TextureShape.VOLUME;
        if (shape == TextureShape.CUBE && (layers != CUBE_FACES || size.width() != size.height())) {
            throw new BakeException(
                    "a cube has six square faces, and this has " + layers + " of " + size,
                    "export one whole cube; Kiln has no arrays of cubes");
        } else if (volume && longest > MAX_LAYERS) {
            throw new BakeException(
                    "the volume's slices are " + size + ", and the limit is " + MAX_LAYERS + " a side",
                    "scale it down");
        } else if (levels > fullChain(longest, volume ? (int) layers : 1)) {
            throw new BakeException(size + " pixels cannot have " + levels + " mip levels", "export it again");
        }
        return new Extent(shape, size, (int) layers, (int) levels);
    }

    Size size(int level) {
        return size.atLevel(level);
    }

    int layers(int level) {
        return shape.layersAt(level, layers);
    }

    int longestSide(int level) {
        int depth = shape == TextureShape.VOLUME ? layers(level) : 1;
        return Math.max(depth, Math.max(size(level).width(), size(level).height()));
    }

    /** The bytes that a level takes in a file. */
    long length(Storage storage, int level) {
        return storage.length(size(level)) * layers(level);
    }

    /** The bytes that a level takes in a file that pads each row to a multiple of {@code alignment}. */
    long length(Storage storage, int level, int alignment) {
        long row = rowLength(storage, level);
        return length(storage, level) / row * (row + Math.floorMod(-row, alignment));
    }

    /** Fills what remains of a buffer with rows of a level, and leaves out their padding. */
    void copyRows(ByteReader input, Storage storage, int level, int alignment, ByteBuffer into) {
        long row = rowLength(storage, level);
        while (into.hasRemaining()) {
            into.put(input.bytes(row));
            input.skip(Math.floorMod(-row, alignment));
        }
    }

    private long rowLength(Storage storage, int level) {
        return storage.length(new Size(size(level).width(), 1));
    }

    /** Refuses texels that could not be read and baked. */
    void checkRoom(Storage storage) {
        long bytes = length(new Storage.Direct(storage.format()), 0);
        if (bytes > MAX_PAYLOAD_SIZE) {
            throw new BakeException(
                    "this holds " + (bytes >> 20) + " MiB of texels, and one asset must stay under 1792 MiB",
                    "make it smaller, or split it");
        }
        Heap.require(2 * bytes, "a texture of " + size + " pixels");
    }
}
