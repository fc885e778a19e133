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

/**
 * {@code NAME.exe}, which is the launcher that the Windows JDK carries for {@code jpackage}, with the game's icon and
 * title. It loads {@code runtime} into its own process, and reads its options from {@code app/NAME.cfg}.
 */
final class WindowsLauncher {
    private static final String TEMPLATE = "jdk/jpackage/internal/resources/jpackageapplauncherw.exe";

    private WindowsLauncher() {}

    /** Returns the folder for the app and its Java. */
    static Path write(Shipment game, Jdk jdk) throws IOException, ShipException {
        WindowsExecutable program = new WindowsExecutable(jdk.resource("jdk.jpackage", TEMPLATE));
        List<byte[]> images = IconFiles.windowsImages(Icon.read(game.icon()));
        program.replace(WindowsExecutable.ICON, images);
        program.replace(WindowsExecutable.ICON_GROUP, List.of(IconFiles.windowsGroup(images)));
        program.replace(WindowsExecutable.VERSION, List.of(VersionInfo.of(game)));
        Files.write(game.output().resolve(game.name() + ".exe"), program.toBytes());

        List<String> lines = new ArrayList<>(List.of(
                "[Application]",
                "app.classpath=$APPDIR\\" + AppFolder.JAR,
                "app.mainclass=" + new JarManifest(game).mainClass(),
                "",
                "[JavaOptions]"));
        AppFolder.jvmOptions("$APPDIR\\", "$ROOTDIR\\").forEach(option -> lines.add("java-options=" + option));
        Files.writeString(
                Folders.place(game.output(), "app/" + game.name() + ".cfg"), String.join("\r\n", lines) + "\r\n");
        return game.output();
    }
}
