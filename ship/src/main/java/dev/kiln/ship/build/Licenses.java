package dev.kiln.ship.build;

import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.internal.text.EncodingException;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.ship.Folders;
import dev.kiln.ship.ShipException;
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

    static String of(List<Library> libraries, Project settings, Consumer<String> log)
            throws IOException, ShipException {
        Set<String> texts = new LinkedHashSet<>();
        texts.add("This game contains the following work of others.");
        // This notice comes first, since others refer to its text of the Apache License.
        resource("licenses/kiln-pack.txt").ifPresent(texts::add);

        Path own = settings.folder().resolve("licenses");
        List<Path> ownFiles = Files.isDirectory(own) ? Folders.files(own) : List.of();
        for (Library library : libraries) {
            Path given = own.resolve(library.name() + ".txt");
            List<String> found = noticesOf(library, given);
            texts.addAll(found);
            if (found.isEmpty()
                    && !COVERED.matcher(library.name()).matches()
                    && Files.isRegularFile(library.file())
                    && !ownFiles.contains(given)) {
                log.accept(library.file().getFileName() + " carries no licence; if it is not your own, put its text in "
                        + given);
            }
        }
        if (!settings.get(BakeKeys.BUILTIN).isEmpty()) {
            resource("/dev/kiln/pipeline/builtin/LICENSE").ifPresent(text -> texts.add("DejaVu Sans\n\n" + text));
        }
        for (Path file : ownFiles) {
            if (!Folders.nameOf(own, file).matches("(.*/)?\\..*")) {
                texts.add(Folders.nameOf(own, file) + "\n\n"
                        + text(Files.readAllBytes(file), file.toString(), EncodingException.REMEDY));
            }
        }
        return String.join(RULE, texts) + "\n";
    }

    /** @param given the game's own copy, which stands in for those in the jar */
    private static List<String> noticesOf(Library library, Path given) throws IOException, ShipException {
        Optional<String> known = resource("licenses/" + library.name() + ".txt");
        if (known.isPresent() || Files.exists(given) || !Files.isRegularFile(library.file())) {
            return known.stream().toList();
        }
        List<String> texts = new ArrayList<>();
        try (ZipFile jar = new ZipFile(library.file().toFile())) {
            for (ZipEntry entry : jar.stream()
                    .filter(each -> IN_JAR.matcher(each.getName()).matches())
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList()) {
                byte[] bytes = jar.getInputStream(entry).readAllBytes();
                String place = library.file().getFileName() + "!/" + entry.getName();
                texts.add(library.name() + "\n\n" + text(bytes, place, "save the jar's notices as UTF-8 in " + given));
            }
        }
        return texts;
    }

    private static Optional<String> resource(String name) throws IOException {
        try (InputStream stream = Licenses.class.getResourceAsStream(name)) {
            return stream == null
                    ? Optional.empty()
                    : Optional.of(Text.decodeLeniently(stream.readAllBytes()).stripTrailing());
        }
    }

    private static String text(byte[] bytes, String place, String remedy) throws ShipException {
        try {
            return Text.decode(bytes).stripTrailing();
        } catch (EncodingException e) {
            throw new ShipException(place + ":" + e.line() + ": " + e.getMessage() + "; " + remedy, e);
        }
    }
}
