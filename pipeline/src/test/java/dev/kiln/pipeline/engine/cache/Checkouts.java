package dev.kiln.pipeline.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Waves;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Copies of one project, each with an empty local cache. */
final class Checkouts {
    private static final String TARGETS = "shader.targets=['vulkan']";

    /** A busy machine must not make a good server look slow. */
    private static final String PATIENT = "cache.patience=60";

    private final Path folder;
    private final int notes;
    private int count;
    private Path clean;

    /** @param notes how many small steps the project has, beside a large one and one that reads another file */
    Checkouts(Path folder, int notes) {
        this.folder = folder;
        this.notes = notes;
    }

    /** The notes, the sound, the shader, and the check that the shaders fit together. */
    int steps() {
        return notes + 3;
    }

    Bakery next(String... settings) {
        Bakery bakery = new Bakery(folder.resolve("checkout" + count++))
                .set(TARGETS, PATIENT)
                .put("tint.glsl", "const float TINT = 0.5;\n")
                .put("glow.frag", """
                        #version 450
                        #include "tint.glsl"
                        layout(location = 0) out vec4 colour;
                        void main() { colour = vec4(TINT); }
                        """)
                .put("large.wav", largeSound());
        for (int i = 0; i < notes; i++) {
            bakery.put("notes/" + i + ".txt", "note " + i);
        }
        return bakery.set(settings).with(request -> request.jobs(2).strict(true));
    }

    /** Bakes with a shared cache, and checks that even a strict bake gives the pack that one with no cache gives. */
    Bakery bake(Object url, String... settings) {
        Bakery bakery = next(settings).set("cache.remote=" + url).cached();
        bakery.pack();
        assertThat(bakery.packFile()).hasSameBinaryContentAs(clean());
        return bakery;
    }

    /** Bakes and pushes in a JVM of its own, which prints its diagnostics and the count of steps baked. */
    String bakeWith(Map<String, String> environment, Object url) {
        Bakery bakery = next();
        Command.Result result = Command.java(Checkouts.class.getName(), bakery.folder(), url)
                .env(environment)
                .run()
                .ok();
        assertThat(bakery.packFile()).hasSameBinaryContentAs(clean());
        return result.out() + result.err();
    }

    /** Runs one shard in a JVM of its own, on a checkout of its own, and gives the count of steps baked. */
    CompletableFuture<Integer> startShard(Object url, int number, int count) {
        Command shard = Command.java(Checkouts.class.getName(), next().folder(), url, number, count);
        return CompletableFuture.supplyAsync(
                () -> Integer.parseInt(shard.run().ok().out().strip().replace("baked ", "")),
                task -> new Thread(task).start());
    }

    public static void main(String[] arguments) {
        BakeRequest request = new BakeRequest(Path.of(arguments[0]));
        List.of(TARGETS, PATIENT, "cache.push=true", "cache.remote=" + arguments[1])
                .forEach(request::set);
        if (arguments.length > 2) {
            request.toolOptions().shard(Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]));
        }
        BakeResult result = Pipeline.bake(request);
        result.diagnostics().forEach(each -> System.out.println(each.format(request.folder())));
        System.out.println("baked " + result.baked());
    }

    private Path clean() {
        if (clean == null) {
            Bakery bakery = next();
            bakery.pack();
            clean = bakery.packFile();
        }
        return clean;
    }

    /** Over nginx's default limit of a megabyte for a request. */
    private static byte[] largeSound() {
        Random random = new Random(1);
        float[] noise = Waves.signal(300_000, frame -> random.nextDouble() - 0.5);
        return Waves.wave(48000, noise, noise.clone());
    }
}
