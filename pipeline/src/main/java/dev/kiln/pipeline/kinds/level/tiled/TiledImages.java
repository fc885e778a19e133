package dev.kiln.pipeline.kinds.level.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.ImageReference;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureWriter;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The images of tilesets, tiles and layers. One that has a transparent colour is baked again without that colour, as
 * {@code NAME@rrggbb}, once for all maps. One that lies inside a map is baked as {@code MAP@image1} and so on.
 */
public final class TiledImages {
    /** A size that fits the editor's built-in tiles, whose image is not in the pack. */
    private static final int BUILT_IN_SIDE = 256;

    private final AssetDraft asset;
    private final Settings settings;
    private final Set<String> keyed = new HashSet<>();
    private int embedded;

    TiledImages(AssetDraft asset, Settings settings) {
        this.asset = asset;
        this.settings = settings;
    }

    /** Bakes an image without its transparent colour. Each part holds the image's name, and any map's settings serve. */
    public static void link(String name, List<Part> parts, BakeContext context) {
        Part first = parts.get(0);
        SourceFile file = context.find(UTF_8.decode(first.bytes()).toString()).orElseThrow();
        RgbaImage image = decode(file, first.settings(), context);
        clear(image, HexFormat.fromHexDigits(name.substring(name.lastIndexOf('@') + 1)));
        emit(name, image, first.settings(), context);
    }

    /** The image of a tileset, a tile or a layer, if it has one. */
    Optional<ImageReference> of(DocumentNode owner) {
        DocumentNode color = owner.get("transparentcolor");
        int rgb = color.text("").isEmpty() ? -1 : color.color(0) >>> Byte.SIZE;
        String path = owner.get("image").text("");
        if (owner.has("builtin")) {
            return Optional.of(new ImageReference("", BUILT_IN_SIDE, BUILT_IN_SIDE));
        } else if (path.isEmpty()) {
            return owner.has("imagedata") ? Optional.of(embedded(owner.get("imagedata"), rgb)) : Optional.empty();
        }
        ImageReference picture =
                asset.references().picture(path, owner.get("imagetag").where());
        if (rgb < 0) {
            return Optional.of(picture);
        }
        String name = picture.name() + "@" + HexFormat.of().toHexDigits(rgb, 6);
        if (keyed.add(name)) {
            asset.context().contribute(name, UTF_8.encode(picture.name()));
        }
        return Optional.of(new ImageReference(name, picture.width(), picture.height()));
    }

    private ImageReference embedded(DocumentNode data, int rgb) {
        String name = asset.source().name() + "@image" + ++embedded;
        RgbaImage image;
        try {
            image = decode(new MemoryFile(name, CellData.base64(data)), settings, asset.context());
        } catch (BakeException fault) {
            throw new BakeException(data.where(), "in this image, " + fault.problem(), fault.remedy());
        }
        clear(image, rgb);
        emit(name, image, settings, asset.context());
        return new ImageReference(name, image.width(), image.height());
    }

    private static RgbaImage decode(SourceFile file, Settings settings, BakeContext context) {
        Size size = Images.size(file);
        TextureOptions.of(settings).checkSource(file, size, size);
        return Images.decode(file, context::findBeside);
    }

    private static void clear(RgbaImage image, int rgb) {
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            if ((RgbaImage.red(pixels[i]) << 16 | RgbaImage.green(pixels[i]) << 8 | RgbaImage.blue(pixels[i])) == rgb) {
                pixels[i] = 0;
            }
        }
    }

    private static void emit(String name, RgbaImage image, Settings settings, BakeContext context) {
        context.emitSupport(name, Texture.KIND, new TextureWriter(TextureOptions.of(settings), context).write(image));
    }
}
