package dev.kiln.integration;

import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.VirtualScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Windows 10 of the test's own, with a screen. Closing it ends all that runs in it. */
final class Wine implements AutoCloseable {
    private final Path prefix;
    private final VirtualScreen screen;

    Wine(Path folder) throws IOException {
        Needs.linux("for Wine");
        Needs.program("wine");
        jdk();
        prefix = Files.createDirectories(folder.resolve("wine"));
        screen = new VirtualScreen(1280, 720, folder);
        // The server would otherwise end after each program, and take seconds to start again.
        in(Command.of(Needs.program("wineserver"), "--persistent")).run().ok();
        command("winecfg", "-v", "win10").run().ok();
    }

    /** A JDK for Windows, of the release that runs the tests. */
    static Path jdk() {
        String home = System.getenv("KILN_WINDOWS_JDK");
        return home != null ? Needs.file(home) : Needs.missing("a JDK for Windows in KILN_WINDOWS_JDK");
    }

    /** A path of this machine as Windows has it. */
    static String path(Path file) {
        return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
    }

    /** What {@code %APPDATA%} names. */
    Path appData() {
        return prefix.resolve("drive_c/users")
                .resolve(System.getProperty("user.name"))
                .resolve("AppData/Roaming");
    }

    Command command(Object... words) {
        return in(screen.on(Command.of(
                        Needs.program("wine"), Command.of(words).builder().command())))
                .env("JAVA_HOME", path(jdk()));
    }

    Command java(Object... words) {
        List<String> options = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
        return command(
                jdk().resolve("bin/java.exe"),
                options,
                Command.of(words).builder().command());
    }

    @Override
    public void close() {
        in(Command.of(Needs.program("wineserver"), "--kill")).run();
        in(Command.of(Needs.program("wineserver"), "--wait")).run();
        screen.close();
        // With links to the home folder and the root, about which JUnit would warn.
        Command.of("rm", "-rf", prefix).run().ok();
    }

    private Command in(Command command) {
        // Without these three, Wine offers to download .NET and a browser, and adds to the user's menus.
        return command.env("WINEPREFIX", prefix)
                .env("WINEDEBUG", "-all")
                .env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=");
    }
}
