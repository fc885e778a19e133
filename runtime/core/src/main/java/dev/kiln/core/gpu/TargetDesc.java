package dev.kiln.core.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes a render target: {@linkplain ImageDesc#renderable renderable} images of one size, which stay the caller's.
 * By default it has one sample per pixel and no depth or stencil.
 */
public final class TargetDesc {
    private List<Image> colors = List.of();
    private @Nullable Image depthImage;
    private boolean depthStencil;
    private int samples = 1;
    private String label = "";

    private TargetDesc() {}

    /** Draws the fragment shader's outputs, by location, into {@code colors}. With none it needs a depth image. */
    public static TargetDesc of(Image... colors) {
        TargetDesc desc = new TargetDesc();
        desc.colors = List.of(colors);
        return desc;
    }

    /** Gives the target depth and stencil of its own, which cannot be sampled. */
    public TargetDesc depthStencil() {
        TargetDesc copy = copy();
        copy.depthStencil = true;
        return copy;
    }

    /** Keeps depth in a {@link PixelFormat#DEPTH} image. There is then no stencil, and one sample per pixel. */
    public TargetDesc depthImage(Image image) {
        TargetDesc copy = copy();
        copy.depthImage = image;
        return copy;
    }

    /** Draws with this many samples per pixel, which the end of each pass averages into the images. */
    public TargetDesc samples(int samples) {
        TargetDesc copy = copy();
        copy.samples = samples;
        return copy;
    }

    /** Names it in error messages and in graphics debuggers. */
    public TargetDesc label(String label) {
        TargetDesc copy = copy();
        copy.label = label;
        return copy;
    }

    /** The colour images, by the location of the fragment shader's output. */
    public List<Image> colors() {
        return colors;
    }

    /** The image that holds depth, or null if there is none. */
    public @Nullable Image depthImage() {
        return depthImage;
    }

    /** Whether the target has depth and stencil of its own. */
    public boolean hasDepthStencil() {
        return depthStencil;
    }

    /** The samples per pixel. */
    public int samples() {
        return samples;
    }

    /** The name in error messages and graphics debuggers; empty if it has none. */
    public String label() {
        return label;
    }

    private TargetDesc copy() {
        TargetDesc copy = new TargetDesc();
        copy.colors = colors;
        copy.depthImage = depthImage;
        copy.depthStencil = depthStencil;
        copy.samples = samples;
        copy.label = label;
        return copy;
    }
}
