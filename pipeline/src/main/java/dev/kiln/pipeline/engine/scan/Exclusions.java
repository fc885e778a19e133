package dev.kiln.pipeline.engine.scan;

import dev.kiln.pipeline.engine.settings.Glob;
import dev.kiln.pipeline.engine.settings.LocatedGlob;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Applies {@code exclude} during one scan, and records what each pattern matched. A pattern is tried on a file's name
 * and, if it mentions the file's source folder, on the file's path too.
 */
final class Exclusions {
    private final Path project;
    private final List<LocatedGlob> patterns;
    private final Set<Glob> matchedByName = new HashSet<>();
    private final Set<Glob> matchedByPath = new HashSet<>();
    private final List<String> prunedFolders = new ArrayList<>();

    Exclusions(Project project) {
        this.project = project.folder();
        this.patterns = project.excludes();
    }

    /** Whether the file or folder at {@code path}, called {@code name} in the source folder {@code root}, is left out. */
    boolean matches(Path root, String name, Path path) {
        boolean matched = false;
        for (LocatedGlob pattern : patterns) {
            Glob glob = pattern.glob();
            if (matches(glob, name, path)) {
                matchedByName.add(glob);
                matched = true;
            } else if (glob.mentions(root) && paths(root, name).stream().anyMatch(each -> matches(glob, each, path))) {
                matchedByPath.add(glob);
                matched = true;
            }
        }
        if (matched && Files.isDirectory(path)) {
            prunedFolders.add(name);
            prunedFolders.addAll(paths(root, name));
        }
        return matched;
    }

    /** Reports the patterns that matched nothing, and those that are ambiguous. */
    void report(Diagnostics diagnostics) {
        for (LocatedGlob pattern : patterns) {
            Glob glob = pattern.glob();
            if (matchedByName.contains(glob) && matchedByPath.contains(glob)) {
                diagnostics.add(pattern.origin()
                        .error(
                                "the exclude \"" + glob + "\" fits both a source folder and a folder of that name"
                                        + " inside one",
                                "write the whole path from the project's folder"));
            } else if (!matchedByName.contains(glob)
                    && !matchedByPath.contains(glob)
                    && prunedFolders.stream().noneMatch(glob::liesIn)) {
                diagnostics.add(pattern.origin().warning("the exclude \"" + glob + "\" matches nothing", Glob.ADVICE));
            }
        }
    }

    private static boolean matches(Glob glob, String name, Path path) {
        return glob.matches(name) || glob.matchesAllIn(name) && Files.isDirectory(path);
    }

    /** The ways to write a file's path: from the project's folder, from beside its source folder, and in full. */
    private List<String> paths(Path root, String name) {
        return List.of(
                AssetNames.shown(project, root) + "/" + name,
                AssetNames.normal(root.getFileName() + "/") + name,
                AssetNames.normal(
                                root.toString().replace(File.separatorChar, '/').replaceFirst("^/+", "")) + "/" + name);
    }
}
