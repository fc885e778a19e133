package dev.kiln.pipeline.engine.scan;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.settings.Project;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Walks the source folders. Links are followed as far as {@link Links} allows. */
public final class Scanner {
    private final Project project;
    private final FileFacts facts;
    private final Diagnostics diagnostics;
    private final Exclusions exclusions;
    private final Links links;
    private final Set<Path> skipped = new HashSet<>();
    private final Path outputFolder;
    private final Map<String, Source> found = new HashMap<>();
    private final Set<Path> ancestors = new HashSet<>();

    /** @param ownFolders folders that the bake writes, which may lie among the sources */
    public Scanner(Project project, List<Path> ownFolders, FileFacts facts, Diagnostics diagnostics) {
        this.project = project;
        this.facts = facts;
        this.diagnostics = diagnostics;
        this.exclusions = new Exclusions(project);
        this.links = new Links(project);
        this.outputFolder = project.outputFolder();
        skipped.addAll(ownFolders);
        skipped.addAll(List.of(project.packFile(""), project.path(Keys.JAVA_OUTPUT)));
    }

    public Sources scan() {
        List<Path> roots = roots();
        roots.forEach(root -> enter(root, root, ""));
        exclusions.report(diagnostics);
        for (String name : project.get(Keys.BUILTIN)) {
            try {
                Path file = BuiltinFiles.unpack(name);
                add(name, file, file);
            } catch (IOException e) {
                error(
                        project.folder(),
                        "the builtin " + name + " cannot be unpacked: " + FileFaults.cause(e),
                        "make room, or set KILN_CACHE_HOME");
            }
        }
        return new Sources(project.folder(), roots, found, links, facts);
    }

    /** Of the default folders one is enough. A folder that the user named must be there. */
    private List<Path> roots() {
        List<Path> roots = new ArrayList<>();
        for (Path folder : project.sourceFolders()) {
            Stat.Type type = facts.stat(folder).type();
            if (type == Stat.Type.FOLDER) {
                roots.add(folder);
            } else if (type != Stat.Type.ABSENT) {
                error(folder, "this source folder is a file", "give the folder that holds it");
            } else if (project.isSet(Keys.SOURCES)) {
                error(folder, "this source folder does not exist", "create it, or correct its name");
            }
        }
        if (roots.isEmpty()
                && !project.isSet(Keys.SOURCES)
                && project.get(Keys.BUILTIN).isEmpty()) {
            error(
                    project.folder(),
                    "there is no shaders-src or assets-src folder here",
                    "create one, or name your folders in 'sources' in kiln.toml");
        }
        return roots;
    }

    private void enter(Path root, Path folder, String prefix) {
        List<Path> children = new ArrayList<>();
        Path real;
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            real = folder.toRealPath();
            stream.forEach(children::add);
        } catch (IOException | DirectoryIteratorException e) {
            IOException cause = e instanceof DirectoryIteratorException wrapped ? wrapped.getCause() : (IOException) e;
            error(
                    folder,
                    "cannot be listed: " + (cause == null ? e : FileFaults.cause(cause)),
                    "check its permissions, or exclude it");
            return;
        }
        if (!ancestors.add(real)) {
            error(folder, "this link loops back to a folder that holds it", "remove the link, or exclude it");
            return;
        }
        children.sort(null);
        children.forEach(child -> visit(root, child, prefix));
        ancestors.remove(real);
    }

    private void visit(Path root, Path path, String prefix) {
        String fileName = path.getFileName().toString();
        String name = prefix + AssetNames.normal(fileName);
        // Exclusions come first, so that a pattern for what is left out anyway counts as a match.
        if (exclusions.takes(root, name, path) || AssetNames.isClutter(fileName) || isOutput(path, fileName)) {
            return;
        }
        if (fileName.indexOf('\uFFFD') >= 0) {
            error(
                    path,
                    "the name is not text in this locale",
                    "run under a UTF-8 locale such as C.UTF-8, and name the file in UTF-8");
            return;
        }
        try {
            switch (facts.stat(path).type()) {
                case FILE -> add(name, path, Files.isSymbolicLink(path) ? links.follow(root, path) : path);
                case FOLDER -> {
                    // Every folder is checked, since a junction on Windows does not count as a symbolic link.
                    links.follow(root, path);
                    enter(root, path, name + "/");
                }
                case OTHER -> error(path, "this is a device or a pipe, not a file", "remove it, or exclude it");
                case ABSENT -> explainAbsence(path);
            }
        } catch (BakeException refused) {
            error(path, refused.problem(), refused.remedy());
        }
    }

    private boolean isOutput(Path path, String fileName) {
        return skipped.contains(path)
                || (fileName.endsWith(".kpak") || fileName.endsWith(".kpak.live"))
                        && outputFolder.equals(path.getParent());
    }

    /** A file that was listed and is now gone was an editor's, and is no error. */
    private void explainAbsence(Path path) {
        if (Files.isSymbolicLink(path)) {
            error(path, "this link loops or leads nowhere", "mend the link, remove it, or exclude it");
        } else if (!Files.notExists(path)) {
            error(path, "cannot be read: permission denied", "check the permissions of its folder, or exclude it");
        }
    }

    private void add(String name, Path path, Path target) {
        Source other =
                found.putIfAbsent(AssetNames.folded(name), new Source(name, path, target, Locator.of(name), facts));
        if (other != null) {
            String clash = other.name().equals(name) ? "' is also the name of " : "' differs only by case from ";
            Path shown = other.path().startsWith(project.folder())
                    ? project.folder().relativize(other.path())
                    : other.path();
            error(path, "the name '" + name + clash + shown, "rename one of them, or exclude it");
        }
    }

    private void error(Path path, String problem, String remedy) {
        diagnostics.add(Diagnostic.error(path, problem, remedy));
    }
}
