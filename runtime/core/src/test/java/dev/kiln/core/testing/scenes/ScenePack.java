package dev.kiln.core.testing.scenes;

import dev.kiln.core.testing.Samples;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Bakes the shaders and textures of the device's scenes. */
public final class ScenePack {
    private static final String SOURCES = "runtime/core/src/test/scenes";

    private ScenePack() {}

    /** The file of the pack, which is baked in {@code folder}. */
    public static Path bake(Path folder) throws IOException {
        Path root = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(root.resolve(SOURCES))) {
            root = root.getParent();
        }
        Path sources = root.resolve(SOURCES);
        Bakery bakery = new Bakery(folder);
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                bakery.put(sources.relativize(file).toString(), Files.readString(file));
            }
        }
        StringBuilder settings = new StringBuilder("""
                texture.filter = "nearest"
                [[rule]]
                match = "all/**"
                shader.targets = ["vulkan", "gl43", "gl33", "gles32", "gles30", "gles20"]
                [[rule]]
                match = "compute/**"
                shader.targets = ["vulkan", "gl43", "gles32"]
                [[rule]]
                match = "textures/several.png"
                texture.format = ["astc", "etc2", "bc7", "rgba8"]
                texture.mipmaps = true
                """);
        for (TextureFormat format : ImageScenes.COLOR_FORMATS) {
            bakery.put("textures/" + format + ".png", quarters(16, 16));
            settings.append("[[rule]]\nmatch = \"textures/%s.png\"\ntexture.format = \"%1$s\"\n".formatted(format));
        }
        bakery.put("textures/several.png", quarters(16, 16)).put("textures/wide.png", quarters(2050, 2));
        bakery.toml(settings + TextureSources.put(bakery)).pack();
        return bakery.packFile();
    }

    /** A picture with another colour in each quarter. */
    public static byte[] quarters(int width, int height) {
        return Samples.png(width, height, (x, y) -> ImageScenes.QUARTERS[2 * y / height * 2 + 2 * x / width]);
    }
}
