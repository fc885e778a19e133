package dev.kiln.benchmarks.workflow;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Generates very many small sources: a quarter are textures of 8 x 8 pixels, and the rest are short texts. */
final class SmallAssets {
    private static final int PER_FOLDER = 400;
    private static final int SIDE = 8;

    private SmallAssets() {}

    static Path write(Path folder, int count) throws IOException {
        RgbaImage image = new RgbaImage(SIDE, SIDE);
        for (int i = 0; i < count; i++) {
            Path parent = folder.resolve("set" + i / PER_FOLDER);
            if (i % PER_FOLDER == 0) {
                Files.createDirectories(parent);
            }
            if (i % 4 == 0) {
                Arrays.fill(image.pixels(), RgbaImage.ALPHA | i);
                Png.write(image, Files.newOutputStream(parent.resolve(i + ".png")));
            } else {
                Files.writeString(parent.resolve(i + ".txt"), "line " + i);
            }
        }
        return folder;
    }

    /** One of the texts. */
    static Path text(Path folder) {
        return folder.resolve("set0/1.txt");
    }
}
