package dev.kiln.core.asset;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Makes the views that assets hold, so that a compact pack plays as a plain one does: its effects are samples, and its
 * textures take no memory once they are on the GPU.
 */
final class ViewReader {
    private final PacketDecoder.@Nullable Opus opus;

    /** Where textures are inflated on their way to the GPU. Touching new memory takes longer than the inflating. */
    private @Nullable ByteBuffer staging;

    /** @param opus without it, effects stay in packets, and are decoded as they play */
    ViewReader(PacketDecoder.@Nullable Opus opus) {
        this.opus = opus;
    }

    /** A view that may be kept. Any thread may ask. */
    <T> T read(Entry entry, Kind<T> kind) {
        T view = entry.as(kind);
        return opus != null && view instanceof Sound sound ? kind.type().cast(sound.preloaded(opus)) : view;
    }

    static boolean isDeflatedTexture(Entry entry) {
        return entry.storedSize() < entry.size() && entry.is(Texture.KIND);
    }

    /** A view for an upload, which must be {@linkplain #releaseUploaded lightened} before the next call. */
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

    /** Drops what a view no longer needs once its asset is prepared. */
    static void releaseUploaded(@Nullable Object view, Entry entry) {
        if (view instanceof Texture texture && isDeflatedTexture(entry)) {
            texture.releaseTexels(entry);
        }
    }
}
