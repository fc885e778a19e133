package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.util.Arrays;
import java.util.List;

/** Lays a texture's layers side by side for people to look at: a cube as a cross, and others in rows. */
public final class ContactSheet {
    /** Where each face of a cube lies in a horizontal cross, counted along rows of four. */
    public static final List<Integer> CROSS = List.of(6, 4, 1, 9, 5, 7);

    private ContactSheet() {}

    /** Premultiplied, with data opaque, and with no side over {@code longest} if a pixel for each layer allows. */
    public static RgbaImage of(Texture texture, int longest) {
        boolean cube = texture.shape() == TextureShape.CUBE;
        int columns = cube ? 4 : (int) Math.ceil(Math.sqrt(texture.layers()));
        int rows = cube ? 3 : (texture.layers() + columns - 1) / columns;
        Size cell = Downsampler.fit(new Size(texture.width(), texture.height()), Math.max(1, longest / columns));
        int level = 0;
        while (level < texture.maxLevel()
                && texture.layers(level + 1) == texture.layers()
                && texture.width(level + 1) >= cell.width()
                && texture.height(level + 1) >= cell.height()) {
            level++;
        }
        RgbaImage sheet = new RgbaImage(columns * cell.width(), rows * cell.height());
        for (int layer = 0; layer < texture.layers(); layer++) {
            RgbaImage image = TextureReader.read(texture, level, layer);
            int[] pixels = image.pixels();
            if (texture.isData()) {
                Arrays.setAll(pixels, i -> pixels[i] | RgbaImage.ALPHA);
            } else if (!texture.isPremultiplied()) {
                Alphas.premultiply(pixels);
            }
            int place = cube ? CROSS.get(layer) : layer;
            sheet.paste(
                    Downsampler.shrink(image, cell, Alpha.DATA),
                    place % columns * cell.width(),
                    place / columns * cell.height());
        }
        return sheet;
    }
}
