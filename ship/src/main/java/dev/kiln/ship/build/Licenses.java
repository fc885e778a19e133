package dev.kiln.ship.build;

import dev.kiln.pipeline.baker.Text;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.ship.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The notices that must go with a game: those that Kiln knows by a library's name, those that a jar carries, and the
 * files in the game's folder {@code licenses}.
 */
final class Licenses {
    private static final String RULE = "\n\n" + "-".repeat(80) + "\n\n";
    private static final Pattern IN_JAR =
            Pattern.compile("(?i)(META-INF/)?(licen[cs]es?/)?(licen[cs]e|notice|copying)[^/]*(?<!\\.class)");

    /** Libraries whose notice is that of {@code kiln-pack} or {@code kiln-web}. */
    private static final Pattern COVERED = Pattern.compile("(kiln|teavm)-.*");

    private Licenses() {}

    static String of(List<Library> libraries, Project settings, Consumer<String> log) throws IOException {
        Set<String> texts = new LinkedHashSet<>();
        texts.add("This game contains the following work of others.");
        // First, since other notices refer to its text of the Apache License.
        resource("licenses/kiln-pack.txt").ifPresent(texts::add);

        Path own = settings.folder().resolve("licenses");
        List<Path> ownFiles = Files.isDirectory(own) ? Folders.files(own) : List.of();
        for (Library library : libraries) {
            List<String> found = noticesOf(library);
            texts.addAll(found);
            if (found.isEmpty()
                    && !COVERED.matcher(library.name()).matches()
                    && Files.isRegularFile(library.file())
                    && !ownFiles.contains(own.resolve(library.name() + ".txt"))) {
                log.accept(library.file().getFileName() + " carries no licence; if it is not your own, put its text in "
                        + own.resolve(library.name() + ".txt"));
            }
        }
        if (!settings.get(Keys.BUILTIN).isEmpty()) {
            resource("/dev/kiln/pipeline/builtin/LICENSE").ifPresent(text -> texts.add("DejaVu Sans\n\n" + text));
        }
        for (Path file : ownFiles) {
            if (!Folders.nameOf(own, file).matches("(.*/)?\\..*")) {
                texts.add(Folders.nameOf(own, file) + "\n\n" + text(Files.readAllBytes(file)));
            }
        }
        return String.join(RULE, texts) + "\n";
    }

    private static List<String> noticesOf(Library library) throws IOException {
        Optional<String> known = resource("licenses/" + library.name() + ".txt");
        if (known.isPresent() || !Files.isRegularFile(library.file())) {
            return known.stream().toList();
        }
        List<String> texts = new ArrayList<>();
        try (ZipFile jar = new ZipFile(library.file().toFile())) {
            for (ZipEntry entry : jar.stream()
                    .filter(each -> IN_JAR.matcher(each.getName()).matches())
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList()) {
                texts.add(
                        library.name() + "\n\n" + text(jar.getInputStream(entry).readAllBytes()));
            }
        }
        return texts;
    }

    private static Optional<String> resource(String name) throws IOException {
        try (InputStream stream = Licenses.class.getResourceAsStream(name)) {
            return stream == null ? Optional.empty() : Optional.of(text(stream.readAllBytes()));
        }
    }

    private static String text(byte[] bytes) {
        return Text.skim(bytes).stripTrailing();
    }
}
