package dev.kiln.benchmarks.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Shaders among this package's resources. Each stage has the word {@code COPY}, for a number that sets its copies apart. */
enum ShaderSet {
    /** Stages of 5 to 12 lines, for which starting a compiler costs more than running it. */
    SMALL(75, "sprite.vert sprite.frag mesh.vert mesh.frag lighting.glsl"),

    /** Skinning, physically based shading with shadows, a ray marcher and post-processing. */
    LARGE(30, "pbr.vert pbr.frag march.frag post.frag common.glsl noise.glsl brdf.glsl shadows.glsl");

    private final int copies;
    private final List<String> files;

    ShaderSet(int copies, String files) {
        this.copies = copies;
        this.files = List.of(files.split(" "));
    }

    /** Writes each copy to a folder of its own, and returns the paths of the stages. */
    List<String> writeTo(Path root) throws IOException {
        List<String> stages = new ArrayList<>();
        for (int copy = 1; copy <= copies; copy++) {
            Path folder = Files.createDirectories(root.resolve("copy" + copy));
            for (String name : files) {
                Path file = Files.writeString(folder.resolve(name), text(name).replace("COPY", "" + copy));
                if (!name.endsWith(".glsl")) {
                    stages.add(file.toString());
                }
            }
        }
        return stages;
    }

    private String text(String name) throws IOException {
        try (InputStream resource = ShaderSet.class.getResourceAsStream(this + "/" + name)) {
            return new String(Objects.requireNonNull(resource, name).readAllBytes(), UTF_8);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
