package dev.kiln.core.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.internal.jvm.FileStore;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/** The names of stored values, and the names of files that someone else has put in the save folder. */
public final class StorageFuzzing implements Subject {
    private Path folder;
    private Storage storage;

    @Override
    public Map<String, byte[]> samples(Path folder) {
        return Map.of("name", "con.Slot 1/é%41😀.".getBytes(UTF_8), "file", "%53lot-1%C3%A9.txt".getBytes(UTF_8));
    }

    @Override
    public void start(Path folder) {
        this.folder = folder;
        storage = new Storage(new FileStore(folder));
    }

    @Override
    public boolean accepts(String sample, byte[] bytes) throws IOException {
        String name = new String(bytes, UTF_8);
        if (sample.equals("file")) {
            return listsOnlyWhatItCanRead(name.replaceAll("[/\\\\:]", ""));
        }
        try {
            storage.put(name, bytes);
        } catch (IllegalArgumentException refusal) {
            return false;
        }
        assertThat(storage.names()).containsExactly(name);
        assertThat(storage.bytes(name)).hasValue(bytes);
        storage.remove(name);
        assertThat(folder).isEmptyDirectory();
        return true;
    }

    private boolean listsOnlyWhatItCanRead(String name) throws IOException {
        Path file;
        try {
            file = Files.createFile(folder.resolve(name));
        } catch (InvalidPathException | FileSystemException noFileName) {
            return false;
        }
        assertThat(storage.names()).allMatch(listed -> storage.bytes(listed).isPresent());
        Files.delete(file);
        return true;
    }
}
