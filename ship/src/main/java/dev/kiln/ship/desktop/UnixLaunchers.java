package dev.kiln.ship.desktop;

import dev.kiln.ship.Folders;
import dev.kiln.ship.Icon;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The scripts that start a game on Linux and macOS. Each method returns the folder for the app and its Java. */
final class UnixLaunchers {
    private static final int LINUX_ICON_SIDE = 512;

    private static final String SCRIPT = """
            #!/bin/sh
            self=$0
            while [ -h "$self" ]; do
              link=$(readlink "$self")
              case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
            done
            here=$(CDPATH='' cd -- "$(dirname -- "$self")/%s" && pwd) || exit 1
            logs="%s/%s/logs"
            exec "$here/runtime/bin/java" \\
              %s \\
              -jar "$here/app/%s" "$@"
            """;

    private static final String PLIST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <plist version="1.0">
            <dict>
            %s  <key>LSArchitecturePriority</key><array><string>%s</string></array>
              <key>NSHighResolutionCapable</key><true/>
            </dict>
            </plist>
            """;

    private UnixLaunchers() {}

    static Path linux(Shipment game) throws IOException, ShipException {
        String contents = game.name() + "_data";
        script(game, game.output().resolve(game.name()), contents, "${XDG_DATA_HOME:-$HOME/.local/share}", List.of());
        Files.write(
                game.output().resolve(game.name() + ".png"),
                Icon.read(game.icon()).png(LINUX_ICON_SIDE));
        return game.output().resolve(contents);
    }

    /** @param processor as Apple names it. Unless told, macOS runs a script under Rosetta */
    static Path macos(Shipment game, String processor) throws IOException, ShipException {
        Path bundle = game.output().resolve(game.name() + ".app/Contents");
        Files.write(Folders.place(bundle, "Resources/icon.icns"), IconFiles.icns(Icon.read(game.icon())));
        // The notices are copied into the bundle, because players keep that and throw away the folder around it.
        Files.copy(game.output().resolve(Shipment.NOTICES), bundle.resolve("Resources/" + Shipment.NOTICES));
        script(
                game,
                Folders.place(bundle, "MacOS/" + game.name()),
                "../Resources",
                "$HOME/Library/Application Support",
                List.of(
                        "-XstartOnFirstThread",
                        "\"-Xdock:icon=$here/icon.icns\"",
                        quoted("-Xdock:name=" + game.title())));

        String version = Versions.numbers(game.version(), 3).stream()
                .map(String::valueOf)
                .collect(Collectors.joining("."));
        String entries = entry("CFBundlePackageType", "APPL")
                + entry("CFBundleExecutable", game.name())
                + entry("CFBundleIdentifier", game.id().replace('_', '-'))
                + entry("CFBundleName", game.title())
                + entry("CFBundleDisplayName", game.title())
                + entry("CFBundleShortVersionString", version)
                + entry("CFBundleVersion", version)
                + entry("CFBundleIconFile", "icon.icns")
                + entry("LSApplicationCategoryType", "public.app-category.games");
        Files.writeString(bundle.resolve("Info.plist"), PLIST.formatted(entries, processor));
        return bundle.resolve("Resources");
    }

    private static void script(Shipment game, Path file, String contents, String data, List<String> more)
            throws IOException {
        List<String> options = new ArrayList<>(more);
        AppFolder.jvmOptions("$here/app/", "$logs/").forEach(option -> options.add('"' + option + '"'));
        Files.writeString(
                file, SCRIPT.formatted(contents, data, game.id(), String.join(" \\\n  ", options), AppFolder.JAR));
        // This fails on a disk that has no executable bit. The archive sets the bit either way.
        file.toFile().setExecutable(true, false);
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    private static String entry(String key, String text) {
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return "  <key>" + key + "</key><string>" + escaped + "</string>\n";
    }
}
