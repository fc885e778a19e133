package dev.kiln.ship.desktop;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.ship.ClasspathEntries;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.Tool;
import dev.kiln.ship.Zip;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a JDK down to the modules that a game needs, with {@code jdeps} and {@code jlink}. */
final class JavaRuntime {
    /**
     * Modules that no class names, because the JDK finds them as services. Without them a game still runs, and gives
     * other results than on its author's JDK: English formats for a German player, no Shift JIS, a failed TLS handshake.
     */
    private static final Map<String, List<String>> PROVIDERS = Map.of(
            "java.base", List.of("jdk.localedata", "jdk.charsets", "jdk.crypto.ec", "jdk.random", "jdk.zipfs"),
            "java.management", List.of("jdk.management"),
            "java.naming", List.of("jdk.naming.dns"),
            "java.desktop", List.of("jdk.accessibility"));

    /**
     * LWJGL's Vulkan bindings are not analysed. They are two thirds of a game's bytecode, and need no module that
     * LWJGL's core does not.
     */
    private static final String BINDINGS = "org/lwjgl/vulkan/";

    private static final int ZIP_LEVELS_SINCE = 21;

    private final Jdk jdk;

    JavaRuntime(Jdk jdk) {
        this.jdk = jdk;
    }

    /** @param named those that the game reaches only by reflection */
    Set<String> modulesOf(Shipment game, List<String> named) throws IOException, ShipException {
        // The classes go into one jar without module descriptors, or jdeps would demand every optional module.
        Path all = game.work().resolve("all.jar");
        try (Zip jar = new Zip(all).uncompressed()) {
            new JarManifest(game).addTo(jar, Map.of());
            for (Path element : game.classpath()) {
                ClasspathEntries.walk(element, (name, content) -> {
                    if (name.endsWith(".class") && !name.endsWith("module-info.class") && !name.startsWith(BINDINGS)) {
                        jar.add(name, content);
                    }
                });
            }
        }
        String release = String.valueOf(Runtime.version().feature());
        String used = run(
                "jdeps",
                List.of("--print-module-deps", "--ignore-missing-deps", "--multi-release", release, all.toString()));

        Set<String> available = available();
        Set<String> modules = new TreeSet<>(List.of("java.base"));
        Stream.of(used.strip().split("[,\\s]+"))
                // A JVM does not resolve incubator modules by default, so code that names them also runs without them.
                .filter(module -> available.contains(module) && !module.startsWith("jdk.incubator."))
                .forEach(modules::add);
        for (String module : named) {
            if (!available.contains(module)) {
                throw new ShipException("game.modules names '" + module + "', which " + jdk.home() + " does not have; "
                        + Spelling.suggest(module, available, "java --list-modules shows the names"));
            }
            modules.add(module);
        }
        for (String module : List.copyOf(modules)) {
            PROVIDERS.getOrDefault(module, List.of()).stream()
                    .filter(available::contains)
                    .forEach(modules::add);
        }
        return modules;
    }

    /** @param commands whether {@code bin/java} is wanted */
    void link(Set<String> modules, boolean commands, Path folder) throws IOException, ShipException {
        List<String> arguments = new ArrayList<>(List.of(
                "--add-modules",
                String.join(",", modules),
                "--output",
                folder.toString(),
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--compress=" + (Runtime.version().feature() < ZIP_LEVELS_SINCE ? "2" : "zip-6")));
        jdk.modules().ifPresent(path -> arguments.addAll(List.of("--module-path", path.toString())));
        if (!commands) {
            arguments.add("--strip-native-commands");
        }
        run("jlink", arguments);
    }

    private Set<String> available() throws IOException {
        if (jdk.modules().isEmpty()) {
            return ModuleFinder.ofSystem().findAll().stream()
                    .map(module -> module.descriptor().name())
                    .collect(Collectors.toSet());
        }
        try (Stream<Path> files = Files.list(jdk.modules().get())) {
            return files.map(file -> String.valueOf(file.getFileName()).replaceFirst("\\.jmod$", ""))
                    .collect(Collectors.toSet());
        }
    }

    /** Runs a tool in a JVM of its own, since what {@code jlink} writes depends on what its JVM has done before. */
    private static String run(String name, List<String> arguments) throws IOException, ShipException {
        if (ToolProvider.findFirst(name).isEmpty()) {
            throw new ShipException("the Java that runs the build has no " + name + "; use a whole JDK");
        }
        return Tool.ofJdk(name).run(Map.of(), arguments);
    }
}
