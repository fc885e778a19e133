package dev.kiln.pipeline.engine.cache;

import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.Stat;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A hash of all the code that a baker can reach, native libraries included, and of the platform. It goes by each
 * file's name, size and CRC-32, which a jar lists without being inflated, so a jar and the folder that it was made from
 * agree, as do two builds of one source on different days.
 */
public final class CodeIdentity {
    private CodeIdentity() {}

    public static Hash of(ClassLoader loader, FileFacts facts) {
        List<Long> parts = new ArrayList<>();
        for (Path element : classpath(loader)) {
            try {
                switch (facts.stat(element).type()) {
                    case FILE -> parts.add(ofJar(element));
                    case FOLDER -> parts.add(ofFolder(element, facts));
                    default -> {}
                }
            } catch (IOException | UncheckedIOException holdsNoCode) {
                parts.add(0L);
            }
        }
        Hash.Builder hash = Hash.builder().add(System.getProperty("os.name")).add(System.getProperty("os.arch"));
        parts.stream().sorted().forEach(hash::add);
        return hash.build();
    }

    /** The jars and folders that {@code loader} loads from. */
    public static Set<Path> classpath(ClassLoader loader) {
        Set<Path> elements = new LinkedHashSet<>();
        for (ClassLoader each = loader; each != null; each = each.getParent()) {
            if (each instanceof URLClassLoader urls) {
                for (URL url : urls.getURLs()) {
                    if (url.getProtocol().equals("file")) {
                        elements.add(pathOf(url));
                    }
                }
            }
        }
        for (String property : List.of("java.class.path", "jdk.module.path")) {
            for (String element : System.getProperty(property, "").split(File.pathSeparator)) {
                if (!element.isEmpty()) {
                    elements.add(Path.of(element).toAbsolutePath().normalize());
                }
            }
        }
        return elements;
    }

    private static Path pathOf(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException unescaped) {
            return Path.of(url.getPath());
        }
    }

    private static long ofJar(Path jar) throws IOException {
        long sum = 0;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (var entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = entries.nextElement();
                sum += entry.isDirectory() ? 0 : ofFile(entry.getName(), entry.getSize(), (int) entry.getCrc());
            }
        }
        return sum;
    }

    private static long ofFolder(Path folder, FileFacts facts) throws IOException {
        long sum = 0;
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.toList()) {
                if (!isBaked(file) && facts.stat(file).type() == Stat.Type.FILE) {
                    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                    sum += ofFile(
                            name,
                            facts.content(file).size(),
                            facts.content(file).checksum());
                }
            }
        }
        return sum;
    }

    /** A game's own bakers may lie in the folder that its pack is baked into. */
    private static boolean isBaked(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".kpak") || name.endsWith(".kpak.live") || name.startsWith(".kiln-");
    }

    /** Well mixed, so that a plain sum can stand for files in any order. What only a jar has counts for nothing. */
    private static long ofFile(String name, long size, int checksum) {
        if (name.equals("META-INF/MANIFEST.MF") || name.startsWith("META-INF/maven/")) {
            return 0;
        }
        long mixed = ((long) name.hashCode() << 32 | checksum & 0xFFFFFFFFL) * 0x9E3779B97F4A7C15L + size;
        mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
        return mixed ^ mixed >>> 32;
    }
}
