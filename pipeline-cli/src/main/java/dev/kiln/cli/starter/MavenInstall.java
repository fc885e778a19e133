package dev.kiln.cli.starter;

import dev.kiln.cli.console.Terminal;
import dev.kiln.pack.internal.host.Host;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Puts the libraries and plugins that come with the command into the local Maven repository, where a new game finds
 * them. They lie in a folder that the launcher names, with a pom that copies those that differ.
 */
public final class MavenInstall {
    private MavenInstall() {}

    /**
     * Runs the install. A failure is only a warning, since the game has been written and can be installed for later.
     */
    public static void run(Terminal terminal) {
        String named = System.getProperty("kiln.install");
        if (named == null) {
            return;
        }
        Path repository = Path.of(named).normalize();
        String failure = runMavenIn(repository);
        if (!failure.isEmpty()) {
            terminal.warning(
                    "kiln",
                    "the game will not build until Kiln is in your local Maven repository. With Maven 3.8.7 or later"
                            + " on PATH, run mvn in " + repository + "\n" + failure);
        }
    }

    /** Returns what went wrong, or an empty string if Maven succeeded. */
    private static String runMavenIn(Path folder) {
        String program = Host.current() == Host.WINDOWS ? "mvn.cmd" : "mvn";
        try {
            Process maven = new ProcessBuilder(program, "--batch-mode", "--quiet")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            maven.getOutputStream().close();
            String printed = new String(maven.getInputStream().readAllBytes(), Charset.defaultCharset());
            return maven.onExit().join().exitValue() == 0
                    ? ""
                    : "Maven failed:\n" + printed.replace("\r", "").strip();
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
