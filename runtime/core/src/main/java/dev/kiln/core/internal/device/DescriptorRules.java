package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.ImageType;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.DeviceProfile;
import java.util.EnumSet;
import java.util.Set;

/** The checks on descriptors of buffers, images and samplers, and the wording that all checks share. */
final class DescriptorRules {
    private static final Set<PixelFormat> STORAGE_FORMATS =
            EnumSet.of(PixelFormat.RGBA8, PixelFormat.RGBA16F, PixelFormat.R32F, PixelFormat.RGBA32F);

    /** This can change, because a device that is rebuilt after a loss may be on another GPU. */
    DeviceProfile device;

    DescriptorRules(DeviceProfile device) {
        this.device = device;
    }

    static String name(String noun, String label) {
        return label.isEmpty() ? "the " + noun : noun + " '" + label + "'";
    }

    /**
     * Throws unless a condition holds. The message is built either way, so this is not for checks that run in each
     * frame.
     */
    static void require(boolean holds, Misuse misuse, String detail) {
        if (!holds) {
            throw new MisuseException(misuse, detail);
        }
    }

    /** Whether every driver can filter this format linearly. Depth can be, but only through a comparison. */
    static boolean canFilter(PixelFormat format, SamplerDesc sampler) {
        return format == PixelFormat.DEPTH ? sampler.compare() != null : !isFullFloat(format);
    }

    /** Whether a format has 32-bit floats, which not every driver can filter, blend or multisample. */
    static boolean isFullFloat(PixelFormat format) {
        return format == PixelFormat.R32F || format == PixelFormat.RGBA32F;
    }

    void need(Feature feature, String what) {
        if (!device.has(feature)) {
            throw new MisuseException(
                    UNSUPPORTED, what + " needs " + feature + ", which " + device.backend() + " lacks");
        }
    }

    void within(Limit limit, long wanted, String what) {
        if (wanted > device.limit(limit)) {
            throw new MisuseException(
                    OVER_LIMIT,
                    what + " needs " + limit + " of " + wanted + ", and this " + device.backend() + " device has "
                            + device.limit(limit));
        }
    }

    void check(BufferDesc desc) {
        String name = name("buffer", desc.label());
        require(desc.isStream() || desc.size() > 0, BAD_DESCRIPTOR, name + " has a size of " + desc.size());
        if (desc.usage() == BufferUsage.STORAGE) {
            need(Feature.STORAGE_BUFFERS, name);
            within(Limit.STORAGE_BUFFER_BYTES, desc.size(), name);
        }
    }

    void check(SamplerDesc desc) {
        require(desc.anisotropy() >= 1, BAD_DESCRIPTOR, "an anisotropy of " + desc.anisotropy() + "; use 1 or more");
        require(
                desc.compare() == null || device.canSample(PixelFormat.DEPTH),
                UNSUPPORTED,
                device.backend() + " has no samplers that compare");
    }

    void check(ImageDesc desc) {
        String name = name("image", desc.label());
        checkSize(desc, name);
        checkUse(desc, name);
        check(desc.sampler());
        PixelFormat format = desc.format();
        if (desc.data().isEmpty()) {
            require(!format.isCompressed(), BAD_DESCRIPTOR, name + " is compressed and so needs its data");
            return;
        }
        require(format != PixelFormat.DEPTH, BAD_DESCRIPTOR, name + " is depth, which only a pass can fill");
        require(
                desc.data().size() == desc.levels(),
                WRONG_DATA_SIZE,
                name + " has " + desc.levels() + " levels and data for "
                        + desc.data().size());
        for (int level = 0; level < desc.levels(); level++) {
            long needed = format.size(desc.width(level), desc.height(level)) * desc.layers(level);
            int given = desc.data().get(level).remaining();
            require(
                    given == needed,
                    WRONG_DATA_SIZE,
                    "level " + level + " of " + name + " takes " + needed + " bytes and has " + given);
        }
    }

    private void checkSize(ImageDesc desc, String name) {
        require(
                desc.width() > 0 && desc.height() > 0 && desc.layers() > 0,
                BAD_DESCRIPTOR,
                name + " is " + desc.width() + " x " + desc.height() + " x " + desc.layers());
        int side = Math.max(desc.width(), desc.height());
        switch (desc.type()) {
            case FLAT -> within(Limit.IMAGE_SIZE, side, name);
            case CUBE -> within(Limit.CUBE_SIZE, side, name);
            case ARRAY -> {
                need(Feature.LAYERED_IMAGES, name);
                within(Limit.IMAGE_SIZE, side, name);
                within(Limit.IMAGE_LAYERS, desc.layers(), name);
            }
            case VOLUME -> {
                need(Feature.LAYERED_IMAGES, name);
                within(Limit.VOLUME_SIZE, Math.max(side, desc.layers()), name);
            }
        }
        int longest = desc.type() == ImageType.VOLUME ? Math.max(side, desc.layers()) : side;
        int most = Integer.SIZE - Integer.numberOfLeadingZeros(longest);
        require(
                desc.levels() >= 1 && desc.levels() <= most,
                BAD_DESCRIPTOR,
                name + " has " + desc.levels() + " levels; use 1 to " + most);
    }

    private void checkUse(ImageDesc desc, String name) {
        PixelFormat format = desc.format();
        require(
                device.canSample(format),
                UNSUPPORTED,
                name + " is " + format + ", which this " + device.backend() + " device lacks");
        require(
                device.canSample(format, desc.width(), desc.height()),
                UNSUPPORTED,
                name + " is " + format + ", which WebGL takes only with sides that are multiples of 4");
        require(
                !format.isCompressed() || desc.type() != ImageType.VOLUME,
                BAD_DESCRIPTOR,
                name + " is a volume, which cannot be compressed");
        require(
                format != PixelFormat.DEPTH || desc.isRenderable(),
                BAD_DESCRIPTOR,
                name + " is depth and so must be renderable");
        if (desc.isRenderable() || desc.isStorage()) {
            require(
                    desc.type() == ImageType.FLAT && desc.levels() == 1,
                    BAD_DESCRIPTOR,
                    name + " is written by the GPU and so must be flat, with one level");
            require(device.canRender(format), UNSUPPORTED, name + " is " + format + ", which this device cannot write");
        }
        if (desc.isStorage()) {
            need(Feature.COMPUTE, name);
            require(
                    STORAGE_FORMATS.contains(format),
                    UNSUPPORTED,
                    name + " is " + format + "; storage images are one of " + STORAGE_FORMATS);
        }
    }
}
