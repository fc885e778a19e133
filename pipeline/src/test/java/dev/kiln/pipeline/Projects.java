package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the tests of the engine share. */
public final class Projects {
    static final String FRAGMENT = """
            #version 450
            #include "lib/tone.glsl"
            layout(location = 0) out vec4 color;
            void main() { color = vec4(tone()); }
            """;
    static final String TONE = "#include \"exposure.glsl\"\nfloat tone() { return EXPOSURE; }\n";

    private Projects() {}

    /** A project with a shader and its nested include, an image, a sound, a font and a raw file. */
    static Bakery mixed(Path folder) {
        return new Bakery(folder)
                .set("font.ranges=[]", "font.characters=Ii")
                .put("tone.frag", FRAGMENT)
                .put("lib/tone.glsl", TONE)
                .put("lib/exposure.glsl", "const float EXPOSURE = 1.25;\n")
                .put("art/wall.png", png(1))
                .put("pop.wav", wave(440))
                .put("sans.ttf", font())
                .put("notes.txt", "one");
    }

    static byte[] png(int seed) {
        return Pictures.png(Pictures.noise(16, 8, seed));
    }

    static byte[] wave(int hertz) {
        return Waves.wave(48_000, Waves.tone(hertz, 48_000, 1000));
    }

    static byte[] font() {
        try (InputStream stream = Pipeline.class.getResourceAsStream("builtin/sans.ttf")) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Bakery bakery, String name) {
        return bakery.pack().get(Raw.KIND.key(name)).text();
    }

    public static List<String> names(Pack pack) {
        return pack.entries().stream().map(Entry::name).toList();
    }

    /** Every file below a folder, hidden ones too. */
    public static List<Path> files(Path folder) {
        try (Stream<Path> walk = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return walk.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The hash of each file in a project's output folder, by its path from there. */
    static Map<String, String> outputs(Path project) throws IOException {
        Path folder = project.resolve("build-output");
        Map<String, String> hashes = new TreeMap<>();
        for (Path file : files(folder)) {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            hashes.put(
                    folder.relativize(file).toString(),
                    Hash.builder().add(bytes).build().toString());
        }
        return hashes;
    }

    /** What a bake of the same sources and settings writes into a new folder, with no cache and one thread. */
    static Map<String, String> cleanOutputs(Bakery bakery, String... overrides) throws IOException {
        BakeRequest clean = bakery.requestIn(Files.createTempDirectory(bakery.folder(), "clean"))
                .source(bakery.source(""))
                .noCache()
                .jobs(1);
        List.of(overrides).forEach(clean::set);
        if (Files.exists(bakery.folder().resolve("kiln.toml"))) {
            Files.copy(bakery.folder().resolve("kiln.toml"), clean.folder().resolve("kiln.toml"));
        }
        assertThat(Pipeline.bake(clean).packs()).isNotEmpty();
        return outputs(clean.folder());
    }

    /** Waits until the bake no longer distrusts files for being fresh. */
    static void settle(Path folder) throws InterruptedException {
        for (Path file : files(folder)) {
            while (!Stat.of(file).wasSettledAt(System.currentTimeMillis() - 20)) {
                Thread.sleep(10);
            }
        }
    }

    /** Bakes the project in the first argument, with a cache; the other arguments are overrides. */
    public static void main(String[] arguments) {
        BakeRequest request = new BakeRequest(Path.of(arguments[0]));
        for (int i = 1; i < arguments.length; i++) {
            request.set(arguments[i]);
        }
        BakeResult result = Pipeline.bake(request);
        for (Diagnostic diagnostic : result.diagnostics()) {
            System.err.println(diagnostic.format(request.folder()));
        }
        System.out.println(result.outcome().summary(request.folder(), 0));
        System.exit(result.succeeded() ? 0 : 1);
    }
}
