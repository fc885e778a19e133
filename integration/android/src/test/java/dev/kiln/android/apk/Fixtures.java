package dev.kiln.android.apk;

import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.scenes.ScenePack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/** Packs that are baked once, outside the class loaders of Robolectric. */
public final class Fixtures {
    private static final Map<String, Path> PACKS = new HashMap<>();

    private Fixtures() {}

    /** It has a steady tone in Opus, as {@code tone.wav}. */
    public static Path pack() {
        return baked("tone", () -> {
            Bakery bakery = new Bakery(folder())
                    .put("tone.wav", Waves.wave(48_000, Waves.tone(440, 48_000, 48_000)))
                    .set("sound.format=\"opus\"");
            bakery.pack();
            return bakery.packFile();
        });
    }

    public static Path scenes() {
        return baked("scenes", () -> ScenePack.bake(folder()));
    }

    public static Path samples() {
        return baked("samples", Samples::file);
    }

    /** A bake finds its bakers through the thread's class loader. */
    private static synchronized Path baked(String name, Callable<Path> bake) {
        ClassLoader sandbox = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(Fixtures.class.getClassLoader());
        try {
            if (!PACKS.containsKey(name)) {
                PACKS.put(name, bake.call());
            }
            return PACKS.get(name);
        } catch (Exception e) {
            throw new AssertionError(name, e);
        } finally {
            Thread.currentThread().setContextClassLoader(sandbox);
        }
    }

    static Path folder() {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target/work").toAbsolutePath()), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
