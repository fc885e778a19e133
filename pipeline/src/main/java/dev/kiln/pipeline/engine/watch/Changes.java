package dev.kiln.pipeline.engine.watch;

import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.scan.AssetNames;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * What has happened to the files of a bake.
 *
 * @param edited files that are still there and may have new contents
 * @param reshaped whether a file or folder came or went, so that the sources must be scanned again
 */
public record Changes(Set<Path> edited, boolean reshaped) {
    public static final Changes EVERYTHING = new Changes(Set.of(), true);

    /** Sorts out paths at which something happened. Editors that save by rename come out as one edit. */
    static Changes at(Set<Path> paths, FileFacts facts) {
        Set<Path> edited = new HashSet<>();
        boolean reshaped = false;
        for (Path path : paths) {
            Stat now = Stat.of(path);
            Stat before = facts.seen(path).orElse(null);
            if (before == null) {
                reshaped |= now.type() != Stat.Type.ABSENT && isNewSource(path, facts);
            } else if (before.type() == Stat.Type.FILE && now.type() == Stat.Type.FILE) {
                edited.add(path);
            } else {
                reshaped |= !before.matches(now);
            }
        }
        return new Changes(edited, reshaped);
    }

    /** Finds the changes by looking at every file. */
    static Changes polled(FileFacts facts) {
        Set<Path> differing = new HashSet<>(facts.paths());
        differing.removeIf(path -> facts.stat(path).matches(Stat.of(path)));
        return at(differing, facts);
    }

    public boolean isEmpty() {
        return edited.isEmpty() && !reshaped;
    }

    private static boolean isNewSource(Path path, FileFacts facts) {
        String name = String.valueOf(path.getFileName());
        Path folder = path.getParent();
        return !AssetNames.isClutter(name)
                && !name.endsWith(SidePack.SUFFIX)
                && folder != null
                && facts.seen(folder)
                        .filter(stat -> stat.type() == Stat.Type.FOLDER)
                        .isPresent();
    }
}
