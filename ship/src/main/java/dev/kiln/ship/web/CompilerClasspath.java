package dev.kiln.ship.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** The classpath that TeaVM compiles from: the game's folders and jars, followed by TeaVM's own. */
final class CompilerClasspath implements AutoCloseable {
    private final List<Path> entries;
    private final ResourceProvider all;
    private final URLClassLoader loader;
    private final Map<Path, Path> roots = new LinkedHashMap<>();
    private final List<FileSystem> jars = new ArrayList<>();

    /** @param entries the game's own classes first */
    CompilerClasspath(List<Path> entries, List<Path> tools) throws IOException {
        this.entries = entries;
        List<URL> urls = new ArrayList<>();
        for (Path entry : entries) {
            urls.add(entry.toUri().toURL());
            if (Files.isDirectory(entry)) {
                roots.put(entry, entry);
            } else if (Files.exists(entry) && !tools.contains(entry)) {
                FileSystem jar = FileSystems.newFileSystem(entry);
                jars.add(jar);
                roots.put(entry, jar.getPath("/"));
            }
        }
        loader = new URLClassLoader(urls.toArray(URL[]::new), CompilerClasspath.class.getClassLoader());
        all = ResourceProvider.ofClassPath(Stream.concat(entries.stream(), tools.stream())
                .distinct()
                .map(Path::toFile)
                .toList());
    }

    ResourceProvider provider() {
        return all;
    }

    ClassLoader loader() {
        return loader;
    }

    String text(String name) throws IOException {
        Resource resource = all.getResource(name);
        if (resource == null) {
            throw new FileNotFoundException(name + " is not on the class path, which needs kiln-web and TeaVM");
        }
        try (InputStream bytes = resource.open()) {
            return new String(bytes.readAllBytes(), UTF_8);
        }
    }

    /** The folder or jar of a class, or of the class that a lambda was written in. TeaVM's classes have none. */
    Optional<Path> entryOf(String className) {
        String file = className.replaceFirst("\\$.*", "").replace('.', '/') + ".class";
        return roots.entrySet().stream()
                .filter(root -> Files.exists(root.getValue().resolve(file)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Whether a class is the game's own, and no library's. */
    boolean isGames(String className) {
        return entryOf(className).filter(entries.get(0)::equals).isPresent();
    }

    /** The names of the files of one folder or jar that are neither classes nor about the jar itself. */
    List<String> resourcesOf(Path entry) throws IOException {
        Path root = roots.getOrDefault(entry, entry);
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file)
                            .toString()
                            .replace(root.getFileSystem().getSeparator(), "/"))
                    .filter(name -> !name.endsWith(".class") && !name.startsWith("META-INF/"))
                    .toList();
        }
    }

    @Override
    public void close() throws IOException {
        all.close();
        loader.close();
        for (FileSystem jar : jars) {
            jar.close();
        }
    }
}
