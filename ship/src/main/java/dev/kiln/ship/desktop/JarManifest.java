package dev.kiln.ship.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.ship.ClasspathEntries;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.Zip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * Writes the manifest and the properties by which a JVM starts a game's jar. A game with Kiln's desktop runtime starts
 * at that runtime's launcher, which reports crashes and reads the properties. A game with its own renderer starts at
 * its {@code main}.
 */
final class JarManifest {
    private static final String LAUNCHER = "dev.kiln.desktop.internal.launch.Launcher";

    private final Shipment game;
    private final String mainClass;

    JarManifest(Shipment game) throws IOException, ShipException {
        this.game = game;
        boolean hasLauncher = false;
        for (Path element : game.classpath()) {
            hasLauncher |= ClasspathEntries.has(element, LAUNCHER.replace('.', '/') + ".class");
        }
        this.mainClass = hasLauncher
                ? LAUNCHER
                : game.mainClass()
                        .orElseThrow(() -> new ShipException("the game's kiln-desktop is older than the plugin, and "
                                + "cannot start a game that has no main; give both the same version"));
    }

    String mainClass() {
        return mainClass;
    }

    /**
     * Adds the manifest, with {@code more} attributes, and the launcher's properties. They must be the jar's first
     * files.
     */
    void addTo(Zip jar, Map<String, String> more) throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, mainClass);
        attributes.put(Attributes.Name.MULTI_RELEASE, "true");
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
        new TreeMap<>(more).forEach(attributes::putValue);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        jar.add(JarFile.MANIFEST_NAME, bytes.toByteArray());

        String description = property("title", game.title())
                + property("id", game.id())
                + property("version", game.version())
                + property("pack", String.valueOf(game.packs().get(0).getFileName()))
                + game.mainClass().map(name -> property("main", name)).orElse("")
                + game.setupClass().map(name -> property("setup", name)).orElse("");
        jar.add("META-INF/kiln/game.properties", description.getBytes(UTF_8));
    }

    /** Formats one line by hand, because {@code Properties.store} would add the date. */
    private static String property(String key, String value) {
        return key + "=" + value.replace("\\", "\\\\") + "\n";
    }
}
