package dev.kiln.desktop.internal.launch;

import static org.lwjgl.sdl.SDLMessageBox.SDL_MESSAGEBOX_ERROR;
import static org.lwjgl.sdl.SDLMessageBox.SDL_ShowSimpleMessageBox;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.kiln.lwjgl.Natives;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a log of each crash, and shows the player where it is. A shipped game has no console to read. */
final class CrashReporter {
    private static final int LOGS_KEPT = 10;
    private static final int LONGEST_CAUSE = 400;
    private static final int LINE_LENGTH = 80;

    private final String title;
    private final String version;
    private final Path folder;

    CrashReporter(String title, String version, Path folder) {
        this.title = title;
        this.version = version;
        this.folder = folder;
    }

    /** Logs a crash of the game's own thread, which ends the game, and shows it to the player. */
    void report(Throwable crash) {
        Optional<Path> log = log(Thread.currentThread(), crash);
        String cause = crash.toString();
        show(title + " has stopped because of an error.\n\n"
                + wrapped(cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE)))
                + log.map(file -> "\n\nThe details are in\n" + file).orElse(""));
    }

    /** Logs a crash of any thread. Returns the log's file, or nothing if it could not be written. */
    synchronized Optional<Path> log(Thread thread, Throwable crash) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        out.println(title + " " + version);
        out.println("Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.version") + ", " + System.getProperty("os.arch"));
        out.print("Exception in thread \"" + thread.getName() + "\" ");
        crash.printStackTrace(out);
        System.err.print(text);
        try {
            return Optional.of(Files.writeString(nextLog(), text.toString()));
        } catch (IOException e) {
            System.err.println("The log could not be written: " + e);
            return Optional.empty();
        }
    }

    /**
     * A fault in native code, such as a driver's, ends the JVM before any Java can run. The JVM leaves its own log in the
     * folder that the launcher names in {@code kiln.faults}, and so the player is told at the next start.
     */
    void reportEarlierFaults() {
        String named = System.getProperty("kiln.faults");
        if (named == null) {
            return;
        }
        File faults = new File(named);
        // The folder is made here, because the JVM would not make it for its next log.
        faults.mkdirs();
        File[] logs = faults.listFiles((parent, name) -> name.matches("fault-\\d+\\.log"));
        try {
            Path last = null;
            for (File log : logs == null ? new File[0] : logs) {
                last = Files.move(log.toPath(), nextLog());
            }
            if (last != null) {
                show(title + " stopped unexpectedly the last time it ran. A newer graphics driver may help.\n\n"
                        + "The details are in\n" + last);
            }
        } catch (IOException e) {
            System.err.println("The log of an earlier crash could not be moved: " + e);
        }
    }

    /** Returns the file for a new log, after deleting the oldest ones. The names sort by age. */
    private Path nextLog() throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> logs = files.filter(
                            file -> String.valueOf(file.getFileName()).startsWith("crash-"))
                    .sorted()
                    .toList();
            for (Path old : logs.subList(0, Math.max(0, logs.size() - LOGS_KEPT + 1))) {
                Files.deleteIfExists(old);
            }
        }
        DateTimeFormatter time = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss-SSSSSS", Locale.ROOT);
        return folder.resolve("crash-" + time.format(LocalDateTime.now()) + ".log");
    }

    private void show(String message) {
        System.err.println(message);
        if (isUnattended()) {
            return;
        }
        try {
            Natives.prepare();
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, message, NULL);
        } catch (LinkageError withoutSdl) {
            System.err.println("No message can be shown: " + withoutSdl);
        }
    }

    /** Whether a script is running the game. It would wait for ever for a message box to be closed. */
    private static boolean isUnattended() {
        return Stream.of("headless", "frames")
                .map(name -> System.getProperty("kiln." + name, System.getenv("KILN_" + name.toUpperCase(Locale.ROOT))))
                .anyMatch(value -> value != null && !value.matches("(?i)0|false"));
    }

    /** Breaks text into lines, because on X11 SDL's message box is as wide as its longest line. */
    private static String wrapped(String text) {
        return text.replaceAll("(.{1," + LINE_LENGTH + "})(?: +|$)\n?", "$1\n").strip();
    }
}
