package dev.kiln.cli;

import java.nio.file.Path;

/** Where the launchers enter. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Terminal terminal = Terminal.ofProcess();
        int status = KilnCommand.execute(terminal, Path.of("").toAbsolutePath(), arguments);
        terminal.flush();
        System.exit(status);
    }
}
