package dev.kiln.editor.internal.editing;

import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.document.ArchetypeFile;
import dev.kiln.editor.internal.document.ArchetypeText;
import dev.kiln.editor.internal.preview.PreviewWorld;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One open archetype of a source folder: its file, and the edits to it. */
public final class Workspace {
    public static final String EXTENSION = ".archetype";

    /** Its path from the source folder, which is also its asset's name. */
    public final String name;

    public final ArchetypeFile file;
    public final Edits edits;

    private final Path sources;
    private int keptVersion;

    /** @throws IllegalArgumentException if the file is no archetype */
    public Workspace(Editable game, Path sources, String name) throws IOException {
        this.name = name;
        this.sources = sources;
        file = new ArchetypeFile(sources.resolve(name));
        edits = new Edits(file.read(ArchetypeText::new), new PreviewWorld(game, name, this::assetOf));
    }

    /** The files of a source folder that are not hidden, by their paths from it. */
    public static List<String> list(Path sources) throws IOException {
        try (Stream<Path> files = Files.walk(sources.toRealPath())) {
            Path root = sources.toRealPath();
            return files.filter(Files::isRegularFile)
                    .map(each -> root.relativize(each).toString().replace('\\', '/'))
                    .filter(each -> !each.startsWith(".") && !each.contains("/."))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Makes a file with no entities, and gives its name. */
    public static String create(Path sources, String typed) throws IOException {
        String name = typed.strip().replace('\\', '/').replaceFirst("(\\.archetype)?$", EXTENSION);
        if (!name.matches("([^./<>:\"|?*][^/<>:\"|?*]*/)*[^./<>:\"|?*][^/<>:\"|?*]*")) {
            throw new IllegalArgumentException(
                    "that is no name within the source folder; write one such as levels/cave");
        } else if (list(sources).stream().anyMatch(name::equalsIgnoreCase)) {
            throw new IllegalArgumentException("it exists already; open it, or choose another name");
        }
        new ArchetypeFile(sources.resolve(name)).write("Entities: [\n]\n");
        return name;
    }

    /** As the bake does, looks beside the archetype first. */
    private Optional<String> assetOf(String text) {
        if (!text.matches("[^<>:\"|?*\\p{Cntrl}]+\\.[A-Za-z]\\w+(#.*)?")) {
            return Optional.empty();
        }
        String path = text.replace('\\', '/').replaceFirst("#[^.]*$", "");
        return Stream.of(Path.of(name).resolveSibling(path).normalize(), Path.of(path))
                .filter(each -> Files.isRegularFile(sources.resolve(each)))
                .map(each -> each.toString().replace('\\', '/') + text.substring(path.length()))
                .findFirst();
    }

    public boolean isModified() {
        return edits.document.isModified();
    }

    /** Writes the file, whatever it holds now. */
    public void save() throws IOException {
        file.write(edits.document.text());
        edits.document.markSaved();
    }

    /** Takes on a text as a step that can be undone. */
    public void replace(String text) {
        edits.document.commit();
        edits.document.replace(text);
        edits.document.commit();
        edits.selected.clear();
        edits.refresh();
    }

    /** Takes on what the file holds now. If that is no archetype, the file still counts as changed outside. */
    public void reload() throws IOException {
        file.read(text -> {
            replace(text);
            return text;
        });
        edits.document.markSaved();
    }

    /** Brings the copy of the unsaved work up to date. */
    public void keepUnsaved() throws IOException {
        if (keptVersion != edits.document.version()) {
            if (isModified()) {
                file.keepUnsaved(edits.document.text());
            } else {
                file.dropUnsaved();
            }
            keptVersion = edits.document.version();
        }
    }
}
