package dev.kiln.pipeline.engine.scan;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.scan.Listings.Listing;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Walks the source folders, following links as far as {@link Links} allows. An unchanged folder is not listed again. An
 * unchanged file keeps its {@link ScannedFile} object, which tells the later stages that it has not changed.
 */
public final class Scanner {
    private static final char NOT_TEXT = '\uFFFD';
    private static final Comparator<ScannedFile> IN_FOLDER =
            Sources.BY_NAME.thenComparing(source -> source.file().location());

    private final Project project;
    private final StatCache files;
    private final Diagnostics diagnostics;
    private final Exclusions exclusions;
    private final Links links;
    private final Set<Path> skipped = new HashSet<>();
    private final Path outputFolder;
    private final List<ScannedFile> found = new ArrayList<>();
    private final Listings listings = new Listings();
    private final Set<Path> ancestors = new HashSet<>();

    /** @param ownFolders folders that the bake writes, which may lie among the sources */
    public Scanner(Project project, List<Path> ownFolders, StatCache files, Diagnostics diagnostics) {
        this.project = project;
        this.files = files;
        this.diagnostics = diagnostics;
        this.exclusions = new Exclusions(project);
        this.links = new Links(project);
        this.outputFolder = project.outputFolder();
        skipped.addAll(ownFolders);
        skipped.addAll(List.of(project.packFile(""), project.path(BakeKeys.JAVA_OUTPUT)));
    }

    /** @param last what an earlier scan with the same settings found */
    public Sources scan(Listings last) {
        List<Path> roots = roots();
        roots.forEach(root -> enter(root, root, "", last));
        exclusions.report(diagnostics);
        for (String name : project.get(BakeKeys.BUILTIN)) {
            try {
                found.add(new ScannedFile(name, files.get(BuiltinFiles.unpack(name))));
            } catch (IOException e) {
                error(
                        project.folder(),
                        "the builtin " + name + " cannot be unpacked: " + FileFaults.cause(e),
                        "make room, or set KILN_CACHE_HOME");
            }
        }
        return new Sources(project.folder(), roots, index(), links, files);
    }

    /** What the scan found, for the next. */
    public Listings listings() {
        return listings;
    }

    /** Returns the source folders. A folder that the user named must exist; of the default folders, one is enough. */
    private List<Path> roots() {
        List<Path> roots = new ArrayList<>();
        for (Path folder : project.sourceFolders()) {
            Stat.Type type = files.get(folder).stat().type();
            if (type == Stat.Type.FOLDER) {
                roots.add(folder);
            } else if (type != Stat.Type.ABSENT) {
                error(folder, "this source folder is a file", "give the folder that holds it");
            } else if (project.isSet(BakeKeys.SOURCES)) {
                error(folder, "this source folder does not exist", "create it, or correct its name");
            }
        }
        if (roots.isEmpty()
                && !project.isSet(BakeKeys.SOURCES)
                && project.get(BakeKeys.BUILTIN).isEmpty()) {
            error(
                    project.folder(),
                    "there is no shaders-src or assets-src folder here",
                    "create one, or name your folders in 'sources' in kiln.toml");
        }
        return roots;
    }

    private void enter(Path root, Path folder, String prefix, Listings last) {
        FileVersion version = files.get(folder);
        Listing earlier = last.get(folder, prefix);
        List<ScannedFile> ordinary = new ArrayList<>();
        List<Path> unknown = new ArrayList<>();
        Path real;
        try {
            real = folder.toRealPath();
            if (earlier != null && earlier.folder() == version) {
                reuseListing(earlier, ordinary, unknown);
            } else {
                list(folder, earlier != null ? earlier.files() : List.of(), ordinary, unknown);
            }
        } catch (IOException e) {
            error(folder, "cannot be listed: " + FileFaults.cause(e), "check its permissions, or exclude it");
            return;
        }
        if (!ancestors.add(real)) {
            error(folder, "this link loops back to a folder that holds it", "remove the link, or exclude it");
            return;
        }
        List<String> others = new ArrayList<>();
        int standing = ordinary.size();
        unknown.sort(null);
        for (Path path : unknown) {
            visit(root, path, prefix, last)
                    .ifPresentOrElse(
                            ordinary::add, () -> others.add(path.getFileName().toString()));
        }
        ancestors.remove(real);
        if (earlier == null || earlier.folder() != version || ordinary.size() > standing) {
            ordinary.sort(IN_FOLDER);
        }
        found.addAll(ordinary);
        // A name that is not valid text cannot be turned back into its path, so its folder is listed again each time.
        if (others.stream().allMatch(name -> name.indexOf(NOT_TEXT) < 0)) {
            listings.put(folder, prefix, new Listing(version, ordinary, others));
        }
    }

