package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Pack;
import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Hashes of the code that bakers can reach, native libraries included, and of the platform. They are computed from each
 * file's name, size and CRC-32, which a jar lists without being inflated. So a jar has the same hash as the folder that
 * it was made from, and so do two builds of one source on different days.
 *
 * @param kiln of the pipeline and its libraries, which is the same under the command line and under Maven
 * @param all of the whole classpath, since nothing says which part of it a game's own baker uses
 */
public record CodeIdentity(Hash kiln, Hash all) {
    /** For a bake that keeps nothing on disk. */
    public static final CodeIdentity NONE = new CodeIdentity(Hash.ZERO, Hash.ZERO);

    /** The build writes the file names of the pipeline's libraries here, without their versions. */
    private static final String LIBRARIES = "libraries.txt";

    public static CodeIdentity of(ClassLoader loader, StatCache files) {
        Map<Path, Long> parts = new HashMap<>();
        for (Path element : classpath(loader)) {
            try {
                switch (files.get(element).stat().type()) {
                    case FILE -> parts.put(element, ofJar(element));
                    case FOLDER -> parts.put(element, ofFolder(element, files));
                    default -> {}
                }
            } catch (IOException | UncheckedIOException holdsNoCode) {
                parts.put(element, 0L);
            }
        }
        Hash all = hash(parts.values());
        return new CodeIdentity(
                pipelineClasspath(parts.keySet())
                        .map(own -> hash(own.stream().map(parts::get).toList()))
                        .orElse(all),
                all);
    }

    /** The hash that covers this baker. */
    public Hash of(Baker baker) {
        return baker.getClass().getProtectionDomain() == CodeIdentity.class.getProtectionDomain() ? kiln : all;
    }

    public static CodeIdentity read(BinaryReader in) throws IOException {
        return new CodeIdentity(Hash.read(in), Hash.read(in));
    }

    public void write(BinaryWriter out) throws IOException {
        kiln.write(out);
        all.write(out);
    }

    private static Hash hash(Collection<Long> parts) {
        Hash.Builder hash = Hash.builder().add(System.getProperty("os.name")).add(System.getProperty("os.arch"));
        parts.stream().sorted().forEach(hash::add);
        return hash.build();
    }

    /**
     * Finds the pipeline and its dependencies. Returns empty if one of them cannot be identified, as with a renamed
     * jar.
     */
    private static Optional<Set<Path>> pipelineClasspath(Set<Path> classpath) {
        List<List<Path>> needed = new ArrayList<>();
        for (Class<?> module : List.of(CodeIdentity.class, Pack.class, Natives.class)) {
            CodeSource source = module.getProtectionDomain().getCodeSource();
            needed.add(classpath.stream()
                    .filter(element -> source != null
                            && source.getLocation().getProtocol().equals("file")
                            && isSame(element, pathOf(source.getLocation())))
                    .toList());
        }
        try (InputStream list = CodeIdentity.class.getResourceAsStream(LIBRARIES)) {
            if (list == null) {
                return Optional.empty();
            }
            for (String library : new String(list.readAllBytes(), UTF_8).strip().split(",")) {
                String artifact = library.substring(library.lastIndexOf('/') + 1, library.lastIndexOf('.'));
                if (!artifact.startsWith("kiln-")) {
                    needed.add(classpath.stream()
                            .filter(jar -> isJarOf(artifact, jar))
                            .toList());
                }
            }
        } catch (IOException e) {
            return Optional.empty();
        }
        return needed.contains(List.<Path>of())
                ? Optional.empty()
                : Optional.of(needed.stream().flatMap(List::stream).collect(Collectors.toSet()));
    }

    /** Compares the files themselves, because a class's location has its links resolved and the classpath may not. */
    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }

    /** Matches Maven's file names: artifact, version and classifier. The natives of other platforms do not match. */
    private static boolean isJarOf(String artifact, Path jar) {
        String natives = "-natives-" + Host.current().name().toLowerCase(Locale.ROOT)
                + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "");
        String name = String.valueOf(jar.getFileName());
        return name.startsWith(artifact + "-")
                && name.endsWith(name.contains("-natives-") ? natives + ".jar" : ".jar")
                && Character.isDigit(name.charAt(artifact.length() + 1));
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
                // A wildcard that matches nothing stays as it was written, and on Windows is no path.
                if (!element.isEmpty() && !element.endsWith("*")) {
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

    private static long ofFolder(Path folder, StatCache files) throws IOException {
        long sum = 0;
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.toList()) {
                if (!isBaked(file) && files.get(file).stat().type() == Stat.Type.FILE) {
                    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                    Content content = files.get(file).content();
                    sum += ofFile(name, content.size(), content.checksum());
                }
            }
        }
        return sum;
    }

    /** Whether a file is a bake's output, which can lie in the same folder as the classes of a game's own bakers. */
    private static boolean isBaked(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".kpak") || name.endsWith(".kpak.live") || name.startsWith(".kiln-");
    }

    /**
     * Hashes one file, mixed well enough that hashes can be summed in any order. Files that only jars have count as
     * zero.
     */
    private static long ofFile(String name, long size, int checksum) {
        if (name.equals("META-INF/MANIFEST.MF") || name.startsWith("META-INF/maven/")) {
            return 0;
        }
        long mixed = ((long) name.hashCode() << 32 | checksum & 0xFFFFFFFFL) * 0x9E3779B97F4A7C15L + size;
        mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
        return mixed ^ mixed >>> 32;
    }
}
