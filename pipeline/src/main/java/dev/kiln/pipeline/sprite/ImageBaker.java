package dev.kiln.pipeline.sprite;

import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.image.Image;
import dev.kiln.pipeline.image.Images;
import dev.kiln.pipeline.texture.TextureOptions;
import dev.kiln.pipeline.texture.TextureWriter;
import java.util.List;

/** Bakes image files. */
public final class ImageBaker implements Baker {
    @Override
    public String kind() {
        return "texture";
    }

    @Override
    public List<Setting<?>> settings() {
        return TextureOptions.SETTINGS;
    }

    @Override
    public Claim claim(SourceFile file) {
        return Images.isImage(file) ? Claim.ASSET : Claim.NONE;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        Image image = Images.decode(source);
        context.emit(source.name(), Texture.KIND, new TextureWriter(TextureOptions.of(settings), context).write(image));
    }
}
