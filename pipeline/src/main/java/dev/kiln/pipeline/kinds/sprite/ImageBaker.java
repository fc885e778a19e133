package dev.kiln.pipeline.kinds.sprite;

import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.Wrap;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.BuiltinBaker;
import dev.kiln.pipeline.kinds.atlas.AtlasLinker;
import dev.kiln.pipeline.kinds.atlas.AtlasOptions;
import dev.kiln.pipeline.kinds.atlas.Clip;
import dev.kiln.pipeline.kinds.atlas.Cutter;
import dev.kiln.pipeline.kinds.atlas.SpritePlan;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Note;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.sprite.Clips.Numbered;
import dev.kiln.pipeline.kinds.texture.Alphas;
import dev.kiln.pipeline.kinds.texture.Downsampler;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import dev.kiln.pipeline.kinds.texture.TextureWriter;
import dev.kiln.pipeline.kinds.texture.source.ShapeSettings;
import dev.kiln.pipeline.kinds.texture.source.TextureBake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Bakes image files. A plain picture outside any atlas becomes a texture. All else becomes sprites, whose pages belong
 * to their atlas or, without one, to the file alone. Textures of other shapes and depths are {@link TextureBake}'s.
 */
public final class ImageBaker implements BuiltinBaker {
    @Override
    public String kind() {
        return "texture";
    }

    @Override
    public List<Setting<?>> settings() {
        List<Setting<?>> all = new ArrayList<>(TextureOptions.SETTINGS);
        all.addAll(ShapeSettings.ALL);
        all.addAll(AtlasOptions.SETTINGS);
        all.addAll(SpriteSettings.ALL);
        return all;
    }

    @Override
    public Claim claim(SourceFile file) {
        return Images.isImage(file) ? Claim.ASSET : Claim.NONE;
    }

    @Override
    public boolean recognizes(SourceFile file) {
        return TextureBake.recognizes(file);
    }

    @Override
    public Optional<String> groupOf(SourceFile source, Settings settings) {
        return TextureBake.groupOf(settings).or(() -> Optional.of(atlasOf(source, settings)));
    }

    /**
     * Returns the group that a sprite is packed in. Without {@code atlas.name}, it shares pages only with its own
     * animation.
     */
    private static String atlasOf(SourceFile source, Settings settings) {
        String atlas = settings.get(AtlasOptions.NAME);
        return atlas.isEmpty()
                ? Clips.numbered(source.name(), settings)
                        .map(Numbered::animation)
                        .orElse(source.name())
                : atlas;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        if (TextureBake.takes(source, settings)) {
            textures(settings, context).bake(source);
            return;
        }
        Artwork artwork = Images.read(source, settings.get(SpriteSettings.SVG_SCALE), context::findBeside);
        // Sprites may be trimmed to nothing, so only the decoded picture is sure to need memory.
        TextureOptions.of(settings).checkMemory(artwork.size(), new Size(0, 0));
        Optional<NinePatchGuides> guides = guides(source, artwork, settings, context);
        Optional<NinePatch> patch = guides.map(NinePatchGuides::patch);
        Optional<Size> cell = settings.get(SpriteSettings.CELL);
        if (guides.isPresent()) {
            artwork = guides.get().artwork();
        } else if (cell.isPresent()) {
            artwork = SpriteSheet.split(artwork, cell.get(), settings);
        }
        for (Note note : artwork.notes()) {
            context.warn(source.whole(), note.problem(), note.remedy());
        }
        Optional<Numbered> numbered = Clips.numbered(source.name(), settings);
        if (patch.isPresent() || numbered.isPresent() || needsSprite(artwork) || asksForSprite(settings)) {
            TextureOptions.of(settings).checkSource(source, artwork.size(), new Size(0, 0));
            contributeSprites(source, artwork, patch, numbered, settings, context);
        } else if (TextureBake.keeps16Bits(source, settings)) {
            textures(settings, context).bake(source);
        } else {
            emitTexture(source, artwork, settings, context);
        }
    }

