package dev.kiln.ship.android;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.ship.ClasspathEntries;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A game's folders and jars, merged into one set of classes and resources. As on a JVM, the first file of a name wins,
 * and lists of services are joined.
 */
final class MergedClasspath {
    private static final String CLASS = ".class";
    private static final String SERVICES = "META-INF/services/";

    private final SortedMap<String, byte[]> classes = new TreeMap<>();
    private final SortedMap<String, byte[]> resources = new TreeMap<>();
    private final Set<String> ownClasses = new HashSet<>();

    private MergedClasspath() {}

    /** @param entries the game's own comes first */
    static MergedClasspath read(List<Path> entries) throws IOException {
        MergedClasspath all = new MergedClasspath();
        for (Path entry : entries) {
            boolean own = entry.equals(entries.get(0));
            if (Files.exists(entry)) {
                ClasspathEntries.walk(entry, (name, content) -> all.add(name, content.readAllBytes(), own));
            }
        }
        return all;
    }

    private void add(String name, byte[] bytes, boolean own) {
        if (name.startsWith(SERVICES)) {
            resources.merge(name, bytes, (first, more) -> (text(first) + "\n" + text(more)).getBytes(UTF_8));
        } else if (name.startsWith("META-INF/") || name.equals("module-info.class")) {
            // Files that describe one jar, such as its signature, would be wrong for the APK.
            return;
        } else if (name.endsWith(CLASS)) {
            classes.putIfAbsent(name, bytes);
            if (own) {
                ownClasses.add(name.substring(0, name.length() - CLASS.length()).replace('/', '.'));
            }
        } else {
            resources.putIfAbsent(name, bytes);
        }
    }

    /** The binary names of the game's classes, without those of its libraries. */
    Set<String> ownClasses() {
        return ownClasses;
    }

    SortedMap<String, byte[]> resources() {
        return resources;
    }

    /** The classes that a {@code ServiceLoader} may make. */
    List<String> providers() {
        return resources.entrySet().stream()
                .filter(resource -> resource.getKey().startsWith(SERVICES))
                .filter(list -> classes.containsKey(
                        list.getKey().substring(SERVICES.length()).replace('.', '/') + CLASS))
                .flatMap(list -> text(list.getValue()).lines())
                .map(line -> line.replaceAll("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    void writeClasses(Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> each : classes.entrySet()) {
                zip.putNextEntry(new ZipEntry(each.getKey()));
                zip.write(each.getValue());
            }
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }
}
