package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pipeline.kinds.texture.source.ShapeSettings.*;

import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pack.texture.Wrap;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.texture.Encoder;
import dev.kiln.pipeline.kinds.texture.LayerWriter;
import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import dev.kiln.pipeline.kinds.texture.source.ShapeSettings.Shape;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Bakes one file, or all that share a {@code texture.name}, into a texture of any shape and depth. */
public final class TextureBake {
    private final Settings settings;
    private final BakeContext context;
    private final TextureOptions asked;
    private final SourceReader reader;

    public TextureBake(Settings settings, double svgScale, BakeContext context) {
        this.settings = settings;
        this.context = context;
        asked = TextureOptions.of(settings);
        reader = new SourceReader(svgScale, isData(settings.get(SHAPE)), context);
    }

    /** Whether a file's name or settings ask for more than a flat picture, and so rule out sprites. */
    public static boolean takes(SourceFile file, Settings settings) {
        return SourceReader.isTextureFile(file)
                || ALL.stream().anyMatch(setting -> !settings.get(setting).equals(setting.defaultValue()));
    }

    /** Whether a file that is raw by default could be baked. */
    public static boolean recognizes(SourceFile file) {
        return SourceReader.isTextureFile(file);
    }

    /** Whether an image has 16 bits a channel, and the settings have a use for them. */
    public static boolean keeps16Bits(SourceFile image, Settings settings) {
        TextureOptions options = TextureOptions.of(settings);
        boolean deep = options.formats().stream().anyMatch(format -> Sample.of(format) != Sample.BYTE);
        return (deep || options.alpha() == Alpha.DATA) && Images.is16BitPng(image);
    }

    /** The texture that a file is a layer of. */
    public static Optional<String> groupOf(Settings settings) {
        return Optional.of(settings.get(NAME)).filter(name -> !name.isEmpty());
    }

    /** Emits a file's texture, or leaves the file for {@link #join}. */
    public void bake(SourceFile file) {
        Optional<String> group = groupOf(settings);
        if (group.isEmpty()) {
            context.emit(file.name(), Texture.KIND, payload(file));
        } else if (settings.get(SHAPE) == Shape.FLAT || settings.get(SHAPE).isTable()) {
            throw new BakeException(
                    "texture.name joins files as the layers of one texture",
                    "set texture.shape to \"cube\", \"array\" or \"volume\" beside it");
        } else {
            context.contribute(group.get(), ByteBuffer.allocate(1));
        }
    }

    private ByteBuffer payload(SourceFile file) {
        if (file.extension().equals("cube")) {
            return write(new Decoded(CubeFile.read(file), Sample.FLOAT), Shape.LUT, Optional.empty());
        }
        Shape shape = settings.get(SHAPE);
        Optional<Container> found = SourceReader.container(file);
        if (found.isEmpty()) {
            return write(reader.read(file), shape, Optional.empty());
        }
        Container container = found.get();
        TextureShape own = container.extent().shape();
        if (shape != Shape.FLAT && own != TextureShape.FLAT && shape.baked != own) {
            throw new BakeException(
                    "the file's own shape is " + Values.word(own) + ", and texture.shape is " + Values.word(shape),
                    "leave texture.shape unset for this file");
        }
        boolean reshaped = shape.isTable() || shape != Shape.FLAT && own == TextureShape.FLAT;
        if (!reshaped && settings.get(CHANNELS).isEmpty() && settings.get(EXPOSURE) == 0) {
            ContainerWriter writer = new ContainerWriter(container, settings);
            if (writer.suitsSettings()) {
                return writer.write(context);
            }
        }
        return write(container.decoded(), reshaped ? shape : Shape.valueOf(own.name()), found);
    }

    /** Emits the texture whose layers are the parts' files. */
    public void join(String name, List<Part> parts) {
        Decoded layers = LayerFiles.read(name, parts, reader);
        context.emit(name, Texture.KIND, write(layers, settings.get(SHAPE), Optional.empty()));
    }

    private boolean isData(Shape shape) {
        return asked.alpha() == Alpha.DATA
                || shape.isTable()
                || !settings.get(CHANNELS).isEmpty();
    }

