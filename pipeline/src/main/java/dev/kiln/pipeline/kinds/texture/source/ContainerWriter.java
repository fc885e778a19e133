package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.Encoder;
import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.TextureHeader;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import dev.kiln.pipeline.kinds.texture.TexturePayload;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Writes a DDS or KTX file as a texture with the file's own levels and alpha. Its own format is copied, and any others
 * are made from that, level by level.
 */
final class ContainerWriter {
    private final Container file;
    private final Extent extent;
    private final Settings settings;
    private final TextureOptions options;
    private final boolean opaque;
    private final boolean eitherAlpha;
    private final boolean linear;

    /** The first level that {@code texture.max-size} allows; past the last if there is none. */
    private final int firstLevel;

    ContainerWriter(Container file, Settings settings) {
        this.file = file;
        this.settings = settings;
        extent = file.extent();
        opaque = file.isOpaque();
        eitherAlpha = opaque || file.suitsEitherAlpha();
        int level = 0;
        while (level < extent.levels() && extent.longestSide(level) > settings.get(TextureOptions.MAX_SIZE)) {
            level++;
        }
        firstLevel = level;
        TextureOptions asked = TextureOptions.of(settings);
        boolean data = asked.alpha() == Alpha.DATA || Sample.channels(file.format()) < 3;
        boolean premultiplied = eitherAlpha ? settings.get(TextureOptions.PREMULTIPLY) : file.premultiplied();
        linear = !data && Sample.of(file.format()).isFloat();
        TextureFormat usual = file.bottomUp() ? Encoder.substitute(file.format()) : file.format();
        options = asked.stored(
                        Formats.of(settings, extent.shape(), usual),
                        data ? Alpha.DATA : premultiplied ? Alpha.PREMULTIPLIED : Alpha.STRAIGHT,
                        !linear)
                .sampled(
                        TextureOptions.mipmaps(settings, extent.levels() - firstLevel > 1),
                        asked.filter(),
                        asked.wrap());
    }

    /** Whether the file's levels are what the settings ask for. */
    boolean suitsSettings() {
        boolean hasLevels = firstLevel < extent.levels() && (!options.mipmaps() || extent.levels() > 1);
        boolean alphaCounts = !eitherAlpha && options.alpha() != Alpha.DATA;
        boolean otherAlpha = settings.isSet(TextureOptions.PREMULTIPLY)
                && settings.get(TextureOptions.PREMULTIPLY) != file.premultiplied();
        boolean otherLight = file.premultiplied() && file.srgb() != options.srgb();
        return hasLevels && !(alphaCounts && (otherAlpha || otherLight));
    }

    ByteBuffer write(BakeContext context) {
        options.checkAlpha(opaque);
        int levels = options.mipmaps() ? extent.levels() - firstLevel : 1;
        TextureHeader header = new TextureHeader(
                extent.shape(),
                extent.size(firstLevel),
                extent.size(),
                extent.layers(firstLevel),
                levels,
                levels - 1,
                opaque,
                linear);
        TexturePayload payload = new TexturePayload(options, header);
        List<TextureFormat> made = options.formats().stream()
                .filter(format -> format != file.format() || file.bottomUp())
                .toList();
        Encoder encoder = new Encoder(payload, made, options.quality(), context);
        for (int level = 0; level < levels; level++) {
            if (made.size() < options.formats().size()) {
                payload.at(file.format(), level, 0, 0)
                        .put(file.levels().get(firstLevel + level).duplicate());
            }
            Size size = header.size(level);
            for (int layer = 0; layer < header.layers(level) && !made.isEmpty(); layer++) {
                Raster texels = file.upright(firstLevel + level, layer);
                encoder.checkRange(List.of(texels));
                encoder.store(level, layer, size, texels::crop);
            }
        }
        return payload.bytes();
    }
}
