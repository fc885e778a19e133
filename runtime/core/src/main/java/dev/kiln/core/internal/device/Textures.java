package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Profile;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Target;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Describes baked textures as images whose data is the pack's own bytes. */
final class Textures {
    private Textures() {}

    static ImageDesc describe(Texture texture, Profile device) {
        int most = device.limit(Limit.IMAGE_SIZE);
        if (Math.max(texture.width(), texture.height()) > most) {
            throw new GpuException("'" + texture.name() + "' is " + texture.width() + " x " + texture.height()
                    + ", and this " + device.backend() + " device takes " + most
                    + " pixels a side; lower texture.max-size or atlas.size");
        }
        TextureFormat format;
        try {
            format = texture.chooseFormat(
                    each -> device.canSample(pixelFormat(each), texture.width(), texture.height()));
        } catch (PackException e) {
            throw new GpuException(device.backend() + ": " + e.getMessage(), e);
        }
        // ES 2.0 cannot be told where a chain of levels ends, so it gets all of them.
        int levels = device.backend() == Target.GLES20 ? texture.levels() : texture.maxLevel() + 1;
        ByteBuffer[] data = new ByteBuffer[levels];
        Arrays.setAll(data, level -> texture.level(format, level));
        SamplerDesc sampler = texture.filter() == Filter.NEAREST ? SamplerDesc.nearest() : SamplerDesc.linear();
        return ImageDesc.of(texture.width(), texture.height())
                .format(pixelFormat(format))
                .sampler(sampler.wrap(texture.wrap()))
                .data(data)
                .label(texture.name());
    }

    private static PixelFormat pixelFormat(TextureFormat format) {
        return switch (format) {
            case RGBA8 -> PixelFormat.RGBA8;
            case BC1 -> PixelFormat.BC1;
            case BC3 -> PixelFormat.BC3;
            case BC7 -> PixelFormat.BC7;
            case ETC1 -> PixelFormat.ETC1;
            case ETC2 -> PixelFormat.ETC2;
            case ASTC -> PixelFormat.ASTC;
        };
    }
}
