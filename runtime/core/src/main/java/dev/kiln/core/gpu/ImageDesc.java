package dev.kiln.core.gpu;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Describes an image. By default it is flat, has one level of transparent black {@link PixelFormat#RGBA8} pixels, and
 * can only be sampled. Rows run from the top, with no gaps.
 */
public final class ImageDesc {
    private ImageType type = ImageType.FLAT;
    private int width;
    private int height;
    private int layers = 1;
    private int levels = 1;
    private PixelFormat format = PixelFormat.RGBA8;
    private boolean renderable;
    private boolean storage;
    private SamplerDesc sampler = SamplerDesc.linear();
    private List<ByteBuffer> data = List.of();
    private String label = "";

    private ImageDesc() {}

    /** A flat image. */
    public static ImageDesc of(int width, int height) {
        return shaped(ImageType.FLAT, width, height, 1);
    }

    /** Six square faces. */
    public static ImageDesc cube(int side) {
        return shaped(ImageType.CUBE, side, side, 6);
    }

    /** Flat layers that a shader picks by number. */
    public static ImageDesc array(int width, int height, int layers) {
        return shaped(ImageType.ARRAY, width, height, layers);
    }

    /** A block of pixels. Its depth, too, is halved from one level to the next. */
    public static ImageDesc volume(int width, int height, int depth) {
        return shaped(ImageType.VOLUME, width, height, depth);
    }

    private static ImageDesc shaped(ImageType type, int width, int height, int layers) {
        ImageDesc desc = new ImageDesc();
        desc.type = type;
        desc.width = width;
        desc.height = height;
        desc.layers = layers;
        return desc;
    }

    /** How the pixels are stored. */
    public ImageDesc format(PixelFormat format) {
        ImageDesc copy = copy();
        copy.format = format;
        return copy;
    }

    /** The number of mipmap levels, each half the size of the one before. */
    public ImageDesc levels(int levels) {
        ImageDesc copy = copy();
        copy.levels = levels;
        return copy;
    }

    /** Lets a target draw into it. It must be flat and have one level. */
    public ImageDesc renderable() {
        ImageDesc copy = copy();
        copy.renderable = true;
        return copy;
    }

    /** Lets shaders load and store its pixels. It must be flat and have one level. */
    public ImageDesc storage() {
        ImageDesc copy = copy();
        copy.storage = true;
        return copy;
    }

    /** How it is sampled where no sampler is bound with it. */
    public ImageDesc sampler(SamplerDesc sampler) {
        ImageDesc copy = copy();
        copy.sampler = sampler;
        return copy;
    }

    /** The pixels: one buffer for each level, from position to limit, with all its layers. Sets {@link #levels}. */
    public ImageDesc data(ByteBuffer... levels) {
        ImageDesc copy = copy();
        copy.data = Arrays.stream(levels).map(ByteBuffer::slice).collect(toList());
        copy.levels = levels.length == 0 ? this.levels : levels.length;
        return copy;
    }

    /** Names it in error messages and in graphics debuggers. */
    public ImageDesc label(String label) {
        ImageDesc copy = copy();
        copy.label = label;
        return copy;
    }

    /** The shape. */
    public ImageType type() {
        return type;
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The width of a mipmap level. */
    public int width(int level) {
        return Math.max(1, width >> level);
    }

    /** The height of a mipmap level. */
    public int height(int level) {
        return Math.max(1, height >> level);
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** The faces of a cube, the layers of an array or the depth of a volume; otherwise 1. */
    public int layers() {
        return layers;
    }

    /** The layers of a mipmap level, of which only a volume has fewer. */
    public int layers(int level) {
        return type == ImageType.VOLUME ? Math.max(1, layers >> level) : layers;
    }

    /** The number of mipmap levels. */
    public int levels() {
        return levels;
    }

    /** How the pixels are stored. */
    public PixelFormat format() {
        return format;
    }

    /** Whether a target can draw into it. */
    public boolean isRenderable() {
        return renderable;
    }

    /** Whether shaders can load and store its pixels. */
    public boolean isStorage() {
        return storage;
    }

    /** How the image is sampled where no sampler is bound with it. */
    public SamplerDesc sampler() {
        return sampler;
    }

    /** The pixels of each level, or an empty list if the image starts as zeros. */
    public List<ByteBuffer> data() {
        return Collections.unmodifiableList(data);
    }

    /** What messages call it. */
    public String label() {
        return label;
    }

    private ImageDesc copy() {
        ImageDesc copy = new ImageDesc();
        copy.type = type;
        copy.width = width;
        copy.height = height;
        copy.layers = layers;
        copy.levels = levels;
        copy.format = format;
        copy.renderable = renderable;
        copy.storage = storage;
        copy.sampler = sampler;
        copy.data = data;
        copy.label = label;
        return copy;
    }
}
