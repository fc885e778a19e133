package dev.kiln.pipeline.kinds.level;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Level;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import dev.kiln.pipeline.kinds.level.ldtk.LdtkFiles;
import dev.kiln.pipeline.kinds.level.ldtk.LdtkReader;
import dev.kiln.pipeline.kinds.level.text.ArchetypeReader;
import dev.kiln.pipeline.kinds.level.text.TilemapReader;
import dev.kiln.pipeline.kinds.level.tiled.TiledFiles;
import dev.kiln.pipeline.kinds.level.tiled.TiledImages;
import dev.kiln.pipeline.kinds.level.tiled.TiledReader;
import dev.kiln.pipeline.kinds.level.write.LevelWriter;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import java.util.ArrayList;
import java.util.List;

/** Bakes levels and archetypes. One baker has both, so that their entity kinds end up in one generated class. */
public final class LevelBaker implements Baker {
    /**
     * The prefix of the group for one Java package's constants. Other groups are named after images, and no image's
     * name starts with a slash.
     */
    private static final String CONSTANTS = "/constants/";

    private static final int HEAD_SIZE = 256;

    @Override
    public String kind() {
        return Level.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        List<Setting<?>> settings = new ArrayList<>(TilemapReader.SETTINGS);
        settings.addAll(TextureOptions.SETTINGS);
        settings.add(JavaNames.PACKAGE);
        return settings;
    }

    @Override
    public Claim claim(SourceFile file) {
        if (file.extension().equals("tilemap") || file.extension().equals("archetype")) {
            return Claim.ASSET;
        }
        Claim ldtk = LdtkFiles.claim(file);
        return ldtk == Claim.NONE ? TiledFiles.claim(file) : ldtk;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        AssetDraft asset = new AssetDraft(source, context);
        if (source.extension().equals("archetype")) {
            context.emit(source.name(), Archetype.KIND, ArchetypeReader.read(asset));
        } else {
            context.emit(source.name(), Level.KIND, LevelWriter.write(asset, levels(asset, settings)));
        }
        settings.get(JavaNames.PACKAGE)
                .ifPresent(name ->
                        context.contribute(CONSTANTS + name, asset.symbols().encode()));
    }

    /** A file that {@code kind = "level"} sent here may have any extension. */
    private static List<LevelDraft> levels(AssetDraft asset, Settings settings) {
        SourceFile source = asset.source();
        if (source.extension().equals("ldtk") || LdtkFiles.isProject(source)) {
            return LdtkReader.read(asset);
        }
        String head = Text.decodeLeniently(source.head(HEAD_SIZE)).strip();
        boolean isTilemap = source.extension().equals("tilemap")
                || !head.startsWith("<") && !head.startsWith("{") && TiledFiles.claim(source) == Claim.NONE;
        return isTilemap ? List.of(TilemapReader.read(asset, settings)) : TiledReader.read(asset, settings);
    }

    @Override
    public void link(String group, List<Part> parts, BakeContext context) {
        if (group.startsWith(CONSTANTS)) {
            new LevelConstants(group.substring(CONSTANTS.length()), parts, context).generate();
        } else {
            TiledImages.link(group, parts, context);
        }
    }
}