    /** Sorts the children of an unchanged folder into those that are reused and those that must be visited. */
    private static void reuseListing(Listing listing, List<ScannedFile> ordinary, List<Path> unknown) {
        for (ScannedFile source : listing.files()) {
            if (source.file().isCurrent()) {
                ordinary.add(source);
            } else {
                unknown.add(source.path());
            }
        }
        Path folder = listing.folder().path();
        listing.others().forEach(name -> unknown.add(folder.resolve(name)));
    }

    /** As {@link #reuseListing}, for a folder that must be listed again. */
    private static void list(Path folder, List<ScannedFile> earlier, List<ScannedFile> ordinary, List<Path> unknown)
            throws IOException {
        Map<String, ScannedFile> byPath = new HashMap<>();
        earlier.forEach(source -> byPath.put(source.file().location(), source));
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                ScannedFile known = byPath.get(child.toString());
                if (known != null && known.file().isCurrent()) {
                    ordinary.add(known);
                } else {
                    unknown.add(child);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw Objects.requireNonNullElseGet(e.getCause(), IOException::new);
        }
    }

    /**
     * Returns the source for an ordinary file. For anything else it returns empty, having entered the folder, added the
     * link, reported the error or skipped the excluded file.
     */
    private Optional<ScannedFile> visit(Path root, Path path, String prefix, Listings last) {
        String fileName = path.getFileName().toString();
        String name = prefix + AssetNames.normal(fileName);
        // Exclusions come first, so that a pattern still counts as used if it matches only clutter.
        if (exclusions.matches(root, name, path) || AssetNames.isClutter(fileName) || isOutput(path, fileName)) {
            return Optional.empty();
        }
        if (fileName.indexOf(NOT_TEXT) >= 0) {
            error(
                    path,
                    "the name is not text in this locale",
                    "run under a UTF-8 locale such as C.UTF-8, and name the file in UTF-8");
            return Optional.empty();
        }
        FileVersion file = files.get(path);
        try {
            switch (file.stat().type()) {
                case FILE -> {
                    if (!Files.isSymbolicLink(path)) {
                        return Optional.of(new ScannedFile(name, file));
                    }
                    found.add(new ScannedFile(name, file, links.follow(root, path), null));
                }
                case FOLDER -> {
                    // Every folder is checked, since a junction on Windows does not count as a symbolic link.
                    links.follow(root, path);
                    enter(root, path, name + "/", last);
                }
                case OTHER -> error(path, "this is a device or a pipe, not a file", "remove it, or exclude it");
                case ABSENT -> reportUnreadable(path);
            }
        } catch (BakeException refused) {
            error(path, refused.problem(), refused.remedy());
        }
        return Optional.empty();
    }

    private boolean isOutput(Path path, String fileName) {
        return skipped.contains(path)
                || (fileName.endsWith(".kpak") || fileName.endsWith(".kpak.live"))
                        && outputFolder.equals(path.getParent());
    }

    /**
     * Reports a file that cannot be read. One that has vanished since it was listed was an editor's, and is no error.
     */
    private void reportUnreadable(Path path) {
        if (Files.isSymbolicLink(path)) {
            error(path, "this link loops or leads nowhere", "mend the link, remove it, or exclude it");
        } else if (!Files.notExists(path)) {
            error(path, "cannot be read: permission denied", "check the permissions of its folder, or exclude it");
        }
    }

    /** Indexes the sources by name. If two have the same name, the one from the earlier source folder wins. */
    private NameTable<ScannedFile> index() {
        NameTable<ScannedFile> byName = new NameTable<>(found.size(), ScannedFile::name);
        for (ScannedFile source : found) {
            ScannedFile other = byName.add(source);
            if (other != null) {
                String name = source.name();
                String clash = other.name().equals(name) ? "' is also the name of " : "' differs only by case from ";
                Path shown = other.path().startsWith(project.folder())
                        ? project.folder().relativize(other.path())
                        : other.path();
                error(source.path(), "the name '" + name + clash + shown, "rename one of them, or exclude it");
            }
        }
        return byName;
    }

    private void error(Path path, String problem, String remedy) {
        diagnostics.add(Diagnostics.error(path, problem, remedy));
    }
}
