package dev.kiln.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.core.internal.storage.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Storage;

/**
 * Keeps values in {@code localStorage}, the only store that a page can write synchronously. Games on one site share it,
 * so a key is {@code kiln/ID/NAME}. A value is a string with one character, from 0 to 255, for each byte.
 */
final class LocalStore implements Store {
    private final @Nullable Storage storage = open();
    private final String prefix;

    LocalStore(String id) {
        prefix = "kiln/" + id.replace("%", "%25").replace("/", "%2F") + "/";
    }

    /**
     * Returns the storage, or null if the player's settings block it, as they may for an iframe. Reads then find
     * nothing, and writes fail.
     */
    @JSBody(script = "try { return localStorage; } catch (blocked) { return null; }")
    private static native @Nullable Storage open();

    @JSBody(
            params = {"storage", "key", "value"},
            script = "try { storage.setItem(key, value); return true; } catch (full) { return false; }")
    private static native boolean trySet(Storage storage, String key, String value);

    @Override
    public byte @Nullable [] read(String name) {
        String value = storage == null ? null : storage.getItem(prefix + name);
        return value == null ? null : value.getBytes(ISO_8859_1);
    }

    @Override
    public void write(String name, byte[] value) throws IOException {
        if (storage == null) {
            throw new IOException("the browser lets this page store nothing; allow its cookies and site data");
        } else if (!trySet(storage, prefix + name, new String(value, ISO_8859_1))) {
            throw new IOException("the browser has no more room for this site; remove stored values, or store less");
        }
    }

    @Override
    public void remove(String name) {
        if (storage != null) {
            storage.removeItem(prefix + name);
        }
    }

    @Override
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (int index = 0; storage != null && index < storage.getLength(); index++) {
            String key = storage.key(index);
            if (key.startsWith(prefix)) {
                names.add(key.substring(prefix.length()));
            }
        }
        return names;
    }
}
