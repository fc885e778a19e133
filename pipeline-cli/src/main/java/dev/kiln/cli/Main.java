package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import java.nio.file.Path;

/** The entry point that the launcher scripts start. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Terminal terminal = Terminal.ofProcess();
        int status = run(terminal, Path.of("").toAbsolutePath(), arguments);
        terminal.flush();
        System.exit(status);
    }

    /** Returns 0 for success, 1 for bad input or a failed write, and 2 for bad usage. */
    static int run(Terminal terminal, Path folder, String... arguments) {
        int status = KilnCommand.execute(terminal, folder, arguments);
        if (terminal.out().checkError()) {
            terminal.error("kiln", "stdout is closed or full, so the output is not whole; send it where there is room");
            return Math.max(status, KilnCommand.BAD_INPUT);
        }
        return status;
    }
}
