package dev.kiln.pipeline.engine.write;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.engine.settings.BakeKeys.Compression;

/** How a payload is stored in a pack. The ordinals are the storage codes of the index. */
public enum StorageForm {
    STORED,
    DEFLATED,
    TEXELS;

    /**
     * Deflating a smaller payload, such as a sprite's record, saves few bytes and more than doubles the time to read
     * it.
     */
    private static final int SMALLEST_COMPACTED = 512;

    /** A larger sound is music, which hardly deflates, and is better played from the file than held in memory. */
    private static final int LARGEST_COMPACTED_SOUND = 64 << 10;

    /** The form to try for an entry. */
    static StorageForm of(Compression compression, String kind, int size) {
        return switch (compression) {
            case NONE -> STORED;
            case DEFLATE -> DEFLATED;
            case COMPACT -> compact(kind, size);
        };
    }

    private static StorageForm compact(String kind, int size) {
        if (kind.equals(Texture.KIND.name())) {
            return TEXELS;
        }
        boolean isMusic = kind.equals(Sound.KIND.name()) && size > LARGEST_COMPACTED_SOUND;
        return isMusic || size < SMALLEST_COMPACTED ? STORED : DEFLATED;
    }
}
