package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Note;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.Texels;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads any file that holds pictures, by its content.
 *
 * @param data whether the file's numbers must come out with all their bits
 */
record SourceReader(double svgScale, boolean data, BakeContext context) {
    private static final Set<String> EXTENSIONS = Set.of("dds", "ktx2", "ktx", "zktx", "hdr", "cube");

    /** Whether a file is named as one that holds a texture and is no ordinary image. */
    static boolean isTextureFile(SourceFile file) {
        return EXTENSIONS.contains(file.extension());
    }

    /** What the file holds, if it is a DDS or KTX file. */
    static Optional<Container> container(SourceFile file) {
        byte[] head = file.head(Ktx2.SIGNATURE.length());
        if (ByteReader.spells(head, 0, Dds.SIGNATURE)) {
            return Optional.of(Dds.read(file.bytes()));
        } else if (ByteReader.spells(head, 0, Ktx2.SIGNATURE)) {
            return Optional.of(Ktx2.read(file.bytes()));
        } else if (ByteReader.spells(head, 0, Ktx1.SIGNATURE)) {
            return Optional.of(Ktx1.read(file.bytes()));
        } else if (ByteReader.spells(head, 0, Ktx1.ZIPPED_SIGNATURE)
                && file.extension().equals("zktx")) {
            return Optional.of(Ktx1.readZipped(file.bytes()));
        }
        return Optional.empty();
    }

    Decoded read(SourceFile file) {
        try {
            return container(file).map(Container::decoded).orElseGet(() -> readImage(file));
        } catch (BakeException e) {
            throw e.orAt(file.whole());
        }
    }

    private Decoded readImage(SourceFile file) {
        if (ByteReader.spells(file.head(Radiance.SIGNATURE.length()), 0, Radiance.SIGNATURE)) {
            return new Decoded(List.of(Radiance.read(file.bytes())), Sample.FLOAT);
        } else if (isTextureFile(file)) {
            file.bytes(); // Has its own words for a Git LFS pointer.
            throw new BakeException(
                    "this is no DDS, KTX or Radiance file", "export it again, or keep it as it is with kind = \"raw\"");
        }
        Artwork artwork = Images.read(file, svgScale, context::findBeside);
        for (Note note : artwork.notes()) {
            context.warn(file.whole(), note.problem(), note.remedy());
        }
        Size size = artwork.size();
        Grids.checkCount(artwork.frameCount());
        Heap.require(size.area() * artwork.frameCount() * Raster.TEXEL_BYTES, "an image of " + size + " pixels");
        if (Images.is16BitPng(file) && artwork.frameCount() == 1) {
            Texels texels = new Texels(TextureFormat.RGBA16, size, Png.decode16(file.bytes()));
            return new Decoded(List.of(texels.raster()), Sample.SHORT);
        } else if (data && Images.bitsPerSample(file) > Byte.SIZE) {
            throw new BakeException(
                    "the image has " + Images.bitsPerSample(file) + " bits a channel, of which its data would keep 8",
                    "save it as a 16-bit PNG of one frame");
        }
        return new Decoded(
                IntStream.range(0, artwork.frameCount())
                        .mapToObj(frame -> Raster.of(artwork.frame(frame)))
                        .toList(),
                Sample.BYTE);
    }
}
