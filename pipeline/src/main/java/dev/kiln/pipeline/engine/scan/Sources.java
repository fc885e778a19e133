package dev.kiln.pipeline.engine.scan;

import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.settings.Glob;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the scan found, and the look-ups that steps make in it. */
public final class Sources {
    static final Comparator<ScannedFile> BY_NAME = (one, other) -> Utf8.compare(one.name(), other.name());

    private final Path project;
    private final List<Path> roots;
    private final NameTable<ScannedFile> byName;
    private final List<ScannedFile> sorted;
    private final Links links;
    private final StatCache files;

    Sources(Path project, List<Path> roots, NameTable<ScannedFile> byName, Links links, StatCache files) {
        this.project = project;
        this.roots = roots;
        this.byName = byName;
        this.sorted = new ArrayList<>(byName.elements());
        sorted.sort(BY_NAME);
        this.links = links;
        this.files = files;
    }

    /** In the order of their names. */
    public List<ScannedFile> all() {
        return sorted;
    }

    public List<ScannedFile> matching(Glob pattern) {
        return all().stream().filter(source -> pattern.matches(source.name())).toList();
    }

    /**
     * Finds the file that a locator refers to.
     *
     * @param folders the folders where it may lie, besides the source folders
     * @throws BakeException if the locator leads anywhere else, by its path or through a link
     */
    public Optional<ScannedFile> find(Locator locator, Collection<Folder> folders) {
        if (locator.path().isEmpty()) {
            return named(locator.anchor());
        }
        Optional<Path> located = locate(locator);
        if (located.isEmpty()) {
            return Optional.empty();
        }
        Path path = located.get();
        for (Path root : roots) {
            if (path.startsWith(root)) {
                return named(AssetNames.of(root, path))
                        .filter(source -> source.path().startsWith(root))
                        .or(() -> unlisted(root, path, locator));
            }
        }
        for (Folder folder : folders) {
            Optional<Path> base = locate(new Locator("", folder.path() + "/.")).filter(path::startsWith);
            if (base.isPresent()) {
                return unlisted(base.get(), path, locator);
            }
        }
        Path outside = path.getParent() == null ? path : path.getParent();
        throw new BakeException(
                "'" + locator.path() + "' lies outside the source folders",
                "move it into one, or add \"" + AssetNames.shown(project, outside) + "\" to 'sources' in kiln.toml");
    }

    /** The path that a message about the locator's file should show. */
    public Path pathOf(Locator locator) {
        return locate(locator).orElse(project.resolve(locator.anchor()));
    }

    private Optional<ScannedFile> named(String name) {
        return Optional.ofNullable(byName.find(name));
    }

    private Optional<Path> locate(Locator locator) {
        try {
            if (locator.anchor().equals(Locator.ANY_SOURCE_FOLDER)) {
                return roots.stream()
                        .flatMap(root -> Stream.of(root.resolve(locator.path()).normalize())
                                .filter(path -> path.startsWith(root)))
                        .filter(path -> files.get(path).stat().type() == Stat.Type.FILE)
                        .findFirst();
            }
            return locator.anchor().isEmpty()
                    ? Optional.of(project.resolve(locator.path()).normalize())
                    : named(locator.anchor())
                            .map(ScannedFile::path)
                            .map(anchor -> locator.path().isEmpty()
                                    ? anchor
                                    : anchor.resolveSibling(locator.path()).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Finds a file that the scan did not list, because it is excluded or in an include folder. */
    private Optional<ScannedFile> unlisted(Path folder, Path path, Locator locator) {
        FileVersion file = files.get(path);
        return file.stat().type() == Stat.Type.FILE
                ? Optional.of(new ScannedFile(AssetNames.of(folder, path), file, links.follow(folder, path), locator))
                : Optional.empty();
    }
}
