package dev.kiln.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.OS;

/** What a test needs of the machine. Without it the test is skipped by name, or fails when CI is set. */
public final class Needs {
    private Needs() {}

    /** The path of a program on PATH. */
    public static String program(String name) {
        for (String folder : (System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator)) {
            for (String suffix : new String[] {".exe", ".cmd", ""}) {
                Path program = Path.of(folder, name + suffix);
                if (Files.isExecutable(program) && !Files.isDirectory(program)) {
                    return program.toString();
                }
            }
        }
        return missing("the program " + name);
    }

    /** A file that a system package installs. */
    public static Path file(String path) {
        return Files.exists(Path.of(path)) ? Path.of(path) : missing("the file " + path);
    }

    public static void that(boolean present, String what) {
        if (!present) {
            missing(what);
        }
    }

    /** For a test of what only Linux has. Elsewhere it is skipped, even when CI is set. */
    public static void linux(String why) {
        assumeTrue(OS.LINUX.isCurrentOs(), "skipped: this needs Linux, " + why);
    }

    public static <T> T missing(String what) {
        return System.getenv("CI") != null ? fail("CI must have " + what) : abort("skipped: this needs " + what);
    }
}