    /** @param container the file, if it had a format and mipmaps of its own that could not be kept */
    private ByteBuffer write(Decoded source, Shape shape, Optional<Container> container) {
        TextureOptions options = optionsFor(source.sample(), shape, container);
        boolean colour = options.alpha() != Alpha.DATA;
        for (Raster picture : source.pictures()) {
            if (colour && !source.sample().isFloat()) {
                picture.decodeSrgb();
            }
            picture.scale(Math.scalb(1f, settings.get(EXPOSURE)));
            picture.select(settings.get(CHANNELS));
        }
        int maxSize = shape.isTable() ? Integer.MAX_VALUE : settings.get(TextureOptions.MAX_SIZE);
        Raster first = source.pictures().get(0);
        boolean panorama = shape == Shape.CUBE
                && source.pictures().size() == 1
                && settings.get(GRID).isEmpty()
                && Cubes.isPanorama(first.size());
        List<Raster> layers;
        Size size;
        if (panorama) {
            int side = Math.max(1, first.size().width() / 4);
            size = new Size(side, side);
            int made = Math.min(side, maxSize);
            Heap.require((first.size().area() + 6L * made * made) * Raster.TEXEL_BYTES, "this panorama's cube");
            layers = Cubes.project(first, made, colour, context);
        } else {
            boolean cut = source.pictures().size() == 1
                    && container
                            .filter(file -> file.extent().shape() != TextureShape.FLAT)
                            .isEmpty();
            layers = cut ? cut(first, shape) : source.pictures();
            size = layers.get(0).size();
        }
        if (shape == Shape.FLAT && layers.size() > 1) {
            throw new BakeException(
                    "the file has several frames, and a flat texture has one", "set texture.shape = \"array\"");
        }
        Extent.checked(shape.baked, size, layers.size(), 1);
        return new LayerWriter(options, shape.baked, colour && source.sample().isFloat(), context)
                .write(layers, size, maxSize);
    }

    private List<Raster> cut(Raster picture, Shape shape) {
        Optional<List<Raster>> cells = settings.get(GRID).map(grid -> Grids.cut(picture, grid));
        if (cells.isPresent() && (shape == Shape.FLAT || shape.isTable())) {
            throw new BakeException(
                    "texture.grid cuts an image into layers",
                    "set texture.shape to \"cube\", \"array\" or \"volume\" beside it");
        }
        return cells.orElseGet(() -> switch (shape) {
            case FLAT -> List.of(picture);
            case CUBE -> Cubes.unfold(picture);
            case ARRAY, VOLUME -> groupOf(settings).isPresent() ? List.of(picture) : Grids.squares(picture);
            case LUT -> Grids.table(picture);
            case HALD -> Grids.hald(picture);
        });
    }

    private TextureOptions optionsFor(Sample sample, Shape shape, Optional<Container> container) {
        int chosen = settings.get(CHANNELS).length();
        Optional<TextureFormat> own = container.map(Container::format).filter(format -> chosen == 0);
        boolean data = isData(shape)
                || own.filter(format -> Sample.channels(format) < 3).isPresent();
        Sample kept = sample != Sample.SHORT ? sample : shape.isTable() ? Sample.HALF : data ? sample : Sample.BYTE;
        TextureFormat usual = own.filter(format -> !shape.isTable())
                .map(Encoder::substitute)
                .orElse(Formats.holding(kept, chosen == 0 ? Raster.CHANNELS : chosen));
        boolean staysStraight = !settings.isSet(TextureOptions.PREMULTIPLY)
                && container
                        .filter(file -> !file.premultiplied() && !file.suitsEitherAlpha())
                        .isPresent();
        Alpha alpha = data ? Alpha.DATA : staysStraight ? Alpha.STRAIGHT : asked.alpha();
        TextureOptions options = asked.stored(Formats.of(settings, shape.baked, usual), alpha, !sample.isFloat());
        if (kept == Sample.SHORT && options.hasOnlyColourFormats()) {
            throw new BakeException(
                    "the image has 16 bits a channel, of which its data would keep 8 as " + options.formats(),
                    "set texture.format = [\"rgba16\", \"rgba32f\"] for this file, or save it with 8 bits a channel");
        }
        boolean hadMipmaps =
                container.filter(file -> file.extent().levels() > 1).isPresent();
        return shape.isTable()
                ? options.sampled(false, Filter.LINEAR, Wrap.CLAMP)
                : options.sampled(TextureOptions.mipmaps(settings, hadMipmaps), options.filter(), options.wrap());
    }
}
