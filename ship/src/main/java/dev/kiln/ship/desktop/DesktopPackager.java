package dev.kiln.ship.desktop;

import dev.kiln.ship.Packager;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Writes a folder that runs on one desktop system with nothing installed. */
public final class DesktopPackager implements Packager {
    private final Platform platform;
    private final List<String> modules;

    /** @param modules of the JDK, which the game needs and whose classes it does not name */
    public DesktopPackager(Platform platform, List<String> modules) {
        this.platform = platform;
        this.modules = modules;
    }

    @Override
    public void write(Shipment game, Consumer<String> log) throws IOException, ShipException {
        Jdk jdk = Jdk.of(platform, game);
        JavaRuntime java = new JavaRuntime(jdk);
        Set<String> needed = java.modulesOf(game, modules);
        log.accept("Its Java has " + String.join(", ", needed));

        Path contents =
                switch (platform) {
                    case LINUX_X64 -> UnixLaunchers.linux(game);
                    case WINDOWS_X64 -> WindowsLauncher.write(game, jdk);
                    default -> UnixLaunchers.macos(game, platform == Platform.MACOS_ARM64 ? "arm64" : "x86_64");
                };
        AppFolder.write(game, contents.resolve("app"));
        java.link(needed, platform != Platform.WINDOWS_X64, contents.resolve("runtime"));
    }
}
