package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Target;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes baked textures as images whose data is the pack's own bytes. */
final class BakedTextures {
    private BakedTextures() {}

    static ImageDesc describe(Texture texture, DeviceProfile device) {
        checkFeatures(texture, device);
        checkSize(texture, device);
        TextureFormat format;
        try {
            format = texture.chooseFormat(each -> canSample(texture, each, device));
        } catch (PackException e) {
            throw new GpuException(device.backend() + ": " + e.getMessage(), e);
        }
        // ES 2.0 cannot be told where a chain of levels ends, so it gets all of them.
        int levels = device.backend() == Target.GLES20 ? texture.levels() : texture.maxLevel() + 1;
        ByteBuffer[] data = new ByteBuffer[levels];
        Arrays.setAll(data, level -> texture.level(format, level));
        SamplerDesc sampler = texture.filter() == Filter.NEAREST ? SamplerDesc.nearest() : SamplerDesc.linear();
        return shapeOf(texture)
                .format(Objects.requireNonNull(pixelFormat(format, texture.isSrgb())))
                .sampler(sampler.wrap(texture.wrap()))
                .data(data)
                .label(texture.name());
    }

    private static ImageDesc shapeOf(Texture texture) {
        return switch (texture.shape()) {
            case FLAT -> ImageDesc.of(texture.width(), texture.height());
            case CUBE -> ImageDesc.cube(texture.width());
            case ARRAY -> ImageDesc.array(texture.width(), texture.height(), texture.layers());
            case VOLUME -> ImageDesc.volume(texture.width(), texture.height(), texture.layers());
        };
    }

    private static void checkFeatures(Texture texture, DeviceProfile device) {
        String lacked = null;
        if (texture.shape() == TextureShape.ARRAY && !device.has(Feature.LAYERED_IMAGES)) {
            lacked = "an array";
        } else if (texture.shape() == TextureShape.VOLUME && !device.has(Feature.LAYERED_IMAGES)) {
            lacked = "a volume";
        } else if (texture.isSrgb() && !device.canSample(PixelFormat.RGBA8_SRGB)) {
            lacked = "an sRGB texture";
        }
        if (lacked != null) {
            throw new GpuException("'" + texture.name() + "' is " + lacked + ", which " + device.backend()
                    + " cannot sample; load it only on other backends, or drop this one from shader.targets");
        }
    }

    private static void checkSize(Texture texture, DeviceProfile device) {
        boolean volume = texture.shape() == TextureShape.VOLUME;
        Limit sides = texture.shape() == TextureShape.CUBE ? Limit.CUBE_SIZE : Limit.IMAGE_SIZE;
        int most = device.limit(volume ? Limit.VOLUME_SIZE : sides);
        if (Math.max(texture.width(), texture.height()) > most) {
            throw new GpuException("'" + texture.name() + "' is " + texture.width() + " x " + texture.height()
                    + ", and this " + device.backend() + " device takes " + most
                    + " pixels a side; lower texture.max-size or atlas.size");
        }
        int mostLayers = volume ? most : device.limit(Limit.IMAGE_LAYERS);
        if ((volume || texture.shape() == TextureShape.ARRAY) && texture.layers() > mostLayers) {
            throw new GpuException("'" + texture.name() + "' has " + texture.layers() + " layers, and this "
                    + device.backend() + " device takes " + mostLayers + "; split it");
        }
    }

    private static boolean canSample(Texture texture, TextureFormat format, DeviceProfile device) {
        PixelFormat pixels = pixelFormat(format, texture.isSrgb());
        return pixels != null
                && device.canSample(pixels, texture.width(), texture.height())
                && !(format.isCompressed() && texture.shape() == TextureShape.VOLUME);
    }

    /** The device's format of the same name, or null if there is no sRGB form of it. */
    private static @Nullable PixelFormat pixelFormat(TextureFormat format, boolean srgb) {
        String name = srgb ? format.name() + "_SRGB" : format.name();
        for (PixelFormat each : PixelFormat.values()) {
            if (each.name().equals(name)) {
                return each;
            }
        }
        return null;
    }
}
