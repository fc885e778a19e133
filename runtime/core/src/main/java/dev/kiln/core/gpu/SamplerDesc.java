package dev.kiln.core.gpu;

import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Wrap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Describes a sampler. By default it filters linearly, within and between mipmap levels, and clamps.
 */
public final class SamplerDesc {
    private Filter filter = Filter.LINEAR;
    private Filter mipmapFilter = Filter.LINEAR;
    private Wrap wrapX = Wrap.CLAMP;
    private Wrap wrapY = Wrap.CLAMP;
    private int anisotropy = 1;
    private @Nullable Compare compare;

    private SamplerDesc() {}

    /** The defaults. */
    public static SamplerDesc linear() {
        return new SamplerDesc();
    }

    /** Reads the nearest pixel of the nearest level, and clamps. */
    public static SamplerDesc nearest() {
        SamplerDesc desc = new SamplerDesc();
        desc.filter = Filter.NEAREST;
        desc.mipmapFilter = Filter.NEAREST;
        return desc;
    }

    /** How it reads between two mipmap levels. */
    public SamplerDesc mipmapFilter(Filter filter) {
        SamplerDesc copy = copy();
        copy.mipmapFilter = filter;
        return copy;
    }

    /** Wraps along every axis. */
    public SamplerDesc wrap(Wrap wrap) {
        SamplerDesc copy = copy();
        copy.wrapX = wrap;
        copy.wrapY = wrap;
        return copy;
    }

    /** Wraps each axis in its own way. A volume's third axis follows the first. */
    public SamplerDesc wrap(Wrap x, Wrap y) {
        SamplerDesc copy = copy();
        copy.wrapX = x;
        copy.wrapY = y;
        return copy;
    }

    /** Turns on anisotropic filtering with up to this many samples, or as many as the device allows. */
    public SamplerDesc anisotropy(int samples) {
        SamplerDesc copy = copy();
        copy.anisotropy = samples;
        return copy;
    }

    /** Compares with a {@link PixelFormat#DEPTH} image, for {@code sampler2DShadow}. */
    public SamplerDesc compare(Compare compare) {
        SamplerDesc copy = copy();
        copy.compare = compare;
        return copy;
    }

    /** How the sampler reads between pixels. */
    public Filter filter() {
        return filter;
    }

    /** How the sampler reads between two mipmap levels. */
    public Filter mipmapFilter() {
        return mipmapFilter;
    }

    /** How the first axis wraps. */
    public Wrap wrapX() {
        return wrapX;
    }

    /** How the second axis wraps. */
    public Wrap wrapY() {
        return wrapY;
    }

    /** The most samples that are taken at a slant. */
    public int anisotropy() {
        return anisotropy;
    }

    /** The depth comparison, or null if the sampler does not compare. */
    public @Nullable Compare compare() {
        return compare;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SamplerDesc that
                && filter == that.filter
                && mipmapFilter == that.mipmapFilter
                && wrapX == that.wrapX
                && wrapY == that.wrapY
                && anisotropy == that.anisotropy
                && compare == that.compare;
    }

    @Override
    public int hashCode() {
        return Objects.hash(filter, mipmapFilter, wrapX, wrapY, anisotropy, compare);
    }

    private SamplerDesc copy() {
        SamplerDesc copy = new SamplerDesc();
        copy.filter = filter;
        copy.mipmapFilter = mipmapFilter;
        copy.wrapX = wrapX;
        copy.wrapY = wrapY;
        copy.anisotropy = anisotropy;
        copy.compare = compare;
        return copy;
    }
}
