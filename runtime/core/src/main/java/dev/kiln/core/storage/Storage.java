package dev.kiln.core.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.core.internal.storage.Store;
import dev.kiln.pack.Internal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Named values that are kept between runs, on every platform.
 *
 * <pre>{@code
 * int best = game.storage().text("best").map(Integer::parseInt).orElse(0);
 * game.storage().put("best", String.valueOf(score));
 * }</pre>
 *
 * A value is replaced whole or not at all. Once {@code put} has returned, it survives the game being killed or its tab
 * being closed. A name is any text of 1 to 80 bytes in UTF-8, and its letter case counts. Every call throws a {@link
 * StorageException} if the platform refuses it.
 */
public final class Storage {
    private static final int LONGEST_NAME_BYTES = 80;

    private final Store store;

    @Internal
    public Storage(Store store) {
        this.store = store;
    }

    /** The value called {@code name}, as text. */
    public Optional<String> text(String name) {
        return bytes(name).map(value -> new String(value, UTF_8));
    }

    /** The value called {@code name}. */
    public Optional<byte[]> bytes(String name) {
        try {
            return Optional.ofNullable(store.read(checked(name)));
        } catch (IOException e) {
            throw failure("'" + name + "' cannot be read", e);
        }
    }

    /** Stores text, as UTF-8. */
    public void put(String name, String value) {
        put(name, value.getBytes(UTF_8));
    }

    /** Stores bytes. */
    public void put(String name, byte[] value) {
        try {
            store.write(checked(name), value);
        } catch (IOException e) {
            throw failure("'" + name + "' cannot be stored, and stays as it was", e);
        }
    }

    /** Removes a value, if there is one. */
    public void remove(String name) {
        try {
            store.remove(checked(name));
        } catch (IOException e) {
            throw failure("'" + name + "' cannot be removed", e);
        }
    }

    /** The names that have values, sorted. */
    public List<String> names() {
        try {
            List<String> names = new ArrayList<>(store.names());
            // Another program may have left a file whose name no value can have.
            names.removeIf(name -> name.getBytes(UTF_8).length > LONGEST_NAME_BYTES);
            Collections.sort(names);
            return Collections.unmodifiableList(names);
        } catch (IOException e) {
            throw failure("the stored data cannot be listed", e);
        }
    }

    private static String checked(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        if (bytes.length == 0 || bytes.length > LONGEST_NAME_BYTES) {
            throw new IllegalArgumentException(
                    "the name '" + name + "' has " + bytes.length + " bytes in UTF-8; give 1 to " + LONGEST_NAME_BYTES);
        } else if (!new String(bytes, UTF_8).equals(name)) {
            throw new IllegalArgumentException(
                    "the name '" + name + "' has half of a surrogate pair; cut text between whole characters");
        }
        return name;
    }

    private static StorageException failure(String what, IOException cause) {
        return new StorageException(what + ": " + cause.getMessage(), cause);
    }
}
