package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.shader.ShaderSettings;
import dev.kiln.pipeline.kinds.texture.Sample;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import java.util.List;

/** Chooses the formats of a texture whose source has a depth or a format of its own. */
final class Formats {
    private Formats() {}

    /**
     * What {@code texture.format} lists, less the block formats where a volume has others to fall back on.
     *
     * @param usual what to bake if that is not set
     */
    static List<TextureFormat> of(Settings settings, TextureShape shape, TextureFormat usual) {
        if (settings.isSet(TextureOptions.FORMAT)) {
            List<TextureFormat> listed = settings.get(TextureOptions.FORMAT);
            List<TextureFormat> plain =
                    listed.stream().filter(format -> !format.isCompressed()).toList();
            return shape == TextureShape.VOLUME && !plain.isEmpty() ? plain : listed;
        }
        // OpenGL ES has 16-bit integers only by an extension. Floats hold them exactly, and half floats do not.
        boolean mayLack = Sample.of(usual) == Sample.SHORT
                && settings.get(ShaderSettings.TARGETS).stream().anyMatch(Target::isEs);
        return mayLack ? List.of(usual, usual == R16 ? R32F : RGBA32F) : List.of(usual);
    }

    /** The smallest plain format that has these channels. Floats get half floats, which every device filters. */
    static TextureFormat holding(Sample sample, int channels) {
        List<TextureFormat> byChannels =
                switch (sample) {
                    case BYTE -> List.of(R8, RG8, RGBA8);
                    case SHORT -> List.of(R16, RG16, RGBA16);
                    case HALF, FLOAT -> List.of(R16F, RG16F, RGBA16F);
                };
        return byChannels.get(Math.min(channels, byChannels.size()) - 1);
    }
}
