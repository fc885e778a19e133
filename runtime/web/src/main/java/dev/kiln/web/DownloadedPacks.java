package dev.kiln.web;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * The packs that have been downloaded. They stand in for the class path, on which the generated {@code Assets} finds its
 * packs elsewhere, and like it they belong to the whole program.
 */
public final class DownloadedPacks {
    private static final Map<String, ByteBuffer> FILES = new HashMap<>();

    private DownloadedPacks() {}

    /** What the build makes {@code Assets.pack()} and its like call. */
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
        FILES.put(file, copyOf(bytes));
        return open(file);
    }

    /** A copy in the program's own memory. */
    static ByteBuffer copyOf(Uint8Array bytes) {
        ByteBuffer copy = ByteBuffer.allocateDirect(bytes.getLength());
        Uint8Array.fromJavaBuffer(copy).set(bytes);
        return copy;
    }
}
