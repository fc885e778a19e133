package dev.kiln.pipeline.engine.diff;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.engine.output.OutputKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The differences between two packs. Assets are compared by kind and content, so it does not matter how they are
 * stored. They are read a piece at a time, so an asset of any size can be compared.
 */
public final class PackDiff {
    private static final int PIECE = 64 << 10;

    private final Path oldFile;
    private final Path newFile;
    private final Pack older;
    private final Pack newer;
    private final List<Change> changes = new ArrayList<>();
    private int unchanged;

    private PackDiff(Path oldFile, Path newFile) {
        this.oldFile = oldFile;
        this.newFile = newFile;
        this.older = open(oldFile);
        this.newer = open(newFile);
    }

    /**
     * Compares two packs. Both are verified first, since a patch would give damaged bytes a checksum that fits them.
     *
     * @throws PackException if either is missing, damaged, or itself a patch
     */
    public static PackDiff between(Path older, Path newer) {
        PackDiff diff = new PackDiff(older, newer);
        diff.older.verify();
        diff.newer.verify();
        diff.compare();
        return diff;
    }

    /** The names that differ, sorted. */
    public List<Change> changes() {
        return List.copyOf(changes);
    }

    /** The number of assets that are the same in both. */
    public int unchanged() {
        return unchanged;
    }

    /** The content hash of the older pack, which is the only one that the patch mounts on. */
    public String baseHash() {
        return older.contentHash();
    }

    /**
     * Writes the patch, and returns its size. With no changes it is an empty one.
     *
     * @throws dev.kiln.pipeline.engine.output.WriteException if the file cannot be written, or is there and is no patch
     */
    public long writePatch(Path file) {
        OutputKind.PATCH.check(file, oldFile, newFile);
        return Patch.write(changes, newer, baseHash(), file);
    }

    private static Pack open(Path file) {
        Pack pack = Pack.open(file);
        if (pack.baseHash().isPresent()) {
            throw new PackException(
                    pack.name(), "this is a patch; compare the whole packs, or see what it holds with 'kiln list'");
        }
        return pack;
    }

    private void compare() {
        byte[] oldPiece = new byte[PIECE];
        byte[] newPiece = new byte[PIECE];
        for (Entry now : newer.entries()) {
            Optional<Entry> before = older.find(now.name());
            if (before.isPresent() && isSame(before.get(), now, oldPiece, newPiece)) {
                unchanged++;
            } else {
                Change.Type type = before.isPresent() ? Change.Type.CHANGED : Change.Type.ADDED;
                changes.add(new Change(
                        type, now.name(), now.kind(), before.map(Entry::size).orElse(0), now.size()));
            }
        }
        for (Entry before : older.entries()) {
            if (!newer.contains(before.name())) {
                changes.add(new Change(Change.Type.REMOVED, before.name(), before.kind(), before.size(), 0));
            }
        }
        changes.sort(Comparator.comparing(Change::name));
    }

    private static boolean isSame(Entry before, Entry now, byte[] oldPiece, byte[] newPiece) {
        if (!before.kind().equals(now.kind())
                || before.kindVersion() != now.kindVersion()
                || before.size() != now.size()) {
            return false;
        }
        try (InputStream oldBytes = before.stream();
                InputStream newBytes = now.stream()) {
            for (int count; (count = oldBytes.readNBytes(oldPiece, 0, PIECE)) > 0; ) {
                if (!Arrays.equals(oldPiece, 0, count, newPiece, 0, newBytes.readNBytes(newPiece, 0, count))) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
