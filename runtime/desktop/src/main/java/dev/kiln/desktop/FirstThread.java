package dev.kiln.desktop;

import dev.kiln.desktop.internal.window.SdlVideo;
import dev.kiln.pack.internal.host.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * macOS lets only a process's first thread have windows, and the {@code java} launcher keeps that thread to itself unless
 * it is given {@value #OPTION}. So a program that was started without it is started again.
 */
final class FirstThread {
    private static final String OPTION = "-XstartOnFirstThread";

    private FirstThread() {}

    /** Returns if this thread may open a window. Otherwise it runs the program again on the first thread, and exits. */
    static void ensure() {
        if (Host.current() != Host.MACOS) {
            return;
        }
        if (!Thread.currentThread().getName().equals("main")) {
            throw new IllegalStateException("on macOS only the main thread can open a window; call Desktop.run from "
                    + "main, in a JVM of its own (with Maven, exec:exec and not exec:java)");
        }
        if (!SdlVideo.mayStart()) {
            ProcessHandle.Info info = ProcessHandle.current().info();
            System.exit(run(again(
                    info.command().orElse(""), info.arguments().map(List::of).orElse(List.of()))));
        }
    }

    /**
     * As {@link #ensure}, for a run with no window. That needs the first thread only if it falls back to OpenGL, so
     * other threads are let through.
     */
    static void ensureIfMain() {
        if (Thread.currentThread().getName().equals("main")) {
            ensure();
        }
    }

    /** The command that starts the program on the first thread. */
    static List<String> again(String program, List<String> arguments) {
        if (!Path.of(program).endsWith("java") || arguments.isEmpty() || arguments.contains(OPTION)) {
            throw new IllegalStateException("on macOS a window needs the first thread; give the JVM the option "
                    + OPTION + " (to jpackage, with --java-options)");
        }
        List<String> command = new ArrayList<>(List.of(program, OPTION));
        // The debugger's option is left out, because this JVM still holds its port.
        arguments.stream().filter(each -> !each.startsWith("-agentlib:jdwp")).forEach(command::add);
        return command;
    }

    private static int run(List<String> command) {
        try {
            Process game = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(game::destroy));
            return game.onExit().join().exitValue();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot start the game again with " + OPTION + "; give that option yourself", e);
        }
    }
}
