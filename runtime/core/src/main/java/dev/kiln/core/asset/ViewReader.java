package dev.kiln.core.asset;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the views that assets hold, so that a compact pack costs a running game no more than a plain one. Sound effects
 * are decoded to samples, and deflated textures take no memory once they are on the GPU.
 */
final class ViewReader {
    private final PacketDecoder.@Nullable Opus opus;

    /**
     * The buffer that textures are inflated into for their upload. It is reused, because touching new memory takes
     * longer than inflating.
     */
    private @Nullable ByteBuffer staging;

    /** @param opus without it, effects stay in packets, and are decoded as they play */
    ViewReader(PacketDecoder.@Nullable Opus opus) {
        this.opus = opus;
    }

    /** Reads a view that may be kept. Any thread may call this. */
    <T> T read(Entry entry, Kind<T> kind) {
        T view = entry.as(kind);
        return opus != null && view instanceof Sound sound ? kind.type().cast(sound.preloaded(opus)) : view;
    }

    static boolean isDeflatedTexture(Entry entry) {
        return entry.storedSize() < entry.size() && entry.is(Texture.KIND);
    }

    /** Reads a view into the staging buffer. It must be passed to {@link #releaseUploaded} before the next call. */
    <T> T stage(Entry entry, Kind<T> kind) {
        if (staging == null || staging.capacity() < entry.size()) {
            staging = ByteBuffer.allocateDirect(entry.size());
        }
        return entry.as(kind, staging);
    }

    /** Lets go of the staging memory, between frames. */
    void trim() {
        staging = null;
    }

    /** Drops a deflated texture's texels, which are not needed once they are on the GPU. */
    static void releaseUploaded(@Nullable Object view, Entry entry) {
        if (view instanceof Texture texture && isDeflatedTexture(entry)) {
            texture.releaseTexels(entry);
        }
    }
}
