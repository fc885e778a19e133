package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.sprite.SpriteSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the files that a level or an archetype names. Paths are relative to the file in which they stand. */
public final class References {
    private static final Set<String> IMAGES =
            Set.of("png", "jpg", "jpeg", "webp", "svg", "tga", "bmp", "gif", "ase", "aseprite");

    private static final Set<String> OTHER_ASSETS = Set.of(
            "wav",
            "ogg",
            "opus",
            "mp3",
            "flac",
            "ttf",
            "otf",
            "fnt",
            "vert",
            "frag",
            "comp",
            "ldtk",
            "tmx",
            "tmj",
            "tilemap",
            "archetype");

    private final SourceFile source;
    private final BakeContext context;
    private final Map<String, ImageReference> pictures = new HashMap<>();
    private final Set<String> warned = new HashSet<>();

    References(SourceFile source, BakeContext context) {
        this.source = source;
        this.context = context;
    }

    /** Whether text ends in the extension of an image. */
    public static boolean namesImage(String text) {
        return IMAGES.contains(extension(text));
    }

    /** Whether text ends in the extension of a file that Kiln bakes, or names a part of an image after {@code #}. */
    public static boolean namesAsset(String text) {
        return !text.contains("://")
                && (namesImage(text) || OTHER_ASSETS.contains(extension(text)) || partStart(text) < text.length());
    }

    /** @param what the file's role, such as "tileset" */
    public SourceFile file(String what, String path, Location where) {
        return file(what, where.file(), path, where);
    }

    /** An image, which must end up in the pack. */
    public ImageReference picture(String path, Location where) {
        return picture(file("image", path, where), where);
    }

    /** Finds an image that the user named, either by a relative path or by its asset name. */
    public ImageReference namedPicture(String path, Location where) {
        return picture(named("image", path, where), where);
    }

    /** Finds an asset that the user named, either by a relative path or by its asset name. */
    public ValueDraft namedAsset(String text, Location where) {
        int part = partStart(text);
        String path = text.substring(0, part);
        SourceFile file = named(namesImage(path) ? "image" : "file", path, where);
        String name = file.name() + text.substring(part);
        if (namesImage(path)) {
            context.require(where, name, Texture.KIND, Sprite.KIND, Animation.KIND);
        }
        return ValueDraft.asset(name);
    }

    /**
     * Resolves a property that an editor marks as a file. An image must exist. Any other file may lie outside the
     * assets, such as a script beside the game's code, so a missing one gives a warning and keeps its path as written.
     */
    public ValueDraft fileProperty(SourceFile from, String path, Location where) {
        if (path.isEmpty()) {
            return ValueDraft.NULL;
        }
        try {
            return ValueDraft.asset(
                    file(namesImage(path) ? "image" : "file", from, path, where).name());
        } catch (BakeException fault) {
            if (namesImage(path)) {
                throw fault;
            } else if (warned.add(path)) {
                context.warn(where, fault.problem(), fault.remedy());
            }
            return ValueDraft.asset(path.replace('\\', '/'));
        }
    }

    private ImageReference picture(SourceFile file, Location where) {
        return pictures.computeIfAbsent(file.name(), name -> {
            Size size = Images.size(file);
            context.require(where, name, Texture.KIND, Sprite.KIND);
            // Tiles are measured in the image's file, so it must be neither cut into frames nor drawn at another size.
            context.requireDefault(where, name, SpriteSettings.CELL);
            if (file.extension().equals("svg")) {
                context.requireDefault(where, name, SpriteSettings.SVG_SCALE);
            }
            return new ImageReference(name, size.width(), size.height());
        });
    }

    private SourceFile named(String what, String path, Location where) {
        return beside(source, path, where)
                .or(() -> context.find(path.replace('\\', '/')))
                .orElseThrow(() -> missing(what, source, path, where));
    }

    private SourceFile file(String what, SourceFile from, String path, Location where) {
        return beside(from, path, where).orElseThrow(() -> missing(what, from, path, where));
    }

    private Optional<SourceFile> beside(SourceFile from, String path, Location where) {
        try {
            return context.findBeside(from, path);
        } catch (BakeException outside) {
            throw outside.orAt(where);
        }
    }

    private BakeException missing(String what, SourceFile from, String path, Location where) {
        return new BakeException(
                where,
                "the " + what + " '" + path + "', which " + source.name() + " uses, is missing",
                "add it, or mend the path, which is relative to " + from.name());
    }

    /** Where {@code #walk} begins in {@code hero.aseprite#walk}; the length if there is no such part. */
    private static int partStart(String text) {
        int sign = text.lastIndexOf('#');
        return sign > 0 && namesImage(text.substring(0, sign)) ? sign : text.length();
    }

    private static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > 0 ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }
}
