package dev.kiln.web;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * The packs that have been downloaded. In a browser they stand in for the class path, where the generated
 * {@code Assets} class finds its packs on other platforms. Like the class path, they are global.
 */
public final class DownloadedPacks {
    private static final Map<String, ByteBuffer> FILES = new HashMap<>();

    private DownloadedPacks() {}

    /**
     * Opens a downloaded pack. The build redirects {@code Assets.pack()} and the methods for named packs to this one.
     */
    public static Pack open(String file) {
        ByteBuffer bytes = FILES.get(file);
        if (bytes == null) {
            throw new PackException(
                    file,
                    "a browser has only the main pack at the start; get this one with game.assets().fetch(\""
                            + file.replace(".kpak", "") + "\")");
        }
        return Pack.of(file, bytes);
    }

    static boolean has(String file) {
        return FILES.containsKey(file);
    }

    static Pack add(String file, Uint8Array bytes) {
        try {
            FILES.put(file, copyOf(bytes));
        } catch (OutOfMemoryError e) {
            throw new PackException(
                    file,
                    "there is no room for its " + bytes.getLength() + " bytes. In a browser, packs stay in memory and"
                            + " share at most 2 GiB with direct buffers; fetch fewer packs, or bake them smaller");
        }
        return open(file);
    }

    /** Copies a script's bytes into the program's own memory. */
    static ByteBuffer copyOf(Uint8Array bytes) {
        ByteBuffer copy = ByteBuffer.allocateDirect(bytes.getLength());
        Uint8Array.fromJavaBuffer(copy).set(bytes);
        return copy;
    }
}