    @Override
    public void link(String group, List<Part> parts, BakeContext context) {
        if (parts.stream().anyMatch(part -> TextureBake.groupOf(part.settings()).isPresent())) {
            textures(parts.get(0).settings(), context).join(group, parts);
        } else {
            AtlasLinker.link(group, parts, context);
        }
    }

    private static TextureBake textures(Settings settings, BakeContext context) {
        return new TextureBake(settings, settings.get(SpriteSettings.SVG_SCALE), context);
    }

    private static Optional<NinePatchGuides> guides(
            SourceFile source, Artwork artwork, Settings settings, BakeContext context) {
        if (!NinePatchGuides.areNamedBy(source.name()) || isNinthOfARun(source.name(), context)) {
            return Optional.empty();
        }
        Optional<NinePatchGuides> guides = NinePatchGuides.read(
                artwork, settings.get(SpriteSettings.NINE_PATCH).isPresent());
        if (guides.isEmpty()) {
            context.warn(
                    source.whole(),
                    "this is named as a nine-patch and has no guides, so it is baked as a plain picture",
                    "mark what stretches in black on a clear border of one pixel, or take '.9' out of the name");
        }
        return guides;
    }

    /**
     * Whether {@code walk.9.png} follows a {@code walk.8.png}, and so is a frame whose black edge must not be read as
     * guides.
     */
    private static boolean isNinthOfARun(String name, BakeContext context) {
        int digit = name.lastIndexOf('9');
        return context.find(name.substring(0, digit) + '8' + name.substring(digit + 1))
                .isPresent();
    }

    private static boolean needsSprite(Artwork artwork) {
        return artwork.frameCount() > 1
                || !artwork.tags().isEmpty()
                || !artwork.marks().isEmpty();
    }

    private static boolean asksForSprite(Settings settings) {
        return !settings.get(AtlasOptions.NAME).isEmpty()
                || settings.get(SpriteSettings.CELL).isPresent()
                || settings.get(SpriteSettings.PIVOT).isPresent()
                || settings.get(SpriteSettings.NINE_PATCH).isPresent()
                || !settings.get(SpriteSettings.CLIPS).isEmpty();
    }

    private static void emitTexture(SourceFile source, Artwork artwork, Settings settings, BakeContext context) {
        TextureOptions options = TextureOptions.of(settings);
        Size size = Downsampler.fit(artwork.size(), settings.get(TextureOptions.MAX_SIZE));
        options.checkSource(source, artwork.size(), size);
        RgbaImage image = Downsampler.shrink(artwork.frame(0), size, options.alpha());
        if (options.alpha() == Alpha.BLED) {
            Alphas.bleed(image);
        }
        context.emit(
                source.name(),
                Texture.KIND,
                new TextureWriter(options, context).write(image, artwork.size(), Integer.MAX_VALUE));
    }

    private static void contributeSprites(
            SourceFile source,
            Artwork artwork,
            Optional<NinePatch> patch,
            Optional<Numbered> numbered,
            Settings settings,
            BakeContext context) {
        if (settings.get(TextureOptions.WRAP) != Wrap.CLAMP) {
            context.warn(
                    source.whole(),
                    "a sprite is a part of a page and cannot repeat, so texture.wrap has no effect",
                    "keep it a texture, with atlas.name = \"\" and one frame, or set texture.wrap = \"clamp\"");
        }
        Cutter cutter = new Cutter(settings);
        SubAssetNames names = new SubAssetNames(source, context);
        List<SpritePlan> sprites = new SpriteSlicer(artwork, settings, cutter).cut(source.name(), patch, names);
        List<Clip> clips = Clips.of(sprites.get(0).frames(), artwork.tags(), numbered, settings, names);
        context.contribute(atlasOf(source, settings), cutter.contribution(sprites, clips));
    }
}
