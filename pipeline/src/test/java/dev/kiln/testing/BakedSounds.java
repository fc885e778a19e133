package dev.kiln.testing;

import dev.kiln.pack.Entry;
import dev.kiln.pack.sound.Sound;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Bakes audio files one at a time, each as {@code a.wav} in a project of its own. */
public final class BakedSounds {
    public static final String NAME = "a.wav";

    private final Path folder;
    private int projects;

    public BakedSounds(Path folder) {
        this.folder = folder;
    }

    public Bakery bakery(byte[] file, String... settings) {
        return new Bakery(folder.resolve("project" + projects++))
                .put(NAME, file)
                .set(settings);
    }

    public Sound bake(byte[] file, String... settings) {
        return bakery(file, settings).pack().get(Sound.KIND.key(NAME));
    }

    /** A copy of the payload, for a test to damage. */
    public ByteBuffer payload(byte[] file, String... settings) {
        ByteBuffer payload = bakery(file, settings).pack().entry(NAME).bytes();
        return ByteBuffer.allocate(payload.remaining())
                .order(payload.order())
                .put(payload)
                .flip();
    }

    public static Sound view(ByteBuffer payload) {
        return Entry.of(NAME, Sound.KIND, payload).as(Sound.KIND);
    }
}
