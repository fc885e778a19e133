package dev.kiln.pipeline.engine.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.output.WriteException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Lists the named packs that were baked with a main pack, so that one which is no longer made can be removed. The list
 * lies beside the packs, so it outlasts any cache, and exists only while there are named packs. Each line holds a
 * content hash and a file name, and a file with that name but other contents is never removed.
 */
public final class NamedPacks {
    private static final String LINE = "[0-9a-f]{64} [a-z0-9_-]+\\.kpak";

    private final Path mainPack;
    private final Path list;
    private final SortedSet<String> earlier = new TreeSet<>();
    private final SortedSet<String> current = new TreeSet<>();

    public NamedPacks(Path mainPack) {
        this.mainPack = mainPack;
        // Maven leaves names that end in a tilde out of a jar.
        this.list = mainPack.resolveSibling(".kiln-" + mainPack.getFileName() + ".packs~");
        try {
            earlier.addAll(Files.isRegularFile(list) ? Files.readAllLines(list, ISO_8859_1) : List.of());
        } catch (IOException e) {
            throw new WriteException(list, e);
        }
        earlier.removeIf(line -> !line.matches(LINE));
    }

    public Path file() {
        return list;
    }

    /** Notes a pack of this bake. */
    public void add(Path pack, String contentHash) {
        if (!pack.equals(mainPack)) {
            current.add(contentHash + " " + pack.getFileName());
        }
    }

    /** Adds the new packs to the list before they are written, so that a killed bake leaves no pack unlisted. */
    public void listNewPacks() {
        if (!earlier.containsAll(current)) {
            earlier.addAll(current);
            write(earlier);
        }
    }

    /** Removes the listed packs that this bake did not make, and returns them. */
    public List<Path> removeOthers() {
        List<Path> removed = new ArrayList<>();
        for (String line : earlier) {
            Path pack = mainPack.resolveSibling(line.substring(line.indexOf(' ') + 1));
            if (!current.contains(line) && line.startsWith(contentHashOf(pack))) {
                delete(pack);
                removed.add(pack);
            }
        }
        if (current.isEmpty()) {
            delete(list);
        } else if (!current.equals(earlier)) {
            write(current);
        }
        return removed;
    }

    private static String contentHashOf(Path pack) {
        byte[] hash = new byte[Hash.BYTES];
        ByteBuffer header =
                Files.isRegularFile(pack) ? Transaction.head(pack) : ByteBuffer.allocate(PackLayout.HEADER_SIZE);
        header.get(PackLayout.CONTENT_HASH, hash);
        return HexFormat.of().formatHex(hash);
    }

    private void write(Set<String> lines) {
        try {
            StagedFile.write(list, (String.join("\n", lines) + "\n").getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new WriteException(list, e);
        }
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new WriteException(
                    file, "is no longer made, and cannot be removed", "close what has it open, or remove it");
        }
    }
}
