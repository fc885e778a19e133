package dev.kiln.ship.desktop;

import dev.kiln.ship.ClasspathEntries;
import dev.kiln.ship.Folders;
import dev.kiln.ship.Icon;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.Zip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a shipped game that is laid out alike on every system. Packs and natives are plain files, so that nothing
 * is unpacked on a player's machine.
 *
 * <pre>
 * game.jar    the game's classes; its manifest names lib and packs
 * icon.png    for the window
 * lib/        the libraries
 * natives/    LWJGL's, for this system alone
 * packs/
 * </pre>
 */
final class AppFolder {
    static final String JAR = "game.jar";

    private static final int WINDOW_ICON_SIDE = 256;
    private static final Pattern NATIVES_JAR = Pattern.compile("lwjgl.*-natives-.*\\.jar");
    private static final Pattern NATIVE = Pattern.compile("(?!META-INF/).*/([^/]+\\.(?:so|dll|dylib))");

    private AppFolder() {}

    static void write(Shipment game, Path folder) throws IOException, ShipException {
        for (Path pack : game.packs()) {
            Files.copy(pack, Folders.place(folder, "packs/" + pack.getFileName()));
        }
        Files.write(folder.resolve("icon.png"), Icon.read(game.icon()).png(WINDOW_ICON_SIDE));

        List<String> classpath = new ArrayList<>(List.of("packs/"));
        for (Path library : game.classpath().subList(1, game.classpath().size())) {
            if (NATIVES_JAR.matcher(String.valueOf(library.getFileName())).matches()) {
                unpackNatives(library, folder);
                continue;
            }
            String name = freeName(library, classpath);
            classpath.add(name);
            if (Files.isDirectory(library)) {
                Zip.ofFolder(library, Folders.place(folder, name));
            } else {
                Files.copy(library, Folders.place(folder, name));
            }
        }
        try (Zip jar = new Zip(folder.resolve(JAR))) {
            new JarManifest(game).addTo(jar, Map.of("Class-Path", String.join(" ", classpath)));
            RunnableJar.merge(game.classpath().subList(0, 1), jar);
        }
    }

    /**
     * The options that the game's JVM needs.
     *
     * @param folder how the launcher writes this folder, with a separator at its end
     * @param faults likewise, the folder for the log that the JVM leaves when native code crashes
     */
    static List<String> jvmOptions(String folder, String faults) {
        return List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.lwjgl.librarypath=" + folder + "natives",
                "-Dkiln.icon=" + folder + "icon.png",
                "-Dkiln.live=off",
                "-Dkiln.faults=" + faults,
                "-XX:ErrorFile=" + faults + "fault-%p.log",
                "-XX:-CreateCoredumpOnCrash");
    }

    private static void unpackNatives(Path jar, Path folder) throws IOException {
        ClasspathEntries.walk(jar, (name, content) -> {
            Matcher library = NATIVE.matcher(name);
            if (library.matches()) {
                Files.copy(content, Folders.place(folder, "natives/" + library.group(1)));
            }
        });
    }

    /**
     * Returns an unused file name for a library that needs no escaping in a manifest. Two libraries may have the same
     * name, and a disk may ignore letter case.
     */
    private static String freeName(Path library, List<String> taken) {
        String stem = "lib/"
                + String.valueOf(library.getFileName())
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("\\.jar$", "")
                        .replaceAll("[^\\w.-]", "_");
        String name = stem + ".jar";
        for (int count = 2; taken.contains(name); count++) {
            name = stem + "-" + count + ".jar";
        }
        return name;
    }
}
