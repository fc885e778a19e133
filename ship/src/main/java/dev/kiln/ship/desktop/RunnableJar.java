package dev.kiln.ship.desktop;

import dev.kiln.ship.ClasspathEntries;
import dev.kiln.ship.Folders;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.Zip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** One jar with a game, its packs, its libraries and the natives of every desktop, for players who have Java. */
public final class RunnableJar {
    private static final String SERVICES = "META-INF/services/";

    /** Matches the files that describe or sign one library's jar, and would be wrong for the merged jar. */
    private static final Pattern OF_ONE_JAR = Pattern.compile(
            "(?i)(.*/)?module-info\\.class|META-INF/(MANIFEST\\.MF|INDEX\\.LIST|SIG-[^/]*|[^/]*\\.(SF|RSA|DSA|EC))");

    private RunnableJar() {}

    /** Returns the jar, which is in the game's work folder. */
    public static Path write(Shipment game) throws IOException, ShipException {
        Path file = game.work().resolve(game.name() + ".jar");
        try (Zip jar = new Zip(file)) {
            new JarManifest(game).addTo(jar, Map.of());
            for (Path pack : game.packs()) {
                jar.add(String.valueOf(pack.getFileName()), pack);
            }
            for (Path notice : Folders.files(game.output())) {
                jar.add(Folders.nameOf(game.output(), notice), notice);
            }
            merge(game.classpath(), jar);
        }
        return file;
    }

    /** Adds all that is on a classpath. The lists of a service's providers are joined. */
    static void merge(List<Path> classpath, Zip jar) throws IOException {
        Map<String, ByteArrayOutputStream> services = new TreeMap<>();
        for (Path element : classpath) {
            ClasspathEntries.walk(element, (name, content) -> {
                if (name.startsWith(SERVICES)) {
                    ByteArrayOutputStream providers =
                            services.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    content.transferTo(providers);
                    providers.write('\n');
                } else if (!OF_ONE_JAR.matcher(name).matches()) {
                    jar.add(name, content);
                }
            });
        }
        for (var service : services.entrySet()) {
            jar.add(service.getKey(), service.getValue().toByteArray());
        }
    }
}
