package dev.kiln.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * The two streams of a command.
 *
 * @param interactive whether a person watches stderr, which may then hold a progress bar
 * @param coloured whether stderr may hold colour
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive, boolean coloured) {
    private static final String BOLD = "\033[1m";
    private static final String RED = "\033[1;31m";
    private static final String YELLOW = "\033[1;33m";
    private static final String PLAIN = "\033[0m";

    /**
     * Returns this process's terminal. Java cannot tell whether stderr alone is a terminal, so the launcher passes that
     * in a property. On Windows, only Windows Terminal is known to show colour.
     */
    public static Terminal ofProcess() {
        boolean windows = Host.current() == Host.WINDOWS;
        boolean console = windows && System.console() != null;
        boolean interactive = console
                ? System.getenv("WT_SESSION") != null
                : Boolean.getBoolean("kiln.terminal") && !"dumb".equals(System.getenv("TERM"));
        String noColour = System.getenv("NO_COLOR");
        return new Terminal(
                console ? new PrintWriter(System.out) : utf8(FileDescriptor.out),
                console ? new PrintWriter(System.err) : utf8(FileDescriptor.err),
                interactive,
                interactive && (noColour == null || noColour.isEmpty()));
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8));
    }

    public void report(Diagnostic diagnostic, Path folder) {
        report(diagnostic.place(folder), diagnostic.isError(), diagnostic.message());
    }

    public void error(Object place, String message) {
        report(place.toString(), true, message);
    }

    public void warning(Object place, String message) {
        report(place.toString(), false, message);
    }

    private void report(String place, boolean isError, String message) {
        String severity = isError ? styled(RED, "error:") : styled(YELLOW, "warning:");
        err.println(styled(BOLD, printable(place) + ":") + " " + severity + " " + printable(message));
        err.flush();
    }

    private String styled(String style, String text) {
        return coloured ? style + text + PLAIN : text;
    }

    /** Replaces control characters, so that a name from an untrusted pack cannot send commands to the terminal. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text);
        for (int i = 0; i < safe.length(); i++) {
            if (Character.isISOControl(safe.charAt(i)) && safe.charAt(i) != '\n') {
                safe.setCharAt(i, '?');
            }
        }
        return safe.toString();
    }

    public void flush() {
        err.flush();
        out.flush();
    }
}
