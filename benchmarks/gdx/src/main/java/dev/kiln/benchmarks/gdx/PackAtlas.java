package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;

/** Packs a folder into one atlas as Kiln does by default, in TexturePacker's fast mode, and prints the pages' area. */
public final class PackAtlas {
    private static final String NAME = "all";

    private PackAtlas() {}

    public static void main(String[] arguments) {
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.fast = true;
        settings.maxWidth = 2048;
        settings.maxHeight = 2048;
        settings.pot = false;
        settings.rotation = true;
        settings.stripWhitespaceX = true;
        settings.stripWhitespaceY = true;
        settings.combineSubdirectories = true;
        settings.useIndexes = false;
        settings.premultiplyAlpha = true;
        settings.bleed = false;
        settings.silent = true;
        TexturePacker.process(settings, arguments[0], arguments[1], NAME);
        long area = 0;
        for (TextureAtlasData.Page page : read(arguments[1]).getPages()) {
            area += (long) page.width * (long) page.height;
        }
        System.out.println(area);
    }

    static TextureAtlasData read(String folder) {
        FileHandle pages = new FileHandle(folder);
        return new TextureAtlasData(pages.child(NAME + ".atlas"), pages, false);
    }
}
