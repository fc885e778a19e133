package dev.kiln.pipeline.engine.scan;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides where symbolic links may lead: into the project's folder, a source folder or a folder in {@code links.allow},
 * but never to a hidden file. A folder that the settings name is allowed even if it is itself a link.
 */
final class Links {
    private final Path project;
    private final List<Path> allowed = new ArrayList<>();

    Links(Project project) {
        this.project = realOrSelf(project.folder());
        allowed.add(this.project);
        project.sourceFolders().forEach(folder -> allowed.add(realOrSelf(folder)));
        project.get(BakeKeys.LINKS_ALLOW)
                .forEach(folder ->
                        allowed.add(realOrSelf(project.folder().resolve(folder).normalize())));
    }

    /**
     * Resolves the links in {@code path}.
     *
     * @param folder the source or include folder below which it was found
     * @throws BakeException if a link on the way leads to a place that is not allowed
     */
    Path follow(Path folder, Path path) {
        Path target;
        try {
            target = path.toRealPath();
        } catch (IOException e) {
            throw new BakeException("the link cannot be followed: " + FileFaults.cause(e), "mend it, or remove it");
        }
        Path home = realOrSelf(folder);
        if (target.equals(home.resolve(folder.relativize(path)))) {
            return target;
        }
        List<Path> holders = new ArrayList<>(allowed);
        holders.add(home);
        holders.removeIf(holder -> !target.startsWith(holder));
        if (holders.stream().anyMatch(holder -> !isHidden(holder.relativize(target)))) {
            return target;
        }
        Path parent = target.getParent();
        Path toAllow = parent == null || target.toFile().isDirectory() ? target : parent;
        throw new BakeException(
                "'" + AssetNames.of(folder, path) + "' is a link to " + shown(target) + ", which "
                        + (holders.isEmpty() ? "lies outside the project and its source folders" : "is hidden"),
                isHidden(toAllow.relativize(target))
                        ? "remove the link, or put a copy of the file in its place"
                        : "remove the link, or add \"" + shown(toAllow) + "\" to 'links.allow' in kiln.toml");
    }

    private static boolean isHidden(Path relative) {
        for (Path part : relative) {
            if (part.toString().startsWith(".")) {
                return true;
            }
        }
        return false;
    }

    private String shown(Path path) {
        return AssetNames.shown(project, path);
    }

    private static Path realOrSelf(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException absent) {
            return folder;
        }
    }
}
