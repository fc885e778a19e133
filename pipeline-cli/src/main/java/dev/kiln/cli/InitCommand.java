package dev.kiln.cli;

import dev.kiln.cli.starter.MavenInstall;
import dev.kiln.cli.starter.StarterGame;
import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.engine.output.StagedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = {
            "Writes a small working game: a Maven project with a shader, a sprite, a sound and text.",
            "It also installs Kiln's libraries, with sources and Javadoc, in the local Maven repository."
        },
        footer = {"  kiln init my-game", "  kiln init my-game --pixel-art"})
final class InitCommand extends Subcommand {
    /**
     * Files that are left as they are if they exist. A new repository often has them, and the game runs without them.
     */
    private static final List<String> OPTIONAL = List.of("README.md", ".gitignore");

    @Parameters(paramLabel = "DIR", description = "The folder for the game. No file in it is replaced.")
    Path directory = Path.of("");

    @Option(names = "--pixel-art", description = "Sets it up for nearest filtering and whole-number scaling.")
    boolean pixelArt;

    @Override
    boolean run(KilnCommand kiln) throws IOException {
        Path folder = kiln.folder.resolve(directory).normalize();
        Map<String, byte[]> files =
                new StarterGame(String.valueOf(folder.getFileName()), pixelArt, KilnCommand.version()).files();
        List<String> taken = files.keySet().stream()
                .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .toList();
        if (!OPTIONAL.containsAll(taken)) {
            kiln.terminal.error(
                    directory, "this folder already has " + String.join(", ", taken) + "; choose a new folder");
            return false;
        }
        files.keySet().removeAll(taken);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            StagedFile.write(folder.resolve(file.getKey()), file.getValue());
        }
        MavenInstall.run(kiln.terminal);
        String enter = folder.equals(kiln.folder) ? "" : "cd " + quoted(directory.toString()) + " && ";
        kiln.terminal.out().println("The game is in " + directory + ". This runs it:");
        kiln.terminal.out().println();
        kiln.terminal.out().println("  " + enter + "mvn compile exec:exec");
        kiln.terminal.out().println();
        kiln.terminal
                .out()
                .println("With 'mvn kiln:watch' in a second terminal, what you save shows in the running game.");
        return true;
    }

    private static String quoted(String path) {
        if (path.matches("[\\w./][\\w./:-]*")) {
            return path;
        }
        return Host.current() == Host.WINDOWS
                ? "\"" + path + "\""
                : "'" + (path.startsWith("-") ? "./" : "") + path.replace("'", "'\\''") + "'";
    }
}
